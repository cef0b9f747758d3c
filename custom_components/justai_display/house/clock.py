"""Notices when the machine's clock is set, as it is soon after a boot with no battery."""

import asyncio
from datetime import timedelta
import time

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN

SIGNAL_CLOCK_SET = SignalType[()](f"{DOMAIN}_clock_set")

_CHECK_INTERVAL = timedelta(seconds=5)
_NOTICEABLE_SECONDS = 2


def wall_clock_offset() -> float:
    """Return what turns the event loop's time into seconds since 1970."""
    return time.time() - asyncio.get_running_loop().time()


def watch_the_clock(hass: HomeAssistant) -> None:
    known = wall_clock_offset()

    @callback
    def check(_: object) -> None:
        nonlocal known
        offset = wall_clock_offset()
        if abs(offset - known) > _NOTICEABLE_SECONDS:
            known = offset
            async_dispatcher_send(hass, SIGNAL_CLOCK_SET)

    async_track_time_interval(hass, check, _CHECK_INTERVAL, cancel_on_shutdown=True)
