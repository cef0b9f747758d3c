"""How bright a display's page is, and in which theme."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import sun
from homeassistant.helpers.event import async_track_utc_time_change
from homeassistant.util import dt as dt_util

from ..devices.directory import DisplayEntry
from ..displays.lighting import Light
from ..protocol.capabilities import DIMMABLE
from ..protocol.to_client import Theme
from ..settings.display import DisplaySettings
from ..settings.settings import Settings
from .presence import Presence

_FULL = 255


class Level(NamedTuple):
    is_on: bool = True
    brightness: int = _FULL

    @property
    def light(self) -> Light:
        if not self.is_on:
            return Light.BLACK
        return Light.BRIGHT if self.brightness == _FULL else Light.DIM


def _read_level(record: Mapping[str, Any]) -> Level:
    return Level(bool(record["is_on"]), min(max(int(record["brightness"]), 1), _FULL))


class Appearance:
    """The night has a level of its own. A change by hand at night lasts until the morning."""

    def __init__(self, hass: HomeAssistant, entry: DisplayEntry, settings: Settings) -> None:
        self._settings = settings
        self._by_day = Level()
        self._hass = hass
        self._entry = entry
        self._by_night: Level | None = None
        self._night: str | None = None
        """The date of the night that `_by_night` is for."""
        self._chosen = DisplaySettings()
        self._applied = (Level(), "dark", False)
        self._presence = Presence(hass, entry.runtime_data, lambda: self._apply(again=False))
        self._listener: Callable[[], None] | None = None
        self._stop_ticking: CALLBACK_TYPE | None = None

    @property
    def level(self) -> Level:
        return self._by_night or self._by_day

    def start(self) -> None:
        self._entry.runtime_data.presentations.waking.light_up = self._presence.note_life
        self._entry.async_on_unload(self._presence.stop)
        self._settings.follow_display(self._entry, self._take_settings)
        self._entry.async_on_unload(lambda: self._tick_every_minute(is_needed=False))
        self._take_settings()

    def listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """The light entity listens. Without it, nothing could undo what it has set."""
        self._listener = listener

        def stop() -> None:
            self._listener = None
            # A reload must not light up a bedroom.
            if self._entry.state is not ConfigEntryState.UNLOAD_IN_PROGRESS:
                self._by_day, self._by_night = Level(), None
                self._follow_clock()

        return stop

    def set(self, level: Level) -> None:
        if self._by_night:
            self._by_night = level
            # Whoever switches it on before dawn does not want it black again at dawn.
            self._by_day = self._by_day._replace(is_on=self._by_day.is_on or level.is_on)
        else:
            self._by_day = level
        if level.is_on:
            self._presence.note_life()
            self._entry.runtime_data.wake()
        self._apply(again=True)

    def record(self) -> dict[str, Any]:
        night = self._by_night and self._by_night._asdict() | {"date": self._night}
        return self._by_day._asdict() | {"night": night}

    def restore(self, record: Mapping[str, Any]) -> None:
        night = record.get("night")
        self._by_day = _read_level(record)
        self._by_night, self._night = (_read_level(night), night["date"]) if night else (None, None)
        self._follow_clock()

    def _take_settings(self) -> None:
        chosen = self._settings.of_display(self._entry)
        if chosen.night_brightness != self._chosen.night_brightness:
            self._by_night = None
        self._chosen = chosen
        self._tick_every_minute(is_needed=chosen.night or chosen.theme == "auto")
        self._follow_clock()
        self._presence.follow(chosen.presence, chosen.presence_seconds)

    def _tick_every_minute(self, *, is_needed: bool) -> None:
        if self._stop_ticking:
            self._stop_ticking()
        self._stop_ticking = (
            async_track_utc_time_change(self._hass, self._follow_clock, second=0)
            if is_needed
            else None
        )

    @callback
    def _follow_clock(self, _: object = None) -> None:
        if (night := self._chosen.night_of(dt_util.now())) is None:
            self._by_night = None
        elif self._by_night is None or self._night != night.isoformat():
            self._night = night.isoformat()
            day, dimmed = self._by_day, round(self._chosen.night_brightness * _FULL / 100)
            self._by_night = Level(day.is_on and dimmed > 0, min(day.brightness, dimmed or _FULL))
        self._apply(again=False)

    def _theme(self) -> Theme:
        if self._by_night:
            return "night"
        if self._chosen.theme == "auto":
            return "light" if sun.is_up(self._hass) else "dark"
        return self._chosen.theme

    def _apply(self, *, again: bool) -> None:
        """With `again`, a page that content has woken goes dark once more."""
        display, level, theme = self._entry.runtime_data, self.level, self._theme()
        before, self._applied = self._applied, (level, theme, self._presence.is_empty)
        if before == self._applied and not again:
            return
        if self._presence.is_empty:
            level = level._replace(is_on=False)
        brightness = level.brightness / _FULL if level.is_on else 0
        display.status.post({"type": "appearance", "theme": theme, "brightness": brightness})
        # A restart only brings the level back, and what had lit the page lights it again.
        is_starting = self._entry.state is ConfigEntryState.SETUP_IN_PROGRESS
        light = level.light if DIMMABLE in display.capabilities else Light.BRIGHT
        display.presentations.set_light(light, hides_content=not is_starting)
        if theme != before[1]:
            display.presentations.redraw()  # A chart has its colours painted in.
        if self._listener:
            self._listener()
