"""What a display draws while nothing is shown."""

import asyncio
from functools import partial
import logging

from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..displays.presentation import RESERVED, Ending, Layout, Lifetime, Options, Presentation
from ..document.model import Document, Part
from ..document.problems import InvalidDocument
from ..document.validation import validate
from ..sources.live_document import LiveDocument
from ..sources.photo_frame import PhotoFrame
from ..sources.source import Source
from ..sources.weather import WeatherSource
from .callers import calendars_beyond_the_idle_screen
from .errors import sentence
from .hub import DisplayEntry, Hub
from .plugin_registry import SIGNAL_PLUGINS
from .screen_options import ScreenOptions

_LOGGER = logging.getLogger(__name__)


class IdleScreen:
    def __init__(self, hub: Hub, entry: DisplayEntry) -> None:
        self._hub = hub
        self._entry = entry
        self._display = entry.runtime_data
        self._chosen = ScreenOptions()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        entry, hass = self._entry, self._hub.hass
        entry.async_on_unload(partial(self._display.stage.set_idle, None))
        entry.async_on_unload(entry.add_update_listener(self._async_follow_options))
        entry.async_on_unload(
            async_dispatcher_connect(hass, SIGNAL_PLUGINS, self._async_on_plugins)
        )
        self._rebuild()

    async def _async_follow_options(self, *_: object) -> None:
        if ScreenOptions.of(self._entry.options) != self._chosen:
            self._rebuild()

    async def _async_on_plugins(self) -> None:
        if self._chosen.idle == "document":
            self._rebuild()

    def _rebuild(self) -> None:
        self._chosen = ScreenOptions.of(self._entry.options)
        if self._task:
            self._task.cancel()
        self._task = self._entry.async_create_background_task(
            self._hub.hass, self._async_build(), "idle screen"
        )

    async def _async_build(self) -> None:
        name, content = "idle", await self._async_own_document()
        if content is None:
            name, content = "clock", await self._async_behind_the_clock()
        options = Options(RESERVED + name, layout=Layout.IDLE)
        self._display.stage.set_idle(
            Presentation(options, content, Lifetime(None, painted=True), settled=True)
            if content
            else None
        )
        self._display.stage.expel(Ending.NOT_ALLOWED, self._shows_a_calendar_no_longer_public)

    def _shows_a_calendar_no_longer_public(self, presentation: Presentation) -> bool:
        options, document = presentation.options, presentation.content.document
        if not options.author or options.audience.personal:
            return False
        return bool(calendars_beyond_the_idle_screen(document, self._display))

    async def _async_own_document(self) -> LiveDocument | None:
        hub = self._hub
        if self._chosen.idle != "document":
            return None
        try:
            document = await hub.hass.async_add_executor_job(
                validate, self._chosen.idle_document, hub.dialect
            )
        except InvalidDocument as invalid:
            # While Home Assistant starts, another integration may still register its component.
            if hub.hass.is_running:
                problem = invalid.problems[0]
                text = sentence(hub.hass, problem.code, problem.placeholders, "en")
                _LOGGER.warning("%s shows its clock instead: %s", self._display.name, text)
            return None
        return await LiveDocument.async_create(hub.house, document)

    async def _async_behind_the_clock(self) -> LiveDocument | None:
        house, chosen = self._hub.house, self._chosen
        sources: list[Source] = []
        if chosen.weather:
            written = {"type": "weather", "entity_id": chosen.weather, "forecast": []}
            sources.append(WeatherSource(house, validate(written, self._hub.dialect).roots[0]))
            await sources[0].async_load()
        if chosen.idle == "photos":
            part = Part("photo", "photo", "photo_folder", {}, None, frozenset(), (), 0)
            frame = PhotoFrame(
                house, part, chosen.photo_folder, chosen.photo_seconds, self._display
            )
            sources.append(frame)
        if not sources:
            return None
        document = Document(tuple(source.part for source in sources))
        return LiveDocument(house, document, {source.part.key: source for source in sources})
