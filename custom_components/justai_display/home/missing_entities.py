"""A repair, for as long as a display's idle screen or settings name an entity that is gone."""

from collections.abc import Callable, Collection
from contextlib import ExitStack

from homeassistant.core import CoreState, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.start import async_at_started

from ..const import DOMAIN
from ..displays.display import Display
from ..errors import open_repair


def report_missing(
    hass: HomeAssistant,
    display: Display,
    entity_ids: Collection[str],
    code: str = "missing_entities",
) -> Callable[[], None]:
    """Return what ends the watch, and the repair with it."""
    issue_id = f"{code}_{display.device_id}"

    @callback
    def check(_: object) -> None:
        missing = sorted({one for one in entity_ids if hass.states.get(one) is None})
        if not missing:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
        elif hass.state is CoreState.running:
            open_repair(
                hass, issue_id, code, {"display": display.name, "entities": ", ".join(missing)}
            )

    @callback
    def on_state(event: Event[EventStateChangedData]) -> None:
        if event.data["old_state"] is None or event.data["new_state"] is None:
            check(event)

    watch = ExitStack()
    watch.callback(ir.async_delete_issue, hass, DOMAIN, issue_id)
    watch.callback(async_track_state_change_event(hass, entity_ids, on_state))
    watch.callback(async_at_started(hass, check))
    return watch.close
