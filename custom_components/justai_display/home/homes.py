"""The idle screens of all loaded displays."""

from collections.abc import Mapping
from functools import partial

from ..devices.directory import DisplayEntry
from ..presenting.loader import Loader
from ..settings.settings import Settings
from .choices import Choices
from .home_reader import HomeReader
from .idle_screen import IdleScreen
from .wake_script import WakeScript


class Homes:
    def __init__(
        self, settings: Settings, loader: Loader, words: Mapping[str, Mapping[str, str]]
    ) -> None:
        self.reader = HomeReader(settings.screens, loader, words)
        self.choices = Choices(settings.screens, loader)
        self.by_device: dict[str, IdleScreen] = {}
        self._settings = settings
        self._loader = loader

    def add(self, entry: DisplayEntry) -> None:
        device_id = entry.runtime_data.device_id
        screen = IdleScreen(entry, self._settings, self._loader, self.reader)
        self.by_device[device_id] = screen
        entry.async_on_unload(partial(self.by_device.__delitem__, device_id))
        screen.start()
        WakeScript(self._loader.context.hass, entry, self._settings).start()
