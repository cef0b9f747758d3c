"""Every open socket, and which display, if any, its token lets it speak for."""

import hmac

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant

from ..const import CONF_CAPABILITIES, CONF_MUTED, CONF_SENSORS, CONF_TOKEN_HASH, DOMAIN
from ..displays.client import Client
from ..displays.connection import Connection
from ..displays.display import Display
from ..displays.pairing import Lobby
from ..protocol.capabilities import DEVICES, MICROPHONE
from ..protocol.frames import CloseCode
from ..protocol.from_client import SensorsReport
from .directory import Directory, DisplayEntry
from .languages import Languages


class Admission:
    def __init__(
        self, hass: HomeAssistant, directory: Directory, languages: Languages, build: str
    ) -> None:
        self.lobby = Lobby(build)
        self.connections: dict[Connection, Display | None] = {}
        self._hass = hass
        self._directory = directory
        self._languages = languages
        self._build = build

    def track(self, connection: Connection) -> None:
        self.connections[connection] = None
        connection.on_close(lambda: self.connections.pop(connection))
        self.lobby.arrive(connection)

    def display_of(self, connection: Connection) -> Display | None:
        return self.connections.get(connection)

    async def async_admit(self, client: Client, token_hash: str) -> bool:
        """Connect a client to the display that its token opens. Say whether the token is known."""
        if (entry := self._entry_opened_by(token_hash)) is None:
            return False
        connection = client.connection
        self.lobby.leave(connection)
        await self._languages.async_load(entry, client)
        if entry.state is ConfigEntryState.LOADED and entry.runtime_data.prepare:
            await entry.runtime_data.prepare()
        # It may have been removed or paired anew meanwhile.
        entry = self._entry_opened_by(token_hash)
        device = entry and self._directory.device_of(entry)
        if not entry or entry.state is not ConfigEntryState.LOADED or not device or device.disabled:
            # Starting, reloading or disabled. The token stays good.
            connection.refuse("unavailable", "the display is not loaded", CloseCode.TRY_AGAIN_LATER)
        elif connection.is_open:
            self._connect(client, entry)
        return True

    async def async_change_language(self, client: Client, language: str) -> None:
        client.wanted_language = language
        if display := self.display_of(client.connection):
            await self._languages.async_apply(self._directory.entry_of(display))

    def change_capabilities(self, display: Display, claimed: list[str]) -> None:
        """Only those of sound and camera: what is on screen was routed by the others."""
        assert display.client is not None
        kept = display.client.capabilities - DEVICES
        display.client.capabilities = kept | DEVICES.intersection(claimed)
        self._keep_capabilities(display.client, self._directory.entry_of(display))
        display.follow_capabilities()

    def change_sensors(self, display: Display, report: SensorsReport) -> None:
        display.follow_sensors(report)
        entry, kinds = self._directory.entry_of(display), sorted(display.sensors.kinds)
        if kinds != entry.data.get(CONF_SENSORS, []):
            data = entry.data | {CONF_SENSORS: kinds}
            self._hass.config_entries.async_update_entry(entry, data=data)

    def close_all(self) -> None:
        for display in self._directory.displays.values():
            display.disconnect()
        for connection in self.connections:
            connection.close()

    def _entry_opened_by(self, token_hash: str) -> DisplayEntry | None:
        for entry in self._hass.config_entries.async_entries(DOMAIN, include_ignore=False):
            if hmac.compare_digest(entry.data[CONF_TOKEN_HASH], token_hash):
                return entry
        return None

    def _connect(self, client: Client, entry: DisplayEntry) -> None:
        display = self.connections[client.connection] = entry.runtime_data
        self._keep_capabilities(client, entry)
        display.connect(client, self._build, self._directory.identity_of(display))

    def _keep_capabilities(self, client: Client, entry: DisplayEntry) -> None:
        # Once a microphone was off, only the owner can make it live again, not a token.
        had_microphone = MICROPHONE in entry.data[CONF_CAPABILITIES]
        has_kept_microphone = had_microphone and MICROPHONE in client.capabilities
        changes = {
            CONF_CAPABILITIES: sorted(client.capabilities),
            CONF_MUTED: entry.data[CONF_MUTED] or not has_kept_microphone,
        }
        self._hass.config_entries.async_update_entry(entry, data=entry.data | changes)
        entry.runtime_data.microphone.mute(muted=entry.data[CONF_MUTED])
