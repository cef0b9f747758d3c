"""Home Assistant's own words and icons for entity states."""

from collections.abc import Iterable, Iterator
from typing import Any

from homeassistant.core import HomeAssistant, State, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.icon import async_get_icons
from homeassistant.helpers.translation import async_get_translations
from homeassistant.loader import IntegrationNotFound, async_get_integration

from ..displays.protocol import LANGUAGES
from ..document.values import as_measurement
from .icons import read_icon_paths

# For domains that describe their states, and for integrations that describe their own entities.
_BY_DOMAIN = "entity_component"
_BY_INTEGRATION = "entity"


class Vocabulary:
    """Loaded ahead of time, so that a state change can be drawn without waiting."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._icon_paths: dict[str, str] = {}
        self._icons: dict[tuple[str, str], dict[str, Any]] = {}
        self._words: dict[str, dict[str, str]] = {language: {} for language in LANGUAGES}

    async def async_load_icons(self) -> None:
        self._icon_paths = await self._hass.async_add_executor_job(read_icon_paths)

    async def async_learn(self, entity_ids: Iterable[str]) -> None:
        registry = er.async_get(self._hass)
        for entity_id in entity_ids:
            await self.async_learn_domain(split_entity_id(entity_id)[0])
            if (entry := registry.async_get(entity_id)) and entry.translation_key:
                await self._async_learn(_BY_INTEGRATION, entry.platform)

    async def async_learn_domain(self, domain: str) -> None:
        await self._async_learn(_BY_DOMAIN, domain)

    async def _async_learn(self, category: str, integration: str) -> None:
        hass = self._hass
        if (category, integration) in self._icons:
            return
        try:  # It need not be set up yet: stored presentations resume while others still start.
            await async_get_integration(hass, integration)
        except IntegrationNotFound:
            self._icons[category, integration] = {}
            return
        for language, words in self._words.items():
            words.update(await async_get_translations(hass, language, category, [integration]))
        icons = await async_get_icons(hass, category, [integration])
        self._icons[category, integration] = icons.get(integration, {})

    def icon_path(self, name: object) -> str | None:
        return self._icon_paths.get(str(name).removeprefix("mdi:"))

    def words(self, state: State) -> object:
        """Return the state in every language, so that one tree serves all displays."""
        for category, integration, *steps in self._places(state):
            key = ".".join(("component", integration, category, *steps, "state", state.state))
            if key in self._words["en"]:
                return {"words": {lang: words.get(key) for lang, words in self._words.items()}}
        return state.state

    def icon_name(self, state: State) -> str | None:
        if icon := state.attributes.get("icon"):
            return str(icon)
        number = as_measurement(state.state)[0]
        for category, integration, *steps in self._places(state):
            icons: Any = self._icons.get((category, integration), {})
            for step in steps:
                icons = icons.get(step, {})
            ranges = icons.get("range", {}) if isinstance(number, int | float) else {}
            reached = [start for start in ranges if float(start) <= number]  # type: ignore[operator]
            if icon := (
                icons.get("state", {}).get(state.state)
                or (reached and ranges[max(reached, key=float)])
                or icons.get("default")
            ):
                return str(icon)
        return None

    def _places(self, state: State) -> Iterator[tuple[str, ...]]:
        """Say where a state may be described, the most specific place first."""
        entry = er.async_get(self._hass).async_get(state.entity_id)
        if entry and entry.translation_key:
            yield _BY_INTEGRATION, entry.platform, state.domain, entry.translation_key
        if device_class := state.attributes.get("device_class"):
            yield _BY_DOMAIN, state.domain, str(device_class)
        yield _BY_DOMAIN, state.domain, "_"
