"""WebKitGTK, which shares its engine with Safari, driven over WebDriver on a virtual screen."""

import asyncio
from base64 import b64decode
from contextlib import AsyncExitStack, suppress
from pathlib import Path
import shutil
from tempfile import TemporaryDirectory
from typing import Any, Self

from aiohttp import ClientConnectionError, ClientSession, ClientTimeout

from .chromium import TABLET
from .engine import NOTE_PROBLEMS, START_TIMEOUT_S, Engine
from .ports import LOOPBACK, free_port
from .programs import dead_end_proxy, environment_at, running, x_server
from .project import Json
from .waiting import until

_ANSWER_SECONDS = 40


class WebKit(Engine):
    PROGRAM = shutil.which("WebKitWebDriver")
    NARROWEST = 450
    """Its toolbar keeps the window from shrinking further."""

    async def __aenter__(self) -> Self:
        # On a busy machine, its driver now and then never answers while the window opens.
        with suppress(TimeoutError):
            return await self._start()
        return await self._start()

    async def _start(self) -> Self:
        assert self.PROGRAM
        port = free_port()
        self._url = f"http://{LOOPBACK}:{port}"
        async with AsyncExitStack() as cleanup:
            home = cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            proxy = f"{LOOPBACK}:{await cleanup.enter_async_context(dead_end_proxy())}"
            screen = await cleanup.enter_async_context(x_server())
            environment = environment_at(home, DISPLAY=screen, NO_AT_BRIDGE="1")
            await cleanup.enter_async_context(
                running(self.PROGRAM, f"--host={LOOPBACK}", f"--port={port}", env=environment)
            )
            session = ClientSession(timeout=ClientTimeout(total=_ANSWER_SECONDS))
            self._session = await cleanup.enter_async_context(session)
            await until(self._is_listening, START_TIMEOUT_S)
            proxies = {"httpProxy": proxy, "sslProxy": proxy, "noProxy": [LOOPBACK]}
            wanted = {"alwaysMatch": {"proxy": {"proxyType": "manual", **proxies}}}
            created = await self._send("POST", "/session", {"capabilities": wanted})
            self._url += f"/session/{created['sessionId']}"
            cleanup.push_async_callback(self._send, "DELETE", "")
            await self.resize(*TABLET)
            self._cleanup = cleanup.pop_all()
        return self

    async def goto(self, url: str) -> None:
        await self._send("POST", "/url", {"url": url})
        await self.evaluate(NOTE_PROBLEMS)

    async def evaluate(self, expression: str) -> Any:
        script = {"script": f"return ({expression})", "args": []}
        return await self._send("POST", "/execute/sync", script)

    async def resize(self, width: int, height: int) -> None:
        toolbar = await self.evaluate("outerHeight - innerHeight")
        await self._send("POST", "/window/rect", {"width": width, "height": height + toolbar})
        await self._wait_for_size(width, height)

    async def screenshot(self, path: Path) -> None:
        await asyncio.to_thread(path.write_bytes, b64decode(await self._send("GET", "/screenshot")))

    async def _is_listening(self) -> bool:
        try:
            return bool(await self._send("GET", "/status"))
        except ClientConnectionError:
            return False

    async def _send(self, method: str, path: str, body: Json | None = None) -> Any:
        async with self._session.request(method, self._url + path, json=body) as response:
            reply = await response.json()
        assert response.ok, reply
        return reply["value"]
