"""A target reaches the displays that it names, and no others."""

import pytest

from script.harness import DOMAIN, ApiError
from tests.support.observing import caught_up, entity_of


async def test_every_kind_of_target(api, socket_display):
    fridge = await socket_display("Fridge", "kitchen")
    other = await socket_display("TV", "living_room")
    entity_id = await entity_of(api, fridge, "showing")
    await api.ws("config/floor_registry/create", name="Ground")
    for label in ("On device", "On entity", "On area"):
        await api.ws("config/label_registry/create", name=label)
    await api.ws(
        "config/area_registry/update", area_id="kitchen", floor_id="ground", labels=["on_area"]
    )
    await api.ws("config/device_registry/update", device_id=fridge.device_id, labels=["on_device"])
    await api.ws("config/entity_registry/update", entity_id=entity_id, labels=["on_entity"])
    targets = [
        fridge.target,
        {"entity_id": entity_id},
        {"area_id": "kitchen"},
        {"floor_id": "ground"},
        {"label_id": "on_device"},
        {"label_id": "on_entity"},
        {"label_id": "on_area"},
        {"area_id": ["kitchen", "hall"], "entity_id": entity_id, **fridge.target},
    ]

    for target in targets:
        result = await api.call("display.show", {"message": "Hello"}, target=target)
        reached = [(one["name"], one["status"]) for one in result["displays"]]
        assert reached == [("Fridge", "displayed")], target

    assert len(fridge.received("show")) == len(targets)
    assert other.received("show") == []


async def test_a_target_that_names_no_display_shows_nothing_anywhere(api, socket_display):
    displays = [await socket_display("Fridge", "kitchen"), await socket_display("No area")]
    targets = [
        {},
        {"area_id": "bedroom"},
        {"area_id": "attic"},
        {"area_id": []},
        {"area_id": ""},
        {"device_id": "0" * 32},
        {"entity_id": "light.kitchen"},
        {"entity_id": "none"},
        {"entity_id": []},
        {"floor_id": "roof"},
        {"label_id": "unused"},
    ]

    for target in targets:
        with pytest.raises(ApiError) as refusal:
            await api.call("display.show", {"message": "Hello"}, target=target)
        assert refusal.value.code == "service_validation_error", target

    for display in displays:
        await caught_up(display)
        assert display.received("show") == []


@pytest.mark.parametrize("domain", ["display", DOMAIN])
async def test_both_domains_have_every_action(api, socket_display, domain):
    display = await socket_display("Fridge", "kitchen", capabilities=["display.text"])
    data = {"presentation_id": "note", "document": {"type": "text", "text": "Hello"}}

    shown = await api.call(f"{domain}.show", data, target=display.target)
    updated = await api.call(f"{domain}.update", data)
    described = await api.call(f"{domain}.list")
    await api.call(f"{domain}.close", {"presentation_id": "note"}, response=False)

    assert shown["displays"][0].pop("latency_ms") >= 0
    identity = {"device_id": display.device_id, "name": "Fridge"}
    assert shown == {
        "presentation_id": "note",
        "status": "displayed",
        "displays": [{**identity, "status": "displayed", "warnings": []}],
    }
    assert updated["status"] == "displayed"
    assert described["displays"][0]["presentations"][0].pop("shown_s") >= 0
    assert described["displays"] == [
        {
            **identity,
            "area_id": "kitchen",
            "connected": True,
            "visible": True,
            "capabilities": ["display.text"],
            "presentations": [{"presentation_id": "note", "state": "displayed"}],
        }
    ]
    assert (await display.receive("close"))["presentation_id"] == "note"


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
