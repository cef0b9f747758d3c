"""The system's Firefox, driven over WebDriver BiDi, which it speaks without a driver."""

import asyncio
from base64 import b64decode
from contextlib import AsyncExitStack, suppress
import json
from pathlib import Path
import shutil
from tempfile import TemporaryDirectory
from typing import Any, Self

from aiohttp import ClientSession

from .chromium import TABLET
from .engine import NOTE_PROBLEMS, START_TIMEOUT_S, Engine
from .ports import LOOPBACK
from .programs import dead_end_proxy, environment_at, running
from .waiting import until
from .websocket import CommandSocket


class Firefox(Engine):
    PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")

    async def __aenter__(self) -> Self:
        assert self.PROGRAM
        async with AsyncExitStack() as cleanup:
            home = cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            _write_preferences(Path(home), await cleanup.enter_async_context(dead_end_proxy()))
            options = ("--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0")
            await cleanup.enter_async_context(
                running(self.PROGRAM, *options, env=environment_at(home))
            )
            port = await until(lambda: _port_of(Path(home)), START_TIMEOUT_S)
            session = await cleanup.enter_async_context(ClientSession())
            url = f"ws://{LOOPBACK}:{port}/session"
            self._bidi = CommandSocket(await session.ws_connect(url, max_msg_size=0))
            cleanup.push_async_callback(self._bidi.close)
            await self._send("session.new", capabilities={})
            self._tab = (await self._send("browsingContext.create", type="tab"))["context"]
            await self.resize(*TABLET)
            self._cleanup = cleanup.pop_all()
        return self

    async def goto(self, url: str) -> None:
        await self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")
        await self.evaluate(NOTE_PROBLEMS)

    async def evaluate(self, expression: str) -> Any:
        outcome = await self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    async def resize(self, width: int, height: int) -> None:
        viewport = {"width": width, "height": height}
        await self._send("browsingContext.setViewport", context=self._tab, viewport=viewport)
        await self._wait_for_size(width, height)

    async def screenshot(self, path: Path) -> None:
        picture = await self._send("browsingContext.captureScreenshot", context=self._tab)
        await asyncio.to_thread(path.write_bytes, b64decode(picture["data"]))

    async def _send(self, method: str, **parameters: Any) -> Any:
        reply = await self._bidi.send({"method": method, "params": parameters})
        assert "error" not in reply, reply
        return reply["result"]


def _write_preferences(profile: Path, proxy_port: int) -> None:
    """Firefox sends all but loopback to the proxy, and looks up no name."""
    preferences = {
        "network.proxy.type": 1,
        "network.proxy.http": LOOPBACK,
        "network.proxy.http_port": proxy_port,
        "network.proxy.ssl": LOOPBACK,
        "network.proxy.ssl_port": proxy_port,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (profile / "user.js").write_text("\n".join(lines))


def _port_of(profile: Path) -> int | None:
    with suppress(FileNotFoundError, ValueError):
        return int(json.loads((profile / "WebDriverBiDiServer.json").read_text())["ws_port"])
    return None
