"""What can be counted, or broken, only from inside Home Assistant."""

import asyncio
import ctypes
import gc
import os
from pathlib import Path
import signal
import sys
from typing import Any

from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers.dispatcher import DATA_DISPATCHER

DOMAIN = "soak_probe"


async def async_setup(hass: HomeAssistant, config: object) -> bool:
    hass.services.async_register(DOMAIN, "count", _count, supports_response=SupportsResponse.ONLY)
    hass.services.async_register(DOMAIN, "die_while_writing", _die_while_writing)
    return True


async def _count(call: ServiceCall) -> ServiceResponse:
    gc.collect()
    # glibc keeps up to 100 MB that decoding photos has freed, which would drown a leak.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    objects = gc.get_objects()
    modules = (str(type(one).__module__) for one in objects)
    data: dict[Any, Any] = call.hass.data
    followers = data["track_state_change_data"].callbacks.values()
    return {
        "objects": len(objects),
        "own_objects": sum("justai_display" in module for module in modules),
        "tasks": len(asyncio.all_tasks()),
        "listeners": sum(call.hass.bus.async_listeners().values())
        + sum(map(len, [*followers, *data[DATA_DISPATCHER].values()])),
    }


async def _die_while_writing(call: ServiceCall) -> None:
    """A signal from outside would hardly ever hit a write, so catch one and leave half of it."""
    store = call.data["store"]

    def die(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "os.rename" and Path(arguments[1]).name == store:
            os.truncate(arguments[0], Path(arguments[0]).stat().st_size // 2)
            signal.raise_signal(signal.SIGKILL)

    sys.addaudithook(die)
