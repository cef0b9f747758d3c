"""Buttons to find out which screen a display is, and to load its page again."""

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.components.button.const import ButtonDeviceClass
from homeassistant.const import EntityCategory
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .components import heading
from .devices.directory import DisplayEntry
from .displays.delivery import Delivery, Reason
from .displays.presentation import RESERVED, Options
from .entity import DisplayEntity, add_one_while
from .presenting.callers import Caller
from .presenting.response import DisplayResponse
from .protocol.capabilities import RELOADABLE
from .protocol.values import Priority
from .runtime import RUNTIME

PARALLEL_UPDATES = 0

_IDENTIFY = ButtonEntityDescription(
    key="identify",
    translation_key="identify",
    device_class=ButtonDeviceClass.IDENTIFY,
    entity_category=EntityCategory.DIAGNOSTIC,
)
_RELOAD = ButtonEntityDescription(
    key="reload",
    translation_key="reload",
    device_class=ButtonDeviceClass.RESTART,
    entity_category=EntityCategory.CONFIG,
)
_IDENTIFY_SECONDS = 10


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    def can_reload() -> bool:
        return RELOADABLE in entry.runtime_data.capabilities

    async_add_entities([IdentifyButton(entry, _IDENTIFY)])
    add_one_while(hass, entry, async_add_entities, can_reload, ReloadButton, _RELOAD)


class IdentifyButton(DisplayEntity, ButtonEntity):
    async def async_press(self) -> None:
        options = Options(
            f"{RESERVED}identify", priority=Priority.HIGH, duration_s=_IDENTIFY_SECONDS
        )
        # Home Assistant has checked the user's right to this entity, and text needs no other.
        caller = Caller(self.hass, Context(), None)
        document = heading.COMPONENT.written(text=self.display.name, icon="mdi:monitor-eye")
        presenter = self.hass.data[RUNTIME].presenter
        response = await presenter.async_show(caller, document, options, [self.display])
        response.raise_if_failed()


class ReloadButton(DisplayEntity, ButtonEntity):
    async def async_press(self) -> None:
        if self.display.client is None:
            failure = Delivery.failed(Reason.NOT_CONNECTED)
            raise DisplayResponse(self.display, failure, []).as_error()
        self.display.client.send({"type": "reload"})
