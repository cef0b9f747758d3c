"""A proxy on loopback that can drop video connections and leave the rest alone."""

import asyncio
from contextlib import suppress


class Relay:
    """Use it with `async with`."""

    def __init__(self, port):
        self.streams = set()
        self._port = port

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self._server.abort_clients()

    def cut_streams(self):
        while self.streams:
            self.streams.pop().transport.abort()

    async def _connect(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(
            self._copy(from_browser, to_server), self._copy(from_server, to_browser)
        )

    async def _copy(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if b"Content-Type: multipart/x-mixed-replace" in data:
                    self.streams.add(writer)
                writer.write(data)
                await writer.drain()
        writer.close()
