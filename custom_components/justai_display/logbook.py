"""What the logbook says of a display that has operated something."""

from collections.abc import Callable

from homeassistant.components.logbook.const import LOGBOOK_ENTRY_MESSAGE, LOGBOOK_ENTRY_NAME
from homeassistant.components.logbook.models import LazyEventPartialState
from homeassistant.core import HomeAssistant, callback

from .const import DOMAIN, EVENT_OPERATED

type Describer = Callable[[LazyEventPartialState], dict[str, str]]


@callback
def async_describe_events(
    hass: HomeAssistant, describe_event: Callable[[str, str, Describer], None]
) -> None:
    @callback
    def describe(event: LazyEventPartialState) -> dict[str, str]:
        entity_id = event.data["entity_id"]
        state = hass.states.get(entity_id)
        return {
            LOGBOOK_ENTRY_NAME: event.data["name"],
            LOGBOOK_ENTRY_MESSAGE: f"operated {state.name if state else entity_id}",
        }

    describe_event(DOMAIN, EVENT_OPERATED, describe)
