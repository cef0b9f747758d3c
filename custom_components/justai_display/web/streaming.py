"""What responses with media share."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

from aiohttp import hdrs, web

INERT: dict[str, str] = {
    hdrs.CACHE_CONTROL: "no-store",
    # An SVG is a page if it is opened as one.
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "X-Content-Type-Options": "nosniff",
}


class Changing(Protocol):
    def listen(self, listener: Callable[[], None]) -> Callable[[], None]: ...


async def stream_while(
    request: web.BaseRequest,
    source: Changing,
    is_wanted: Callable[[], bool],
    writing: Awaitable[object],
) -> None:
    """Write a response until whoever asked no longer has a right to it."""

    def end_if_unwanted() -> None:
        if not is_wanted() and not right.expired():
            right.reschedule(0)

    stop_listening = source.listen(end_if_unwanted)
    try:
        async with asyncio.timeout(None) as right:
            await writing
    except TimeoutError, ConnectionError:
        # A client that has stopped reading would keep the response from ending.
        if request.transport and request.transport.get_write_buffer_size():
            request.transport.abort()
    finally:
        stop_listening()
