"""What people say while a timer or an alarm rings."""

import time

import pytest

from script.harness import until
from script.harness.voice import use_engines
from tests.support.clients import SPEECH
from tests.support.ringing import in_seconds, set_alarm, tell
from tests.support.using import reload

pytestmark = pytest.mark.slow


def timers(tablet):
    listed = tablet.latest("timers").get("timers", [])
    return {one["name"]: "rings" if one.get("ringing") else "runs" for one in listed}


def alarms(tablet):
    return tablet.latest("alarms").get("alarms", [])


@pytest.fixture
async def tablet(api, client):
    await use_engines(api, agent="conversation.home_assistant")
    tablet = await client()
    yield tablet
    await tell(api, tablet, "cancel all timers")


async def say(tablet, text):
    await tablet.wake()
    await tablet.say(text)
    await until(lambda: text in tablet.captions)
    await tablet.reaches("idle")


@pytest.mark.parametrize(
    ("text", "left", "is_answered"),
    [
        ("cancel the timer", {"roast": "runs"}, False),
        ("Stop the eggs timer.", {"roast": "runs"}, False),
        ("add two minutes", {"roast": "runs", "eggs": "runs"}, False),
        ("stop the roast timer", {}, True),
        ("stop the music", {"roast": "runs"}, True),
    ],
)
async def test_with_one_running_and_one_ringing(api, tablet, text, left, is_answered):
    await tell(api, tablet, "set a timer for 40 minutes named roast")
    await tell(api, tablet, "set a timer for 1 second named eggs")
    await until(lambda: timers(tablet) == {"roast": "runs", "eggs": "rings"})

    await say(tablet, text)

    await until(lambda: timers(tablet) == left)
    assert (tablet.captions[-1] != text) == is_answered


async def test_timers_outlast_the_microphone_a_reload_and_a_rename(api, tablet):
    await tell(api, tablet, "set a timer for 40 minutes named roast")
    [before] = await until(lambda: tablet.latest("timers").get("timers"))

    satellite = await tablet.reaches("idle")
    renamed = {"entity_id": satellite, "new_entity_id": "assist_satellite.renamed"}
    await api.ws("config/entity_registry/update", **renamed)
    await reload(api, tablet)
    await tablet.connect(["display.text", "audio.output"])

    [after] = await until(lambda: tablet.latest("timers").get("timers"))
    assert after == before | {"ends_at": pytest.approx(before["ends_at"], abs=0.1)}
    await tell(api, tablet, "remove 40 minutes from the roast timer")
    await until(lambda: timers(tablet) == {"roast": "rings"})


@pytest.mark.allow_problems("Timer not found")
async def test_an_alarm_speaks_rings_through_other_talk_and_is_snoozed_and_stopped(api, tablet):
    events = await api.subscribe("display.alarm")
    await set_alarm(api, tablet, in_seconds(2), label="Bins")
    await until(lambda: events and tablet.pcm == SPEECH)

    await say(tablet, "cancel the timer")
    assert alarms(tablet)[0]["ringing"]

    await say(tablet, "snooze for five minutes")
    assert alarms(tablet)[0]["rings_at"] == [pytest.approx(time.time() + 300, abs=30)]
    assert await tell(api, tablet, "cancel the alarm") == "Done."
    await until(lambda: not alarms(tablet))
    assert [(one["data"]["label"], one["data"]["snoozed"]) for one in events] == [("Bins", False)]


async def test_a_basic_client_is_rung_although_it_is_muted(api, client):
    basic = await client(extensions=())
    await basic.act("player", "volume_mute", is_volume_muted=True)

    await set_alarm(api, basic, in_seconds(2))

    await until(lambda: any(basic.pcm))
