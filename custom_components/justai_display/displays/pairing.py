"""Browsers that wait to be paired, their codes, and the tokens they get."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
import hashlib
import re
import secrets
import unicodedata

from ..protocol.frames import CloseCode
from .client import Client
from .connection import Connection

CODE_SECONDS = 600
MAX_PER_ADDRESS = 10
MAX_WAITING = 100
MAX_SILENT = 500


def hash_token(token: str) -> str:
    # A token is 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


def _new_code() -> str:
    # No leading zero: YAML and number pads lose it.
    return str(100_000 + secrets.randbelow(900_000))


def _turn_away(connection: Connection) -> None:
    connection.refuse("busy", "too many browsers are waiting", CloseCode.TRY_AGAIN_LATER)


@dataclass
class _Ticket:
    client: Client
    code: str
    renewal: asyncio.TimerHandle


class Lobby:
    """Every socket that has not shown a valid token."""

    def __init__(self, build: str) -> None:
        self._build = build
        self._silent: dict[Connection, None] = {}
        self._waiting: dict[Connection, _Ticket] = {}
        self._leave_listeners: dict[Connection, Callable[[], None]] = {}

    def __contains__(self, connection: Connection) -> bool:
        return connection in self._waiting

    def arrive(self, connection: Connection) -> None:
        """Hold a socket until its hello. It may be a paired display, so an older one yields."""
        self._silent[connection] = None
        connection.on_close(lambda: self.leave(connection))
        if len(self._silent) > MAX_SILENT:
            self._evict(min(self._silent, key=lambda silent: silent.peer.is_local))

    def wait(self, client: Client) -> None:
        """Give a browser a code, if there is room."""
        connection = client.connection
        self.leave(connection)
        peer = connection.peer
        if sum(other.peer == peer for other in self._waiting) >= MAX_PER_ADDRESS:
            _turn_away(connection)
            return
        if len(self._waiting) >= MAX_WAITING:
            remote = next((other for other in self._waiting if not other.peer.is_local), None)
            if remote is None or not peer.is_local:
                _turn_away(connection)
                return
            self._evict(remote)
        self._issue_code(client)

    def leave(self, connection: Connection) -> None:
        self._silent.pop(connection, None)
        if ticket := self._waiting.pop(connection, None):
            ticket.renewal.cancel()
        if listener := self._leave_listeners.pop(connection, None):
            asyncio.get_running_loop().call_soon(listener)

    def on_leave(self, connection: Connection, listener: Callable[[], None]) -> None:
        """Hear when a waiting browser is paired or gone."""
        self._leave_listeners[connection] = listener

    def pair(self, typed: str, name: str) -> tuple[Client, str] | None:
        """Use up a code. Return its browser and the hash of the token that it was sent."""
        code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed))
        for connection, ticket in self._waiting.items():
            if ticket.code == code and connection.is_open:
                self.leave(connection)
                token = secrets.token_urlsafe(32)
                connection.send({"type": "paired", "token": token, "name": name})
                return ticket.client, hash_token(token)
        return None

    def _evict(self, connection: Connection) -> None:
        self.leave(connection)
        _turn_away(connection)

    def _issue_code(self, client: Client) -> None:
        taken = {ticket.code for ticket in self._waiting.values()}
        code = _new_code()
        while code in taken:
            code = _new_code()
        renewal = asyncio.get_running_loop().call_later(CODE_SECONDS, self._issue_code, client)
        self._waiting[client.connection] = _Ticket(client, code, renewal)
        client.send({"type": "pairing", "code": code, "build": self._build})
