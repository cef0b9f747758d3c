"""Subscriptions of the panel, which last until it unsubscribes or goes away."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.core import callback
from homeassistant.helpers.typing import VolDictType
import probatio

type Send = Callable[[object], None]
type Listener = Callable[..., None]

LANGUAGE: VolDictType = {
    probatio.Optional("language", default="en"): probatio.All(str, probatio.Length(max=35))
}


def subscribe(
    connection: ActiveConnection, message: dict[str, Any], run: Callable[[Send], Awaitable[None]]
) -> None:
    async def keep_running() -> None:
        await run(partial(connection.send_event, message["id"]))

    connection.send_result(message["id"])
    task = connection.hass.async_create_background_task(keep_running(), message["type"])
    connection.subscriptions[message["id"]] = task.cancel


async def async_until_told(listen: Callable[[Listener], list[Callable[[], None]]]) -> None:
    """`listen` adds a listener wherever news can come from, and returns what removes it."""
    is_told = asyncio.Event()
    with ExitStack() as listening:
        for stop in listen(callback(lambda *_: is_told.set())):
            listening.callback(stop)
        await is_told.wait()


async def async_keep_telling(
    describe: Callable[[], object],
    listen: Callable[[Listener], list[Callable[[], None]]],
    send: Send,
) -> None:
    """Send a description now, and whenever it has changed. News that come together are one."""
    sent: object = ...
    while True:
        if (described := describe()) != sent:
            send(sent := described)
        await async_until_told(listen)
