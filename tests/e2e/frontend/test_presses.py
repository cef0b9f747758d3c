"""A press means what the person saw."""

import asyncio

from playwright.async_api import expect
import pytest

from script.harness import until
from tests.support.observing import (
    PATIENCE_MS,
    caught_up,
    entity_of,
    expect_text,
    set_hidden,
    stack_of,
    start_the_guards_clock,
    stop_the_guards_clock,
    takes_presses,
)
from tests.support.showing import close, show, show_message
from tests.support.using import stack_becomes

LAMP = {"type": "button", "label": "Lamp", "action": "lamp"}
DOOR = {"type": "button", "label": "Door", "action": "door"}
PARAGRAPHS = [{"type": "text", "text": f"Paragraph {number} " * 30} for number in range(30)]


@pytest.fixture
async def display(browser_display):
    return await browser_display(has_touch=True)


@pytest.fixture
async def pressed(api, display):
    """`await pressed()` gives the actions so far, once a last press has followed them."""
    events = await api.subscribe("display.interaction")

    async def actions():
        await show(api, display, LAMP | {"label": "End", "action": "end"}, "end", priority="high")
        await display.page.get_by_role("button", name="End").click()
        await until(lambda: events and events[-1]["data"]["action"] == "end")
        return [event["data"]["value"] or event["data"]["action"] for event in events[:-1]]

    return actions


def ask(api, display, options, **fields):
    data = {"options": options, **({} if "document" in fields else {"message": "Well?"}), **fields}
    return asyncio.create_task(api.call("display.ask", data, target=display.target))


async def centre_of(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def focus_of(page):
    return await page.evaluate(
        "document.activeElement.matches('button') && document.activeElement.innerText"
    )


@pytest.mark.parametrize("change", ["covered", "replaced", "updated", "uncovered", "woken"])
@pytest.mark.parametrize("way", ["mouse", "touchscreen"])
async def test_what_has_only_just_arrived_takes_no_tap(api, display, pressed, change, way):
    page = display.page
    await show(api, display, DOOR, "below")
    await show(api, display, DOOR if change == "woken" else LAMP)
    spot = await centre_of(page.get_by_role("button"))
    tap = page.mouse.click if way == "mouse" else page.touchscreen.tap
    await stop_the_guards_clock(page)

    if change == "covered":
        await show(api, display, DOOR, "bell")
    elif change == "replaced":
        await show(api, display, DOOR)
    elif change == "updated":
        await api.call("display.update", {"presentation_id": "shown", "document": DOOR})
    elif change == "uncovered":
        await close(api)
    else:
        await set_hidden(page, True)
        await set_hidden(page, False)
    await expect_text(page, "Door")
    await tap(*spot)
    await start_the_guards_clock(page)

    assert await page.locator("button.sending, button.sent").count() == 0
    assert await pressed() == []


async def test_a_finger_that_came_down_on_something_else_presses_nothing(api, display, pressed):
    page = display.page
    await show(api, display, [{"type": "text", "text": "Lamp on?"}, DOOR])
    await takes_presses(page)
    await page.mouse.move(*await centre_of(page.get_by_role("button")))
    await page.mouse.down()

    await show_message(api, display, layout="banner", presentation_id="banner")
    await close(api, "banner")
    await takes_presses(page)
    await page.mouse.up()

    assert await pressed() == []


async def test_updates_beside_a_button_leave_it_pressable_and_focused(api, display, pressed):
    def document(value):
        return [{"type": "progress", "value": value}, LAMP]

    await show(api, display, document(1))
    await display.page.keyboard.press("ArrowDown")
    await stop_the_guards_clock(display.page)

    await api.call("display.update", {"presentation_id": "shown", "document": document(2)})
    await display.page.keyboard.press("Enter")
    await start_the_guards_clock(display.page)

    assert await pressed() == ["lamp"]


async def test_a_list_that_shifts_takes_no_tap(api, display):
    page, shopping = display.page, {"entity_id": "todo.shopping_list"}
    await show(api, display, {"type": "todo", **shopping})
    await stop_the_guards_clock(page)

    await api.call(
        "display.update",
        {"presentation_id": "shown", "document": [{"type": "todo", **shopping}, *PARAGRAPHS[:1]]},
    )
    await page.mouse.click(*await centre_of(page.get_by_role("button", name="Milk")))

    assert await page.locator("button.sending, button.sent, [aria-pressed=true]").count() == 0


async def test_enter_twice_does_not_answer_the_next_question(api, display, pressed):
    page = display.page
    older = ask(api, display, ["Unlock"], presentation_id="older")
    await page.get_by_text("Unlock").wait_for()
    newer = ask(api, display, ["Fine"], presentation_id="newer")
    await expect(page.get_by_role("button", name="Fine")).to_be_focused(timeout=PATIENCE_MS)
    await stop_the_guards_clock(page)

    await page.keyboard.press("Enter")
    await expect(page.get_by_role("button", name="Unlock")).to_be_focused(timeout=PATIENCE_MS)
    await page.keyboard.press("Enter")
    await start_the_guards_clock(page)

    assert await pressed() == ["Fine"]
    await close(api, "older")
    assert [(await one)["answer"] for one in (newer, older)] == ["Fine", None]


@pytest.mark.parametrize("way", ["tap", "Back"])
async def test_twice_does_not_dismiss_an_unread_banner(api, display, way):
    page = display.page
    for name in ("Unread", "Read"):
        await show_message(api, display, name, layout="banner", presentation_id=name)
    spot = await centre_of(page.locator(".banner"))
    await stop_the_guards_clock(page)

    for _ in range(2):
        await (page.touchscreen.tap(*spot) if way == "tap" else page.keyboard.press("Escape"))
        await expect_text(page, "Unread", ".banner")
    await start_the_guards_clock(page)

    await stack_becomes(api, display, ("Unread", "displayed"))


async def test_a_double_tap_does_not_hit_the_cross_that_it_brings_up(api, display):
    await show_message(api, display, presentation_id="kept")
    await stop_the_guards_clock(display.page)

    await display.page.mouse.click(50, 50)
    await display.page.locator(".dismiss").wait_for()
    await display.page.mouse.click(50, 50)
    await start_the_guards_clock(display.page)

    assert await stack_of(api, display) == [("kept", "displayed")]


async def test_a_button_that_was_scrolled_away_is_not_pressed(api, display, pressed):
    await show(api, display, [DOOR, *PARAGRAPHS])
    await takes_presses(display.page)

    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Space"):
        await display.page.keyboard.press(key)

    assert await focus_of(display.page) is False
    assert await pressed() == []


async def test_a_button_that_a_banner_moves_is_not_pressed_at_once(api, display, pressed):
    page = display.page
    await show(api, display, [DOOR, *PARAGRAPHS])
    await page.keyboard.press("ArrowDown")
    await stop_the_guards_clock(page)

    await show_message(api, display, "Post\nis here", layout="banner", presentation_id="post")
    await page.keyboard.press("Enter")
    await start_the_guards_clock(page)

    banner, button = [await page.locator(one).bounding_box() for one in (".banner", ".button")]
    assert button["y"] >= banner["y"] + banner["height"]
    await close(api, "post")
    assert await pressed() == []


async def test_a_long_question_opens_at_its_start(api, display, pressed):
    asking = ask(api, display, ["Agree"], document=PARAGRAPHS, presentation_id="terms")
    await display.page.get_by_text("Agree").wait_for()
    await takes_presses(display.page)

    await display.page.keyboard.press("Enter")

    assert await display.page.locator(".full").evaluate("frame => frame.scrollTop") == 0
    assert await pressed() == []
    await close(api, "terms")
    await asking


@pytest.mark.parametrize("below", [None, LAMP], ids=["over the clock", "over a button"])
async def test_the_first_arrow_goes_to_a_banners_question(api, display, below):
    page = display.page
    if below:
        await show(api, display, below)
    await page.keyboard.press("ArrowDown")
    asking = ask(api, display, ["Yes", "No"], layout="banner")
    await page.get_by_text("Well?").wait_for()
    await takes_presses(page)

    for key in ("Enter", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        await page.keyboard.press(key)

    assert (await asking)["answer"] == "No"


async def test_the_remote_goes_to_content_that_outranks_the_banner(api, display):
    page = display.page
    await show(api, display, DOOR, "alarm", priority="high")
    await show(api, display, LAMP, "post", layout="banner", priority="low")
    await takes_presses(page)

    await page.keyboard.press("ArrowDown")
    assert await focus_of(page) == "Door"

    await page.keyboard.press("Escape")
    await stack_becomes(api, display, ("post", "displayed"))


@pytest.mark.parametrize("action", ["show", "update"])
async def test_focus_does_not_pass_to_another_button(api, display, action):
    await show(api, display, LAMP)
    await display.page.keyboard.press("ArrowDown")
    assert await focus_of(display.page) == "Lamp"

    data = {"presentation_id": "shown", "document": DOOR}
    await api.call(f"display.{action}", data, target=display.target)

    assert await focus_of(display.page) is False


@pytest.mark.parametrize("change", ["show", "update", "cover"])
async def test_a_press_that_crossed_a_change_on_the_wire_is_refused(api, socket_display, change):
    socket = await socket_display()
    toggle = {"type": "toggle", "entity_id": "light.kitchen"}
    await show(api, socket, [toggle, LAMP])
    seen = {"presentation_id": "shown", "revision": socket.received("show")[-1]["revision"]}
    other = [toggle | {"entity_id": "light.living_room"}, LAMP]

    if change == "update":
        await api.call("display.update", {"presentation_id": "shown", "document": other})
    else:
        await show(api, socket, other, "shown" if change == "show" else "cover")
    await socket.send("command", **seen, key="0", name="set", args={"on": True}, press=1)
    await socket.send("interaction", **seen, action="lamp", press=2)
    await socket.send("dismiss", **seen)

    assert [(await socket.receive("pressed"))["accepted"] for _ in range(2)] == [False, False]
    await caught_up(socket)
    assert "shown" in dict(await stack_of(api, socket))
    assert (await api.state(await entity_of(api, socket, "interaction")))["state"] == "unknown"
