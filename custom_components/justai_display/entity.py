"""What the entities of a display share."""

from collections.abc import Callable, Sequence

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription
from homeassistant.helpers.entity_platform import (
    AddConfigEntryEntitiesCallback,
    async_get_current_platform,
)

from .const import DOMAIN
from .devices.directory import DisplayEntry


def device_of(entry: DisplayEntry) -> DeviceInfo:
    return DeviceInfo(identifiers={(DOMAIN, entry.entry_id)})


def add_while_capable(
    hass: HomeAssistant,
    entry: DisplayEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
    is_capable: Callable[[frozenset[str]], object],
    make: Callable[[], Sequence[Entity]],
) -> None:
    """Let a platform's entities come and go with what the browser registers."""
    display = entry.runtime_data
    _add_while(hass, entry, async_add_entities, lambda: is_capable(display.capabilities), make)


def add_one_while(
    hass: HomeAssistant,
    entry: DisplayEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
    is_supplied: Callable[[], object],
    kind: type[DisplayEntity],
    description: EntityDescription,
) -> None:
    """The same for one entity, among others of its platform that stay."""

    def make() -> list[Entity]:
        return [kind(entry, description)]

    _add_while(hass, entry, async_add_entities, is_supplied, make, _unique_id(entry, description))


def _add_while(
    hass: HomeAssistant,
    entry: DisplayEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
    is_wanted: Callable[[], object],
    make: Callable[[], Sequence[Entity]],
    unique_id: str | None = None,
) -> None:
    """The registry remembers a removed entity, so it returns with its id and the owner's edits."""
    domain = async_get_current_platform().domain
    exists: bool | None = None

    def follow() -> None:
        nonlocal exists
        should_exist = bool(is_wanted())
        if should_exist == exists:
            return
        exists = should_exist
        if exists:
            async_add_entities(make())
            return
        registry = er.async_get(hass)
        for registered in er.async_entries_for_config_entry(registry, entry.entry_id):
            if registered.domain == domain and unique_id in (None, registered.unique_id):
                registry.async_remove(registered.entity_id)

    follow()
    entry.async_on_unload(entry.runtime_data.listen_for_capabilities(follow))


def _unique_id(entry: DisplayEntry, description: EntityDescription) -> str:
    return f"{entry.entry_id}_{description.key}"


class DisplayEntity(Entity):
    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, entry: DisplayEntry, description: EntityDescription) -> None:
        self.entity_description = description
        self.entry = entry
        self.display = entry.runtime_data
        self._attr_unique_id = _unique_id(entry, description)
        self._attr_device_info = device_of(entry)
        self._written: object = None

    def snapshot(self) -> object:
        """Return what the state depends on. Most changes of a display leave most states alone."""
        return None

    async def async_added_to_hass(self) -> None:
        self._written = self.snapshot()
        self.async_on_remove(self.display.listen(self._write_if_changed))

    def _write_if_changed(self) -> None:
        snapshot = self.snapshot()
        if snapshot != self._written:
            self._written = snapshot
            self.async_write_ha_state()
