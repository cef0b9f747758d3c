"""What the owner decides about a microphone: whether it is muted, and whether calls open it."""

from typing import Any

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import CONF_AUTO_ANSWER, CONF_MUTED
from .devices.directory import DisplayEntry
from .entity import DisplayEntity, add_while_capable
from .protocol.capabilities import MICROPHONE

PARALLEL_UPDATES = 0

# Configuration entities, so that "turn off the kitchen" does not unmute it.
_MUTE = SwitchEntityDescription(
    key="mute", translation_key="mute", entity_category=EntityCategory.CONFIG
)
_AUTO_ANSWER = SwitchEntityDescription(
    key="auto_answer", translation_key="auto_answer", entity_category=EntityCategory.CONFIG
)


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_while_capable(
        hass,
        entry,
        async_add_entities,
        {MICROPHONE}.issubset,
        lambda: [MuteSwitch(entry, _MUTE), AutoAnswerSwitch(entry, _AUTO_ANSWER)],
    )


class MuteSwitch(DisplayEntity, SwitchEntity):
    """It is enforced here, whatever the browser sends."""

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


class AutoAnswerSwitch(DisplayEntity, SwitchEntity):
    @property
    def is_on(self) -> bool:
        return bool(self.entry.data.get(CONF_AUTO_ANSWER))

    async def async_turn_on(self, **kwargs: Any) -> None:
        self._keep(is_on=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        self._keep(is_on=False)

    def _keep(self, *, is_on: bool) -> None:
        data = self.entry.data | {CONF_AUTO_ANSWER: is_on}
        self.hass.config_entries.async_update_entry(self.entry, data=data)
        self.async_write_ha_state()
