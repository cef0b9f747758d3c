"""Numbered commands over a WebSocket, as Home Assistant and Chromium's DevTools both take them."""

import asyncio
from collections import defaultdict
import itertools

from aiohttp import ClientWebSocketResponse

from .project import Json


class ApiError(Exception):
    """Home Assistant refused a command."""

    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.code: str = error["code"]
        self.message: str = error["message"]
        self.translation_key: str | None = error.get("translation_key")
        self.translation_placeholders: Json = error.get("translation_placeholders") or {}


class CommandSocket:
    """Matches replies to commands by their id, so that commands can run side by side."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.notifications: list[Json] = []
        """Messages that belong to no command."""

        self._socket = socket
        self._ids = itertools.count(1)
        self._replies: dict[int, asyncio.Future[Json]] = {}
        self._events: defaultdict[int, list[Json]] = defaultdict(list)
        self._reader = asyncio.create_task(self._read())

    async def send(self, command: Json) -> Json:
        """Send a command, and return the whole reply."""
        command_id = next(self._ids)
        self._replies[command_id] = asyncio.get_running_loop().create_future()
        try:
            await self._socket.send_json({**command, "id": command_id})
            return await self._replies[command_id]
        finally:
            del self._replies[command_id]

    def events_of(self, command_id: int) -> list[Json]:
        """The list that a subscription's events are appended to."""
        return self._events[command_id]

    async def close(self) -> None:
        await self._socket.close()
        await self._reader

    async def _read(self) -> None:
        async for frame in self._socket:
            message = frame.json()
            if "id" not in message:
                self.notifications.append(message)
            elif message.get("type") == "event":
                self._events[message["id"]].append(message["event"])
            elif (reply := self._replies.get(message["id"])) and not reply.done():
                reply.set_result(message)
        for reply in self._replies.values():
            if not reply.done():
                reply.set_exception(ConnectionError("The socket closed before the reply came"))
