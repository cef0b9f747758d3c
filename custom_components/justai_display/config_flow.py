"""Pairing, pairing again, and the options of a display's room."""

from typing import Any

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigEntryState,
    ConfigFlow,
    ConfigFlowResult,
    OptionsFlow,
)
from homeassistant.const import CONF_CODE, CONF_NAME
from homeassistant.core import HassJob, HomeAssistant, callback
from homeassistant.helpers import selector
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.network import NoURLAvailableError, get_url
from homeassistant.setup import async_setup_component
import probatio

from .const import CONF_AREA_ID, CONF_CAPABILITIES, CONF_MUTED, CONF_TOKEN_HASH, DOMAIN
from .displays.client import Client
from .home.choices import choice
from .options_flow import DisplayOptionsFlow
from .protocol.capabilities import MICROPHONE
from .runtime import async_get_runtime
from .settings.display import DisplaySettings
from .web.addresses import bound_url

MAX_DISCOVERY_CARDS = 5
_OPEN_FORM_SECONDS = 600

_CODE: dict[Any, Any] = {probatio.Required(CONF_CODE): selector.TextSelector()}
_NAME_AND_AREA: dict[Any, Any] = {
    probatio.Required(CONF_NAME): selector.TextSelector(),
    probatio.Optional(CONF_AREA_ID): selector.AreaSelector(),
}
_MAX_NAME = 100
_IDLE = "idle"
_LIKE_THE_OTHERS = "default"
# In order: a TV's user agent also says Linux, and an iPad's says Mac.
_DEVICE_KINDS = {
    "Tizen": "Samsung TV",
    "Web0S": "LG TV",
    "Silk": "Fire",
    "iPad": "iPad",
    "iPhone": "iPhone",
    "Android": "Android",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def _display_url(hass: HomeAssistant) -> str:
    # Without an internal URL, get_url names the machine's address even if nothing listens there.
    if not hass.config.internal_url and (url := bound_url(hass)):
        return f"{url}/display"
    try:
        return f"{get_url(hass, allow_cloud=False)}/display"
    except NoURLAvailableError:
        return f"http://homeassistant.local:{hass.http.server_port}/display"


def _home_screen_field(defaults: DisplaySettings) -> dict[Any, Any]:
    offered = ["room", "clock"]
    if defaults.idle not in offered:
        offered.insert(0, _LIKE_THE_OTHERS)
    return {probatio.Required(_IDLE, default=offered[0]): choice(_IDLE, *offered)}


class DisplayConfigFlow(ConfigFlow, domain=DOMAIN):
    VERSION = 1
    MINOR_VERSION = 2

    _paired: tuple[Client, str] | None = None
    _is_being_filled_in = False

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return DisplayOptionsFlow()

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        # So that the panel is there for someone whose first device needs HTTPS.
        await async_setup_component(self.hass, DOMAIN, {})
        return await self._async_pair_new("user", user_input)

    async def async_step_integration_discovery(
        self, discovery_info: dict[str, Any]
    ) -> ConfigFlowResult:
        """Offer a card for a waiting browser. Anyone can cause one, so it gives away no code."""
        client: Client = discovery_info["client"]
        connection = client.connection
        lobby = (await async_get_runtime(self.hass)).admission.lobby
        cards = self._async_in_progress(
            include_uninitialized=True, match_context={"source": self.source}
        )
        if connection not in lobby or len(cards) >= MAX_DISCOVERY_CARDS:
            return self.async_abort(reason="not_waiting")
        lobby.on_leave(connection, self._on_browser_left)
        agent = client.user_agent
        kind = next((name for mark, name in _DEVICE_KINDS.items() if mark in agent), "Browser")
        self.context["title_placeholders"] = {"name": f"{kind} ({connection.peer.address})"}
        return await self._async_pair_new("discovered", None)

    async def async_step_discovered(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        self._is_being_filled_in = True
        return await self._async_pair_new("discovered", user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        admission = (await async_get_runtime(self.hass)).admission
        entry = self._get_reconfigure_entry()
        if user_input is None:
            return self._form("reconfigure", _CODE)
        if not (paired := admission.lobby.pair(user_input[CONF_CODE], entry.title)):
            return self._form("reconfigure", _CODE, user_input, {CONF_CODE: "invalid_code"})
        if entry.state is ConfigEntryState.LOADED:
            entry.runtime_data.disconnect()
        reason = "reconfigured_with_microphone" if _hears(paired[0]) else "reconfigure_successful"
        result = self.async_update_and_abort(
            entry, data_updates=_entry_data(*paired), reason=reason
        )
        await admission.async_admit(*paired)
        return result

    async def async_on_create_entry(self, result: ConfigFlowResult) -> ConfigFlowResult:
        assert self._paired is not None
        runtime = await async_get_runtime(self.hass)
        await runtime.admission.async_admit(*self._paired)
        return result

    async def _async_pair_new(
        self, step_id: str, user_input: dict[str, Any] | None
    ) -> ConfigFlowResult:
        runtime = await async_get_runtime(self.hass)
        defaults = runtime.settings.house.display_defaults
        fields = _CODE | _NAME_AND_AREA | _home_screen_field(defaults)
        if user_input is None:
            return self._form(step_id, fields)
        name = " ".join(user_input[CONF_NAME].split())
        if not 0 < len(name) <= _MAX_NAME:
            return self._form(step_id, fields, user_input, {CONF_NAME: "invalid_name"})
        area_id = user_input.get(CONF_AREA_ID) or None
        if runtime.settings.room(area_id).area_id != area_id:
            return self._form(step_id, fields, user_input, {CONF_AREA_ID: "unknown_area"})
        if not (paired := runtime.admission.lobby.pair(user_input[CONF_CODE], name)):
            return self._form(step_id, fields, user_input, {CONF_CODE: "invalid_code"})
        self._paired = paired
        idle = user_input[_IDLE]
        return self.async_create_entry(
            title=name,
            data=_entry_data(*paired) | {CONF_AREA_ID: area_id},
            options={} if idle in (_LIKE_THE_OTHERS, defaults.idle) else {_IDLE: idle},
            description="microphone" if _hears(paired[0]) else None,
        )

    def _form(
        self,
        step_id: str,
        fields: dict[Any, Any],
        typed: dict[str, Any] | None = None,
        errors: dict[str, str] | None = None,
    ) -> ConfigFlowResult:
        url = _display_url(self.hass)
        if step_id != "discovered":
            qr_code = selector.QrCodeSelector(selector.QrCodeSelectorConfig(data=url, scale=4))
            fields = {probatio.Optional("qr_code"): qr_code} | fields
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(probatio.Schema(fields), typed),
            errors=errors,
            description_placeholders={"url": url},
        )

    def _on_browser_left(self) -> None:
        """A page that reloads comes back with a new code, which an open form takes too."""
        if not self._is_being_filled_in:
            self._withdraw_card()
        elif self._paired is None:
            job = HassJob(self._withdraw_card, cancel_on_shutdown=True)
            async_call_later(self.hass, _OPEN_FORM_SECONDS, job)

    @callback
    def _withdraw_card(self, _: object = None) -> None:
        flows = self.hass.config_entries.flow
        is_open = any(
            flow["flow_id"] == self.flow_id for flow in flows.async_progress_by_handler(DOMAIN)
        )
        if is_open and self._paired is None:
            flows.async_abort(self.flow_id)


def _hears(client: Client) -> bool:
    return MICROPHONE in client.capabilities


def _entry_data(client: Client, token_hash: str) -> dict[str, Any]:
    return {
        CONF_TOKEN_HASH: token_hash,
        CONF_CAPABILITIES: sorted(client.capabilities),
        # A microphone that the owner did not see at pairing must not start out live.
        CONF_MUTED: not _hears(client),
    }
