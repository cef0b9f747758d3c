"""Which model a display listens with. It is kept in the display's config entry."""

from collections.abc import Callable
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ...const import CONF_WAKE_WORD
from ...devices.directory import DisplayEntry
from ...protocol.to_client import WakeWord
from .folder import Model
from .library import SIGNAL_WAKE_WORDS, WakeWords

_LEFT_TO_HOME_ASSISTANT: Final = ""


def chosen_model(wake_words: WakeWords, entry: DisplayEntry) -> Model | None:
    """If its file is gone, another stands in, rather than that the room's sound is sent all day."""
    chosen = entry.data.get(CONF_WAKE_WORD)
    if chosen == _LEFT_TO_HOME_ASSISTANT:
        return None
    return wake_words.models.get(chosen or "") or wake_words.default(None)


def choose_model(hass: HomeAssistant, entry: DisplayEntry, model_id: str | None) -> None:
    """With None, Home Assistant's engine listens."""
    data = entry.data | {CONF_WAKE_WORD: model_id or _LEFT_TO_HOME_ASSISTANT}
    hass.config_entries.async_update_entry(entry, data=data)
    async_dispatcher_send(hass, SIGNAL_WAKE_WORDS)


class DeviceModel:
    """The model that a display's page runs, for as long as it can."""

    def __init__(self, hass: HomeAssistant, entry: DisplayEntry, wake_words: WakeWords) -> None:
        self._hass = hass
        self._entry = entry
        self._display = entry.runtime_data
        self._wake_words = wake_words

    @property
    def in_use(self) -> Model | None:
        return None if self._display.microphone.has_wake_word_failed else self._given

    def follow(self, engines_word: Callable[[], str | None]) -> None:
        """Give the page the model that is chosen for it."""
        wake_words = self._wake_words
        if self._can_run_one:
            wake_words.note_interest(self._display.device_id, could_listen=True)
        # The first model is written down, so that one that is added later does not change the word.
        if CONF_WAKE_WORD not in self._entry.data and wake_words.models:
            first = wake_words.default(engines_word())
            choose_model(self._hass, self._entry, first.id if first else None)
        model = self._given
        wake_word = WakeWord(phrase=model.phrase, url=model.url) if model else None
        self._display.microphone.listen_for(wake_word)

    def stop(self) -> None:
        self._wake_words.note_interest(self._display.device_id, could_listen=False)
        self._display.microphone.listen_for(None)

    @property
    def _can_run_one(self) -> bool:
        client = self._display.client
        return client is not None and "wake_word" in client.extensions

    @property
    def _given(self) -> Model | None:
        return chosen_model(self._wake_words, self._entry) if self._can_run_one else None
