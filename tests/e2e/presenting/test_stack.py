"""The stack of presentations: order, replacement, duration, update and close."""

import asyncio

import pytest

from script.harness import ApiError, until
from tests.support.observing import expect_text, stack_of, wait_for_state
from tests.support.showing import close, show, show_message
from tests.support.using import becomes, stack_becomes


async def test_priority_then_age_decides_what_is_on_top(api, browser_display):
    display = await browser_display()
    arrivals = {"old": "normal", "new": "normal", "alarm": "high", "photo": "low"}

    statuses = [
        (await show_message(api, display, name, presentation_id=name, priority=priority))["status"]
        for name, priority in arrivals.items()
    ]

    assert statuses == ["displayed", "displayed", "displayed", "queued"]
    for name in ("alarm", "new", "old", "photo"):
        await expect_text(display.page, name)
        await close(api, name)
    await display.page.locator(".idle").wait_for()


async def test_a_banner_lies_over_the_content(api, browser_display):
    display = await browser_display()
    await show_message(api, display, "Alarm", priority="high")

    banner = await show_message(api, display, "Post is here", layout="banner", priority="low")

    assert banner["status"] == "displayed"
    await expect_text(display.page, "Post is here", ".banner")
    await expect_text(display.page, "Alarm")


@pytest.mark.parametrize("size", [(1280, 800), (360, 740)], ids=str)
async def test_content_makes_room_for_a_lesser_banner(api, browser_display, size):
    display = await browser_display(size=size)
    bell = [
        {"type": "heading", "text": "Door"},
        {"type": "camera", "entity_id": "camera.front_door"},
    ]
    await show(api, display, bell, priority="high")
    heading = display.page.locator("h1")
    alone = await heading.bounding_box()

    await show_message(api, display, "Post", layout="banner", priority="low", presentation_id="b")

    banner = await display.page.locator(".banner").bounding_box()
    camera = await display.page.locator(".camera").bounding_box()
    assert (await heading.bounding_box())["y"] > banner["y"] + banner["height"]
    assert camera["y"] + camera["height"] <= size[1]
    await close(api, "b")
    await becomes(heading.bounding_box, alone)


async def test_a_lesser_banner_waits_on_a_client_that_cannot_make_room(api, socket_display):
    display = await socket_display(basic=True)
    await show_message(api, display, "Alarm", priority="high", presentation_id="alarm")

    banner = await show_message(api, display, layout="banner", presentation_id="post")
    await close(api, "alarm")

    assert banner["status"] == "queued"
    await stack_becomes(api, display, ("post", "displayed"))


async def test_a_close_says_how_long_it_was_really_on_screen(api, socket_display):
    display = await socket_display()
    closed = await api.subscribe("display.closed")
    await show_message(api, display, presentation_id="cover", priority="high", duration_s=1)

    await show_message(api, display, presentation_id="unseen", duration_s=0.2)

    await until(lambda: len(closed) == 2)
    seconds = {one["data"]["presentation_id"]: one["data"]["shown_s"] for one in closed}
    assert seconds["unseen"] == 0
    assert seconds["cover"] >= 1


async def test_the_same_id_replaces_in_place(api, socket_display):
    display = await socket_display()
    for name in ("below", "above", "below"):
        await show_message(api, display, presentation_id=name)

    assert await stack_of(api, display) == [("above", "displayed"), ("below", "queued")]


async def test_plain_messages_do_not_pile_up(api, socket_display):
    display = await socket_display()
    for fields in ({}, {}, {"duration_s": 60}, {"layout": "banner"}, {}):
        await show_message(api, display, **fields)

    assert len(await stack_of(api, display)) == 3


async def test_past_twenty_the_oldest_of_the_lowest_priority_closes(api, socket_display):
    display = await socket_display()
    closed = await api.subscribe("display.closed")

    for number in range(21):
        priority = "low" if number in (5, 6) else "normal"
        await show_message(api, display, presentation_id=f"note {number}", priority=priority)

    assert len(await stack_of(api, display)) == 20
    assert [event["data"]["presentation_id"] for event in closed] == ["note 5"]


async def test_content_expires_and_gives_the_screen_back(api, browser_display):
    display = await browser_display()
    closed = await api.subscribe("display.closed")
    await show_message(api, display, "Lasting")

    delivery = await show_message(api, display, "Brief", presentation_id="brief", duration_s=0.25)

    assert delivery["status"] == "displayed"
    data = (await until(lambda: closed))[0]["data"]
    assert data.pop("shown_s") > 0
    assert data == {
        "device_id": display.device_id,
        "presentation_id": "brief",
        "reason": "expired",
    }
    await expect_text(display.page, "Lasting")


async def test_a_duration_counts_from_the_paint_or_limits_the_wait(api, socket_display):
    slow, away = await socket_display("Slow", auto_ack=False), await socket_display("Away")
    await away.close()
    await wait_for_state(api, away, "connected", "off")
    closed = await api.subscribe("display.closed")
    call = asyncio.create_task(show_message(api, slow, duration_s=0.2))
    message = await slow.receive("show")

    await show_message(api, away, duration_s=0.4, queue=True)
    await until(lambda: closed)
    await slow.ack(message)

    assert await stack_of(api, away) == []
    assert (await call)["status"] == "displayed"
    await slow.receive("close")


async def test_an_update_replaces_one_component_or_all(api, browser_display):
    display = await browser_display()
    document = [{"type": "text", "text": "Door: "}, {"type": "text", "id": "state", "text": "shut"}]
    door = {"presentation_id": "door"}
    await api.call("display.show", door | {"document": document}, target=display.target)
    change = door | {"document": {"type": "text", "text": "open"}}

    await api.call("display.update", change | {"component_id": "state"})
    await expect_text(display.page, "Door: open")

    await api.call("display.update", change)
    await expect_text(display.page, "open")

    for mistake in ({"component_id": "window"}, {"presentation_id": "window"}):
        with pytest.raises(ApiError, match="window"):
            await api.call("display.update", change | mistake)


async def test_close_by_id_by_target_or_by_both(api, socket_display):
    fridge, mirror = await socket_display("Fridge"), await socket_display("Mirror")
    for display in (fridge, mirror):
        for name in ("a", "b", "c"):
            await show_message(api, display, presentation_id=name)

    async def open_ids():
        return ["".join(name for name, _ in await stack_of(api, one)) for one in (fridge, mirror)]

    await close(api, "a")
    await close(api, "a")
    assert await open_ids() == ["cb", "cb"]
    await close(api, "b", fridge.target)
    assert await open_ids() == ["c", "cb"]
    await api.call("display.close", target=mirror.target)
    assert await open_ids() == ["c", ""]
    with pytest.raises(ApiError, match="presentation_id"):
        await api.call("display.close")
