"""A socket as a voice satellite, through Home Assistant's real pipeline."""

import asyncio
import time

import numpy as np
import pytest

from script.harness import DOMAIN, ApiError, until
from script.harness.socket_display import SCREEN_CAPABILITIES
from script.harness.voice import use_engines
from tests.support.clients import MEDIA, SPEECH, VOICE, play
from tests.support.observing import caught_up, entity_of

BUILT_IN = "conversation.home_assistant"
TOLD_TO_FAIL = "told to fail"


def is_streaming(tablet):
    return tablet.latest("microphone").get("streaming")


async def test_a_turn_is_heard_answered_and_captioned(api, client):
    tablet = await client()
    changes = await api.subscribe("state_changed")

    await tablet.converse("hello")

    assert tablet.pcm == SPEECH
    assert tablet.captions == ["hello", "You said hello"]
    await api.ws("get_config")  # Events that came before its answer have arrived.
    states = [one["data"]["new_state"] for one in changes]
    ours = [one["state"] for one in states if one["entity_id"].startswith("assist_satellite.")]
    assert ours == ["listening", "processing", "responding", "idle"]


async def test_a_basic_client_is_a_satellite_and_a_speaker(api, client):
    await use_engines(api, agent=BUILT_IN)
    basic = await client(extensions=())

    await basic.converse("turn on the living room light")
    await basic.act("satellite", "announce", message="Dinner", preannounce=False)

    assert (await api.state("light.living_room"))["state"] == "on"
    assert basic.pcm == SPEECH * 2
    assert {(frame[0], len(frame)) for frame in basic.socket.binary_frames} == {(0x11, 641)}
    spoken = {one["type"] for one in basic.socket.messages}
    assert spoken == {"pairing", "paired", "ready", "indicator"}
    assert any(one["listening"] for one in basic.socket.received("indicator"))
    await api.call("light.turn_off", {"entity_id": "light.living_room"}, response=False)


async def test_the_audio_reaches_a_wrapping_recogniser_unchanged(ha, api, client):
    await use_engines(api, stt="stt.wrapper")
    tablet = await client()
    noise = np.random.default_rng(1).integers(-32768, 32767, 8000, "<i2").tobytes()

    await tablet.socket.send("voice", command="talk")
    await tablet.reaches("listening")
    await tablet.hear(noise)
    await tablet.say("hello")
    await until(lambda: tablet.pcm)

    assert (ha.config_dir / "heard.pcm").read_bytes().partition(b"<say")[0] == noise


async def test_speech_starts_before_the_agent_has_finished(client):
    tablet = await client()
    await tablet.wake()
    await tablet.say("story")

    await until(lambda: tablet.pcm == SPEECH)
    assert tablet.captions == ["story"]


async def test_a_question_is_followed_up_without_a_wake_word(client):
    tablet = await client()
    await tablet.wake()
    await tablet.say("which?")
    await until(lambda: tablet.pcm == SPEECH)

    await tablet.reaches("listening")
    await tablet.say("that")

    await until(lambda: "You said that" in tablet.captions)
    await tablet.reaches("idle")


async def test_an_announcement_chimes_and_returns_when_it_has_been_played(client):
    tablet = await client()
    del tablet.reports["drain"]
    call = asyncio.create_task(tablet.act("satellite", "announce", message="Dinner"))

    for _ in ("chime", "speech"):
        sound = (await tablet.socket.receive("drain"))["sound"]
        await tablet.reaches("responding")
        assert not call.done()
        assert not is_streaming(tablet)
        await tablet.socket.send("playback", sound=sound, state="ended")
    await call

    assert tablet.pcm.endswith(SPEECH)
    assert any(tablet.pcm.removesuffix(SPEECH))
    assert tablet.captions == ["Dinner"]


async def test_start_conversation_listens_after_speaking(client):
    tablet = await client()

    await tablet.act("satellite", "start_conversation", start_message="Tea?", preannounce=False)
    await tablet.reaches("listening")
    await tablet.say("yes")

    await until(lambda: tablet.captions == ["Tea?", "yes", "You said yes"])


async def test_ask_question_returns_the_answer(client):
    tablet = await client()
    answers = [{"id": "yes", "sentences": ["yes please"]}]
    call = asyncio.create_task(
        tablet.act("satellite", "ask_question", question="Tea?", preannounce=False, answers=answers)
    )

    await tablet.reaches("listening")
    await tablet.say("yes please")

    assert (await call)["id"] == "yes"
    await tablet.converse("hello")


@pytest.mark.allow_problems("No answer", "no_answer")
@pytest.mark.parametrize("how", ["disconnect", "mute", "lose the microphone"])
async def test_a_question_that_cannot_be_answered_fails(client, how):
    tablet = await client()
    call = asyncio.create_task(
        tablet.act("satellite", "ask_question", question="Tea?", preannounce=False)
    )
    await tablet.reaches("listening")

    if how == "disconnect":
        await tablet.close()
    elif how == "mute":
        await tablet.act("mute", "turn_on")
    else:
        await tablet.connect(["display.text"])

    with pytest.raises(ApiError):
        await asyncio.wait_for(call, 15)


async def test_the_selects_choose_the_pipeline_and_the_end_of_speech(api, client):
    tablet = await client()
    listed = (await api.ws("assist_pipeline/pipeline/list"))["pipelines"][0]
    fields = {key: value for key, value in listed.items() if key not in ("id", "user_id")}
    fields |= {"name": "Other", "conversation_engine": BUILT_IN}
    other = await api.ws("assist_pipeline/pipeline/create", **fields)
    select = await entity_of(api, tablet, "pipeline")

    async def is_offered():
        return "Other" in (await api.state(select))["attributes"]["options"]

    await until(is_offered)
    await tablet.act("pipeline", "select_option", option="Other")
    await tablet.act("vad_sensitivity", "select_option", option="aggressive")
    await tablet.converse("hello")

    assert "You said hello" not in tablet.captions
    await tablet.reaches("aggressive", "vad_sensitivity")
    # A later display of this name would inherit them.
    await tablet.act("vad_sensitivity", "select_option", option="default")
    await tablet.act("pipeline", "select_option", option="preferred")
    await api.ws("assist_pipeline/pipeline/delete", pipeline_id=other["id"])


async def test_the_server_enforces_mute_and_area_commands_leave_it_alone(api, client):
    tablet = await client()
    await tablet.act("mute", "turn_on")
    await api.call("switch.turn_off", target={"area_id": "kitchen"}, response=False)

    await tablet.hear(b"<wake ignored>")
    await tablet.socket.send("voice", command="talk")
    await tablet.say("ignored")
    await caught_up(tablet.socket)

    assert tablet.latest("microphone") == {"type": "microphone", "streaming": False, "muted": True}
    await tablet.reaches("on", "mute")
    await tablet.act("mute", "turn_off")
    await tablet.converse("hello")
    assert tablet.captions == ["hello", "You said hello"]


async def test_a_microphone_added_after_pairing_starts_muted(api, client):
    tablet = await client(devices=["audio.output"])

    await tablet.connect(VOICE)

    await tablet.reaches("on", "mute")
    await tablet.reaches("idle")
    assert tablet.latest("microphone")["muted"]
    with pytest.raises(ApiError, match="muted"):
        await tablet.act("satellite", "ask_question", question="Tea?")
    await tablet.act("mute", "turn_off")
    await tablet.converse("hello")


async def test_entities_come_and_go_and_keep_their_ids(api, client):
    everything = [*SCREEN_CAPABILITIES, *VOICE, "video.input"]
    tablet = await client(devices=[*VOICE, "video.input"])
    player = await entity_of(api, tablet, "player")
    await api.ws("config/entity_registry/update", entity_id=player, new_entity_id="media_player.my")

    async def entities():
        return {one["entity_id"] for one in await api.entities_of(tablet.device_id)}

    before = await entities()
    await tablet.connect(SCREEN_CAPABILITIES)
    gone = {one.partition(".")[0] for one in before - await entities()}
    assert gone == {"assist_satellite", "camera", "media_player", "select", "switch"}

    # Quickly, as someone does who tries out the gear.
    for capabilities in (everything, SCREEN_CAPABILITIES, everything):
        await tablet.connect(capabilities)
    await tablet.reaches("on", "mute")
    await tablet.act("mute", "turn_off")
    await tablet.converse("hello")
    assert await entities() == before


async def test_without_a_wake_word_engine_a_tap_works_and_the_owner_is_told(api, client):
    await use_engines(api, wake_word="wake_word.not_installed")
    tablet = await client()

    async def repairs():
        issues = (await api.ws("repairs/list_issues"))["issues"]
        return [one["translation_key"] for one in issues if one["domain"] == DOMAIN]

    assert await until(repairs) == ["no_wake_word"]
    assert not any(one["streaming"] for one in tablet.socket.received("microphone"))
    await tablet.socket.send("voice", command="talk")
    await until(lambda: is_streaming(tablet))
    await tablet.say("hello")
    await until(lambda: tablet.pcm == SPEECH)
    await tablet.reaches("idle")
    assert not is_streaming(tablet)

    await use_engines(api)
    await tablet.converse("again")
    assert not await repairs()


@pytest.mark.allow_problems(TOLD_TO_FAIL)
async def test_pipeline_errors_back_off(client):
    tablet = await client()
    pauses = []
    for _ in range(2):
        await until(lambda: is_streaming(tablet))
        failed_at = time.monotonic()
        await tablet.hear(b"<fault>")
        await until(lambda: not is_streaming(tablet))
        await until(lambda: is_streaming(tablet))
        pauses.append(time.monotonic() - failed_at)

    assert pauses[0] >= 1
    assert pauses[1] >= 2
    await tablet.converse("hello")


@pytest.mark.allow_problems(TOLD_TO_FAIL)
@pytest.mark.parametrize("words", [b"<fault>", b"<say broken>"], ids=["hearing", "speaking"])
async def test_a_failing_engine_is_shown_and_survived(client, words):
    tablet = await client()
    await tablet.wake()
    await tablet.hear(words)

    await until(lambda: tablet.latest("conversation").get("error"))
    await tablet.reaches("idle")
    await tablet.converse("hello")


async def test_a_turn_ends_when_the_audio_stops_coming(client):
    tablet = await client()
    await tablet.wake()

    await tablet.reaches("idle")


async def test_of_two_rooms_one_answers_and_the_other_keeps_listening(client):
    kitchen, hall = await client("Kitchen"), await client("Hall", "hall")
    await until(lambda: is_streaming(kitchen) and is_streaming(hall))

    await asyncio.gather(kitchen.hear(b"<wake both>"), hall.hear(b"<wake both>"))
    await asyncio.gather(kitchen.say("hello"), hall.say("hello"))
    await until(lambda: SPEECH in (kitchen.pcm, hall.pcm))

    loser = hall if kitchen.pcm else kitchen
    assert not loser.pcm
    assert not loser.socket.received("conversation")
    await loser.converse("me")


async def interrupt(tablet, stage, how):
    match how:
        case "disconnect":
            await tablet.close()
            await tablet.reaches("unavailable")
            await tablet.connect()
        case "replace":
            earlier, tablet.socket.close = tablet.socket.close, lambda: asyncio.sleep(0)
            await tablet.connect()
            await earlier()
        case "mute":
            await tablet.act("mute", "turn_on")
            await tablet.act("mute", "turn_off")
        case "tap":
            await tablet.socket.send("voice", command="talk")
            if stage in ("processing", "responding"):
                await tablet.reaches("listening")
                await tablet.socket.send("voice", command="talk")
        case "announce" if stage != "announcing":
            await tablet.act("satellite", "announce", message="Dinner", preannounce=False)


@pytest.mark.parametrize("stage", ["listening", "processing", "responding", "announcing"])
@pytest.mark.parametrize("how", ["disconnect", "replace", "mute", "tap", "announce"])
async def test_no_interruption_leaves_it_stuck(api, client, stage, how):
    tablet = await client()
    announcement = None
    if stage == "announcing":
        announcement = asyncio.create_task(
            tablet.act("satellite", "announce", message="long", preannounce=False)
        )
    else:
        await tablet.wake()
        if stage != "listening":
            await tablet.say("think" if stage == "processing" else "long")
    await tablet.reaches("responding" if announcement else stage)
    if announcement or stage == "responding":
        await tablet.reaches("playing", "player")

    await interrupt(tablet, stage, how)
    if announcement:
        if how in ("mute", "announce"):
            await tablet.act("player", "media_stop")
        await asyncio.wait_for(asyncio.gather(announcement, return_exceptions=True), 15)

    await tablet.reaches("idle")
    await tablet.reaches("idle", "player")
    await tablet.wake()


async def test_music_ducks_while_it_listens(api, client):
    tablet = await client()
    await play(api, tablet, f"{MEDIA}/long.wav")

    await tablet.wake()
    await until(lambda: tablet.latest("volume").get("media", 1) < 0.5)
    await tablet.say("hello")

    await until(lambda: tablet.pcm and tablet.latest("volume")["media"] == 1)
    await tablet.reaches("playing", "player")


def ringing(tablet):
    return [one["name"] for one in tablet.latest("timers").get("timers", []) if one.get("ringing")]


async def test_named_timers_ring_after_a_reconnect_until_told_to_stop(api, client):
    await use_engines(api, agent=BUILT_IN)
    tablet = await client()
    await tablet.converse("set a timer for 10 minutes named pasta")
    await tablet.converse("set a timer for 1 second named tea")
    assert [one["name"] for one in tablet.latest("timers")["timers"]] == ["pasta", "tea"]

    await tablet.connect()
    await until(lambda: ringing(tablet) == ["tea"])
    await tablet.connect()
    await until(lambda: ringing(tablet) == ["tea"])
    await tablet.wake()
    await tablet.say("stop")
    await tablet.reaches("idle")

    await until(lambda: [one["name"] for one in tablet.latest("timers")["timers"]] == ["pasta"])
    assert not tablet.pcm
    await tablet.converse("cancel the pasta timer")
    assert tablet.latest("timers")["timers"] == []


async def test_a_timer_rings_on_a_basic_client_too(api, client):
    await use_engines(api, agent=BUILT_IN)
    basic = await client(extensions=())
    await basic.converse("set a timer for 1 second")

    await until(lambda: any(basic.pcm.removeprefix(SPEECH)))
    await basic.connect()
    await until(lambda: any(basic.pcm))
    await basic.wake()
    await basic.say("stop")
    await basic.reaches("idle")

    await play(api, basic, f"{MEDIA}/short.wav")
    await basic.reaches("idle", "player")
