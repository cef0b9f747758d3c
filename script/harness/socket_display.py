"""A display with no browser: only the socket, which by default speaks as our client does."""

import asyncio
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, Self

from aiohttp import ClientWebSocketResponse, WSMsgType

from .api import PairedDisplay
from .home_assistant import HomeAssistant
from .project import Json
from .waiting import PATIENCE_S, until

SCREEN_CAPABILITIES = (
    "display.text",
    "display.image",
    "display.dashboard",
    "display.video",
    "display.interactive",
)
EXTENSIONS = ("patch", "settings", "timers", "alarms", "idle", "appearance", "priority", "waiting")
_IDLE = "display:idle"
_ENDINGS = (WSMsgType.CLOSING, WSMsgType.CLOSED)


class SocketDisplay:
    token: str
    entry_id: str
    device_id: str
    target: Json
    """These four exist after pair()."""

    def __init__(self, ha: HomeAssistant, socket: ClientWebSocketResponse, auto_ack: bool) -> None:
        self.socket = socket
        self.auto_ack = auto_ack
        self.keeps_idle_screen = False
        """Otherwise it is acknowledged, and left out of `messages`."""
        self.messages: list[Json] = []
        self.binary_frames: list[bytes] = []
        self._ha = ha
        self._unread: list[Json] = []
        self._presses = count(1)
        self._close_code: int | None = None
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(
        cls, ha: HomeAssistant, *, auto_ack: bool = True, headers: Mapping[str, str] | None = None
    ) -> Self:
        """Open the socket, and send nothing yet."""
        url = f"{ha.url}/api/display/ws"
        return cls(ha, await ha.session.ws_connect(url, headers=headers, max_msg_size=0), auto_ack)

    @classmethod
    async def paired(
        cls, ha: HomeAssistant, name: str, area_id: str | None = None, **hello: Any
    ) -> Self:
        display = await cls.connect(ha)
        await display.hello(**hello)
        await display.pair(name, area_id)
        return display

    async def hello(
        self,
        capabilities: Sequence[str] = SCREEN_CAPABILITIES,
        *,
        basic: bool = False,
        more_extensions: Sequence[str] = (),
        keeps_idle_screen: bool = False,
        **fields: Any,
    ) -> None:
        """With `basic`, it knows no extension. More fields, such as token, are sent as they are."""
        self.keeps_idle_screen = keeps_idle_screen
        ours = {"extensions": [*EXTENSIONS, *more_extensions], "language": "en", "visible": True}
        hello = {"user_agent": "socket", "capabilities": capabilities} | ({} if basic else ours)
        await self.send("hello", **hello | fields)

    async def pair(self, name: str = "Socket", area_id: str | None = None) -> PairedDisplay:
        """After hello: have the owner enter the code, and wait until the display is ready."""
        paired = await self._ha.api.pair((await self.receive("pairing"))["code"], name, area_id)
        self.entry_id, self.device_id, self.target = (
            paired.entry_id,
            paired.device_id,
            paired.target,
        )
        self.token = (await self.receive("paired"))["token"]
        await self.receive("ready")
        return paired

    async def send(self, message_type: str, /, **fields: Any) -> None:
        await self.socket.send_json({"type": message_type, **fields})

    async def ack(self, show: Json, status: str = "displayed", **fields: Any) -> None:
        """Answer a show message, with its revision if it has one."""
        echoed: Json = {key: show[key] for key in ("presentation_id", "revision") if key in show}
        await self.send("ack", **{**echoed, "status": status, **fields})

    def seen(self, presentation_id: str) -> Json:
        """Name the latest revision of a presentation, as a press does."""
        shows = [one for one in self.received("show") if one["presentation_id"] == presentation_id]
        return {
            "presentation_id": presentation_id,
            "revision": shows[-1]["revision"] if shows else 0,
        }

    async def press(self, presentation_id: str, action: str, value: object = None) -> bool:
        """Press a button or choice, and return whether the server accepted that."""
        return await self._ask("interaction", presentation_id, action=action, value=value)

    async def command(self, presentation_id: str, key: str, name: str, **args: object) -> bool:
        return await self._ask("command", presentation_id, key=key, name=name, args=args)

    async def dismiss(self, presentation_id: str) -> None:
        await self.send("dismiss", **self.seen(presentation_id))

    async def receive(self, message_type: str, timeout: float = PATIENCE_S) -> Json:
        """Return the oldest message of this type that no earlier call has returned."""

        def oldest() -> Json | None:
            return next((each for each in self._unread if each["type"] == message_type), None)

        try:
            message = await until(oldest, timeout)
        except TimeoutError:
            raise TimeoutError(f"No {message_type} came. Unread: {self._unread}") from None
        self._unread.remove(message)
        return message

    def received(self, message_type: str) -> list[Json]:
        """All messages of this type so far."""
        return [message for message in self.messages if message["type"] == message_type]

    async def closed_by_server(self, timeout: float = PATIENCE_S) -> int | None:
        """Wait for the socket to end, and return the close code."""
        await asyncio.wait_for(asyncio.shield(self._reader), timeout)
        return self._close_code or self.socket.close_code

    async def close(self) -> None:
        await self.socket.close()
        await self._reader

    async def _ask(self, message_type: str, presentation_id: str, /, **fields: object) -> bool:
        seen = self.seen(presentation_id)
        await self.send(message_type, **seen, **fields, press=next(self._presses))
        return bool((await self.receive("pressed"))["accepted"])

    async def _read(self) -> None:
        while (frame := await self.socket.receive()).type not in _ENDINGS:
            if frame.type is WSMsgType.CLOSE:
                # aiohttp reports 1006 instead, if the server is gone before it can answer.
                self._close_code = frame.data
            elif frame.type is WSMsgType.BINARY:
                self.binary_frames.append(frame.data)
            elif frame.type is WSMsgType.TEXT:
                message = frame.json()
                is_set_aside = (
                    message.get("presentation_id") == _IDLE and not self.keeps_idle_screen
                )
                if not is_set_aside:
                    self.messages.append(message)
                    self._unread.append(message)
                if (self.auto_ack or is_set_aside) and message["type"] == "show":
                    await self.ack(message)
