"""Connections over real timeouts: lost traffic, an impatient proxy, and a quiet history."""

import asyncio

import pytest

from script.harness import pair_page
from script.harness.cable import Cable
from script.harness.log import complete_log
from tests.support.intermediaries import nginx
from tests.support.observing import wait_for_state
from tests.support.showing import show_message

pytestmark = pytest.mark.slow

NOTICE_WITHIN_S = 45
LONGER_THAN_THE_PROXY_WAITS_S = 40


async def test_both_ends_notice_lost_traffic(ha, api, browser):
    async with Cable(ha) as cable:
        page = await browser.new_page()
        await page.goto(f"{cable.url}/display")
        display = await pair_page(ha, page)

        cable.drops_traffic = True
        await asyncio.gather(
            wait_for_state(api, display, "connected", "off", NOTICE_WITHIN_S),
            page.locator(".offline").wait_for(timeout=NOTICE_WITHIN_S * 1000),
        )
        cable.drops_traffic = False

        await wait_for_state(api, display, "connected", "on", NOTICE_WITHIN_S)
        assert (await show_message(api, display))["status"] == "displayed"


async def test_an_idle_display_behind_nginx_stays_and_leaves_no_history(ha, api, browser, tmp_path):
    async with nginx(ha, tmp_path) as url:
        page, sockets = await browser.new_page(ignore_https_errors=True), []
        page.on("websocket", lambda socket: sockets.append(socket.url))
        await page.goto(f"{url}/display")
        display = await pair_page(ha, page)
        await wait_for_state(api, display, "visible", "on")
        changes = await api.subscribe("state_changed")
        log = await complete_log(ha)

        await asyncio.sleep(LONGER_THAN_THE_PROXY_WAITS_S)

        # A picture and a camera of the house change their tokens every five minutes.
        own = {one["entity_id"] for one in await api.entities_of(display.device_id)}
        assert [one for one in changes if one["data"]["entity_id"] in own] == []
        assert ha.log == log
        assert (await show_message(api, display))["status"] == "displayed"
        assert sockets == [f"{url.replace('https', 'wss')}/api/display/ws"]
