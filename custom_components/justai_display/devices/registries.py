"""Home Assistant waits ten seconds before it saves a new device, and has no way to hurry that."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr, entity_registry as er


async def async_save_registries(hass: HomeAssistant) -> None:
    """After a power cut the device would get another id, which no automation knows."""
    for registry in (dr.async_get(hass), er.async_get(hass)):
        await registry._store._async_handle_write_data()  # type: ignore[no-untyped-call]  # noqa: SLF001
