"""Entities in settings keep their place when their id changes."""

from dataclasses import replace
import re
from typing import Any

from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..document.templates import is_template
from .house import HouseSettings
from .settings import Settings

_NEVER_ENTITIES = ("text", "title", "label", "alt", "action", "value")


def follow_renames(hass: HomeAssistant, settings: Settings) -> None:
    @callback
    def is_rename(data: er.EventEntityRegistryUpdatedData) -> bool:
        return "old_entity_id" in data

    @callback
    def on_rename(event: Event[Any]) -> None:
        old, new = event.data["old_entity_id"], event.data["entity_id"]
        house = HouseSettings.from_dict(_renamed(settings.house.to_dict(), old, new))
        settings.change_house(**vars(house))
        for entry in hass.config_entries.async_entries(DOMAIN):
            options = _renamed(dict(entry.options), old, new)
            hass.config_entries.async_update_entry(entry, options=options)
        for screen_id, screen in list(settings.screens.by_id.items()):
            settings.screens.put(screen_id, replace(screen, yaml=_in_text(screen.yaml, old, new)))

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, on_rename, is_rename)


def _in_text(text: str, old: str, new: str) -> str:
    return re.sub(rf"\b{re.escape(old)}\b", new, text, flags=re.IGNORECASE)


def _is_plain_text(key: str, value: object) -> bool:
    return key in _NEVER_ENTITIES and not is_template(value)


def _renamed(stored: Any, old: str, new: str) -> Any:
    """Not only under `entity_id`, because a plugin component has its own names for that."""
    if isinstance(stored, dict):
        return {
            key: value if _is_plain_text(key, value) else _renamed(value, old, new)
            for key, value in stored.items()
        }
    if isinstance(stored, list):
        return [_renamed(value, old, new) for value in stored]
    if not isinstance(stored, str):
        return stored
    if is_template(stored):
        return _in_text(stored, old, new)
    # A document may be JSON text.
    return new if stored.strip().lower() == old else stored.replace(f'"{old}"', f'"{new}"')
