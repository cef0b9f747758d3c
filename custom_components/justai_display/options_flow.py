"""A display's options. Its room's policy and the assistant's settings are shared with others."""

from dataclasses import asdict
from typing import Any

from homeassistant.config_entries import ConfigEntryState, ConfigFlowResult, OptionsFlow
from homeassistant.core import Context
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector
import probatio

from .document.image_urls import REMOTE, remote_host
from .document.problems import InvalidDocument
from .document.validation import validate
from .hub.callers import Caller
from .hub.errors import sentence
from .hub.hub import Hub
from .hub.rooms import Policy
from .hub.screen_options import ScreenOptions
from .sources.albums import album_id, async_has_photos
from .web.routes import async_get_hub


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
    "assistant": {
        "sentences": _FLAG,
        "image_hosts": selector.selector({"text": {"multiple": True}}),
        "cloud_engines": _ENGINES,
        "local_engines": _ENGINES,
    },
}
# The form leaves out what was emptied, and a default would bring it back.
_MAY_BE_EMPTY = ("weather", "photo_folder", "idle_document")


def _with_defaults(fields: dict[str, Any], current: dict[str, Any]) -> dict[Any, Any]:
    return {
        probatio.Optional(name)
        if name in _MAY_BE_EMPTY
        else probatio.Optional(name, default=current[name]): field
        for name, field in fields.items()
    }


def _schema(current: dict[str, Any], opened: str | None) -> probatio.Schema:
    schema = _with_defaults(_ROOM, current)
    for name, fields in _SECTIONS.items():
        default = {key: current[key] for key in fields if key not in _MAY_BE_EMPTY or current[key]}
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


class DisplayOptionsFlow(OptionsFlow):
    _shown: dict[str, Any]
    """The room and the shared settings as they were when the form was drawn."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        entry = self.config_entry
        if entry.state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        hub = await async_get_hub(self.hass)
        mistake = None
        changed: dict[str, Any] = {}
        if user_input is not None:
            changed = self._changes_to_what_is_shared(user_input)
            own = user_input["idle_screen"] | user_input["appearance"]
            try:
                await self._async_check_idle(hub, ScreenOptions(**own))
                self._save_what_is_shared(hub, changed)
            except _Mistake as error:
                mistake = error
            else:
                return self.async_create_entry(data=own)
            if entry.runtime_data.room.area_id != self._shown["area_id"]:
                changed = {name: value for name, value in changed.items() if name not in _ROOM}
        room = entry.runtime_data.room
        self._shown = asdict(room) | asdict(hub.settings.values)
        current = self._shown | asdict(ScreenOptions.of(entry.options))
        if user_input is not None and mistake:
            # The form comes back with all that was typed.
            current |= dict.fromkeys(_MAY_BE_EMPTY) | changed
            current |= user_input["idle_screen"] | user_input["appearance"]
        return self.async_show_form(
            step_id="init",
            data_schema=_schema(current, mistake.in_section if mistake else None),
            errors={"base": mistake.code} if mistake else None,
            description_placeholders={
                "room": room.name or "–",
                "problem": mistake.problem if mistake else "",
            },
        )

    def _changes_to_what_is_shared(self, form: dict[str, Any]) -> dict[str, Any]:
        """A form that was left open must not undo what someone else has saved meanwhile."""
        submitted = {name: form[name] for name in _ROOM} | form["assistant"]
        return {name: value for name, value in submitted.items() if value != self._shown[name]}

    def _save_what_is_shared(self, hub: Hub, changed: dict[str, Any]) -> None:
        """Save all of it, or nothing."""
        room = self.config_entry.runtime_data.room
        settings = {name: value for name, value in changed.items() if name not in _ROOM}
        changes_policy = len(settings) < len(changed)
        if changes_policy and room.area_id != self._shown["area_id"]:
            raise _Mistake("moved")
        if changes_policy and room.area_id is None:
            raise _Mistake("no_area")
        if "image_hosts" in settings:
            hosts = [_host_in(typed) for typed in settings["image_hosts"] if typed.strip()]
            if None in hosts:
                raise _Mistake("invalid_host", "assistant")
            settings["image_hosts"] = list(dict.fromkeys(hosts))
        if changes_policy and room.area_id:
            policy = Policy(
                shared_space=changed.get("shared_space", room.shared_space),
                accept_other_rooms=changed.get("accept_other_rooms", room.accept_other_rooms),
            )
            hub.set_policy(room.area_id, policy)
        hub.settings.change(**settings)

    async def _async_check_idle(self, hub: Hub, chosen: ScreenOptions) -> None:
        hass = self.hass
        album = album_id(hass, chosen.photo_folder)
        if chosen.idle == "photos" and not await async_has_photos(hass, album):
            raise _Mistake("no_photos", "idle_screen")
        if chosen.idle == "document":
            try:
                document = await hass.async_add_executor_job(
                    validate, chosen.idle_document, hub.dialect
                )
                Caller(hass, Context(), None).check_document(document)
            except InvalidDocument as invalid:
                first = invalid.problems[0]
                text = sentence(hass, first.code, first.placeholders, hass.config.language)
                raise _Mistake("invalid_document", "idle_screen", text) from None
