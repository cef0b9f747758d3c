"""A satellite's timers count down on the displays of its room, where Home Assistant lists them."""

import re

from playwright.async_api import expect

from tests.support.observing import caught_up, expect_text

TIMERS = {"entity_id": "timer_list.puck"}


async def test_timers(api, satellite, socket_display, browser_display, tmp_path):
    basic = await socket_display("Fridge", "kitchen", basic=True)
    page = (await browser_display("Panel", "kitchen")).page
    timer = page.get_by_role("timer")

    async def act(action, **data):
        await api.call(f"timer_list.{action}", data, target=TIMERS, response=False)

    if (await api.ws("get_config"))["version"].startswith("2026.10"):
        assert "timer_list" not in await api.ws("get_services")
        await satellite.wake()
        await page.locator(".indicator").wait_for()
        await expect(timer).to_have_count(0)
        return

    await act("create_timer", name="Pasta", duration={"minutes": 10})
    await expect_text(page, re.compile(r"Pasta9:5\d"), ".timer")
    await page.screenshot(path=tmp_path / "timer.png")
    listed = await api.call("timer_list.get_timers", target=TIMERS)
    pasta = {"timer_id": listed["timer_list.puck"]["timers"][0]["timer_id"]}

    await act("add_time", **pasta, duration={"hours": 1})
    await expect_text(page, re.compile(r"Pasta1:09:\d\d"), ".timer")
    await act("pause_timer", **pasta)
    await expect_text(page, re.compile(r"Pasta1:09:\d\d"), ".timer.paused")

    await satellite.move_to("hall")
    await expect(timer).to_have_count(0)
    await satellite.move_to("kitchen")
    await expect(timer).to_have_count(1)
    await act("cancel_timer", **pasta)
    await expect(timer).to_have_count(0)
    await caught_up(basic)
    assert basic.received("timers") == []
