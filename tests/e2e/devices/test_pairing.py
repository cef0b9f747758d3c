"""Pairing, pairing again, and ending a pairing."""

import json
import re

import pytest

from script.harness import DOMAIN, PairedDisplay, pairing_code, until
from tests.support.observing import expect_text, listed, wait_for_discovery_cards
from tests.support.showing import show_message


async def waiting_socket(open_socket, **hello):
    socket = await open_socket()
    await socket.hello(**hello)
    return socket, (await socket.receive("pairing"))["code"]


@pytest.mark.parametrize("pattern", ["{} {}", "{}-{}", " {} - {} ", "{}\u00a0{}"])
async def test_spaces_and_dashes_in_a_code_are_ignored(api, open_socket, pattern):
    socket, code = await waiting_socket(open_socket)

    await api.pair(pattern.format(code[:3], code[3:]), "Fridge")

    assert re.fullmatch(r"\d{6}", code)
    assert (await socket.receive("paired"))["name"] == "Fridge"


async def test_a_code_works_once(api, open_socket):
    _, code = await waiting_socket(open_socket)
    await api.pair(code)

    step = await (await api.config_flow()).submit(code=code, name="Again")

    assert step["errors"] == {"code": "invalid_code"}


async def test_a_mistake_in_the_form_does_not_use_up_the_code(api, open_socket):
    _, code = await waiting_socket(open_socket)
    flow = await api.config_flow()

    assert "code" in (await flow.submit(code="fridge", name="Fridge"))["errors"]
    assert "name" in (await flow.submit(code=code, name="  "))["errors"]
    assert (await flow.submit(code=code, name="Fridge"))["type"] == "create_entry"


async def test_a_code_ends_with_its_socket(api, open_socket):
    socket, code = await waiting_socket(open_socket)
    await socket.close()

    step = await (await api.config_flow()).submit(code=code, name="Gone")

    assert step["errors"] == {"code": "invalid_code"}


async def test_the_token_is_long_and_never_stored(ha, socket_display):
    display = await socket_display()
    entries = ha.config_dir / ".storage" / "core.config_entries"

    await until(lambda: display.entry_id in entries.read_text())

    assert len(display.token) >= 43  # 256 bits in base64
    assert display.token not in entries.read_text() + ha.log


async def test_reconfiguring_moves_a_display_to_another_browser(ha, api, browser, browser_display):
    old = await browser_display("Fridge", "kitchen")
    await show_message(api, old, "Buy milk")
    entities = {one["entity_id"] for one in await api.entities_of(old.device_id)}
    new = await browser.open_display(ha)

    flow = await api.reconfigure_flow(old.entry_id)
    step = await flow.submit(code=await pairing_code(new))

    assert step["reason"] == "reconfigure_successful"
    await expect_text(new, "Buy milk")
    assert await pairing_code(old.page)
    assert await old.page.locator(".presentation").count() == 0
    assert {one["entity_id"] for one in await api.entities_of(old.device_id)} == entities
    assert (await listed(api, old))["area_id"] == "kitchen"


async def test_a_browser_that_lost_its_storage_gets_its_device_back(api, browser_display):
    display = await browser_display("Fridge", "kitchen")
    await display.page.evaluate("localStorage.clear()")
    await display.page.reload()

    flow = await api.reconfigure_flow(display.entry_id)
    await flow.submit(code=await pairing_code(display.page))

    assert (await show_message(api, display))["status"] == "displayed"
    assert (await listed(api, display))["area_id"] == "kitchen"


async def test_a_waiting_browser_gets_a_card_that_hides_its_code(api, open_socket):
    devices = await api.ws("config/device_registry/list")
    socket, code = await waiting_socket(open_socket, user_agent="Mozilla/5.0 (Linux; Tizen 4.0)")

    (card,) = await wait_for_discovery_cards(api, 1)
    flow = await api.discovered_flow(card["flow_id"])

    assert "Samsung TV" in card["context"]["title_placeholders"]["name"]
    assert code not in json.dumps([card, flow.step])
    assert await api.ws("config/device_registry/list") == devices
    assert (await flow.submit(code=code, name="TV"))["type"] == "create_entry"
    assert (await socket.receive("ready"))["name"] == "TV"
    await wait_for_discovery_cards(api, 0)


@pytest.mark.parametrize("ending", ["disconnect", "pairing form"])
async def test_a_card_goes_when_its_browser_no_longer_waits(api, open_socket, ending):
    socket, code = await waiting_socket(open_socket)
    assert await wait_for_discovery_cards(api, 1)

    await (socket.close() if ending == "disconnect" else api.pair(code))

    assert await wait_for_discovery_cards(api, 0) == []


async def test_a_cards_form_takes_the_new_code_of_a_page_that_reloaded(ha, api, browser):
    page = await browser.open_display(ha)
    (card,) = await wait_for_discovery_cards(api, 1)
    form = await api.discovered_flow(card["flow_id"])

    await page.reload()
    step = await form.submit(code=await pairing_code(page), name="TV")

    assert step["type"] == "create_entry"
    await wait_for_discovery_cards(api, 0)


async def test_cards_are_capped_and_a_browser_without_one_can_pair(api, open_socket):
    codes = [(await waiting_socket(open_socket))[1] for _ in range(9)]

    await api.pair(codes[-1])

    assert len(await wait_for_discovery_cards(api, 5)) == 5


async def remove_device(api, display: PairedDisplay):
    await api.ws(
        "config/device_registry/remove_config_entry",
        device_id=display.device_id,
        config_entry_id=display.entry_id,
    )


@pytest.mark.parametrize("what", ["entry", "device"])
async def test_removal_ends_the_token_and_the_content(api, browser_display, open_socket, what):
    display = await browser_display()
    await show_message(api, display)
    token = await display.page.evaluate("localStorage['justai_display.token']")

    await (api.remove_entry(display.entry_id) if what == "entry" else remove_device(api, display))

    assert await pairing_code(display.page)
    assert await display.page.locator(".presentation").count() == 0
    assert await api.ws("config_entries/get", domain=DOMAIN) == []
    socket, _ = await waiting_socket(open_socket, token=token)
    assert [message["type"] for message in socket.messages] == ["error", "pairing"]


async def test_a_second_tab_takes_over_and_the_first_says_so(ha, api, browser_display):
    display = await browser_display()
    first, second = display.page, await display.page.context.new_page()
    await show_message(api, display, "Before")
    reconnections = []
    first.on("websocket", lambda socket: reconnections.append(socket.url))

    await second.goto(f"{ha.url}/display")

    await expect_text(second, "Before")
    await first.get_by_text("open in another tab").wait_for()
    # A tab that meant to fight would try again now.
    await first.evaluate("dispatchEvent(new Event('online'))")
    await show_message(api, display, "After")
    await expect_text(second, "After")
    assert reconnections == []

    await first.get_by_role("button", name="Use it here").click()

    await expect_text(first, "After")
    await second.get_by_text("open in another tab").wait_for()
