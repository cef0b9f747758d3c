"""From a display's settings to the documents that it draws by itself."""

from collections.abc import Mapping
from dataclasses import replace
import logging
from typing import NamedTuple

from homeassistant.core import HomeAssistant

from ..components import control
from ..components.registry import COMPONENTS
from ..document.model import Document, Fields
from ..document.problems import InvalidDocument
from ..document.rules import ValidationRules
from ..document.typed_yaml import read_yaml
from ..document.validation import is_quick, validate
from ..errors import sentence
from ..presenting.loader import Loader
from ..settings.display import DisplaySettings
from ..settings.screens import Screens
from .resting import resting_screen
from .room import Room
from .room_screen import room_screen

_LOGGER = logging.getLogger(__name__)


class Home(NamedTuple):
    awake: Document
    at_rest: Document | None = None
    """With none, it stays as it is."""


class HomeReader:
    def __init__(
        self, screens: Screens, loader: Loader, words: Mapping[str, Mapping[str, str]]
    ) -> None:
        self._hass: HomeAssistant = loader.context.hass
        self._screens = screens
        self._loader = loader
        self._words = words

    def room_screen(self, room: Room, chosen: DisplaySettings, language: str) -> Fields | None:
        words = self._words.get(language.partition("-")[0], self._words["en"])
        return room_screen(room, chosen, words)

    async def async_read(
        self, name: str, chosen: DisplaySettings, room: Room, language: str
    ) -> Home:
        """`name` is the display's, for the log."""
        if chosen.is_always_at_rest:
            playing = room.own_player and control.COMPONENT.written(entity_id=room.own_player)
            return Home(await self._async_ours(playing or resting_screen(chosen, chosen.weather)))
        weather = room.weather if chosen.idle == "room" else chosen.weather
        awake = await self._async_awake(name, chosen, room, language)
        awake = awake or await self._async_ours(
            resting_screen(replace(chosen, rest="clock"), weather)
        )
        if chosen.rest not in ("clock", "photos"):
            return Home(awake)
        return Home(awake, await self._async_ours(resting_screen(chosen, weather, awake)))

    async def _async_awake(
        self, name: str, chosen: DisplaySettings, room: Room, language: str
    ) -> Document | None:
        hass = self._hass
        try:
            if chosen.idle == "room":
                raw = await hass.async_add_executor_job(self.room_screen, room, chosen, language)
                return await self._async_ours(raw) if raw else None
            return await self._loader.async_read_saved(await self._async_written(chosen))
        except InvalidDocument as invalid:
            # While Home Assistant starts, another integration may still register its component.
            if hass.is_running:
                problem = invalid.problems[0]
                text = sentence(hass, problem.code, problem.placeholders, "en")
                _LOGGER.warning("%s shows its clock instead: %s", name, text)
            return None

    async def _async_written(self, chosen: DisplaySettings) -> object:
        if chosen.idle == "document":
            return chosen.idle_document
        screen = self._screens.by_id.get(chosen.screen or "")
        return await self._hass.async_add_executor_job(read_yaml, screen.yaml) if screen else []

    async def _async_ours(self, raw: Fields) -> Document:
        """A name in it that looks like a template is text."""
        rules = ValidationRules(COMPONENTS)
        if is_quick(raw, COMPONENTS):
            return validate(raw, rules)
        return await self._hass.async_add_executor_job(validate, raw, rules)
