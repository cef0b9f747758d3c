"""Which model a display listens with. It is kept in the display's config entry."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ...const import CONF_WAKE_WORD
from ...devices.directory import DisplayEntry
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
