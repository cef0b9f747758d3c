"""Buttons and choices, by mouse, touch and remote."""

import pytest

from script.harness import until
from tests.support.observing import takes_presses
from tests.support.showing import show

BUTTON = {"type": "button", "label": "Open", "action": "open_door"}
CHOICE = {"type": "choice", "action": "dinner", "options": ["Pasta", {"label": "Soup", "value": 2}]}


def presses(events):
    return [(event["data"]["action"], event["data"]["value"]) for event in events]


@pytest.mark.parametrize("gesture", ["click", "dblclick", "tap"])
async def test_a_press_fires_once_and_shows_that_it_arrived(api, browser_display, gesture):
    display = await browser_display(area_id="hall", has_touch=True)
    events = await api.subscribe("display.interaction")
    await show(api, display, [BUTTON, CHOICE])

    await getattr(display.page.get_by_role("button", name="Open"), gesture)()
    await display.page.locator("button.sent").wait_for()
    await display.page.get_by_role("button", name="Soup").click()

    await until(lambda: ("dinner", 2) in presses(events))
    assert presses(events) == [("open_door", None), ("dinner", 2)]
    where = {"device_id": display.device_id, "area_id": "hall", "presentation_id": "shown"}
    assert events[0]["data"] == where | {"action": "open_door", "value": None}
    entities = [entity["entity_id"] for entity in await api.entities_of(display.device_id)]
    state = await api.state(next(name for name in entities if name.startswith("event.")))
    assert (state["attributes"]["action"], state["attributes"]["value"]) == ("dinner", 2)
    assert await display.page.locator(".presentation").is_visible()


async def test_nothing_has_focus_until_an_arrow_key(api, browser_display):
    display = await browser_display()
    events = await api.subscribe("display.interaction")
    await show(api, display, [CHOICE, BUTTON])
    await takes_presses(display.page)
    for key in ("Enter", "ArrowDown", "ArrowRight", "Enter", "ArrowDown", "Enter"):
        await display.page.keyboard.press(key)
    await until(lambda: len(events) >= 2)
    assert presses(events) == [("dinner", 2), ("open_door", None)]


async def test_arrows_scroll_to_a_button_far_down(api, browser_display):
    display = await browser_display()
    events = await api.subscribe("display.interaction")
    await show(api, display, [{"type": "list", "items": list(range(40))}, BUTTON])
    await takes_presses(display.page)
    for key in ["ArrowDown"] * 8 + ["Enter"]:
        await display.page.keyboard.press(key)
    assert presses(await until(lambda: events)) == [("open_door", None)]


async def test_the_remote_of_a_2018_television(ha, old_chromium):
    display = await old_chromium.pair(ha)
    events = await ha.api.subscribe("display.interaction")
    await show(ha.api, display, CHOICE)
    await takes_presses(old_chromium)
    for key in ("Down", "Right", "Return"):
        await old_chromium.press(key)
    assert presses(await until(lambda: events)) == [("dinner", 2)]


async def test_only_what_is_on_offer_fires(api, socket_display):
    display, other = await socket_display(), await socket_display()
    events = await api.subscribe("display.interaction")
    await show(api, display, CHOICE)
    for sender, presentation_id, action, value in [
        (display, "shown", "open_door", None),
        (display, "shown", "dinner", "Cake"),
        (display, "q", "dinner", "Pasta"),
        (other, "shown", "dinner", "Pasta"),
    ]:
        assert not await sender.press(presentation_id, action, value)
    assert await display.press("shown", "dinner", "Pasta")
    assert presses(await until(lambda: events)) == [("dinner", "Pasta")]

    await api.call("display.close", {"presentation_id": "shown"})
    assert not await display.press("shown", "dinner", "Pasta")


async def test_a_press_while_offline_is_shown_as_not_sent_and_never_sent_later(
    api, browser_display
):
    display = await browser_display()
    events = await api.subscribe("display.interaction")
    await show(api, display, [BUTTON, CHOICE])
    device = {"device_id": display.device_id}

    await api.ws("config/device_registry/update", **device, disabled_by="user")
    await display.page.locator(".offline").wait_for()
    await display.page.get_by_role("button", name="Open").click()
    await display.page.get_by_text("Not sent").wait_for()

    await api.ws("config/device_registry/update", **device, disabled_by=None)
    await display.page.locator(".offline").wait_for(state="detached")
    await display.page.get_by_role("button", name="Pasta").click()
    assert presses(await until(lambda: events)) == [("dinner", "Pasta")]
