"""A display's options. Its room's policy and the assistant's settings are shared with others."""

from dataclasses import asdict
from typing import Any

from homeassistant.config_entries import ConfigEntryState, ConfigFlowResult, OptionsFlow
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector
import probatio

from .document.image_urls import REMOTE, remote_host
from .hub.hub import Hub
from .hub.rooms import Policy
from .web.routes import async_get_hub

_ENGINES = selector.EntitySelector(
    selector.EntitySelectorConfig(domain=["conversation", "stt", "tts"], multiple=True)
)
_ROOM: dict[str, Any] = {
    "shared_space": selector.BooleanSelector(),
    "accept_other_rooms": selector.BooleanSelector(),
}
_ASSISTANT: dict[str, Any] = {
    "sentences": selector.BooleanSelector(),
    "image_hosts": selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
    "cloud_engines": _ENGINES,
    "local_engines": _ENGINES,
}


def _with_defaults(fields: dict[str, Any], current: dict[str, Any]) -> dict[Any, Any]:
    return {probatio.Optional(name, default=current[name]): one for name, one in fields.items()}


def _section(name: str, fields: dict[str, Any], current: dict[str, Any]) -> dict[Any, Any]:
    inner = section(probatio.Schema(_with_defaults(fields, current)), {"collapsed": True})
    return {probatio.Optional(name, default={key: current[key] for key in fields}): inner}


def _host_in(typed: str) -> str | None:
    """People paste whole addresses."""
    host = remote_host(REMOTE + typed.strip().rpartition("://")[2])
    return host if host and host.replace(".", "").replace("-", "").isalnum() else None


class DisplayOptionsFlow(OptionsFlow):
    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if self.config_entry.state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        hub = await async_get_hub(self.hass)
        errors = {}
        if user_input is not None:
            if not (error := self._save(hub, user_input)):
                return self.async_create_entry(data={})
            errors["base"] = error
        room = self.config_entry.runtime_data.room
        schema = _with_defaults(_ROOM, asdict(room)) | _section(
            "assistant", _ASSISTANT, asdict(hub.settings.values)
        )
        return self.async_show_form(
            step_id="init",
            data_schema=self.add_suggested_values_to_schema(probatio.Schema(schema), user_input),
            errors=errors,
            description_placeholders={"room": room.name or "–"},
        )

    def _save(self, hub: Hub, form: dict[str, Any]) -> str | None:
        """Save everything, or nothing and return why."""
        room = self.config_entry.runtime_data.room
        policy = Policy(
            shared_space=form["shared_space"], accept_other_rooms=form["accept_other_rooms"]
        )
        if room.area_id is None and not policy.items() <= asdict(room).items():
            return "no_area"
        hosts = [_host_in(typed) for typed in form["assistant"]["image_hosts"] if typed.strip()]
        if None in hosts:
            return "invalid_host"
        if room.area_id:
            hub.set_policy(room.area_id, policy)
        hub.settings.change(**form["assistant"] | {"image_hosts": list(dict.fromkeys(hosts))})
        return None
