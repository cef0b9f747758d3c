"""Alarms that a satellite, a model or an action sets on a display of the room."""

from datetime import datetime, timedelta

import pytest

from script.harness import ApiError
from script.harness.log import complete_log
from tests.support.fakes.scripted_model import FALLBACK
from tests.support.fakes.voice_house import until_taken
from tests.support.observing import entity_of
from tests.support.ringing import in_seconds, set_alarm
from tests.support.using import HOUSE_ZONE, becomes, state_of

pytestmark = pytest.mark.slow


@pytest.fixture
async def fridge(api, satellite, socket_display):
    """It has no speaker, and lists no extension, so nothing waits for its word on sound."""
    fridge = await socket_display("Fridge", "kitchen", basic=True)
    await until_taken(api, "Wake me at 7")
    return fridge


async def next_alarm(api, display):
    state = await state_of(api, await entity_of(api, display, "next_alarm"))
    return (
        state
        if state == "unknown"
        else f"{datetime.fromisoformat(state).astimezone(HOUSE_ZONE):%H:%M}"
    )


async def test_by_sentences(api, satellite, fridge):
    answer = await satellite.say("Wake me up at 6:45")
    assert "at 6:45 AM." in answer
    assert "Fridge has no speaker" in answer
    await satellite.say("Wake me up at 6:45")
    assert await next_alarm(api, fridge) == "06:45"
    assert "6:45 AM" in await satellite.say("When is my next alarm?")

    assert "5:00 PM" in await satellite.say("Remind me at five to call the dentist")
    assert "Say which" in await satellite.say("Cancel the alarm")
    assert "did not understand" in await satellite.say("Wake me at 7 every other day")
    assert await satellite.say("Remind me when I get home") == FALLBACK
    assert "5:00 PM" in await satellite.say("Cancel the reminder")
    assert "6:45 AM" in await satellite.say("Cancel the alarm")
    assert await next_alarm(api, fridge) == "unknown"

    await satellite.use(language="de")
    assert "um 6:30 Uhr" in await satellite.say("Weck mich um halb sieben")
    await satellite.move_to("bedroom")
    assert "Bedroom" in await satellite.say("Weck mich um halb sieben")


async def test_any_satellite_of_the_room_stops_it(api, satellite, fridge):
    await set_alarm(api, fridge, in_seconds(2))
    await until_taken(api, "Stop")

    assert await satellite.say("Stop") == "Done."

    assert await next_alarm(api, fridge) == "unknown"
    await until_taken(api, "Stop", taken=False)


async def test_by_a_model(api, satellite, fridge):
    result = await satellite.tool("set_alarm", time="6:45 pm", weekdays="mon, tue", label="")
    assert (result["status"], await next_alarm(api, fridge)) == ("set", "18:45")
    assert (await satellite.tool("set_alarm", time="soon"))["reason"] == "expected_time"

    assert await satellite.tool("clear_alarm", time="07:00") == {"cleared": 0, "left": ["18:45"]}
    assert await satellite.tool("clear_alarm", time="18:45") == {"cleared": 1, "left": []}


async def test_the_actions_refuse_what_they_cannot_do(api, fridge):
    guest = await api.create_user("system-read-only")
    for user, fields, cause in (
        (api, {"time": "2020-01-01 07:00"}, "already passed"),
        (api, {"time": in_seconds(99), "weekdays": "mon"}, "date or weekdays"),
        (api, {"time": 405}, "in quotes"),
        (guest, {"time": "07:00"}, "Unauthorized"),
    ):
        with pytest.raises(ApiError, match=cause):
            await set_alarm(user, fridge, **fields)
    with pytest.raises(ApiError, match="Give a target"):
        await api.call("display.clear_alarm")

    for minute in range(30):
        await set_alarm(api, fridge, f"7:{minute:02}", alarm_id=f"a{minute}")
    await set_alarm(api, fridge, "8:00", alarm_id="a1")
    with pytest.raises(ApiError, match="already has 30"):
        await set_alarm(api, fridge, "9:00")
    with pytest.raises(ApiError, match="alarm_id"):
        await api.call("display.clear_alarm", {"alarm_id": ""}, target=fridge.target)
    cleared = await api.call("display.clear_alarm", {"alarm_id": "a1"}, target=fridge.target)
    assert cleared == {"cleared": ["a1"]}


async def test_cancelling_one_day_keeps_the_others(api, satellite, fridge):
    day = datetime.now(HOUSE_ZONE) + timedelta(days=3)
    await satellite.say(f"Wake me every {day:%A} at 7")

    assert "Say which" in await satellite.say("Cancel the alarm")
    assert "will not ring" in await satellite.say(f"Cancel the alarm for {day:%A}")

    state = await state_of(api, await entity_of(api, fridge, "next_alarm"))
    assert (datetime.fromisoformat(state).date() - day.date()).days == 7
    assert "all its days" in await satellite.say("Delete my 7 am alarm")


async def test_a_change_by_touch_keeps_the_date(api, fridge):
    await set_alarm(api, fridge, "2035-12-24 06:45", alarm_id="eve")

    await fridge.send("set_alarm", id="eve", hour=6, minute=50, weekdays=[])

    sensor = await entity_of(api, fridge, "next_alarm")
    await becomes(lambda: state_of(api, sensor), "2035-12-24T05:50:00+00:00")


@pytest.mark.allow_problems("has no speaker")
async def test_with_no_response_the_warning_is_logged_and_all_can_be_cancelled(
    ha, api, satellite, fridge
):
    assert await satellite.say("When is my alarm?") == "No alarm is set."
    for time in ("7:00", "8:00"):
        await api.call("display.set_alarm", {"time": time}, target=fridge.target, response=False)

    assert "Fridge has no speaker" in await complete_log(ha)
    assert await satellite.say("Cancel all alarms") == "2 alarms are cancelled."
    assert "no such alarm" in await satellite.say("Cancel all alarms")
