"""A display outlasts reloads, restarts and updates, and keeps its token."""

import asyncio
import shutil

import pytest

from script.harness import DOMAIN, INTEGRATION, Api, SocketDisplay, pair_page, until
from script.harness.cable import Cable
from tests.support.fakes.house import FAKE_DEVICES
from tests.support.observing import expect_text, stack_of, takes_presses
from tests.support.showing import show, show_message

WORKER_IS_ACTIVE = """navigator.serviceWorker.getRegistration("/").then(
  (registration) => registration?.active?.state === "activated")"""


async def shows_again(api, display):
    async def is_displayed():
        return (await show_message(api, display))["status"] == "displayed"

    return await until(is_displayed, 30)


async def test_a_display_returns_after_its_entry_reloads(api, browser_display):
    display = await browser_display()

    await api.rest("POST", f"/api/config/config_entries/entry/{display.entry_id}/reload")

    assert await shows_again(api, display)


async def test_a_disabled_entry_keeps_its_token(api, browser_display):
    display = await browser_display()
    attempts = []
    display.page.on("websocket", lambda socket: attempts.append(socket.url))

    await api.ws("config_entries/disable", entry_id=display.entry_id, disabled_by="user")
    await until(lambda: len(attempts) >= 2)
    await display.page.reload()
    await expect_text(display.page, "Offline", ".offline")
    await api.ws("config_entries/disable", entry_id=display.entry_id, disabled_by=None)

    assert await shows_again(api, display)


@pytest.mark.slow
async def test_open_sockets_do_not_hold_up_a_restart(private_ha, browser):
    ha = await private_ha()
    display = await browser.pair_display(ha)
    silent, waiting = await SocketDisplay.connect(ha), await SocketDisplay.connect(ha)
    await waiting.hello()
    await waiting.receive("pairing")

    await ha.stop()

    assert [await one.closed_by_server() for one in (silent, waiting)] == [1001, 1001]
    assert "Timed out waiting" not in ha.log
    await expect_text(display.page, "Offline", ".offline")
    await ha.start()
    assert await shows_again(ha.api, display)


@pytest.mark.slow
async def test_an_update_reloads_once_despite_the_frontends_worker(private_ha, browser, tmp_path):
    installed = await asyncio.to_thread(shutil.copytree, INTEGRATION, tmp_path / DOMAIN)
    ha = await private_ha(custom_components=[installed])
    # Without HTTPS, the frontend installs its worker only under this name.
    url = f"http://localhost:{ha.port}"
    frontend = await browser.open_frontend(Api(url, ha.session, ha.api.tokens))
    page = await frontend.context.new_page()
    await page.goto(f"{url}/robots.txt")
    # The whole frontend has to load first, which is slow beside other tests.
    await until(lambda: page.evaluate(WORKER_IS_ACTIVE), 120)
    response = await page.goto(f"{url}/display")
    assert response.from_service_worker
    display = await pair_page(ha, page)
    await frontend.goto("about:blank")
    old_build = await page.locator("html").get_attribute("data-build")
    loads = []
    page.on("domcontentloaded", lambda _: loads.append(page.url))

    await ha.stop()
    style = installed / "www" / "display.css"
    style.write_text(style.read_text() + "/* updated */")
    await ha.start()

    await until(lambda: loads, 30)
    assert await shows_again(ha.api, display)
    assert await page.locator("html").get_attribute("data-build") != old_build
    assert len(loads) == 1


@pytest.mark.parametrize("outage", ["no answer", "404"])
@pytest.mark.slow
async def test_a_reload_waits_for_home_assistant_visibly(ha, api, browser, outage):
    async with Cable(ha) as cable:
        page = await browser.new_page()
        await page.goto(f"{cable.url}/display")
        display = await pair_page(ha, page)
        await page.evaluate("navigator.serviceWorker.ready")
        cable.unplug()
        cable.answers_404 = outage == "404"

        await page.reload()

        await page.get_by_text("Connecting to Home Assistant").wait_for()
        cable.plug()
        assert await shows_again(api, display)


async def test_on_plain_http_the_page_opens_and_stays_while_home_assistant_is_away(
    ha, api, browser
):
    async with Cable(ha) as cable:
        page, address = await browser.new_page(), cable.url.replace("127.0.0.1", "display.test")
        await page.goto(f"{address}/display")
        display = await pair_page(ha, page)
        await page.goto("about:blank")
        cable.unplug()

        await page.goto(f"{address}/display")

        await expect_text(page, "Offline", ".offline")
        await takes_presses(page)
        is_prevented = """() => !document.body.dispatchEvent(
          new KeyboardEvent("keydown", {keyCode: 116, bubbles: true, cancelable: true}))"""
        assert await page.evaluate(is_prevented)
        cable.plug()
        assert await shows_again(api, display)


@pytest.mark.slow
async def test_a_slow_media_source_does_not_hold_up_the_start(private_ha):
    ha = await private_ha(yaml="fake_devices:", custom_components=(INTEGRATION, FAKE_DEVICES))
    display = await SocketDisplay.paired(ha, "Frame")
    await show(ha.api, display, {"type": "image", "url": "media-source://fake_devices/slow"})

    await ha.restart()

    assert await stack_of(ha.api, display) == [("shown", "queued")]
