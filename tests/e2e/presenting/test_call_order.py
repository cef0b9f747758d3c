"""Calls end up in the order in which they were made, and a slow one delays no later one."""

import asyncio

import pytest

from script.harness import ApiError, until
from tests.support.fakes.house import house_with_fake_devices
from tests.support.observing import stack_of
from tests.support.showing import show, show_message

CHART = {"type": "chart", "series": [{"entity_id": "sensor.outside_temperature"}]}
# It is awaited for 3 s, or until the test lets it answer.
SLOW = [
    {"type": "text", "id": "note", "text": "Slow"},
    {"type": "calendar", "entity_id": "calendar.moody"},
]


@pytest.fixture(scope="module")
async def shared_ha():
    async with house_with_fake_devices() as house:
        yield house


@pytest.fixture
async def slow_call(api):
    """`await slow_call(coroutine)` starts it, and returns what lets it finish."""

    async def start(call):
        await api.call("fake_devices.set_calendar", {"mood": "silent"}, response=False)
        task = asyncio.create_task(call)
        await until(lambda: api.call("fake_devices.calendar_requests"))

        async def finish():
            await api.call("fake_devices.set_calendar", {"mood": "well"}, response=False)
            return await task

        return finish

    return start


def text_of(display):
    return display.received("show")[-1]["document"][0]["text"]


async def test_a_chart_that_is_closed_at_once_stays_closed(api, socket_display):
    display = await socket_display()

    for _ in range(20):
        closing = api.call("display.close", {"presentation_id": "shown"})
        _, closed = await asyncio.gather(show(api, display, CHART), closing)

        assert closed == {"closed": ["shown"]}
        assert await stack_of(api, display) == []


@pytest.mark.parametrize("name", [{"presentation_id": "p"}, {}], ids=["named", "unnamed"])
async def test_a_slow_show_does_not_overwrite_a_newer_one(api, socket_display, slow_call, name):
    display = await socket_display()
    finish = await slow_call(
        api.call("display.show", name | {"document": SLOW}, target=display.target)
    )

    assert (await show_message(api, display, "Newer", **name))["status"] == "displayed"

    assert (await finish())["displays"][0]["reason"] == "withdrawn"
    assert text_of(display) == "Newer"


async def test_a_slow_show_ends_up_under_a_newer_one(api, socket_display, slow_call):
    display = await socket_display()
    finish = await slow_call(show(api, display, SLOW, "agenda"))

    await show_message(api, display, presentation_id="bell")

    assert (await finish())["status"] == "queued"
    assert await stack_of(api, display) == [("bell", "displayed"), ("agenda", "queued")]


async def test_an_update_waits_for_the_show_before_it(api, socket_display, slow_call):
    display = await socket_display()
    finish = await slow_call(show(api, display, SLOW))
    change = {"presentation_id": "shown", "component_id": "note", "message": "Updated"}

    updated, _ = await asyncio.gather(api.call("display.update", change), finish())

    assert (updated["status"], text_of(display)) == ("displayed", "Updated")


async def test_an_update_does_not_reach_a_show_after_it(api, socket_display, slow_call):
    display = await socket_display()
    finish = await slow_call(show(api, display, SLOW))
    update = api.call("display.update", {"presentation_id": "shown", "message": "Updated"})

    updated, _ = await asyncio.gather(update, show_then(finish, api, display))

    assert (updated["displays"][0]["reason"], text_of(display)) == ("withdrawn", "Newest")


async def show_then(finish, api, display):
    await show_message(api, display, "Newest", presentation_id="shown")
    await finish()


async def test_a_close_reaches_only_its_own_displays(api, socket_display, slow_call):
    cleared, kept = await socket_display("A", "hall"), await socket_display("B", "hall")
    data = {"presentation_id": "p", "document": SLOW}
    finish = await slow_call(api.call("display.show", data, target={"area_id": "hall"}))

    await api.call("display.close", target=cleared.target)

    await finish()
    assert [await stack_of(api, one) for one in (cleared, kept)] == [[], [("p", "displayed")]]


async def test_a_question_that_times_out_while_it_loads_never_appears(
    api, socket_display, slow_call
):
    display = await socket_display()
    data = {"document": SLOW, "options": ["Yes"], "timeout_s": 0.001}
    finish = await slow_call(api.call("display.ask", data, target=display.target))

    assert (await finish())["answer"] is None
    assert display.received("show") == []


async def test_update_takes_a_message_but_no_empty_component_id(api, socket_display):
    display = await socket_display()
    await show_message(api, display, presentation_id="p")
    change = {"presentation_id": "p", "title": "Oven", "message": "Ready"}

    await api.call("display.update", change)
    with pytest.raises(ApiError, match="component_id must not be empty"):
        await api.call("display.update", change | {"component_id": ""})

    assert [node["text"] for node in display.received("show")[-1]["document"]] == ["Oven", "Ready"]
