"""The language in which each display gets Home Assistant's states."""

from homeassistant.core import HomeAssistant

from ..displays.client import Client
from ..house.state_texts import StateTexts
from ..settings.settings import Settings
from .directory import DisplayEntry


class Languages:
    """A display's setting comes first, then what its client asks for, then the house's."""

    def __init__(self, hass: HomeAssistant, settings: Settings, state_texts: StateTexts) -> None:
        self._hass = hass
        self._settings = settings
        self._state_texts = state_texts

    def follow(self, entry: DisplayEntry) -> None:
        def on_settings() -> None:
            entry.async_create_background_task(self._hass, self.async_apply(entry), "language")

        self._settings.follow_display(entry, on_settings)

    async def async_load(self, entry: DisplayEntry, client: Client) -> None:
        def wanted() -> str | None:
            return self._settings.of_display(entry).language or client.wanted_language

        asked = wanted()
        language = await self._state_texts.async_add_language(asked)
        if asked == wanted():  # Or a later choice has overtaken this one.
            client.language = language

    async def async_apply(self, entry: DisplayEntry) -> None:
        """Send what is on the screen again, if its language has changed."""
        display = entry.runtime_data
        if client := display.client:
            before = client.language
            await self.async_load(entry, client)
            if client.language != before:
                display.presentations.translate()
