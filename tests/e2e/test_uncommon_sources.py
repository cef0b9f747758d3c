"""Kinds of entity, target and address that the other tests do not meet."""

import pytest

from script.harness import ApiError


async def node_for(api, display, document):
    await api.call("display.show", {"document": document}, target=display.target)
    return (await display.receive("show"))["document"][0]


async def test_states_that_are_times_gaps_or_in_an_unknown_domain(api, socket_display):
    display = await socket_display()
    await api.set_state("sensor.due", "2027-01-02T10:00:00+00:00", device_class="timestamp")
    await api.set_state("sensor.gone", "unavailable")
    await api.set_state("made_up.thing", "humming", icon="mdi:bee")
    items = [{"entity_id": name} for name in ("sensor.due", "sensor.gone", "made_up.thing")]

    pairs = (await node_for(api, display, {"type": "kv", "items": items}))["items"]
    stat = await node_for(api, display, {"type": "stat", "entity_id": "made_up.thing"})

    moment = {"moment": "2027-01-02T10:00:00+00:00"}
    assert [pair["value"] for pair in pairs] == [moment, None, "humming"]
    assert stat["icon"].startswith("M")


async def test_an_integrations_own_words_for_a_state(api, socket_display):
    display = await socket_display()
    entities = [entity["entity_id"] for entity in await api.entities_of(display.device_id)]
    visible = next(name for name in entities if name.endswith("_visible"))
    stat = await node_for(api, display, {"type": "stat", "entity_id": visible})
    assert stat["value"]["words"]["de"] == "Sichtbar"


async def test_progress_takes_its_range_from_the_entity(api, socket_display):
    display = await socket_display()
    number = {"type": "progress", "entity_id": "input_number.living_room_temperature"}
    text = {"type": "progress", "entity_id": "input_text.note", "max": 5}
    assert (await node_for(api, display, number))["max"] == 35
    assert (await node_for(api, display, text))["value"] is None


async def test_all_entities_and_origins_that_are_no_devices(api, socket_display):
    first, second = await socket_display("A"), await socket_display("B")
    own_entity = (await api.entities_of(second.device_id))[0]["entity_id"]
    await api.set_state("sensor.unregistered", 1)

    everywhere = await api.call("display.show", {"message": "Hi"}, target={"entity_id": "all"})
    own = await api.call("display.show", {"message": "Hi", "origin": own_entity})

    assert [one["device_id"] for one in everywhere["displays"]] == [
        first.device_id,
        second.device_id,
    ]
    assert [one["name"] for one in own["displays"]] == ["B"]
    with pytest.raises(ApiError, match="in no room"):
        await api.call("display.show", {"message": "Hi", "origin": "sensor.unregistered"})


@pytest.mark.parametrize(
    "address", ["ftp://127.0.0.1/a.mp3", "http://[", "/api/tts_proxy/gone.mp3", "/local/gone.mp3"]
)
async def test_an_address_with_no_sound_is_a_failure(api, browser_display, address):
    display = await browser_display()
    await display.page.keyboard.press("Enter")
    data = {"media_content_id": address, "media_content_type": "music"}
    with pytest.raises(ApiError, match="could not be fetched"):
        await api.call("media_player.play_media", data, target=display.target, response=False)


@pytest.mark.allow_problems("shows its clock instead")
async def test_an_idle_document_whose_plugin_is_gone_gives_way_to_the_clock(ha, browser_display):
    file = ha.config_dir / "justai_display" / "components" / "motto.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("{description: A motto, schema: {}, template: {type: text, text: Onward}}")
    await ha.api.call("justai_display.reload", response=False)
    display = await browser_display()
    flow = await ha.api.options_flow(display.entry_id)
    await flow.submit(idle_screen={"idle": "document", "idle_document": {"type": "motto"}})
    await display.page.get_by_text("Onward").wait_for()

    file.unlink()
    await ha.api.call("justai_display.reload", response=False)

    await display.page.locator(".idle").wait_for()
    assert await display.page.get_by_text("Onward").count() == 0
