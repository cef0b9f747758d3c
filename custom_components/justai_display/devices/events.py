"""What displays report to the rest of Home Assistant."""

from collections import deque

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalTypeFormat

from ..const import DOMAIN, EVENT_CLOSED, EVENT_INTERACTION
from ..displays.display import Display
from ..displays.presentation import Ending, Presentation

SIGNAL_INTERACTION = SignalTypeFormat[Presentation, str, object](f"{DOMAIN}_interaction_{{}}")

_REMEMBERED_IDS = 1000


class Events:
    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self.closed_personal_ids = deque[str](maxlen=_REMEMBERED_IDS)
        """A late update of one of these must not write it into the log."""

    def closed(self, display: Display, presentation: Presentation, ending: Ending) -> None:
        if presentation.options.audience.personal:
            self.closed_personal_ids.append(presentation.id)
        if ending is Ending.UNLOADED and presentation.is_durable:
            return  # It will be back.
        data = {
            "device_id": display.device_id,
            "presentation_id": presentation.id,
            "reason": ending.value,
            "shown_s": round(presentation.lifetime.shown_s, 1),
        }
        self._hass.bus.async_fire(EVENT_CLOSED, data)

    def interacted(
        self, display: Display, presentation: Presentation, action: str, value: object
    ) -> None:
        self._hass.bus.async_fire(
            EVENT_INTERACTION,
            {
                "device_id": display.device_id,
                "area_id": display.room.area_id,
                "presentation_id": presentation.id,
                "action": action,
                "value": value,
            },
        )
        signal = SIGNAL_INTERACTION.format(display.device_id)
        async_dispatcher_send(self._hass, signal, presentation, action, value)
