"""A display's device, entities and diagnostics."""

import json

import pytest

from script.harness import DOMAIN, until
from tests.support.observing import entity_of, listed, set_hidden, wait_for_state
from tests.support.showing import show_message


async def test_the_sensors_follow_the_page(api, browser_display):
    display = await browser_display()
    await wait_for_state(api, display, "connected", "on")
    await wait_for_state(api, display, "visible", "on")

    await set_hidden(display.page, True)
    await wait_for_state(api, display, "visible", "off")
    assert (await listed(api, display))["connected"]

    await set_hidden(display.page, False)
    await wait_for_state(api, display, "visible", "on")

    await display.page.close()
    await wait_for_state(api, display, "connected", "off")
    await wait_for_state(api, display, "visible", "off")


async def test_the_showing_sensor_has_id_and_count_but_no_content(api, socket_display):
    display = await socket_display()
    await show_message(api, display, "Secret one", presentation_id="below")
    await show_message(api, display, "Secret two", presentation_id="above")

    state = await wait_for_state(api, display, "showing", "above")

    assert state["attributes"]["count"] == 2
    assert "Secret" not in json.dumps(state)
    await api.call("display.close", target=display.target)
    assert (await wait_for_state(api, display, "showing", "idle"))["attributes"]["count"] == 0


async def test_the_showing_sensor_does_not_pass_through_idle(api, socket_display):
    display = await socket_display()
    sensor = await entity_of(api, display, "showing")
    for name in ("below", "cover"):
        await show_message(api, display, presentation_id=name)
    changes = await api.subscribe("state_changed")

    await api.call("display.close", {"presentation_id": "cover"})

    await wait_for_state(api, display, "showing", "below")
    states = [one["data"]["new_state"] for one in changes if one["data"]["entity_id"] == sensor]
    assert "idle" not in [one["state"] for one in states]


async def test_the_event_entity_reports_a_press(api, socket_display):
    display = await socket_display()
    button = {"type": "button", "label": "Open", "action": "open"}
    data = {"presentation_id": "door", "document": button}
    await api.call("display.show", data, target=display.target)
    entity_id = await entity_of(api, display, "interaction")

    await display.press("door", "open")

    async def action():
        return (await api.state(entity_id))["attributes"].get("action")

    assert await until(action) == "open"


async def test_a_new_name_and_area_leave_the_socket_open(api, socket_display):
    display = await socket_display("Fridge", "kitchen")

    await api.ws(
        "config/device_registry/update",
        device_id=display.device_id,
        name_by_user="Mirror",
        area_id="hall",
    )
    await (await api.options_flow(display.entry_id)).submit(shared_space=False)

    described = await listed(api, display)
    assert (described["name"], described["area_id"]) == ("Mirror", "hall")
    assert (await show_message(api, display))["status"] == "displayed"


async def test_diagnostics_hold_no_token_address_or_content(api, socket_display):
    display = await socket_display()
    await show_message(api, display, "Secret", presentation_id="note")

    data = (await api.rest("GET", f"/api/diagnostics/config_entry/{display.entry_id}"))["data"]

    assert data["entry"]["token_hash"] == "**REDACTED**"
    assert data["presentations"][0]["presentation_id"] == "note"
    for private in (display.token, "Secret", "127.0.0.1"):
        assert private not in json.dumps(data)


@pytest.mark.parametrize(("language", "name"), [("de", "Verbunden"), ("it", "Connesso")])
async def test_entity_names_are_translated(api, language, name):
    texts = await api.ws(
        "frontend/get_translations", language=language, category="entity", integration=DOMAIN
    )

    assert texts["resources"][f"component.{DOMAIN}.entity.binary_sensor.connected.name"] == name


async def test_a_crowd_reports_all_that_a_call_changed(api, socket_display):
    crowd = [await socket_display(f"Display {number}", "hall") for number in range(22)]
    closed = await api.subscribe("display.closed")

    for message in ("First", "Second"):
        result = await api.call("display.show", {"message": message}, target={"area_id": "hall"})

    await until(lambda: len(closed) == len(crowd))
    for display in crowd:
        await wait_for_state(api, display, "showing", result["presentation_id"])
