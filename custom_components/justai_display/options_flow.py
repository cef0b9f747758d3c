"""A display's options. Its room's policy and the assistant's settings are shared with others."""

from dataclasses import asdict, replace
from typing import Any, get_args

from homeassistant.config_entries import ConfigEntryState, ConfigFlowResult, OptionsFlow
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector
import probatio

from .document.image_urls import REMOTE, remote_host
from .document.problems import InvalidDocument
from .errors import sentence
from .media.albums import album_id, async_problem_with
from .presenting.loader import Loader
from .protocol.to_client import NumberFormat, TimeFormat
from .runtime import async_get_runtime
from .settings.display import DisplaySettings
from .settings.pin import hash_pin, is_valid_pin
from .settings.settings import Settings


def _choice(name: str, *options: str) -> Any:
    return selector.selector({"select": {"options": list(options), "translation_key": name}})


def _number(lowest: int, highest: int, unit: str, mode: str) -> Any:
    config = {"min": lowest, "max": highest, "unit_of_measurement": unit, "mode": mode}
    return selector.selector({"number": config})


_FLAG = selector.BooleanSelector()
_ENGINES = selector.selector(
    {"entity": {"domain": ["conversation", "stt", "tts"], "multiple": True}}
)
_ROOM: dict[str, Any] = {"shared_space": _FLAG, "accept_other_rooms": _FLAG}
_SECTIONS: dict[str, dict[str, Any]] = {
    "idle_screen": {
        "idle": _choice("idle", "clock", "photos", "document"),
        "weather": selector.selector({"entity": {"domain": "weather"}}),
        "photo_folder": selector.TextSelector(),
        "photo_seconds": _number(5, 86400, "s", "box"),
        "idle_document": selector.ObjectSelector(),
    },
    "appearance": {
        "theme": _choice("theme", "dark", "light", "auto"),
        "night": _FLAG,
        "night_start": selector.TimeSelector(),
        "night_end": selector.TimeSelector(),
        "night_brightness": _number(0, 100, "%", "slider"),
    },
    "formats": {
        "language": selector.LanguageSelector(),
        "time_format": _choice("time_format", *get_args(TimeFormat.__value__)),
        "number_format": _choice("number_format", *get_args(NumberFormat.__value__)),
    },
    "guard": {
        "pin": selector.selector({"text": {"type": "password", "autocomplete": "off"}}),
        "remove_pin": _FLAG,
    },
    "assistant": {
        "sentences": _FLAG,
        "image_hosts": selector.selector({"text": {"multiple": True}}),
        "cloud_engines": _ENGINES,
        "local_engines": _ENGINES,
    },
}
_OF_THE_DISPLAY = ("idle_screen", "appearance", "formats")
# The form leaves out what was emptied, and a default would bring it back.
_EMPTY: dict[str, Any] = {
    "weather": None,
    "photo_folder": "",
    "idle_document": None,
    "language": None,
    "pin": None,
}
# The PIN itself is never shown.
_UNTOUCHED_PIN = {"pin": None, "remove_pin": False}


def _with_defaults(fields: dict[str, Any], current: dict[str, Any]) -> dict[Any, Any]:
    return {
        probatio.Optional(name)
        if name in _EMPTY
        else probatio.Optional(name, default=current[name]): field
        for name, field in fields.items()
    }


def _schema(current: dict[str, Any], opened: str | None) -> probatio.Schema:
    schema = _with_defaults(_ROOM, current)
    for name, fields in _SECTIONS.items():
        default = {key: current[key] for key in fields if key not in _EMPTY or current[key]}
        inner = probatio.Schema(_with_defaults(fields, current))
        schema[probatio.Optional(name, default=default)] = section(
            inner, {"collapsed": name != opened}
        )
    return probatio.Schema(schema)


def _host_in(typed: str) -> str | None:
    """People paste whole addresses."""
    host = remote_host(REMOTE + typed.strip().rpartition("://")[2])
    return host if host and host.replace(".", "").replace("-", "").isalnum() else None


class _Mistake(Exception):
    def __init__(self, code: str, in_section: str | None = None, problem: str = "") -> None:
        super().__init__(code)
        self.code = code
        self.in_section = in_section
        self.problem = problem


def _changes_in(form: dict[str, Any], shown: dict[str, Any]) -> dict[str, Any]:
    """A form that was left open must not undo what someone else has saved meanwhile."""
    submitted = _EMPTY | {name: form[name] for name in _ROOM}
    for name in _SECTIONS:
        submitted |= form[name]
    return {name: value for name, value in submitted.items() if value != shown[name]}


def _among(changes: dict[str, Any], *groups: dict[str, Any]) -> dict[str, Any]:
    return {name: changes[name] for group in groups for name in group if name in changes}


def _hosts_in(typed: list[str]) -> list[str]:
    hosts = [_host_in(one) for one in typed if one.strip()]
    if None in hosts:
        raise _Mistake("invalid_host", "assistant")
    return list(dict.fromkeys(filter(None, hosts)))


class DisplayOptionsFlow(OptionsFlow):
    _shown: dict[str, Any]
    """All settings as they were when the form was drawn."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        entry = self.config_entry
        if entry.state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        runtime = await async_get_runtime(self.hass)
        if user_input is None:
            return self._form(runtime.settings, {}, None)
        changes = _changes_in(user_input, self._shown)
        try:
            options = await self._async_save(runtime.settings, runtime.loader, changes)
        except _Mistake as mistake:
            if entry.runtime_data.room.area_id != self._shown["area_id"]:
                changes = _among(changes, *_SECTIONS.values())
            return self._form(runtime.settings, changes, mistake)
        return self.async_create_entry(data=options)

    def _form(
        self, settings: Settings, typed: dict[str, Any], mistake: _Mistake | None
    ) -> ConfigFlowResult:
        entry = self.config_entry
        room = entry.runtime_data.room
        self._shown = asdict(room) | settings.house.to_dict() | settings.of_display(entry).to_dict()
        self._shown |= _UNTOUCHED_PIN
        return self.async_show_form(
            step_id="init",
            data_schema=_schema(
                self._shown | typed | _UNTOUCHED_PIN, mistake.in_section if mistake else None
            ),
            errors={"base": mistake.code} if mistake else None,
            description_placeholders={
                "room": room.name or "–",
                "pin": "••••" if self._shown["pin_hash"] else "–",
                "problem": mistake.problem if mistake else "",
            },
        )

    async def _async_save(
        self, settings: Settings, loader: Loader, changes: dict[str, Any]
    ) -> dict[str, Any]:
        """Save all that is shared, or nothing. Return the display's own options."""
        of_display = _among(changes, *(_SECTIONS[name] for name in _OF_THE_DISPLAY))
        of_display |= await self._async_new_pin(changes)
        chosen = replace(settings.of_display(self.config_entry), **of_display)
        # An entity or album that has gone since must not block another setting.
        if changes.keys() & {"idle", "photo_folder", "idle_document"}:
            await self._async_check_idle(loader, chosen)
        of_room, of_house = _among(changes, _ROOM), _among(changes, _SECTIONS["assistant"])
        area_id = self.config_entry.runtime_data.room.area_id
        if of_room and area_id != self._shown["area_id"]:
            raise _Mistake("moved")
        if of_room and area_id is None:
            raise _Mistake("no_area")
        if "image_hosts" in of_house:
            of_house["image_hosts"] = _hosts_in(of_house["image_hosts"])
        if of_room:
            settings.change_room(area_id, **of_room)
        settings.change_house(**of_house)
        return settings.as_options(chosen)

    async def _async_new_pin(self, changes: dict[str, Any]) -> dict[str, Any]:
        if pin := (changes.get("pin") or "").strip():
            if not is_valid_pin(pin):
                raise _Mistake("invalid_pin", "guard")
            return {"pin_hash": await self.hass.async_add_executor_job(hash_pin, pin)}
        return {"pin_hash": None} if changes.get("remove_pin") else {}

    async def _async_check_idle(self, loader: Loader, chosen: DisplaySettings) -> None:
        hass = self.hass
        album = album_id(hass, chosen.photo_folder)
        if chosen.idle == "photos" and (problem := await async_problem_with(hass, album)):
            raise _Mistake(problem, "idle_screen")
        if chosen.idle == "document":
            try:
                await loader.async_check_saved(chosen.idle_document)
            except InvalidDocument as invalid:
                first = invalid.problems[0]
                text = sentence(hass, first.code, first.placeholders, hass.config.language)
                raise _Mistake("invalid_document", "idle_screen", text) from None
