"""Whether a display's own speaker is playing music, and not only a short sound."""

import asyncio
from collections.abc import Callable

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..displays.display import Display
from ..protocol.values import Channel

# Longer than a chime, and than the gap between two tracks.
_STEADY_SECONDS = 2


class OwnMusic:
    def __init__(self, hass: HomeAssistant, display: Display, changed: Callable[[], None]) -> None:
        self._hass = hass
        self._display = display
        self._changed = changed
        self._is_playing = False
        self._timer: asyncio.TimerHandle | None = None
        self._stop_listening = display.listen(self._check)

    @property
    def player(self) -> str | None:
        """The id of the display's media player, while it plays or is paused."""
        if not self._is_playing:
            return None
        entries = er.async_entries_for_device(er.async_get(self._hass), self._display.device_id)
        return next((one.entity_id for one in entries if one.domain == Platform.MEDIA_PLAYER), None)

    def stop(self) -> None:
        self._stop_listening()
        self._cancel_timer()

    def _check(self) -> None:
        playback = self._display.speaker.playing.get(Channel.MEDIA)
        if (playback is not None and not playback.is_film) == self._is_playing:
            self._cancel_timer()
        elif self._timer is None:
            self._timer = self._hass.loop.call_later(_STEADY_SECONDS, self._flip)

    def _flip(self) -> None:
        self._timer = None
        self._is_playing = not self._is_playing
        self._changed()

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
