"""What the built-in sentences answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN
from .time_words import TIME_WORDS


@dataclass(frozen=True)
class Replies:
    language: str
    _texts: Mapping[str, str]

    @classmethod
    async def async_in(cls, hass: HomeAssistant, spoken_language: str) -> Self:
        """It loads the sentences of refusals too."""
        language = spoken_language[:2] if spoken_language[:2] in TIME_WORDS else "en"
        await async_get_translations(hass, language, "exceptions", [DOMAIN])
        return cls(language, await async_get_translations(hass, language, "common", [DOMAIN]))

    def say(self, key: str, **placeholders: str) -> str:
        return self._texts[f"component.{DOMAIN}.common.{key}"].format_map(placeholders)
