"""JuStAI Display: any browser becomes a room display."""

from collections.abc import Mapping

from homeassistant.const import Platform
from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers import config_validation as cv, device_registry as dr
from homeassistant.helpers.typing import ConfigType

from .admin.panel import async_register_panel
from .const import DOMAIN
from .hub.hub import DisplayEntry
from .hub.idle import IdleScreen
from .hub.registries import async_save_registries
from .hub.revocation import watch_permissions
from .services import async_register_services
from .voice.room_status import RoomStatus
from .voice.sentences import Sentences
from .web.routes import async_get_hub

CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
PLATFORMS = [
    Platform.ASSIST_SATELLITE,
    Platform.BINARY_SENSOR,
    Platform.CAMERA,
    Platform.EVENT,
    Platform.LIGHT,
    Platform.MEDIA_PLAYER,
    Platform.NOTIFY,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    hub = await async_get_hub(hass)
    await async_register_services(hub)
    await async_register_panel(hub)
    watch_permissions(hub)
    Sentences(hub).start()
    RoomStatus(hub).start()
    return True


async def async_setup_entry(hass: HomeAssistant, entry: DisplayEntry) -> bool:
    hub = await async_get_hub(hass)
    is_new = hub.device_of(entry) is None
    display = entry.runtime_data = hub.add(entry)
    entry.async_on_unload(lambda: hub.remove(display))
    entry.async_on_unload(await hub.memory.async_restore(entry.entry_id, display))
    IdleScreen(hub, entry).start()
    entry.async_on_unload(entry.add_update_listener(_async_follow_title))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    if is_new:
        await async_save_registries(hass)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: DisplayEntry) -> bool:
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: DisplayEntry) -> None:
    hub = await async_get_hub(hass)
    hub.memory.forget(entry.entry_id)
    hub.levels.forget(entry.entry_id)


async def async_remove_config_entry_device(
    hass: HomeAssistant, entry: DisplayEntry, device: dr.DeviceEntry
) -> bool:
    """A display is its entry's only device, so the entry and its token go with it."""
    await hass.config_entries.async_remove(entry.entry_id)
    return True


async def async_register_component(
    hass: HomeAssistant,
    name: str,
    *,
    description: str,
    schema: Mapping[str, object],
    template: Mapping[str, object],
) -> CALLBACK_TYPE:
    """Add a plugin component from another integration. Return the function that removes it."""
    definition = {"description": description, "schema": dict(schema), "template": dict(template)}
    return (await async_get_hub(hass)).plugins.register(name, definition)


async def _async_follow_title(hass: HomeAssistant, entry: DisplayEntry) -> None:
    dr.async_get(hass).async_update_device(entry.runtime_data.device_id, name=entry.title)
