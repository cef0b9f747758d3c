"""The script that switches a display on when content comes while it is off."""

from contextlib import ExitStack

from homeassistant.const import ATTR_ENTITY_ID, SERVICE_TURN_ON, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..devices.directory import DisplayEntry
from ..displays.connection import RateLimit
from ..settings.settings import Settings
from .missing_entities import report_missing

_PAUSE_SECONDS = 60


class WakeScript:
    def __init__(self, hass: HomeAssistant, entry: DisplayEntry, settings: Settings) -> None:
        self._hass = hass
        self._entry = entry
        self._display = entry.runtime_data
        self._settings = settings
        self._script: str | None = None
        self._rate = RateLimit(1 / _PAUSE_SECONDS, 1)
        self._following = ExitStack()

    def start(self) -> None:
        self._entry.async_on_unload(self._following.close)
        self._settings.follow_display(self._entry, self._take_settings)
        self._take_settings()

    def _take_settings(self) -> None:
        hass, following = self._hass, self._following
        following.close()
        script = self._script = self._settings.of_display(self._entry).wake_script
        if script:
            following.callback(async_track_state_change_event(hass, script, self._offer))
            following.callback(report_missing(hass, self._display, [script], "missing_script"))
        self._offer()

    @callback
    def _offer(self, _: object = None) -> None:
        """Content must not be queued for a script that is gone."""
        state = self._hass.states.get(self._script) if self._script else None
        can_run = state is not None and state.state != STATE_UNAVAILABLE
        self._display.presentations.waking.run_script = self._run if can_run else None

    def _run(self) -> None:
        if not self._rate.take():
            return
        variables = {"display": self._display.device_id}
        data = {ATTR_ENTITY_ID: self._script, "variables": variables}
        call = self._hass.services.async_call("script", SERVICE_TURN_ON, data)
        # Not at once: the script may show something, and this is the middle of a delivery.
        self._entry.async_create_background_task(self._hass, call, "wake", eager_start=False)
