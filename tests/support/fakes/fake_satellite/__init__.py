"""A voice satellite of another maker, with its own speech engines. One for each config entry."""

from importlib.util import find_spec

from homeassistant.helpers.device_registry import DeviceInfo

DOMAIN = __package__.rpartition(".")[2]
PLATFORMS = ["select", "stt", "tts", "assist_satellite"]
if find_spec("homeassistant.components.timer_list"):
    PLATFORMS.append("timer_list")

UTTERANCE = "fake_utterance"
"""The key in hass.data of the future that every fake speech-to-text engine waits for."""


class PartOfSatellite:
    def __init__(self, entry, *arguments):
        super().__init__(*arguments)
        self._attr_unique_id = entry.entry_id
        self._attr_has_entity_name = False
        self._attr_name = entry.title
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)}, name=entry.title
        )


async def async_setup_entry(hass, entry):
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True
