"""Slow is not broken, and stale is not live."""

import asyncio
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.async_api import expect
import pytest

from script.harness import pair_page, until
from tests.support.fakes.house import act, house_with_fake_devices
from tests.support.observing import PATIENCE_MS, expect_text, set_hidden
from tests.support.showing import show, show_message
from tests.support.using import stack_becomes

pytestmark = pytest.mark.slow

TEXT = {"type": "text", "text": "Still here"}
SLOW_PICTURE = {"type": "image", "url": "media-source://fake_devices/slow"}
AGENDA = {"type": "calendar", "entity_id": "calendar.moody"}
HOURS = 3600

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
async def shared_ha():
    async with house_with_fake_devices(recorder=False) as house:
        yield house


@pytest.fixture
async def cabled(ha, browser, cable):
    page = await browser.new_page(language="en-GB")
    await page.goto(f"{cable.url}/display")
    return await pair_page(ha, page)


async def test_a_slow_media_source_holds_up_nothing(api, browser_display):
    display = await browser_display()

    result = await show(api, display, [TEXT, SLOW_PICTURE])

    assert result["status"] == "displayed"
    assert result["warnings"] == ["document[1]: the picture is still loading"]
    await act(api, "let_media_answer")
    await expect(display.page.locator(".placeholder")).to_have_count(0)


async def test_a_slow_picture_alone_is_queued_and_then_appears(api, browser_display):
    display = await browser_display()

    result = await show(api, display, SLOW_PICTURE, duration_s=7)  # Less than it waits.

    assert result["status"] == "queued"
    assert result["warnings"] == ["document: the picture is still loading"]
    await expect(display.page.locator(".placeholder")).to_be_visible()
    await act(api, "let_media_answer")
    await stack_becomes(api, display, ("shown", "displayed"))


async def test_any_error_of_a_media_source_costs_only_its_picture(api, browser_display):
    display = await browser_display()

    result = await show(
        api, display, [TEXT, SLOW_PICTURE | {"url": "media-source://fake_devices/faulty"}]
    )

    assert result["warnings"] == ["document[1]: not found in the media sources"]


async def test_queued_content_outlasts_a_silent_outage(api, cable, cabled):
    cable.drops_traffic = True

    result = await show_message(api, cabled, "For later", queue=True)

    assert result["status"] == "queued"
    cable.drops_traffic = False
    cable.unplug()
    cable.plug()
    await expect_text(cabled.page, "For later")


async def test_a_late_confirmation_counts(api, socket_display):
    display = await socket_display(auto_ack=False)
    assert (await show_message(api, display, presentation_id="p", queue=True))["status"] == "queued"

    await display.ack(await display.receive("show"))

    await stack_becomes(api, display, ("p", "displayed"))


async def test_offline_values_look_old_and_say_how_old(api, cable, cabled):
    page = cabled.page
    await show(api, cabled, [TEXT, {"type": "stat", "entity_id": "sensor.power"}])

    cable.unplug()

    await expect(page.locator(".outdated")).to_contain_text("Values as of ")
    await expect(page.locator(".stat")).to_have_css("opacity", "0.45")
    await expect(page.locator(".node.text")).to_have_css("opacity", "1")
    cable.plug()
    await expect(page.locator(".stat")).to_have_css("opacity", "1")


@pytest.mark.parametrize("outage", ["noticed", "silent"])
async def test_a_question_times_out_during_an_outage(api, cable, cabled, outage):
    data = {"message": "Well?", "options": ["Yes"], "timeout_s": 2}
    asking = asyncio.create_task(api.call("display.ask", data, target=cabled.target))
    await cabled.page.get_by_text("Well?").wait_for()

    if outage == "silent":
        cable.drops_traffic = True
    else:
        cable.unplug()

    await cabled.page.locator(".idle").wait_for()
    assert (await asking)["answer"] is None


async def test_a_failing_calendar_is_marked_until_it_recovers(api, browser_display):
    display = await browser_display()
    await act(api, "set_calendar", mood="well")
    await show(api, display, AGENDA)
    mark = display.page.get_by_text("Not up to date")

    await act(api, "set_calendar", mood="broken")

    await expect(mark).to_be_visible()
    await expect(display.page.get_by_text("Fair")).to_be_visible()
    await act(api, "set_calendar", mood="well")
    await expect(mark).to_have_count(0)


async def test_an_agenda_that_is_cut_says_so(api, browser_display):
    display = await browser_display()
    await act(api, "set_calendar", mood="crowded")

    result = await show(api, display, AGENDA)

    assert result["warnings"] == ["document: 30 more entries are not shown"]
    await expect(display.page.locator(".more")).to_have_text("and 30 more")


async def shows_the_hour(page, ahead_s):
    """Whether the clock has the house's hour. It gets a minute either way."""
    now = datetime.now(ZoneInfo("Europe/Rome")) + timedelta(seconds=ahead_s)
    hours = {(now + timedelta(minutes=step)).hour for step in (-1, 1)}
    return int((await page.locator("time").inner_text()).partition(":")[0]) in hours


async def test_the_page_follows_when_home_assistants_clock_is_set(api, cabled):
    try:
        await act(api, "set_clock", ahead_s=6 * HOURS)
        await until(lambda: shows_the_hour(cabled.page, 6 * HOURS), timeout=30)
    finally:
        await act(api, "set_clock", ahead_s=0)
    await set_hidden(cabled.page, True)
    await set_hidden(cabled.page, False)
    await until(lambda: shows_the_hour(cabled.page, 0))


async def test_the_page_ignores_it_when_the_devices_clock_is_set(api, cable, cabled):
    await show(api, cabled, {"type": "clock", "seconds": True})
    cable.unplug()
    clock = cabled.page.locator("time")

    await cabled.page.evaluate("const real = Date.now; Date.now = () => real() + 6 * 3600000; 0")

    await expect(clock).not_to_have_text(await clock.inner_text())
    assert await shows_the_hour(cabled.page, 0)
