"""The microphone's mute switch. It is enforced here, whatever the browser sends."""

from typing import Any

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import CONF_MUTED
from .devices.directory import DisplayEntry
from .entity import DisplayEntity, add_while_capable
from .protocol.capabilities import MICROPHONE

PARALLEL_UPDATES = 0

# A configuration entity, so that "turn off the kitchen" does not unmute it.
_MUTE = SwitchEntityDescription(
    key="mute", translation_key="mute", entity_category=EntityCategory.CONFIG
)


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_while_capable(
        hass, entry, async_add_entities, {MICROPHONE}.issubset, lambda: [MuteSwitch(entry, _MUTE)]
    )


class MuteSwitch(DisplayEntity, SwitchEntity):
    @property
    def is_on(self) -> bool:
        return self.display.microphone.muted

    def snapshot(self) -> bool:
        return self.is_on

    async def async_turn_on(self, **kwargs: Any) -> None:
        self._mute(muted=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        self._mute(muted=False)

    def _mute(self, *, muted: bool) -> None:
        self.display.microphone.mute(muted=muted)
        data = self.entry.data | {CONF_MUTED: muted}
        self.hass.config_entries.async_update_entry(self.entry, data=data)
