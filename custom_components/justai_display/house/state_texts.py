"""Home Assistant's own words for entity states, in the languages of the displays."""

from collections.abc import Iterable
from functools import partial

from homeassistant.core import HomeAssistant, State
from homeassistant.generated.languages import LANGUAGES
from homeassistant.helpers.translation import async_get_cached_translations, async_get_translations
from homeassistant.util.language import matches

from ..protocol.values import Translated
from .state_places import Section, places_of

_FALLBACK = "en"


class StateTexts:
    """Loaded ahead of time, so that a state change can be drawn without waiting."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._languages = {_FALLBACK}
        self._sections: set[Section] = set()

    async def async_add_language(self, wanted: str | None) -> str:
        """Return the nearest of Home Assistant's languages, or else that of the house."""
        nearest = matches(wanted, LANGUAGES) if wanted else []
        language = nearest[0] if nearest else self._hass.config.language
        self._languages.add(language)
        await self._async_fetch([language], list(self._sections))
        return language

    async def async_load(self, sections: Iterable[Section]) -> None:
        found = [one for one in sections if await one.async_exists(self._hass)]
        self._sections.update(found)
        await self._async_fetch(list(self._languages), found)

    def of(self, state: State) -> Translated | str:
        return self._find(state, "state", state.state) or state.state

    def of_attribute(self, state: State, name: str, value: str) -> Translated | str:
        return self._find(state, "state_attributes", name, "state", value) or value

    def name_of_attribute(self, state: State, name: str) -> Translated | str:
        spelled = name.replace("_", " ")
        return self._find(state, "state_attributes", name, "name") or spelled.capitalize()

    def _find(self, state: State, *ending: str) -> Translated | None:
        for section, steps in places_of(self._hass, state):
            prefix = f"component.{section.integration}.{section.category}"
            key = ".".join((prefix, *steps, *ending))
            if key in self._texts(section, _FALLBACK):
                return Translated(key, partial(self._look_up, section))
        return None

    async def _async_fetch(self, languages: list[str], sections: list[Section]) -> None:
        """Home Assistant keeps what it has read, so this waits only the first time."""
        for language in languages:
            for category, integration in sections:
                await async_get_translations(self._hass, language, category, [integration])

    def _texts(self, section: Section, language: str) -> dict[str, str]:
        return async_get_cached_translations(self._hass, language, *section)

    def _look_up(self, section: Section, key: str, language: str) -> str:
        return self._texts(section, language).get(key) or self._texts(section, _FALLBACK)[key]
