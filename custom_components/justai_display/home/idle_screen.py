"""What a display draws while nothing is shown."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
import logging

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..components import control, idle_clock, photo_frame, weather_line
from ..components.live_document import LiveDocument
from ..components.registry import COMPONENTS
from ..devices.directory import DisplayEntry
from ..displays.presentation import RESERVED, Ending, Lifetime, Options, Presentation
from ..document.model import Document, Fields
from ..document.problems import InvalidDocument
from ..document.rules import ValidationRules
from ..document.validation import validate
from ..errors import sentence
from ..presenting.callers import calendars_beyond_the_idle_screen
from ..presenting.loader import Loader
from ..presenting.plugin_registry import SIGNAL_PLUGINS
from ..protocol.values import Layout
from ..settings.display import DisplaySettings
from ..settings.settings import Settings
from .missing_entities import report_missing
from .own_music import OwnMusic

_LOGGER = logging.getLogger(__name__)

_ID = f"{RESERVED}idle"


def resting_document(chosen: DisplaySettings) -> Fields:
    """The clock, by itself or in front of photos."""
    weather = [weather_line.COMPONENT.written(entity_id=chosen.weather)] if chosen.weather else []
    clock = idle_clock.COMPONENT.written(children=weather)
    if chosen.idle != "photos":
        return clock
    return photo_frame.COMPONENT.written(
        folder=chosen.photo_folder, seconds=chosen.photo_seconds, children=[clock]
    )


class IdleScreen:
    def __init__(
        self, hass: HomeAssistant, entry: DisplayEntry, settings: Settings, loader: Loader
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._display = entry.runtime_data
        self._settings = settings
        self._loader = loader
        self._music = OwnMusic(hass, self._display, self._on_music)
        self._task: asyncio.Task[None] | None = None
        self._stop_reporting: Callable[[], None] = lambda: None

    def start(self) -> None:
        entry = self._entry
        entry.async_on_unload(partial(self._display.presentations.set_idle, None))
        entry.async_on_unload(
            async_dispatcher_connect(self._hass, SIGNAL_PLUGINS, self._async_on_plugins)
        )
        entry.async_on_unload(lambda: self._stop_reporting())  # noqa: PLW0108 - It is replaced.
        entry.async_on_unload(self._music.stop)
        self._settings.follow_display(entry, self._rebuild)
        self._rebuild()

    async def _async_on_plugins(self) -> None:
        if self._settings.of_display(self._entry).idle == "document":
            self._rebuild()

    def _on_music(self) -> None:
        """A screen of the owner's own has the player only if they have put it there."""
        if self._settings.of_display(self._entry).idle != "document":
            self._rebuild()

    def _rebuild(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._entry.async_create_background_task(
            self._hass, self._async_build(), "idle screen"
        )

    async def _async_build(self) -> None:
        chosen = self._settings.of_display(self._entry)
        document = await self._async_own_document(chosen)
        if document is None:
            player = self._music.player if chosen.idle != "document" else None
            raw = (
                control.COMPONENT.written(entity_id=player) if player else resting_document(chosen)
            )
            document = validate(raw, ValidationRules(COMPONENTS))
        loader = self._loader
        context = replace(loader.context, until_seen=self._async_until_seen, rules=loader.rules)
        content = await LiveDocument.async_create(context, document)
        options, lifetime = Options(_ID, layout=Layout.IDLE), Lifetime(None, painted=True)
        presentations = self._display.presentations
        presentations.set_idle(Presentation(options, content, lifetime, settled=True))
        presentations.expel(Ending.NOT_ALLOWED, self._shows_a_calendar_no_longer_public)
        self._stop_reporting()
        entity_ids = list(map(str, document.references("entity")))
        self._stop_reporting = report_missing(self._hass, self._display, entity_ids)

    async def _async_own_document(self, chosen: DisplaySettings) -> Document | None:
        if chosen.idle != "document":
            return None
        hass = self._hass
        try:
            return await self._loader.async_read_saved(chosen.idle_document)
        except InvalidDocument as invalid:
            # While Home Assistant starts, another integration may still register its component.
            if hass.is_running:
                problem = invalid.problems[0]
                text = sentence(hass, problem.code, problem.placeholders, "en")
                _LOGGER.warning("%s shows its clock instead: %s", self._display.name, text)
            return None

    async def _async_until_seen(self) -> tuple[int, int]:
        display = self._display
        await display.until(lambda: display.presentations.idle in display.presentations.front)
        assert display.client is not None
        return display.client.screen

    def _shows_a_calendar_no_longer_public(self, presentation: Presentation) -> bool:
        options, document = presentation.options, presentation.content.document
        if not options.author or options.audience.personal:
            return False
        return bool(calendars_beyond_the_idle_screen(document, self._display))
