"""The entities that are exposed to Assist, by the names that people and models know."""

import asyncio
from itertools import batched
from typing import NamedTuple

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er

_STATES_PER_STEP = 500


class Exposed(NamedTuple):
    entity_id: str
    domain: str
    names: tuple[str, ...]
    area_id: str | None
    is_measured: bool


async def async_list_exposed(hass: HomeAssistant, assistant: str) -> list[Exposed]:
    """In steps, because a large house would hold the event loop."""
    registry = er.async_get(hass)

    def describe(state: State) -> Exposed:
        entry = registry.async_get(state.entity_id)
        aliases = er.async_get_entity_aliases(hass, entry) if entry else []
        return Exposed(
            state.entity_id,
            state.domain,
            tuple(dict.fromkeys([state.name, *aliases])),
            er.async_get_effective_area_id(hass, entry) if entry else None,
            is_measured="unit_of_measurement" in state.attributes,
        )

    exposed = []
    for states in batched(hass.states.async_all(), _STATES_PER_STEP, strict=False):
        exposed += [
            describe(one) for one in states if async_should_expose(hass, assistant, one.entity_id)
        ]
        await asyncio.sleep(0)
    return exposed


def nearest(found: list[Exposed], area_id: str | None) -> list[Exposed]:
    """Keep those in the speaker's room, if there are any."""
    return [one for one in found if area_id and one.area_id == area_id] or found
