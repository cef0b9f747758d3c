"""Components that follow an entity's state."""

import asyncio

from playwright.async_api import expect

from script.harness import until
from tests.support.showing import first_node, show


def stat(entity_id, **fields):
    return {"type": "stat", "entity_id": entity_id, **fields}


def patched(socket):
    return [node for patch in socket.received("patch") for node in patch["nodes"]]


async def test_a_stat_has_the_name_icon_unit_and_precision_of_its_entity(api, browser_display):
    display = await browser_display(language="de")

    await show(api, display, stat("sensor.living_room_temperature"))

    await expect(display.page.locator(".caption")).to_have_text("Living room temperature")
    await expect(display.page.locator(".caption .icon")).to_be_visible()
    await expect(display.page.locator(".figure")).to_have_text("21,5 °C")
    helper = {"entity_id": "input_number.living_room_temperature"}
    await api.call("input_number.set_value", {"value": 23}, target=helper, response=False)
    await expect(display.page.locator(".figure")).to_have_text("23,0 °C")


async def test_the_document_overrides_the_entity(api, browser_display):
    display = await browser_display()

    own = {"label": "Sofa", "unit": "deg", "precision": 2}
    await show(api, display, stat("sensor.living_room_temperature", **own))

    await expect(display.page.locator(".caption")).to_have_text("Sofa")
    await expect(display.page.locator(".figure")).to_have_text("21.50 deg")


async def test_a_state_is_in_the_language_of_each_display(api, browser_display):
    words = {
        "en": ("Closed", "Open"),
        "de": ("Geschlossen", "Geöffnet"),
        "it": ("Chiuso", "Aperto"),
    }
    displays = {name: await browser_display(name, "hall", language=name) for name in words}
    document = {"type": "kv", "items": [{"entity_id": "binary_sensor.front_door"}]}

    await api.call("display.show", {"document": document}, target={"area_id": "hall"})

    for language, (closed, _) in words.items():
        await expect(displays[language].page.locator("dd")).to_have_text(closed)
    door = {"entity_id": "input_boolean.front_door"}
    await api.call("input_boolean.turn_on", target=door, response=False)
    for language, (_, opened) in words.items():
        await expect(displays[language].page.locator("dd")).to_have_text(opened)


async def test_the_icon_follows_the_state(api, socket_display):
    socket = await socket_display()
    closed = await first_node(api, socket, stat("binary_sensor.front_door"))

    await api.set_state("binary_sensor.front_door", "on", device_class="door")

    (opened,) = (await socket.receive("patch"))["nodes"]
    by_name = {"type": "heading", "text": "Door", "icon": "mdi:door-open"}
    assert closed["icon"] != opened["icon"] == (await first_node(api, socket, by_name))["icon"]


async def test_progress_follows_its_entity(api, browser_display):
    display = await browser_display()
    await api.set_state("sensor.dishwasher", 10, unit_of_measurement="%")
    await show(api, display, {"type": "progress", "entity_id": "sensor.dishwasher"})

    await api.set_state("sensor.dishwasher", 65, unit_of_measurement="%")

    await expect(display.page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "65")


async def test_only_what_changed_on_the_screen_is_sent(api, socket_display):
    socket = await socket_display()
    for name in ("first", "second", "unshown"):
        await api.set_state(f"sensor.{name}", 1)
    card = {"type": "card", "children": [stat("sensor.first"), stat("sensor.second")]}
    await show(api, socket, card)
    before = len(socket.messages)

    await api.set_state("sensor.unshown", 2)
    await api.set_state("sensor.first", 1, private="an attribute that is not drawn")
    await api.set_state("sensor.second", 2, private="an attribute that is not drawn")

    patch = await socket.receive("patch")
    assert socket.messages[before:] == [patch]
    assert [(node["label"], node["value"]) for node in patch["nodes"]] == [("second", 2)]
    assert "private" not in str(socket.messages)


async def test_a_burst_is_merged_and_ends_on_the_last_value(api, socket_display):
    socket = await socket_display()
    await api.set_state("sensor.meter", 0)
    await show(api, socket, stat("sensor.meter"))

    await asyncio.gather(*(api.set_state("sensor.meter", value) for value in range(1, 100)))
    await api.set_state("sensor.meter", 100)

    await until(lambda: [node["value"] for node in patched(socket)][-1:] == [100])
    assert len(patched(socket)) < 25


async def test_a_client_without_patches_is_shown_the_new_value(api, socket_display):
    socket = await socket_display(basic=True)
    await api.set_state("sensor.meter", 1)
    await show(api, socket, stat("sensor.meter"))

    await api.set_state("sensor.meter", 2)

    await until(lambda: socket.received("show")[-1]["document"][0]["value"] == 2)
    assert not socket.received("patch")


async def test_what_was_covered_returns_with_current_values(api, browser_display):
    display = await browser_display()
    await api.set_state("sensor.meter", 1)
    await show(api, display, stat("sensor.meter"))
    await show(api, display, {"type": "text", "text": "Cover"}, "cover")

    await api.set_state("sensor.meter", 2)
    await api.call("display.close", {"presentation_id": "cover"}, response=False)

    await expect(display.page.locator(".figure")).to_have_text("2")


async def test_a_vanished_entity_is_a_dash_until_it_returns(api, browser_display):
    display = await browser_display()
    await api.set_state("sensor.meter", 1, friendly_name="Water")
    await show(api, display, [stat("sensor.meter"), stat("sensor.kitchen_humidity")])
    figures = display.page.locator(".figure")

    await api.rest("DELETE", "/api/states/sensor.meter")

    await expect(figures).to_have_text(["–", "48.0 %"])
    await expect(display.page.locator(".caption").first).to_have_text("Water")
    await api.set_state("sensor.meter", 2)
    await expect(figures).to_have_text(["2", "48.0 %"])


async def test_updating_one_component_keeps_scroll_focus_and_live_values(api, browser_display):
    display = await browser_display()
    page = display.page
    await api.set_state("sensor.meter", 1)
    document = [
        {"type": "text", "id": "status", "text": "Before"},
        stat("sensor.meter"),
        {"type": "list", "items": list(range(8))},
        {"type": "button", "label": "Done", "action": "done"},
        {"type": "list", "items": [f"Item {number}" for number in range(150)]},
    ]
    await show(api, display, document)
    await page.keyboard.press("Shift")  # An untouched page scrolls by itself.
    await page.get_by_role("button").focus()
    await page.locator("ul").last.evaluate("list => list.scrollTop = 300")

    update = {"component_id": "status", "document": {"type": "text", "text": "After"}}
    result = await api.call("display.update", {"presentation_id": "shown", **update})
    await api.set_state("sensor.meter", 2)

    assert result["status"] == "displayed"
    await expect(page.locator(".node.text")).to_have_text("After")
    await expect(page.locator(".figure")).to_have_text("2")
    await expect(page.get_by_role("button")).to_be_focused()
    assert await page.locator("ul").last.evaluate("list => list.scrollTop") == 300


async def test_states_that_are_times_gaps_or_in_an_unknown_domain(api, socket_display):
    display = await socket_display()
    await api.set_state("sensor.due", "2027-01-02T10:00:00+00:00", device_class="timestamp")
    await api.set_state("sensor.gone", "unavailable")
    await api.set_state("made_up.thing", "humming", icon="mdi:bee")
    items = [{"entity_id": name} for name in ("sensor.due", "sensor.gone", "made_up.thing")]

    pairs = (await first_node(api, display, {"type": "kv", "items": items}))["items"]
    stat = await first_node(api, display, {"type": "stat", "entity_id": "made_up.thing"})

    moment = {"moment": "2027-01-02T10:00:00+00:00"}
    assert [pair["value"] for pair in pairs] == [moment, None, "humming"]
    assert stat["icon"].startswith("M")


async def test_an_integrations_own_words_for_a_state(api, socket_display):
    display = await socket_display(language="de")
    entities = [entity["entity_id"] for entity in await api.entities_of(display.device_id)]
    visible = next(name for name in entities if name.endswith("_visible"))
    stat = await first_node(api, display, {"type": "stat", "entity_id": visible})
    assert stat["value"] == "Sichtbar"


async def test_each_display_gets_its_own_language_and_can_change_it(api, socket_display):
    displays = [await socket_display(one, language=one) for one in ("it", "fr-CA", "xx")]
    target = {"device_id": [one.device_id for one in displays]}
    await api.set_state("binary_sensor.gate", "on", device_class="door")
    document = {"type": "stat", "entity_id": "binary_sensor.gate"}

    async def value_on(display):
        return (await display.receive("show"))["document"][0]["value"]

    await api.call("display.show", {"document": document}, target=target)
    assert [await value_on(one) for one in displays] == ["Aperto", "Ouvert", "Open"]

    await displays[0].send("language", language="de")
    assert await value_on(displays[0]) == "Geöffnet"
    await api.set_state("binary_sensor.gate", "off", device_class="door")
    patches = [await one.receive("patch") for one in displays]
    assert [one["nodes"][0]["value"] for one in patches] == ["Geschlossen", "Fermé", "Closed"]


async def test_progress_takes_its_range_from_the_entity(api, socket_display):
    display = await socket_display()
    number = {"type": "progress", "entity_id": "input_number.living_room_temperature"}
    text = {"type": "progress", "entity_id": "input_text.note", "max": 5}
    assert (await first_node(api, display, number))["max"] == 35
    assert (await first_node(api, display, text))["value"] is None
