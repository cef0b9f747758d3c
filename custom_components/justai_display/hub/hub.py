"""The paired displays, kept in step with Home Assistant's entries, devices and areas."""

import asyncio
from functools import partial
import hmac
import time

from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalType

from ..const import CONF_AREA_ID, CONF_CAPABILITIES, CONF_MUTED, CONF_TOKEN_HASH, DOMAIN
from ..displays.call_order import CallOrder
from ..displays.connection import Connection
from ..displays.display import Display
from ..displays.pairing import Lobby
from ..displays.presentation import Ending, Options
from ..displays.protocol import MICROPHONE, CloseCode, Message
from ..document.validation import Dialect
from ..sources.camera_feed import CameraFeeds
from ..sources.source import House
from ..sources.vocabulary import Vocabulary
from .clock import SIGNAL_CLOCK_SET, watch_the_clock
from .controls import async_control
from .events import Events
from .levels import Levels
from .memory import Memory
from .plugin_registry import PluginRegistry
from .reports import Reports
from .rooms import Policy, Rooms
from .settings import Settings

type DisplayEntry = ConfigEntry[Display]

HUB: HassKey[Hub] = HassKey(DOMAIN)
SIGNAL_DISPLAYS = SignalType[()](f"{DOMAIN}_displays")
"""A display was added or removed."""


class Hub:
    def __init__(self, hass: HomeAssistant, build: str) -> None:
        self.hass = hass
        self.build = build
        self.lobby = Lobby(build)
        self.rooms = Rooms(hass)
        self.settings = Settings(hass)
        self.levels = Levels(hass)
        self.plugins = PluginRegistry(hass)
        self.house = House(hass, Vocabulary(hass), CameraFeeds(hass))
        self.call_order = CallOrder()
        self.memory = Memory(hass, self.house, self.rooms, self.call_order)
        self.reports = Reports()
        self.displays: dict[str, Display] = {}
        """By device id."""
        self.connections: dict[Connection, Display | None] = {}
        """Every open socket, and the display that it speaks for."""
        self._entries: dict[str, DisplayEntry] = {}
        self.events = Events(hass, self.reports)

    @property
    def dialect(self) -> Dialect:
        return Dialect(self.plugins.plugins, dt_util.get_default_time_zone())

    async def async_start(self) -> None:
        await asyncio.gather(
            self.rooms.async_load(),
            self.settings.async_load(),
            self.levels.async_load(),
            self.memory.async_load(),
            self.plugins.async_reload(),
            self.house.vocabulary.async_load_icons(),
        )
        bus = self.hass.bus
        bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._on_device, self._is_ours)
        bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._on_area)
        bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._on_area)
        bus.async_listen_once(EVENT_HOMEASSISTANT_STOP, self._on_stop)
        watch_the_clock(self.hass)
        async_dispatcher_connect(self.hass, SIGNAL_CLOCK_SET, self.memory.save)

    def device_of(self, entry: DisplayEntry) -> dr.DeviceEntry | None:
        identifier = (DOMAIN, entry.entry_id)
        return dr.async_get(self.hass).async_get_device_by_identifier(identifier, entry.entry_id)

    def add(self, entry: DisplayEntry) -> Display:
        registry = dr.async_get(self.hass)
        is_new = self.device_of(entry) is None
        device = registry.async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={(DOMAIN, entry.entry_id)},
            manufacturer="JuStAI",
            model="Browser display",
            name=entry.title,
        )
        if is_new and self.rooms.get(entry.data.get(CONF_AREA_ID)).area_id:
            registry.async_update_device(device.id, area_id=entry.data[CONF_AREA_ID])
        capabilities = frozenset(entry.data[CONF_CAPABILITIES])
        display = Display(device.id, entry.title, capabilities, self.events)
        display.microphone.mute(muted=entry.data[CONF_MUTED])
        display.handle("dismiss", partial(self._dismiss, display))
        display.handle("control", partial(self._control, entry, display))
        self.displays[device.id] = display
        self._entries[device.id] = entry
        self._refresh(display)
        async_dispatcher_send(self.hass, SIGNAL_DISPLAYS)
        return display

    def remove(self, display: Display) -> None:
        del self.displays[display.device_id], self._entries[display.device_id]
        display.stage.close(Ending.UNLOADED)
        display.disconnect()
        display.lens.see(None)
        async_dispatcher_send(self.hass, SIGNAL_DISPLAYS)

    def track(self, connection: Connection) -> None:
        self.connections[connection] = None
        connection.on_close(lambda: self._forget(connection))
        self.lobby.arrive(connection)

    def admit(self, connection: Connection, token_hash: str) -> bool:
        """Connect a socket to the display that its token opens. Say whether the token is known."""
        entries = self.hass.config_entries.async_entries(DOMAIN, include_ignore=False)
        entry = next(
            (one for one in entries if hmac.compare_digest(one.data[CONF_TOKEN_HASH], token_hash)),
            None,
        )
        if entry is None:
            return False
        self.lobby.leave(connection)
        device = self.device_of(entry)
        if entry.state is not ConfigEntryState.LOADED or device is None or device.disabled:
            # Starting, reloading or disabled. The token stays good.
            connection.refuse("unavailable", "the display is not loaded", CloseCode.TRY_AGAIN_LATER)
        elif connection.is_open:
            display = self.connections[connection] = self.displays[device.id]
            # Once a microphone was off, only the owner can make it live again, not a token.
            has_kept_microphone = MICROPHONE in connection.capabilities.intersection(
                entry.data[CONF_CAPABILITIES]
            )
            changes = {
                CONF_CAPABILITIES: sorted(connection.capabilities),
                CONF_MUTED: entry.data[CONF_MUTED] or not has_kept_microphone,
            }
            self.hass.config_entries.async_update_entry(entry, data=entry.data | changes)
            display.microphone.mute(muted=entry.data[CONF_MUTED])
            ready = {"type": "ready", "build": self.build, "time": time.time()}
            display.connect(connection, ready | self._settings(display))
        return True

    def set_policy(self, area_id: str, policy: Policy) -> None:
        self.rooms.set_policy(area_id, policy)
        self._on_area()

    def close_everywhere(self, options: Options, ending: Ending) -> None:
        """Close what one call showed, on all the displays that it reached."""
        for display in self.displays.values():
            self.call_order.close(display, lambda other: other.call == options.call)
            display.stage.close(ending, lambda one: one.options.call == options.call)
        self.reports.flush()

    def _dismiss(self, display: Display, message: Message) -> None:
        if presentation := display.stage.pressed(message):
            self.close_everywhere(presentation.options, Ending.DISMISSED)

    def _control(self, entry: DisplayEntry, display: Display, message: Message) -> None:
        change = async_control(self.hass, display, message)
        entry.async_create_background_task(self.hass, change, "display control")

    def _forget(self, connection: Connection) -> None:
        del self.connections[connection]

    def _settings(self, display: Display) -> Message:
        time_zone = self.hass.config.time_zone
        return {"name": display.name, "room": display.room.name, "time_zone": time_zone}

    def _refresh(self, display: Display) -> None:
        if (device := dr.async_get(self.hass).async_get(display.device_id)) is None:
            return
        display.name = device.name_by_user or device.name or display.name
        display.move(self.rooms.get(dr.async_get_effective_area_id(self.hass, device)))
        if device.disabled:
            display.disconnect(CloseCode.TRY_AGAIN_LATER)
        elif (connection := display.connection) and "settings" in connection.extensions:
            connection.send({"type": "settings"} | self._settings(display))

    @callback
    def _is_ours(self, data: dr.EventDeviceRegistryUpdatedData) -> bool:
        return data["device_id"] in self.displays

    @callback
    def _on_device(self, event: Event[dr.EventDeviceRegistryUpdatedData]) -> None:
        display = self.displays[event.data["device_id"]]
        if event.data["action"] != "remove":
            self._refresh(display)
            return
        entry_id = self._entries[display.device_id].entry_id
        self.hass.async_create_task(self.hass.config_entries.async_remove(entry_id))

    @callback
    def _on_area(self, _: object = None) -> None:
        self.rooms.forget_removed_areas()
        for display in self.displays.values():
            self._refresh(display)

    @callback
    def _on_stop(self, _: Event) -> None:
        """An open socket or stream would hold up the shutdown."""
        for display in self.displays.values():
            display.disconnect()
        for connection in self.connections:
            connection.close()
        self.memory.save()
