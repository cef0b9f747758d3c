"""Which entities the built-in sentences can show, and as what."""

from itertools import islice

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar

from ..components import calendar, chart, control, grid, heading, row
from ..components.component import Component
from ..components.registry import component_for
from ..document.model import Fields
from ..home.room import Room, Thing
from .exposed import Exposed
from .grammar import KINDS_ABOUT_ENTITIES, ROOMS, Served

MOST_SHOWN = 4
MOST_CONTROLS = 24

_MOST_NAMES = 1000
_TWO_STATES = ("binary_sensor", "light", "switch")
_DOMAINS = {"playing": "media_player", "cameras": "camera", "shopping": "todo"}
"""By kind of sentence, where that is not the domain itself."""


def fits(hass: HomeAssistant, kind: str, exposed: Exposed) -> bool:
    """Say whether a kind of sentence can be about an entity. If not, the agent gets it."""
    if kind == "entity":
        return component_for(exposed.domain) is not None
    if kind == "controls":
        return component_for(exposed.domain) is control.COMPONENT
    if kind == "history":
        has_values = exposed.is_measured or exposed.domain in _TWO_STATES
        return has_values and "recorder" in hass.config.components
    return _DOMAINS.get(kind, kind) == exposed.domain


def spoken_names(exposed: Exposed) -> tuple[str, ...]:
    """The Kitchen ceiling is also "the ceiling in the kitchen"."""
    thing = Thing(exposed.entity_id, exposed.names[0], is_in_the_room=True)
    return (*exposed.names, Room(exposed.area_name).short_name(thing))


async def async_list_served(hass: HomeAssistant, among: list[Exposed]) -> Served:
    areas = ar.async_get(hass).async_list_areas()
    rooms = sorted({name for area in areas for name in (area.name, *area.aliases)})
    served = await hass.async_add_executor_job(_served, hass, among)
    return served | {ROOMS: rooms, "clear": [], "home": []}


def _served(hass: HomeAssistant, among: list[Exposed]) -> dict[str, list[str]]:
    showable = [one for one in among if fits(hass, "entity", one)]
    # Where there are too many names, those with a component of their own are kept.
    showable.sort(key=lambda one: (-_component(one).suits(one.domain), one.entity_id))
    names_of = {one: spoken_names(one) for one in showable}
    full_names_first = [name for one in showable for name in one.names]
    full_names_first += [names[-1] for names in names_of.values()]
    kept = set(islice(dict.fromkeys(full_names_first), _MOST_NAMES))
    served = {}
    for kind in KINDS_ABOUT_ENTITIES:
        if fitting := [one for one in showable if fits(hass, kind, one)]:
            served[kind] = sorted(kept & {name for one in fitting for name in names_of[one]})
    return served


def document_for(kind: str, name: str, found: list[Exposed]) -> Fields | list[Fields]:
    entity_ids = [one.entity_id for one in found]
    if kind == "history":
        series = [{"entity_id": one} for one in entity_ids]
        return [heading.COMPONENT.written(text=name), chart.COMPONENT.written(series=series)]
    if all(one.domain == "calendar" for one in found):
        return calendar.COMPONENT.written(entity_id=entity_ids[: calendar.MAX_CALENDARS])
    each = [_component(one).written(entity_id=one.entity_id) for one in found]
    if len(each) == 1:
        return each[0]
    if kind == "controls" or len(each) > MOST_SHOWN:
        return grid.COMPONENT.written(children=each)
    return row.COMPONENT.written(children=each)


def _component(exposed: Exposed) -> Component:
    """What nothing else suits can be run: a scene, a script or a button."""
    return component_for(exposed.domain) or control.COMPONENT
