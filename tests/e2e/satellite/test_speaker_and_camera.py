"""A socket's sound and pictures, as Home Assistant's media player and camera."""

import asyncio
from io import BytesIO
import time

import numpy as np
from PIL import Image
import pytest

from script.harness import ApiError, until
from tests.support.clients import MEDIA, RATE, SPEECH, VOICE, pitch, play, tone
from tests.support.observing import caught_up, entity_of
from tests.support.showing import show_message

pytestmark = pytest.mark.slow

SPEAKER = ["audio.output"]
SHORT, LONG = f"{MEDIA}/short.wav", f"{MEDIA}/long.wav"


def last_samples(client, seconds=0.1):
    return np.frombuffer(client.pcm, "<i2")[-round(RATE * seconds) :]


def jpeg(colour="red"):
    output = BytesIO()
    Image.new("RGB", (64, 48), colour).save(output, "JPEG")
    return output.getvalue()


@pytest.fixture
async def basic(client):
    speaker = await client(devices=SPEAKER, extensions=())
    await speaker.reaches("idle", "player")
    return speaker


@pytest.mark.parametrize("media_id", [SHORT, "/local/short.wav"])
async def test_a_basic_client_gets_media_as_frames(api, basic, media_id):
    await play(api, basic, media_id)

    await basic.reaches("idle", "player")
    assert basic.pcm == tone(1000, 0.5)


async def test_speech_reaches_a_basic_client(api, basic):
    player = await entity_of(api, basic, "player")
    data = {"entity_id": "tts.scripted", "media_player_entity_id": player, "message": "Hello"}

    await api.call("tts.speak", data, response=False)

    await basic.reaches("idle", "player")
    assert pitch(np.frombuffer(basic.pcm, "<i2")) == 440


async def test_frames_are_never_more_than_a_quarter_of_a_second_ahead(api, basic):
    began = time.monotonic()
    for _ in range(4):
        await play(api, basic, LONG)
        await caught_up(basic.socket)
        assert len(basic.pcm) / 2 / RATE <= time.monotonic() - began + 0.25


async def test_volume_pause_and_stop_on_a_basic_client(api, basic):
    await play(api, basic, LONG)
    await basic.reaches("playing", "player")
    await basic.act("player", "volume_set", volume_level=0.5)
    await until(lambda: last_samples(basic).max() == 8000)

    await basic.act("player", "media_pause")
    await basic.reaches("paused", "player")
    await caught_up(basic.socket)
    sent = len(basic.pcm)
    await basic.act("player", "volume_mute", is_volume_muted=True)
    await caught_up(basic.socket)
    assert len(basic.pcm) == sent

    await basic.act("player", "media_play")
    await until(lambda: not last_samples(basic).any())
    await basic.act("player", "media_stop")
    await basic.reaches("idle", "player")


async def test_the_volume_outlasts_a_reload_but_not_the_display(api, client, basic):
    async def volume(display):
        player = await display.reaches("idle", "player")
        return (await api.state(player))["attributes"]["volume_level"]

    await basic.act("player", "volume_set", volume_level=0.25)
    await api.rest("POST", f"/api/config/config_entries/entry/{basic.entry_id}/reload")
    await basic.connect()
    assert await volume(basic) == 0.25

    await api.remove_entry(basic.entry_id)
    assert await volume(await client(devices=SPEAKER)) == 1


async def test_music_resumes_after_an_announcement_on_a_basic_client(api, basic):
    await play(api, basic, LONG)

    await play(api, basic, "media-source://tts/tts.scripted?message=Hello", announce=True)

    await until(lambda: pitch(last_samples(basic)) == 440)
    await until(lambda: pitch(last_samples(basic)) == 1000)
    await basic.reaches("playing", "player")


async def test_show_chimes_on_a_basic_client(api, basic):
    assert (await show_message(api, basic, chime=True))["warnings"] == []
    await until(lambda: any(basic.pcm))


@pytest.mark.parametrize("media_id", [f"{MEDIA}/garbage.mp3", "/local/missing.mp3", "nonsense"])
async def test_a_sound_that_cannot_be_decoded_is_a_failure(api, basic, media_id):
    with pytest.raises(ApiError, match="could not be fetched or played"):
        await play(api, basic, media_id)

    await basic.reaches("idle", "player")


async def test_blocked_sound_is_a_failure_for_every_caller(api, client):
    tablet = await client()
    tablet.reports = {"stream": "blocked", "play": "blocked"}

    with pytest.raises(ApiError, match="blocks sound"):
        await play(api, tablet, SHORT)
    with pytest.raises(ApiError, match="blocks sound"):
        await tablet.act("satellite", "announce", message="Dinner")
    result = await show_message(api, tablet, chime=True)

    assert result["status"] == "displayed"
    assert "blocks sound" in result["warnings"][0]


async def test_a_resume_that_the_browser_refuses_is_a_failure(api, client):
    tablet = await client()
    tablet.reports |= {"pause": "paused", "resume": "blocked"}
    await play(api, tablet, LONG)
    await tablet.act("player", "media_pause")
    await tablet.reaches("paused", "player")

    with pytest.raises(ApiError, match="blocks sound"):
        await tablet.act("player", "media_play")


async def test_an_announcement_cut_off_by_a_disconnect_is_a_failure(client):
    tablet = await client()
    call = asyncio.create_task(
        tablet.act("satellite", "announce", message="long", preannounce=False)
    )
    await until(lambda: tablet.pcm.startswith(SPEECH))

    await tablet.close()

    with pytest.raises(ApiError, match="no speaker is connected"):
        await call


async def test_the_address_of_a_sound_ends_with_it(ha, api, client):
    tablet = await client(devices=SPEAKER)
    await tablet.reaches("idle", "player")
    await play(api, tablet, SHORT)
    url = ha.url + tablet.latest("play")["url"]

    async with ha.session.get(url) as playing:
        assert (await playing.read()).endswith(tone(1000, 0.5))
    await tablet.act("player", "media_stop")
    async with ha.session.get(url) as stopped:
        assert stopped.status == 404


@pytest.fixture
async def watcher(api, client):
    watcher = await client("Watcher", None, ["video.input", "camera.snapshot"], ())
    assert await watcher.reaches("unavailable", "camera") == "camera.watcher_camera"
    await watcher.socket.socket.send_bytes(b"\x02" + jpeg())
    await watcher.reaches("idle", "camera")
    return watcher


async def test_snapshot_and_vision_get_the_picture(ha, api, watcher):
    file = ha.config_dir / "media" / "snapshot.jpg"
    await watcher.act("camera", "snapshot", filename=str(file))
    assert file.read_bytes() == jpeg()

    await api.call("image_processing.scan", {"entity_id": "image_processing.faces"}, response=False)
    assert (await api.state("image_processing.faces"))["state"] == str(len(jpeg()))

    picture = "media-source://camera/camera.watcher_camera"
    task = {"entity_id": "ai_task.viewer", "task_name": "Look", "instructions": "Who is it?"}
    task["attachments"] = [{"media_content_id": picture, "media_content_type": "image/jpeg"}]
    assert (await api.call("ai_task.generate_data", task))["data"] == jpeg().hex()


async def test_home_assistants_live_view_follows_the_camera(ha, api, watcher):
    token = (await api.state("camera.watcher_camera"))["attributes"]["access_token"]
    url = f"{ha.url}/api/camera_proxy_stream/camera.watcher_camera?token={token}"

    async with asyncio.timeout(15), ha.session.get(url) as view:
        await watcher.socket.socket.send_bytes(b"\x02" + jpeg("blue"))
        received = b""
        while jpeg("blue") not in received:
            received += await view.content.readany()


async def test_frames_of_unregistered_capabilities_and_other_files_are_dropped(ha, api, client):
    tablet = await client(devices=SPEAKER)
    await tablet.socket.socket.send_bytes(b"\x02" + jpeg())
    await tablet.hear(b"<wake unregistered>")
    await caught_up(tablet.socket)

    await tablet.connect([*VOICE, "video.input"])
    await tablet.socket.socket.send_bytes(b"\x02<svg/>")
    await caught_up(tablet.socket)

    await tablet.reaches("unavailable", "camera")
    await tablet.reaches("idle")


async def test_the_camera_is_unavailable_after_10_s_without_a_picture(watcher):
    began = time.monotonic()
    await watcher.socket.socket.send_bytes(b"\x02" + jpeg())

    await watcher.reaches("unavailable", "camera")

    assert time.monotonic() - began >= 10


def speak(api, player, message):
    data = {"media_player_entity_id": player, "message": message}
    return api.call("tts.speak", data, target={"entity_id": "tts.scripted"}, response=False)


async def test_speech_takes_turns(api, client):
    tablet = await client(devices=SPEAKER, extensions=())
    player = await entity_of(api, tablet, "player")

    for message in ("One", "Two", "Three"):
        await speak(api, player, message)

    await tablet.reaches("idle", "player")
    assert len(tablet.pcm) >= 3 * len(SPEECH)


async def test_speech_waits_for_an_announcement(api, client):
    tablet = await client()
    player = await entity_of(api, tablet, "player")
    del tablet.reports["drain"]
    announcing = asyncio.create_task(
        tablet.act("satellite", "announce", message="Hello", preannounce=False)
    )
    announcement = await tablet.socket.receive("drain")
    calls = await api.subscribe("call_service")

    speaking = asyncio.create_task(speak(api, player, "And another thing"))
    await until(lambda: any(one["data"]["service"] == "play_media" for one in calls))
    await caught_up(tablet.socket)
    await tablet.socket.send("playback", sound=announcement["sound"], state="ended")

    await asyncio.gather(announcing, speaking)
    kinds = [one["type"] for one in tablet.socket.messages if "sound" in one]
    assert kinds == ["stream", "drain", "stop", "play"]
