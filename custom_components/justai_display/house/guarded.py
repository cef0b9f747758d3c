"""Which entities guard the house, so that not everyone at a display may open them."""

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES
from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers import entity_registry as er

_DOMAINS = ("lock", "alarm_control_panel", "valve")
_COVERS = ("door", "gate", "garage")


def is_guarded(hass: HomeAssistant, entity_id: str) -> bool:
    """A group or scene is, if anything that it lists is."""
    seen, pending = set(), [entity_id]
    while pending:
        if (current := pending.pop()) in seen:
            continue
        seen.add(current)
        if _guards_the_house(hass, current):
            return True
        pending += _members_of(hass, current)
    return False


def _guards_the_house(hass: HomeAssistant, entity_id: str) -> bool:
    domain = split_entity_id(entity_id)[0]
    if domain != "cover":
        return domain in _DOMAINS
    if state := hass.states.get(entity_id):
        return state.attributes.get(ATTR_DEVICE_CLASS) in _COVERS
    entry = er.async_get(hass).async_get(entity_id)
    return entry is not None and (entry.device_class or entry.original_device_class) in _COVERS


def _members_of(hass: HomeAssistant, entity_id: str) -> list[str]:
    state = hass.states.get(entity_id)
    members = []
    for name in (ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES):
        listed = state.attributes.get(name) if state else None
        if isinstance(listed, list | tuple | set):
            members += [one for one in listed if isinstance(one, str) and "." in one]
    return members
