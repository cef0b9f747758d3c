"""What the server does for devices that listen for the wake word themselves."""

import asyncio
import random

import pytest

from script.harness import DOMAIN, until
from script.harness.voice import use_engines
from script.harness.wake_word import MODELS, model_files, spoken
from tests.support.clients import MEDIA, SPEECH, play, tone
from tests.support.observing import caught_up, entity_of
from tests.support.ringing import tell
from tests.support.using import reload
from tests.support.wake_words import LISTENS_ITSELF, add_files, models_in, wake, wakings

pytestmark = pytest.mark.slow


@pytest.fixture
async def device(ha, client):
    async def pair(name="Tablet", area_id="kitchen"):
        paired = await client(name, area_id, extensions=LISTENS_ITSELF)
        await until(lambda: phrase(paired))
        return paired

    async with models_in(ha, "okay_nabu", "hey_jarvis"):
        yield pair


def phrase(device):
    return device.latest("microphone").get("wake_word", {}).get("phrase")


def is_streaming(device):
    return device.latest("microphone")["streaming"]


async def repairs(api):
    issues = (await api.ws("repairs/list_issues"))["issues"]
    return {one["issue_id"]: one for one in issues if one["domain"] == DOMAIN}


async def test_it_is_asked_for_no_audio_and_what_follows_the_word_at_once_is_heard(api, device):
    await use_engines(api, wake_word=None)
    tablet = await device()
    assert phrase(tablet) == "Okay Nabu"
    assert not any(one["streaming"] for one in tablet.socket.received("microphone"))

    await wake(tablet, "hello")

    await until(lambda: tablet.pcm == SPEECH)
    await tablet.reaches("idle")
    assert tablet.captions == ["hello", "You said hello"]
    assert not is_streaming(tablet)
    assert await repairs(api) == {}


async def test_the_word_is_chosen_through_the_satellite_and_kept(ha, api, device):
    tablet = await device()
    satellite = {"entity_id": await entity_of(api, tablet, "satellite")}
    await add_files(ha, model_files("alexa"))

    configuration = await api.ws("assist_satellite/get_configuration", **satellite)
    assert [one["id"] for one in configuration["available_wake_words"]] == [
        *("alexa", "hey_jarvis", "okay_nabu")
    ]
    assert configuration["active_wake_words"] == ["okay_nabu"]
    await api.ws("assist_satellite/set_wake_words", wake_word_ids=["hey_jarvis"], **satellite)
    await tablet.reaches("Hey Jarvis", "wake_word")
    await reload(api, tablet)
    await tablet.connect()
    await until(lambda: phrase(tablet) == "Hey Jarvis")

    intercepted = await api.follow("assist_satellite/intercept_wake_word", **satellite)
    await tablet.socket.send("woken", clarity=20)
    assert await until(lambda: intercepted) == [{"wake_word_phrase": "Hey Jarvis"}]

    await tablet.act("wake_word", "select_option", option="home_assistant")
    await until(lambda: is_streaming(tablet) and not phrase(tablet))
    await tablet.converse("hello")
    await tablet.act("wake_word", "select_option", option="Alexa")
    await until(lambda: phrase(tablet) == "Alexa" and not is_streaming(tablet))

    (ha.config_dir / "custom_wake_words/alexa.tflite").unlink()
    await add_files(ha, {})
    await until(lambda: phrase(tablet) == "Okay Nabu")
    assert not is_streaming(tablet)


async def test_a_device_that_cannot_keep_up_is_served_by_the_engine(device):
    tablet = await device()

    await tablet.socket.send("wake_word", failed=True)
    await tablet.converse("hello")

    await tablet.socket.send("wake_word", failed=False)
    await until(lambda: not is_streaming(tablet))


async def test_a_model_is_served_only_at_its_own_address(ha, device):
    url = (await device()).latest("microphone")["wake_word"]["url"]

    async with ha.session.get(ha.url + url) as response:
        assert (await response.json())["cutoff"] == 0.85
    async with ha.session.get(f"{ha.url}{url}0") as response:
        assert response.status == 404


async def test_a_refused_model_has_a_repair_until_it_is_mended(ha, api, device):
    await device()
    description = (MODELS / "alexa.json").read_bytes()
    files = {"custom_wake_words/mine.json": description, "custom_wake_words/mine.tflite": b"<html>"}

    await add_files(ha, files)
    [repair] = (await repairs(api)).values()
    assert repair["translation_key"] == "wake_word_damaged"
    assert repair["translation_placeholders"]["name"] == "mine"

    await add_files(ha, {"custom_wake_words/mine.tflite": (MODELS / "alexa.tflite").read_bytes()})
    assert await repairs(api) == {}


async def test_with_no_model_the_makers_are_offered_and_the_engine_listens(ha, api, client):
    tablet = await client(extensions=LISTENS_ITSELF)

    await tablet.converse("hello")
    assert (await repairs(api))["wake_word_offer"]["is_fixable"]

    async with models_in(ha, "alexa"):
        await until(lambda: phrase(tablet) == "Alexa" and not is_streaming(tablet))
        assert await repairs(api) == {}

    assert "wake_word_offer" in await repairs(api)
    await api.remove_entry(tablet.entry_id)
    assert await repairs(api) == {}


@pytest.mark.parametrize("said", ["long", "think"])
async def test_the_word_stops_an_answer_and_turns_music_down(api, device, said):
    tablet = await device()
    await play(api, tablet, f"{MEDIA}/long.wav")
    await wake(tablet, said)
    await tablet.reaches("responding" if said == "long" else "processing")

    await wake(tablet)

    await tablet.reaches("listening")
    streams = {one["sound"] for one in tablet.socket.received("stream")}
    assert streams <= {one["sound"] for one in tablet.socket.received("stop")}
    assert tablet.latest("volume")["media"] == pytest.approx(0.2)
    await tablet.say("hello")
    await until(lambda: "You said hello" in tablet.captions)
    await until(lambda: tablet.latest("volume")["media"] == 1)


async def test_the_word_stops_an_announcement(device):
    tablet = await device()
    announcing = asyncio.create_task(
        tablet.act("satellite", "announce", message="long", preannounce=False)
    )
    await until(lambda: tablet.pcm)

    await wake(tablet, "hello")

    await announcing
    await until(lambda: "You said hello" in tablet.captions)


async def contend(*claims):
    """Until one is taken: Home Assistant may still count the word of an earlier test."""
    before = [wakings(device) for device, _ in claims]

    def winners():
        pairs = zip(claims, before, strict=True)
        return [device for (device, _), count in pairs if wakings(device) > count]

    async def has_winner():
        if not winners() and not any(is_streaming(device) for device, _ in claims):
            await asyncio.gather(
                *(one.socket.send("woken", clarity=clarity) for one, clarity in claims)
            )
            await asyncio.sleep(0.3)
        return winners()

    return await until(has_winner)


@pytest.mark.parametrize("has_third", [False, True])
async def test_the_clearest_takes_the_turn_and_the_others_go_on_listening(device, has_third):
    far, near = await device("Far", "hall"), await device("Near")
    if has_third:
        await device("Out of earshot", "bedroom")

    assert await contend((far, 12), (near, 25)) == [near]

    await until(lambda: not is_streaming(far))
    await near.say("first")
    await until(lambda: "You said first" in near.captions)
    assert far.captions == []
    await wake(far, "second")
    await until(lambda: "You said second" in far.captions)


async def test_a_device_that_rings_wins_and_is_silenced(api, device):
    await use_engines(api, agent="conversation.home_assistant")
    far, near = await device("Far", "hall"), await device("Near")
    await tell(api, far, "set a timer for 1 second")
    await until(lambda: any(one.get("ringing") for one in far.latest("timers").get("timers", [])))

    assert await contend((far, 12), (near, 25)) == [far]

    await far.say("stop")
    await until(lambda: far.latest("timers")["timers"] == [])


@pytest.mark.parametrize("rings", [False, True])
async def test_a_short_word_does_not_leave_it_listening(api, device, rings):
    await use_engines(api, agent="conversation.home_assistant")
    tablet = await device()
    if rings:
        await tell(api, tablet, "set a timer for 1 second")
        await until(
            lambda: any(one.get("ringing") for one in tablet.latest("timers").get("timers", []))
        )
    await wake(tablet)
    # One is too short to count as speech, and the other is over before that is looked for.
    hello = (spoken("hello", random.Random(1)) / 2).astype("<i2").tobytes()
    word = tone(300, 0.02) if rings else hello
    sent = word + bytes(640 * 250)

    for start in range(0, len(sent), 6400):
        await tablet.hear(sent[start : start + 6400])
        await caught_up(tablet.socket)

    async def has_ended():
        await tablet.hear(bytes(640))  # Or the link's silence would end it too.
        await asyncio.sleep(0.5)
        return tablet.captions

    await until(has_ended)


async def test_a_device_that_is_listening_already_keeps_its_turn(device):
    first, second = await device("First", "hall"), await device("Second")
    await first.socket.send("voice", command="talk")
    await first.reaches("listening")

    await asyncio.gather(
        first.socket.send("woken", clarity=1), second.socket.send("woken", clarity=50)
    )

    await until(
        lambda: (
            [one["streaming"] for one in second.socket.received("microphone")][-2:] == [True, False]
        )
    )
    await first.say("hello")
    await until(lambda: "You said hello" in first.captions)
    assert wakings(second) == 0


async def test_home_assistants_rule_holds_against_other_satellites(ha, device, client):
    await add_files(ha, model_files("alexa"))
    ours, other = await device(), await client("Other", "hall")
    await ours.act("wake_word", "select_option", option="Alexa")
    await until(lambda: phrase(ours) == "Alexa")
    await other.wake("Alexa")

    await ours.socket.send("woken", clarity=50)

    await until(
        lambda: (
            [one["streaming"] for one in ours.socket.received("microphone")][-2:] == [True, False]
        )
    )
    assert wakings(ours) == 0
    await wake(ours, "hello")


async def test_a_muted_device_cannot_wake(device):
    tablet = await device()
    await tablet.act("mute", "turn_on")

    await tablet.socket.send("woken", clarity=20)

    await caught_up(tablet.socket)
    assert not any(one["streaming"] for one in tablet.socket.received("microphone"))
