"""JuStAI Display: any browser becomes a room display."""

from collections.abc import Mapping

from homeassistant.const import Platform
from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers import config_validation as cv, device_registry as dr
from homeassistant.helpers.typing import ConfigType

from .admin.panel import async_register_panel
from .admin.parts import Parts
from .assistant.sentences import Sentences
from .const import DOMAIN
from .devices.directory import DisplayEntry
from .devices.registries import async_save_registries
from .presenting.revocation import watch_permissions
from .runtime import async_get_runtime
from .satellite.room_status import RoomStatus
from .services import async_register_services
from .settings.display import DisplaySettings
from .small_model_api import register_small_model_api
from .supplied_blueprints import supply_blueprints

CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
PLATFORMS = [
    Platform.ASSIST_SATELLITE,
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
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
    runtime = await async_get_runtime(hass)
    directory = runtime.directory
    await async_register_services(runtime)
    parts = Parts(directory, runtime.settings, runtime.loader, runtime.homes, runtime.https)
    await async_register_panel(parts, runtime.files.build)
    supply_blueprints(hass)
    watch_permissions(directory)
    register_small_model_api(hass)
    Sentences(runtime.assistants).start()
    RoomStatus(directory, runtime.settings).start()
    return True


async def async_migrate_entry(hass: HomeAssistant, entry: DisplayEntry) -> bool:
    if entry.version > 1:
        return False
    if entry.minor_version < 2:
        # It held every option, so none of the house's defaults would ever have applied.
        chosen = DisplaySettings.from_sound_fields(entry.options)
        options = chosen.differences_from(DisplaySettings())
        hass.config_entries.async_update_entry(entry, options=options, minor_version=2)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: DisplayEntry) -> bool:
    runtime = await async_get_runtime(hass)
    is_new = runtime.directory.device_of(entry) is None
    display = entry.runtime_data = runtime.directory.add(entry)
    entry.async_on_unload(lambda: runtime.directory.remove(display))
    entry.async_on_unload(await runtime.store.async_restore(entry.entry_id, display))
    runtime.languages.follow(entry)
    runtime.homes.add(entry)
    runtime.voice.intercom.follow(entry)
    await runtime.timekeepers.async_add(entry)
    entry.async_on_unload(entry.add_update_listener(_async_follow_title))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    if is_new:
        await async_save_registries(hass)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: DisplayEntry) -> bool:
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: DisplayEntry) -> None:
    runtime = await async_get_runtime(hass)
    runtime.store.forget(entry.entry_id)
    runtime.levels.forget(entry.entry_id)
    runtime.timekeepers.store.forget(entry.entry_id)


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
    return (await async_get_runtime(hass)).plugins.register(name, definition)


async def _async_follow_title(hass: HomeAssistant, entry: DisplayEntry) -> None:
    dr.async_get(hass).async_update_device(entry.runtime_data.device_id, name=entry.title)
