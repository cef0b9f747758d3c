"""A TCP relay to Home Assistant that can fail as a network does."""

import asyncio
from contextlib import suppress
from typing import Self

from .home_assistant import HomeAssistant
from .ports import LOOPBACK

_NOT_FOUND = b"HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n404: Not Found"


class Cable:
    """Use it with `async with`."""

    def __init__(self, ha: HomeAssistant) -> None:
        self.drops_traffic = False
        """Lose everything, closes included."""
        self.answers_404 = False
        """While it is unplugged, answer as a Home Assistant that has yet to load us."""
        self.streams: set[asyncio.StreamWriter] = set()
        """The browser's ends of the connections that have carried a camera's frames."""
        self.bytes_per_second: int | None = None
        """Slows each connection down."""
        self._is_plugged = True
        self._ha = ha
        self._ends: list[asyncio.StreamWriter] = []

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._relay, LOOPBACK, 0)
        self.url = f"http://{LOOPBACK}:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        self.unplug()

    def unplug(self) -> None:
        """End every connection, and turn new ones away."""
        self._is_plugged = False
        while self._ends:
            self._ends.pop().transport.abort()

    def plug(self) -> None:
        self._is_plugged = True

    def cut_streams(self) -> None:
        while self.streams:
            self.streams.pop().transport.abort()

    async def _relay(
        self, from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter
    ) -> None:
        if not self._is_plugged:
            if self.answers_404:
                await from_browser.read(65536)
                to_browser.write(_NOT_FOUND)
            to_browser.close()
            return
        try:
            from_ha, to_ha = await asyncio.open_connection(LOOPBACK, self._ha.port)
        except ConnectionError:
            to_browser.close()
            return
        self._ends += [to_browser, to_ha]
        await asyncio.gather(self._copy(from_browser, to_ha), self._copy(from_ha, to_browser))

    async def _copy(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while data := await reader.read(1024 if self.bytes_per_second else 65536):
                if b"X-Frame: " in data:
                    self.streams.add(writer)
                if self.bytes_per_second:
                    await asyncio.sleep(len(data) / self.bytes_per_second)
                if not self.drops_traffic and not writer.is_closing():
                    writer.write(data)
        if not self.drops_traffic:
            writer.close()
