"""Notifications as banners, and dismissal by touch and Back."""

from playwright.async_api import expect
import pytest

from script.harness import ApiError, until
from tests.support.observing import (
    caught_up,
    entity_of,
    expect_text,
    stack_of,
    takes_presses,
    wait_for_state,
)
from tests.support.showing import show_message
from tests.support.using import stack_becomes


async def notify(api, displays, message, **data):
    target = {"entity_id": [await entity_of(api, one, "banner") for one in displays]}
    await api.call(
        "notify.send_message", {"message": message, **data}, target=target, response=False
    )


def shown_texts(socket):
    return [one["document"][0]["text"] for one in socket.received("show")]


async def test_a_notification_lies_over_content_until_it_is_tapped(api, browser_display):
    display = await browser_display()
    await show_message(api, display, "Recipe", presentation_id="recipe")

    await notify(api, [display], "The washing is done", title="Laundry")

    banner = display.page.locator(".banner")
    await expect(banner).to_have_text("LaundryThe washing is done")
    await expect_text(display.page, "Recipe")
    await takes_presses(display.page)
    await banner.click()
    await stack_becomes(api, display, ("recipe", "displayed"))


async def test_a_notification_ends_by_itself_and_a_long_one_later(api, socket_display):
    display = await socket_display()
    for message in ("Hi", "word " * 40, "word " * 700):
        await notify(api, [display], message)
        await api.call("display.close", target=display.target)

    short, longer, longest = [one["remaining_s"] for one in display.received("show")]
    assert 10 <= short < longer < longest == 60


async def test_notifications_take_turns_and_the_screen_counts_them(api, browser_display):
    display = await browser_display()
    banner = display.page.locator(".banner")

    for number in range(4):
        await notify(api, [display], f"Note {number}")

    for number, waiting in enumerate(["3 more waiting", "2 more waiting", "1 more waiting", ""]):
        await expect(banner).to_have_text(f"Note {number}{waiting}")
        await takes_presses(display.page)
        await banner.click()
    await expect(banner).to_have_count(0)


@pytest.mark.slow
async def test_a_notification_waits_under_an_alert_and_then_gets_its_whole_time(
    api, socket_display
):
    display = await socket_display()
    closed = await api.subscribe("display.closed")
    await show_message(api, display, "Smoke", layout="banner", priority="high", duration_s=1)

    await notify(api, [display], "Post")

    await until(lambda: len(closed) == 2, timeout=30)
    assert shown_texts(display) == ["Smoke", "Post"]
    assert [one["data"]["reason"] for one in closed] == ["expired", "expired"]
    assert closed[1]["data"]["shown_s"] >= 10.4


@pytest.mark.allow_problems("too many notifications")
async def test_a_full_line_is_an_error_and_pushes_nothing_out(api, socket_display):
    display = await socket_display()
    await show_message(api, display, "Smoke", layout="banner", priority="high")
    for number in range(20):
        await notify(api, [display], f"Note {number}")

    with pytest.raises(ApiError, match="too many notifications are waiting"):
        await notify(api, [display], "One more")

    assert len(await stack_of(api, display)) == 21


@pytest.mark.allow_problems("not connected")
async def test_a_notification_that_did_not_appear_is_an_error(api, socket_display):
    display = await socket_display("Fridge")
    await display.close()
    await wait_for_state(api, display, "connected", "off")

    with pytest.raises(ApiError, match="Fridge"):
        await notify(api, [display], "Hi")


async def test_one_notification_is_dismissed_on_all_its_displays(api, socket_display):
    first, second = await socket_display("A"), await socket_display("B")
    target = {"entity_id": [await entity_of(api, one, "banner") for one in (first, second)]}
    step = {"action": "notify.send_message", "target": target}
    await api.run_script([step | {"data": {"message": text}} for text in ("Older", "Newer")])

    await first.dismiss(first.received("show")[-1]["presentation_id"])

    await until(lambda: shown_texts(second) == ["Older", "Newer"])


@pytest.mark.parametrize("way", ["touch", "Back"])
async def test_a_dismissal_closes_it_wherever_that_call_showed_it(
    api, browser_display, socket_display, way
):
    tablet, television, away, other = (
        await browser_display(),
        *[await socket_display(name) for name in "ABC"],
    )
    await away.close()
    closed = await api.subscribe("display.closed")
    reached = [one.device_id for one in (tablet, television, away)]
    await show_message(api, other, presentation_id="p")
    data = {"message": "Hi", "presentation_id": "p", "queue": True}
    await api.call("display.show", data, target={"device_id": reached})

    await takes_presses(tablet.page)
    if way == "touch":
        await tablet.page.mouse.click(600, 600)
        assert await stack_of(api, tablet) == [("p", "displayed")]
        await tablet.page.get_by_role("button", name="Close").click()
    else:
        await tablet.page.keyboard.press("Escape")

    await tablet.page.locator(".idle").wait_for()
    await until(lambda: len(closed) == 3)
    reasons = {one["data"]["device_id"]: one["data"]["reason"] for one in closed}
    assert reasons == dict.fromkeys(reached, "dismissed")
    assert await stack_of(api, other) == [("p", "displayed")]


async def test_back_takes_one_thing_at_a_time(api, browser_display):
    display = await browser_display()
    await show_message(api, display, "Under", presentation_id="under")
    await show_message(api, display, "Over", presentation_id="over")
    await show_message(api, display, "Banner", layout="banner")

    await takes_presses(display.page)
    await display.page.keyboard.press("Escape")
    await stack_becomes(api, display, ("over", "displayed"), ("under", "queued"))
    await expect(display.page.locator(".banner")).to_have_count(0)
    await takes_presses(display.page)
    await display.page.keyboard.press("Escape")

    await stack_becomes(api, display, ("under", "displayed"))


async def test_a_display_cannot_dismiss_what_it_never_got(api, socket_display):
    holder, stranger = await socket_display("A"), await socket_display("B")
    await show_message(api, holder, presentation_id="p")

    await stranger.dismiss("p")
    await caught_up(stranger)

    assert await stack_of(api, holder) == [("p", "displayed")]
