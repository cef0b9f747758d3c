"""The loaded displays, kept in step with Home Assistant's entries, devices and areas."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..const import CONF_AREA_ID, CONF_CAPABILITIES, CONF_MUTED, CONF_SENSORS, DOMAIN
from ..displays.display import Display, Observer
from ..displays.presentation import Ending
from ..displays.routing import Room
from ..protocol.frames import CloseCode
from ..protocol.to_client import Identity
from ..settings.settings import SIGNAL_SETTINGS, Settings

type DisplayEntry = ConfigEntry[Display]

SIGNAL_DISPLAYS = SignalType[()](f"{DOMAIN}_displays")
"""A display was added or removed."""


class Directory:
    def __init__(self, hass: HomeAssistant, settings: Settings, observer: Observer) -> None:
        self.hass = hass
        self.displays: dict[str, Display] = {}
        """By device id."""
        self._settings = settings
        self._observer = observer
        self._entries: dict[str, DisplayEntry] = {}

    def start(self) -> None:
        bus = self.hass.bus
        bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._on_device, self._is_ours)
        bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._refresh_all)
        bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._refresh_all)
        async_dispatcher_connect(self.hass, SIGNAL_SETTINGS, self._refresh_all)

    def room(self, area_id: str | None) -> Room:
        return self._settings.room(area_id)

    def device_of(self, entry: DisplayEntry) -> dr.DeviceEntry | None:
        identifier = (DOMAIN, entry.entry_id)
        return dr.async_get(self.hass).async_get_device_by_identifier(identifier, entry.entry_id)

    def entry_of(self, display: Display) -> DisplayEntry:
        return self._entries[display.device_id]

    def identity_of(self, display: Display) -> Identity:
        chosen = self._settings.of_display(self.entry_of(display))
        return Identity(
            name=display.name,
            room=display.room.name,
            time_zone=self.hass.config.time_zone,
            language=chosen.language,
            time_format=chosen.time_format,
            number_format=chosen.number_format,
            has_pin=display.has_pin,
            rest_s=chosen.rests_after_s,
        )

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
        if is_new and self.room(entry.data.get(CONF_AREA_ID)).area_id:
            registry.async_update_device(device.id, area_id=entry.data[CONF_AREA_ID])
        capabilities = frozenset(entry.data[CONF_CAPABILITIES])
        display = Display(device.id, entry.title, capabilities, self._observer)
        display.microphone.mute(muted=entry.data[CONF_MUTED])
        display.sensors.kinds = frozenset(entry.data.get(CONF_SENSORS, ()))
        self.displays[device.id] = display
        self._entries[device.id] = entry
        self._refresh(display)
        self._settings.follow_display(entry, lambda: self._refresh(display))
        async_dispatcher_send(self.hass, SIGNAL_DISPLAYS)
        return display

    def remove(self, display: Display) -> None:
        del self.displays[display.device_id], self._entries[display.device_id]
        display.presentations.close(Ending.UNLOADED)
        display.disconnect()
        display.camera.see(None)
        async_dispatcher_send(self.hass, SIGNAL_DISPLAYS)

    def _refresh(self, display: Display) -> None:
        if (device := dr.async_get(self.hass).async_get(display.device_id)) is None:
            return
        display.name = device.name_by_user or device.name or display.name
        display.has_pin = self._settings.of_display(self.entry_of(display)).pin_hash is not None
        display.move(self.room(dr.async_get_effective_area_id(self.hass, device)))
        if device.disabled:
            display.disconnect(CloseCode.TRY_AGAIN_LATER)
        elif display.client:
            display.client.send({"type": "settings", **self.identity_of(display)})

    @callback
    def _refresh_all(self, _: object = None) -> None:
        self._settings.forget_removed_areas()
        for display in self.displays.values():
            self._refresh(display)

    @callback
    def _is_ours(self, data: dr.EventDeviceRegistryUpdatedData) -> bool:
        return data["device_id"] in self.displays

    @callback
    def _on_device(self, event: Event[dr.EventDeviceRegistryUpdatedData]) -> None:
        display = self.displays[event.data["device_id"]]
        if event.data["action"] != "remove":
            self._refresh(display)
            return
        entry_id = self.entry_of(display).entry_id
        self.hass.async_create_task(self.hass.config_entries.async_remove(entry_id))
