"""Where Home Assistant's translations and icons may describe a state."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from homeassistant.core import HomeAssistant, State, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.loader import IntegrationNotFound, async_get_integration

# For domains that describe their states, and for integrations that describe their own entities.
_BY_DOMAIN = "entity_component"
_BY_INTEGRATION = "entity"


class Section(NamedTuple):
    """One category of one integration's `strings.json` or `icons.json`."""

    category: str
    integration: str

    @classmethod
    def of_domain(cls, domain: str) -> Section:
        return cls(_BY_DOMAIN, domain)

    async def async_exists(self, hass: HomeAssistant) -> bool:
        """It need not be set up yet: stored presentations resume while others still start."""
        try:
            await async_get_integration(hass, self.integration)
        except IntegrationNotFound:
            return False
        return True


def sections_of(hass: HomeAssistant, entity_ids: Iterable[str]) -> set[Section]:
    registry = er.async_get(hass)
    sections = set()
    for entity_id in entity_ids:
        sections.add(Section.of_domain(split_entity_id(entity_id)[0]))
        if (entry := registry.async_get(entity_id)) and entry.translation_key:
            sections.add(Section(_BY_INTEGRATION, entry.platform))
    return sections


def places_of(hass: HomeAssistant, state: State) -> Iterator[tuple[Section, tuple[str, ...]]]:
    """Yield each section and the keys within it, the most specific first."""
    entry = er.async_get(hass).async_get(state.entity_id)
    if entry and entry.translation_key:
        yield Section(_BY_INTEGRATION, entry.platform), (state.domain, entry.translation_key)
    if device_class := state.attributes.get("device_class"):
        yield Section.of_domain(state.domain), (str(device_class),)
    yield Section.of_domain(state.domain), ("_",)
