"""Which entities the built-in sentences can show, and as what."""

from itertools import islice

from homeassistant.core import HomeAssistant

from ..components import chart, heading, row
from ..components.component import Component
from ..components.registry import component_for
from ..document.model import Fields
from ..presenting.callers import ASSIST
from .exposed import Exposed, async_list_exposed
from .grammar import KINDS_ABOUT_ENTITIES, Served

_MOST_NAMES = 1000
_TWO_STATES = ("binary_sensor", "light", "switch")


def fits(hass: HomeAssistant, kind: str, exposed: Exposed) -> bool:
    """Say whether a kind of sentence can be about an entity. If not, the agent gets it."""
    if kind == "entity":
        return component_for(exposed.domain) is not None
    if kind == "history":
        has_values = exposed.is_measured or exposed.domain in _TWO_STATES
        return has_values and "recorder" in hass.config.components
    return kind == exposed.domain


async def async_list_served(hass: HomeAssistant) -> Served:
    exposed = await async_list_exposed(hass, ASSIST)
    return await hass.async_add_executor_job(_served, hass, exposed)


def _served(hass: HomeAssistant, exposed: list[Exposed]) -> Served:
    showable = [one for one in exposed if fits(hass, "entity", one)]
    # Where there are too many names, those with a component of their own are kept.
    showable.sort(key=lambda one: (-_component(one).suits(one.domain), one.entity_id))
    names = dict.fromkeys(name for one in showable for name in one.names)
    kept = set(islice(names, _MOST_NAMES))
    served: dict[str, list[str]] = {"clear": []}
    for kind in KINDS_ABOUT_ENTITIES:
        if fitting := [one for one in showable if fits(hass, kind, one)]:
            served[kind] = sorted(kept & {name for one in fitting for name in one.names})
    return served


def document_for(kind: str, name: str, found: list[Exposed]) -> Fields | list[Fields]:
    if kind == "history":
        series = [{"entity_id": one.entity_id} for one in found]
        return [heading.COMPONENT.written(text=name), chart.COMPONENT.written(series=series)]
    each = [_component(one).written(entity_id=one.entity_id) for one in found]
    return each[0] if len(each) == 1 else row.COMPONENT.written(children=each)


def _component(exposed: Exposed) -> Component:
    component = component_for(exposed.domain)
    assert component is not None
    return component
