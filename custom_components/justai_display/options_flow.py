"""A display's options. Its room's policy and the assistant's settings are shared with others."""

from dataclasses import asdict
from typing import Any

from homeassistant.config_entries import ConfigEntryState, ConfigFlowResult, OptionsFlow
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector
import probatio

from .document.image_urls import REMOTE, remote_host
from .home.choices import EMPTY, FIELDS, Choices, Mistake
from .runtime import async_get_runtime
from .settings.screens import Screens
from .settings.settings import Settings

_FLAG = selector.BooleanSelector()
_ENGINES = selector.selector(
    {"entity": {"domain": ["conversation", "stt", "tts"], "multiple": True}}
)
_ROOM: dict[str, Any] = {"shared_space": _FLAG, "accept_other_rooms": _FLAG}
_HOUSE: dict[str, Any] = {
    "sentences": _FLAG,
    "image_hosts": selector.selector({"text": {"multiple": True}}),
    "cloud_engines": _ENGINES,
    "local_engines": _ENGINES,
}
_SECTIONS = {
    "idle_screen": (
        *("idle", "screen", "weather", "rest", "rest_seconds"),
        *("photo_folder", "photo_seconds", "idle_document"),
    ),
    "room_screen": ("room_added", "room_removed", "calendars", "todo_lists", "cameras"),
    "appearance": ("theme", "night", "night_start", "night_end", "night_brightness"),
    "waking": ("presence", "presence_seconds", "wake_script"),
    "formats": ("language", "time_format", "number_format"),
    "guard": ("pin", "remove_pin"),
    "assistant": tuple(_HOUSE),
}
# The PIN itself is never shown.
_UNTOUCHED_PIN = {"pin": None, "remove_pin": False}


def _with_defaults(fields: dict[str, Any], current: dict[str, Any]) -> dict[Any, Any]:
    """The form leaves out what was emptied, and a default would bring it back."""
    return {
        probatio.Optional(name)
        if name in EMPTY
        else probatio.Optional(name, default=current[name]): field
        for name, field in fields.items()
    }


def _screen_selector(screens: Screens, chosen: str | None) -> Any:
    names = {chosen: chosen} if chosen else {}
    names |= {screen_id: screen.name for screen_id, screen in screens.by_id.items()}
    options = [{"value": screen_id, "label": name} for screen_id, name in names.items()]
    return selector.selector({"select": {"options": options, "mode": "dropdown"}})


def _schema(current: dict[str, Any], screens: Screens, mistaken: str | None) -> probatio.Schema:
    selectors = FIELDS | _HOUSE | {"screen": _screen_selector(screens, current["screen"])}
    schema = _with_defaults(_ROOM, current)
    for name, keys in _SECTIONS.items():
        default = {key: current[key] for key in keys if key not in EMPTY or current[key]}
        inner = probatio.Schema(_with_defaults({key: selectors[key] for key in keys}, current))
        schema[probatio.Optional(name, default=default)] = section(
            inner, {"collapsed": mistaken not in keys}
        )
    return probatio.Schema(schema)


def _host_in(typed: str) -> str | None:
    """People paste whole addresses."""
    host = remote_host(REMOTE + typed.strip().rpartition("://")[2])
    return host if host and host.replace(".", "").replace("-", "").isalnum() else None


def _changes_in(form: dict[str, Any], shown: dict[str, Any]) -> dict[str, Any]:
    """A form that was left open must not undo what someone else has saved meanwhile."""
    submitted = EMPTY | {name: form[name] for name in _ROOM}
    for name in _SECTIONS:
        submitted |= form[name]
    return {name: value for name, value in submitted.items() if value != shown[name]}


def _among(changes: dict[str, Any], *groups: dict[str, Any]) -> dict[str, Any]:
    return {name: changes[name] for group in groups for name in group if name in changes}


def _hosts_in(typed: list[str]) -> list[str]:
    hosts = [_host_in(one) for one in typed if one.strip()]
    if None in hosts:
        raise Mistake("invalid_host", "image_hosts")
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
            options = await self._async_save(runtime.settings, runtime.homes.choices, changes)
        except Mistake as mistake:
            if entry.runtime_data.room.area_id != self._shown["area_id"]:
                changes = _among(changes, FIELDS, _HOUSE)
            return self._form(runtime.settings, changes, mistake)
        return self.async_create_entry(data=options)

    def _form(
        self, settings: Settings, typed: dict[str, Any], mistake: Mistake | None
    ) -> ConfigFlowResult:
        entry = self.config_entry
        room = entry.runtime_data.room
        self._shown = asdict(room) | settings.house.to_dict() | settings.of_display(entry).to_dict()
        self._shown |= _UNTOUCHED_PIN
        return self.async_show_form(
            step_id="init",
            data_schema=_schema(
                self._shown | typed | _UNTOUCHED_PIN,
                settings.screens,
                mistake.field if mistake else None,
            ),
            errors={"base": mistake.code} if mistake else None,
            description_placeholders={
                "room": room.name or "–",
                "pin": "••••" if self._shown["pin_hash"] else "–",
                "problem": mistake.problem if mistake else "",
            },
        )

    async def _async_save(
        self, settings: Settings, choices: Choices, changes: dict[str, Any]
    ) -> dict[str, Any]:
        """Save all that is shared, or nothing. Return the display's own options."""
        current = settings.of_display(self.config_entry)
        of_display = await choices.async_accept(current, _among(changes, FIELDS))
        of_room, of_house = _among(changes, _ROOM), _among(changes, _HOUSE)
        area_id = self.config_entry.runtime_data.room.area_id
        if of_room and area_id != self._shown["area_id"]:
            raise Mistake("moved")
        if of_room and area_id is None:
            raise Mistake("no_area")
        if "image_hosts" in of_house:
            of_house["image_hosts"] = _hosts_in(of_house["image_hosts"])
        if of_room:
            settings.change_room(area_id, **of_room)
        settings.change_house(**of_house)
        return settings.options_with(self.config_entry, of_display)
