"""What can be chosen for a display, and what is a mistake. The options and the panel share it."""

from dataclasses import replace
from datetime import time
from typing import Any, get_args

from homeassistant.helpers import selector

from ..components.calendar import MAX_CALENDARS
from ..components.camera import MAX_CAMERAS
from ..document.problems import InvalidDocument
from ..errors import sentence
from ..media.albums import album_id, async_problem_with
from ..presenting.loader import Loader
from ..protocol.to_client import NumberFormat, TimeFormat
from ..settings.display import DisplaySettings, Rest
from ..settings.pin import hash_pin, is_valid_pin
from ..settings.screens import Screens
from .room_screen import MAX_LISTS


def choice(name: str, *options: str) -> Any:
    return selector.selector({"select": {"options": list(options), "translation_key": name}})


def _number(lowest: int, highest: int, unit: str, mode: str) -> Any:
    config = {"min": lowest, "max": highest, "unit_of_measurement": unit, "mode": mode}
    return selector.selector({"number": config})


def _entities(**config: str | list[str]) -> Any:
    return selector.selector({"entity": {**config, "multiple": True}})


FIELDS: dict[str, Any] = {
    "idle": choice("idle", "room", "screen", "clock", "photos", "document"),
    "screen": selector.TextSelector(),
    "weather": selector.selector({"entity": {"domain": "weather"}}),
    "rest": choice("rest", *get_args(Rest.__value__)),
    "rest_seconds": _number(5, 86400, "s", "box"),
    "photo_folder": selector.TextSelector(),
    "photo_seconds": _number(5, 86400, "s", "box"),
    "idle_document": selector.ObjectSelector(),
    "room_added": _entities(),
    "room_removed": _entities(),
    "room_order": _entities(),
    "calendars": _entities(domain="calendar"),
    "todo_lists": _entities(domain="todo"),
    "cameras": _entities(domain="camera"),
    "theme": choice("theme", "dark", "light", "auto"),
    "night": selector.BooleanSelector(),
    "night_start": selector.TimeSelector(),
    "night_end": selector.TimeSelector(),
    "night_brightness": _number(0, 100, "%", "slider"),
    "presence": _entities(domain=["binary_sensor", "input_boolean"]),
    "presence_seconds": _number(1, 86400, "s", "box"),
    "wake_script": selector.selector({"entity": {"domain": "script"}}),
    "language": selector.LanguageSelector(),
    "time_format": choice("time_format", *get_args(TimeFormat.__value__)),
    "number_format": choice("number_format", *get_args(NumberFormat.__value__)),
    "pin": selector.selector({"text": {"type": "password", "autocomplete": "off"}}),
    "remove_pin": selector.BooleanSelector(),
}
EMPTY: dict[str, Any] = {
    "screen": None,
    "weather": None,
    "photo_folder": "",
    "idle_document": None,
    "wake_script": None,
    "language": None,
    "pin": None,
}
"""What each field is that may be left empty."""

_MOST = {"calendars": MAX_CALENDARS, "todo_lists": MAX_LISTS, "cameras": MAX_CAMERAS}


class Mistake(Exception):
    def __init__(self, code: str, field: str | None = None, problem: str = "") -> None:
        """`code` is one of the options' errors, and `problem` fills its placeholder."""
        super().__init__(code)
        self.code = code
        self.field = field
        self.problem = problem


class Choices:
    def __init__(self, screens: Screens, loader: Loader) -> None:
        self._hass = loader.context.hass
        self._screens = screens
        self._loader = loader

    async def async_accept(self, current: DisplaySettings, typed: dict[str, Any]) -> dict[str, Any]:
        """Return the changes to the settings, or raise Mistake.

        Only what changes is checked: an entity or album that has gone blocks nothing else.
        """
        changes = {name: one for name, one in typed.items() if name not in ("pin", "remove_pin")}
        chosen = replace(current, **changes)
        _check_counts(changes)
        if changes.keys() & {"night", "night_start", "night_end"}:
            _check_night(chosen)
        if changes.keys() & {"idle", "screen", "idle_document"}:
            await self._async_check_home(chosen)
        if chosen.has_photos and ("photo_folder" in changes or not current.has_photos):
            album = album_id(self._hass, chosen.photo_folder)
            if problem := await async_problem_with(self._hass, album):
                raise Mistake(problem, "photo_folder")
        return changes | await self._async_new_pin(typed)

    async def _async_new_pin(self, typed: dict[str, Any]) -> dict[str, Any]:
        if pin := (typed.get("pin") or "").strip():
            if not is_valid_pin(pin):
                raise Mistake("invalid_pin", "pin")
            return {"pin_hash": await self._hass.async_add_executor_job(hash_pin, pin)}
        return {"pin_hash": None} if typed.get("remove_pin") else {}

    async def _async_check_home(self, chosen: DisplaySettings) -> None:
        if chosen.idle == "screen" and chosen.screen not in self._screens.by_id:
            raise Mistake("no_screen", "screen")
        if chosen.idle == "document":
            try:
                await self._loader.async_check_saved(chosen.idle_document)
            except InvalidDocument as invalid:
                first, hass = invalid.problems[0], self._hass
                text = sentence(hass, first.code, first.placeholders, hass.config.language)
                raise Mistake("invalid_document", "idle_document", text) from None


def _check_counts(changes: dict[str, Any]) -> None:
    for name, most in _MOST.items():
        if len(changes.get(name, ())) > most:
            raise Mistake("too_many", name, str(most))


def _check_night(chosen: DisplaySettings) -> None:
    start, end = map(time.fromisoformat, (chosen.night_start, chosen.night_end))
    if chosen.night and start == end:
        raise Mistake("no_night", "night_end")
