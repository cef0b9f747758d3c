"""Documents to start from, with entities that this house really has."""

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State, split_entity_id
from homeassistant.helpers import entity_registry as er

from ..components.registry import CATALOG
from ..document.model import Fields
from ..document.typed_yaml import write_yaml

_MEASURES = ("temperature", "humidity", "power", "energy")


def examples(hass: HomeAssistant) -> dict[str, object]:
    documents: dict[str, object] = {"dashboard": _dashboard(hass), "doorbell": _doorbell(hass)}
    for name, component in CATALOG.items():
        if name == "image" and (pictures := _usable(hass, "image", "camera")):
            documents[name] = [{"type": name, "entity_id": pictures[0].entity_id}]
        elif example := _with_own_entities(hass, component.example_document):
            documents[name] = [example]
    return documents


def as_yaml(documents: dict[str, object]) -> dict[str, str]:
    """Blocks."""
    return {name: write_yaml(document) for name, document in documents.items()}


def _with_own_entities(hass: HomeAssistant, example: Fields) -> Fields | None:
    """Return None if the house has no entity of the kind that it needs."""
    if "children" in example:
        children = (_with_own_entities(hass, child) for child in example["children"])
        return example | {"children": list(filter(None, children))}
    if "entity_id" not in example:
        return example
    written = example["entity_id"]
    is_list = isinstance(written, list)
    domain = split_entity_id(written[0] if is_list else written)[0]
    if not (found := [one.entity_id for one in _usable(hass, domain)]):
        return None
    return example | {"entity_id": found[: len(written)] if is_list else found[0]}


def _dashboard(hass: HomeAssistant) -> list[Fields]:
    sensors = _usable(hass, "sensor")
    readings = [
        sensor.entity_id
        for measure in _MEASURES
        for sensor in [one for one in sensors if one.attributes.get("device_class") == measure][:2]
    ][:4]
    weather = _usable(hass, "weather")
    top: list[Fields] = [{"type": "weather", "entity_id": one.entity_id} for one in weather[:1]]
    top += [{"type": "chart", "series": [{"entity_id": one}]} for one in readings[:1]]
    stats = [{"type": "stat", "entity_id": one} for one in readings]
    return [
        {"type": "heading", "text": hass.config.location_name, "icon": "mdi:home"},
        {"type": "row", "children": top} if top else {"type": "clock", "date": True},
        *([{"type": "row", "children": stats}] if stats else []),
    ]


def _doorbell(hass: HomeAssistant) -> list[Fields]:
    cameras = sorted(_usable(hass, "camera"), key=lambda one: "door" not in one.entity_id)
    return [
        {"type": "heading", "text": "Someone is at the door", "icon": "mdi:doorbell"},
        *({"type": "camera", "entity_id": one.entity_id} for one in cameras[:1]),
        {"type": "button", "label": "Open", "action": "open_door", "icon": "mdi:door-open"},
    ]


def _usable(hass: HomeAssistant, *domains: str) -> list[State]:
    """Leave out what has no value, and what is about a device rather than the house."""
    registry = er.async_get(hass)
    return [
        state
        for state in hass.states.async_all(domains)
        if state.state not in (STATE_UNAVAILABLE, STATE_UNKNOWN)
        and not ((entry := registry.async_get(state.entity_id)) and entry.entity_category)
    ]
