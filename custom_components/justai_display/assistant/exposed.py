"""The entities that are exposed to Assist, by the names that people and models know."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import batched
from typing import NamedTuple

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar, entity_registry as er

from ..presenting.callers import ASSIST

_STATES_PER_STEP = 500


class Exposed(NamedTuple):
    entity_id: str
    domain: str
    names: tuple[str, ...]
    area_id: str | None
    area_name: str | None
    device_class: str | None
    is_measured: bool


async def async_list_exposed(hass: HomeAssistant, assistant: str) -> list[Exposed]:
    return await _async_list(hass, partial(async_should_expose, hass, assistant))


async def async_list_unexposed(hass: HomeAssistant) -> list[Exposed]:
    """List what an admin might want to expose: not what is hidden, or only for diagnosis."""
    registry = er.async_get(hass)

    def is_wanted(entity_id: str) -> bool:
        entry = registry.async_get(entity_id)
        is_tucked_away = entry is not None and (entry.hidden or entry.entity_category is not None)
        return not is_tucked_away and not async_should_expose(hass, ASSIST, entity_id)

    return await _async_list(hass, is_wanted)


async def _async_list(hass: HomeAssistant, is_wanted: Callable[[str], bool]) -> list[Exposed]:
    """In steps, because a large house would hold the event loop."""
    registry, areas = er.async_get(hass), ar.async_get(hass)

    def describe(state: State) -> Exposed:
        entry = registry.async_get(state.entity_id)
        aliases = er.async_get_entity_aliases(hass, entry) if entry else []
        area_id = er.async_get_effective_area_id(hass, entry) if entry else None
        area = areas.async_get_area(area_id) if area_id else None
        device_class = state.attributes.get(ATTR_DEVICE_CLASS)
        return Exposed(
            state.entity_id,
            state.domain,
            tuple(dict.fromkeys([state.name, *aliases])),
            area_id,
            area.name if area else None,
            device_class if isinstance(device_class, str) else None,
            is_measured="unit_of_measurement" in state.attributes,
        )

    listed = []
    for states in batched(hass.states.async_all(), _STATES_PER_STEP, strict=False):
        listed += [describe(one) for one in states if is_wanted(one.entity_id)]
        await asyncio.sleep(0)
    return listed


def nearest(found: list[Exposed], area_id: str | None) -> list[Exposed]:
    """Keep those in the speaker's room, if there are any."""
    return [one for one in found if area_id and one.area_id == area_id] or found
