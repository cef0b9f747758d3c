"""Builds every part once, and hands each what it needs. Only the entry points see all of it."""

import asyncio
from functools import partial

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from .assistant.assistant import AssistantAccess
from .components.binding import BindingContext
from .const import DOMAIN
from .devices.admission import Admission
from .devices.directory import Directory
from .devices.events import Events
from .devices.languages import Languages
from .displays.call_order import CallOrder
from .home.homes import Homes
from .house.clock import SIGNAL_CLOCK_SET, watch_the_clock
from .house.icons import Icons
from .house.state_texts import StateTexts
from .media.camera_feed import CameraFeeds
from .presenting.commands import Commands
from .presenting.loader import Loader
from .presenting.plugin_registry import PluginRegistry
from .presenting.presenter import Presenter
from .presenting.store import PresentationStore
from .presenting.updater import Updater
from .satellite.voice import Voice
from .settings.levels import Levels
from .settings.renames import follow_renames
from .settings.settings import Settings
from .timekeeping.timekeepers import Timekeepers
from .web.client_files import ClientFiles
from .web.dispatch import Dispatcher
from .web.https.service import Https
from .web.routes import async_start_serving
from .web.socket import serve_socket

RUNTIME: HassKey[Runtime] = HassKey(DOMAIN)


class Runtime:
    https: Https

    def __init__(self, hass: HomeAssistant, files: ClientFiles) -> None:
        self.files = files
        self.settings = Settings(hass)
        self.levels = Levels(hass)
        self.timekeepers = Timekeepers(hass)
        self.plugins = PluginRegistry(hass)

        state_texts, events, call_order = StateTexts(hass), Events(hass), CallOrder()
        self.loader = Loader(
            self.plugins, BindingContext(hass, state_texts, Icons(hass), CameraFeeds(hass))
        )
        self.directory = Directory(hass, self.settings, events)
        self.languages = Languages(hass, self.settings, state_texts)
        self.admission = Admission(hass, self.directory, self.languages, files.build)
        self.store = PresentationStore(hass, self.loader, self.settings.room, call_order)
        self.presenter = Presenter(self.directory, self.loader, call_order)
        self.homes = Homes(self.settings, self.loader, files.words)
        self.updater = Updater(self.directory, self.loader, call_order, events.closed_personal_ids)
        self.assistants = AssistantAccess(
            self.directory, self.settings, self.presenter, self.updater, self.timekeepers
        )
        self.voice = Voice(self.directory, self.settings, self.timekeepers)
        self._hass = hass

    async def async_start(self) -> None:
        hass = self._hass
        await asyncio.gather(
            self.settings.async_load(),
            self.levels.async_load(),
            self.store.async_load(),
            self.timekeepers.store.async_load(),
            self.plugins.async_reload(),
            self.loader.context.icons.async_load_paths(),
        )
        self.directory.start()
        self.voice.intercom.start()
        follow_renames(hass, self.settings)
        watch_the_clock(hass)
        async_dispatcher_connect(hass, SIGNAL_CLOCK_SET, self.store.save)
        hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STOP, self._on_stop)
        commands = Commands(self.directory, self.settings)
        dispatcher = partial(
            Dispatcher, self.directory, self.admission, self.presenter, commands, self.voice
        )
        socket = partial(serve_socket, self.directory, self.admission, dispatcher)
        self.https = await async_start_serving(
            self.directory, self.files, socket, self.voice.wake_words.serve
        )

    @callback
    def _on_stop(self, _: Event) -> None:
        """An open socket or stream would hold up the shutdown."""
        self.admission.close_all()
        self.store.save()


@singleton(RUNTIME, async_=True)
async def async_get_runtime(hass: HomeAssistant) -> Runtime:
    """Start once, from setup or from the pairing form."""
    runtime = Runtime(hass, await hass.async_add_executor_job(ClientFiles.read))
    await runtime.async_start()
    return runtime
