"""From Home Assistant's targets and origins to displays and rooms."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, ENTITY_MATCH_ALL
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..displays.display import Display
from ..displays.routing import Origin
from ..errors import refusal
from .directory import Directory


def displays_in(directory: Directory, target: Mapping[str, Any]) -> list[Display]:
    """Return the displays that a target names. An empty target names none."""
    if target.get(ATTR_ENTITY_ID) == ENTITY_MATCH_ALL:
        return list(directory.displays.values())
    selection = TargetSelection(dict(target))
    device_ids = selection.device_ids & directory.displays.keys()
    selection.device_ids -= device_ids
    selected = async_extract_referenced_entity_ids(directory.hass, selection)
    device_ids |= selected.referenced_devices
    registry = er.async_get(directory.hass)
    entity_ids = set(selected.referenced)
    # Not entities by area: a display is where its device is, even if one of its sensors was moved.
    for label_id in selection.label_ids:
        entity_ids.update(one.entity_id for one in er.async_entries_for_label(registry, label_id))
    for entity_id in entity_ids:
        if (entry := registry.async_get(entity_id)) and entry.device_id:
            device_ids.add(entry.device_id)
    return [display for device_id, display in directory.displays.items() if device_id in device_ids]


def origin_at(directory: Directory, device_or_entity_id: str) -> Origin:
    hass = directory.hass
    if device := dr.async_get(hass).async_get(device_or_entity_id):
        return Origin(device.id, directory.room(dr.async_get_effective_area_id(hass, device)))
    if entry := er.async_get(hass).async_get(device_or_entity_id):
        if display := directory.displays.get(entry.device_id or ""):
            return Origin(display.device_id, display.room)
        return Origin(entry.device_id, directory.room(er.async_get_effective_area_id(hass, entry)))
    if hass.states.get(device_or_entity_id):
        return Origin(None, directory.room(None))
    raise refusal("unknown_origin", origin=device_or_entity_id)
