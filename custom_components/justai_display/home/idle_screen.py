"""What a display draws while nothing is shown: its home screen, awake or at rest."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util.signal_type import SignalType, SignalTypeFormat

from ..components.live_document import LiveDocument
from ..const import DOMAIN
from ..devices.directory import DisplayEntry
from ..displays.presentation import RESERVED, Ending, Lifetime, Options, Presentation
from ..document.model import Document
from ..presenting.callers import calendars_beyond_the_idle_screen
from ..presenting.loader import Loader
from ..presenting.plugin_registry import SIGNAL_PLUGINS
from ..protocol.values import Layout
from ..settings.screens import SIGNAL_SCREENS
from ..settings.settings import Settings
from .home_reader import Home, HomeReader
from .missing_entities import report_missing
from .own_music import OwnMusic
from .room import Room
from .room_survey import RoomWatch, survey

SIGNAL_RESTING = SignalTypeFormat[bool](f"{DOMAIN}_resting_{{}}")
"""By device id: nobody has touched it for a while, or someone just has."""
SIGNAL_GO_HOME = SignalTypeFormat[()](f"{DOMAIN}_go_home_{{}}")
"""By device id: someone has asked for the first page of its home screen."""
SIGNAL_HOME = SignalType[()](f"{DOMAIN}_home")
"""The settings, room or documents of a display may have changed."""

_ID = f"{RESERVED}idle"
# Longer than a reload of the page, or a hiccup of the network.
AWAY_SECONDS = 30
_LONGEST_WAIT_SECONDS = 1


class IdleScreen:
    def __init__(
        self, entry: DisplayEntry, settings: Settings, loader: Loader, reader: HomeReader
    ) -> None:
        self.entry = entry
        self.room = Room()
        self.home: Home | None = None
        self.revision = 0
        """Counts the changes of `home`."""
        self._hass = loader.context.hass
        self._display = entry.runtime_data
        self._settings = settings
        self._loader = loader
        self._reader = reader
        self.language = self._hass.config.language
        """That of its client, or of the last one."""
        self._is_untouched = False
        self._is_outdated = True
        self._music = OwnMusic(self._hass, self._display, self._read_again)
        self._watch = RoomWatch(self._hass, self._on_room)
        self._reporting = ExitStack()
        self._task: asyncio.Task[None] | None = None
        self._absence: asyncio.TimerHandle | None = None
        self._is_put_away = False

    @property
    def is_at_rest(self) -> bool:
        return bool(self._is_untouched and self.home and self.home.at_rest)

    def start(self) -> None:
        display = self._display
        connect = partial(async_dispatcher_connect, self._hass)
        stops: list[Callable[[], None]] = [
            partial(display.presentations.set_idle, None),
            self._reporting.close,
            self._music.stop,
            self._watch.stop,
            self._stop_timing_absence,
            display.listen(self._follow_connection),
            display.listen(self._follow_language),
            connect(SIGNAL_PLUGINS, self._on_plugins),
            connect(SIGNAL_SCREENS, self._on_screen),
            connect(SIGNAL_RESTING.format(display.device_id), self._on_resting),
            connect(SIGNAL_GO_HOME.format(display.device_id), self._on_go_home),
        ]
        for stop in stops:
            self.entry.async_on_unload(stop)
        self._settings.follow_display(self.entry, self._read_again)
        self._read_again()

    @callback
    def _on_plugins(self) -> None:
        if self._settings.of_display(self.entry).idle in ("document", "screen"):
            self.home = None  # One with a template looks the same until it is rendered.
            self._read_again()

    @callback
    def _on_screen(self, screen_id: str) -> None:
        if self._settings.of_display(self.entry).screen == screen_id:
            self._read_again()

    @callback
    def _on_resting(self, is_untouched: bool) -> None:
        if is_untouched != self._is_untouched:
            self._is_untouched = is_untouched
            self._draw_again()

    @callback
    def _on_go_home(self) -> None:
        self._display.status.flash({"type": "home"})
        self._draw_again(keeps_page=False)

    def _on_room(self) -> None:
        if self._survey() != self.room:
            self._read_again()

    def _follow_connection(self) -> None:
        if self._display.client:
            self._stop_timing_absence()
            if self._is_put_away:  # It has connected just as the time ran out.
                self._take_out()
        elif self._absence is None and not self._is_put_away:
            self._absence = self._hass.loop.call_later(AWAY_SECONDS, self._put_away)

    def _stop_timing_absence(self) -> None:
        if self._absence:
            self._absence.cancel()
            self._absence = None

    def _put_away(self) -> None:
        """A TV that is off for most of the day need not follow the house meanwhile."""
        self._absence, self._is_put_away = None, True
        self._display.prepare = self._async_prepare
        self._draw_again()

    def _take_out(self) -> None:
        self._is_put_away, self._display.prepare = False, None
        self._draw_again(is_awaited=True)

    async def _async_prepare(self) -> None:
        """Or the page would draw its clock first."""
        self._take_out()
        assert self._task is not None
        await asyncio.wait([self._task], timeout=_LONGEST_WAIT_SECONDS)

    def _follow_language(self) -> None:
        """The room screen has the names of its pages written in."""
        client = self._display.client
        if client and client.language != self.language:
            self.language = client.language
            if self._settings.of_display(self.entry).idle == "room":
                self._read_again()

    def _survey(self) -> Room:
        chosen = self._settings.of_display(self.entry)
        if chosen.idle != "room":
            self._watch.stop()
            return Room(own_player=self._music.player)
        room = survey(self._hass, self._display.room.area_id, chosen, self._music.player)
        self._watch.follow(room)
        return room

    def _read_again(self) -> None:
        self._is_outdated = True
        self._draw_again()

    def _draw_again(self, *, keeps_page: bool = True, is_awaited: bool = False) -> None:
        if self._task:
            self._task.cancel()
        drawing = self._async_draw(keeps_page=keeps_page, is_awaited=is_awaited)
        self._task = self.entry.async_create_background_task(
            self._hass, drawing, "idle screen", eager_start=False
        )

    async def _async_draw(self, *, keeps_page: bool, is_awaited: bool) -> None:
        if self._is_outdated or self.home is None:
            await self._async_read()
        assert self.home is not None
        if self._is_put_away:
            self._display.presentations.set_idle(None)
            return
        document = (self._is_untouched and self.home.at_rest) or self.home.awake
        drawn = self._drawn()
        keeps_page &= not self._is_untouched
        page = _same_page(drawn, document) if drawn and keeps_page else None
        if drawn and drawn.document is document and drawn.page == page:
            return
        is_waking = drawn is not None and drawn.document is self.home.at_rest
        content = await self._loader.async_bind_saved(
            document, page, self._async_until_seen, is_awaited=is_awaited or is_waking
        )
        options, lifetime = Options(_ID, layout=Layout.IDLE), Lifetime(None, painted=True)
        self._display.presentations.set_idle(Presentation(options, content, lifetime, settled=True))

    async def _async_read(self) -> None:
        display, chosen = self._display, self._settings.of_display(self.entry)
        self._is_untouched &= chosen.rests_after_s is not None
        self.room = self._survey()
        home = await self._reader.async_read(display.name, chosen, self.room, self.language)
        self._is_outdated = False
        if home != self.home:
            self._take(home)
        async_dispatcher_send(self._hass, SIGNAL_HOME)

    def _take(self, home: Home) -> None:
        """What has not changed goes on as it is: a new lamp does not restart the photos."""
        if self.home and self.home.awake == home.awake:
            home = home._replace(awake=self.home.awake)
        if self.home and self.home.at_rest == home.at_rest:
            home = home._replace(at_rest=self.home.at_rest)
        self.home = home
        self.revision += 1
        display = self._display
        display.home_entities = frozenset(map(str, home.awake.references("entity")))
        display.presentations.expel(Ending.NOT_ALLOWED, self._shows_a_calendar_no_longer_public)
        self._reporting.close()
        named = {str(one) for document in home if document for one in document.references("entity")}
        self._reporting.callback(report_missing(self._hass, display, named))

    def _drawn(self) -> LiveDocument | None:
        idle = self._display.presentations.idle
        return idle.content if idle and isinstance(idle.content, LiveDocument) else None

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


def _same_page(drawn: LiveDocument, document: Document) -> str | None:
    """Whoever is on a page stays there, though others come and go before it."""
    if drawn.document is document or (page := drawn.document.parts.get(drawn.page or "")) is None:
        return drawn.page
    same = (one for one in document.parts.values() if one.written == page.written)
    return next((one.key for one in same if one.type == page.type), None)
