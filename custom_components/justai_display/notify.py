"""A display as the receiver of notifications, which appear as banners."""

from homeassistant.components.notify import NotifyEntity, NotifyEntityDescription
from homeassistant.components.notify.const import NotifyEntityFeature
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .components import notification
from .devices.directory import DisplayEntry
from .displays.presentation import Options, new_presentation_id
from .entity import DisplayEntity
from .presenting.callers import Caller
from .presenting.presenter import Presenter
from .protocol.values import Layout
from .runtime import RUNTIME

PARALLEL_UPDATES = 0

_BANNER = NotifyEntityDescription(key="banner", translation_key="banner")
_SHORTEST_SECONDS = 10
_LONGEST_SECONDS = 60
_LETTERS_PER_SECOND = 10


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([Banner(entry, hass.data[RUNTIME].presenter)])


class Banner(DisplayEntity, NotifyEntity):
    entity_description: NotifyEntityDescription
    _attr_supported_features = NotifyEntityFeature.TITLE

    def __init__(self, entry: DisplayEntry, presenter: Presenter) -> None:
        super().__init__(entry, _BANNER)
        self._presenter = presenter

    async def async_send_message(self, message: str, title: str | None = None) -> None:
        seconds = min(_SHORTEST_SECONDS + len(message) / _LETTERS_PER_SECOND, _LONGEST_SECONDS)
        # Each entity is called by itself. The context and the words tell what belongs together,
        # so that a dismissal closes it on all displays.
        call = f"{(self._context or Context()).id} {hash((title, message))}"
        options = Options(
            new_presentation_id(),
            layout=Layout.BANNER,
            duration_s=seconds,
            takes_turns=True,
            call=call,
        )
        # Home Assistant has checked the user's right to this entity, and text needs no other.
        caller = Caller(self.hass, Context(), None)
        document = notification.COMPONENT.written(text=message, title=title)
        response = await self._presenter.async_show(caller, document, options, [self.display])
        response.raise_if_failed()
