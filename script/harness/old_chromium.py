"""A real Chromium 56, the engine of a 2018 television. Playwright cannot drive one so old.

Its pages lose the built-ins that came after Chromium 53.
"""

import asyncio
from contextlib import AsyncExitStack
import json
import os
from pathlib import Path
import platform
from subprocess import PIPE
from typing import Any, Literal, Self

from aiohttp import ClientConnectionError, ClientSession

from .chromium import TABLET
from .chromium_53 import script_that_removes_newer_built_ins
from .engine import START_TIMEOUT_S, Engine
from .ports import LOOPBACK, free_port
from .project import ROOT
from .waiting import until
from .websocket import CommandSocket

PYTHON = ROOT / ".cache" / "python-3.6" / "bin" / "python"
WINDOW = Path(__file__).with_name("old_chromium_window.py")


class OldChromium(Engine):
    IS_SUPPORTED = (platform.system(), platform.machine()) == ("Linux", "x86_64")

    async def __aenter__(self) -> Self:
        debugging_address = f"{LOOPBACK}:{free_port()}"
        async with AsyncExitStack() as cleanup:
            self._process = await _open_window(debugging_address)
            cleanup.push_async_callback(self._close_window)
            session = await cleanup.enter_async_context(ClientSession())
            url = await until(lambda: _page_url(session, debugging_address), START_TIMEOUT_S)
            self._devtools = CommandSocket(await session.ws_connect(url, max_msg_size=0))
            cleanup.push_async_callback(self._devtools.close)
            await self._send("Runtime.enable")
            await self._send("Log.enable")
            await self._send("Page.enable")
            script = await asyncio.to_thread(script_that_removes_newer_built_ins)
            await self._send("Page.addScriptToEvaluateOnLoad", scriptSource=script)
            await self.resize(*TABLET)
            self._cleanup = cleanup.pop_all()
        return self

    @property
    def problems(self) -> list[str]:
        """Uncaught errors and Content-Security-Policy violations."""
        return [json.dumps(each) for each in self._devtools.notifications if _is_problem(each)]

    async def goto(self, url: str) -> None:
        await self._send("Page.navigate", url=url)

    async def evaluate(self, expression: str) -> Any:
        outcome = await self._send("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in outcome, outcome
        return outcome["result"].get("value")

    async def resize(self, width: int, height: int) -> None:
        await self._tell_window("resize", width, height)
        await self._wait_for_size(width, height)

    async def screenshot(self, path: Path) -> None:
        await self._tell_window("screenshot", str(path))

    async def press(self, key: str) -> None:
        """Press a key by its name in Qt: Up, Down, Left, Right, Return, Escape."""
        await self._tell_window("press", key)

    async def drag(self, by: Literal["mouse", "touch"], start: int, end: int, y: int) -> None:
        """Sideways, between two points in pixels."""
        if by == "mouse":
            steps = (
                ("Pressed", start),
                ("Moved", (start + end) // 2),
                ("Moved", end),
                ("Released", end),
            )
            for step, x in steps:
                await self._send(
                    "Input.dispatchMouseEvent", type=f"mouse{step}", x=x, y=y, button="left"
                )
            return
        await self._send("Emulation.setTouchEmulationEnabled", enabled=True)
        touches = (("Start", "Pressed", start), ("Move", "Moved", end), ("End", "Released", end))
        for step, state, x in touches:
            points = [{"state": f"touch{state}", "x": x, "y": y}]
            await self._send("Input.dispatchTouchEvent", type=f"touch{step}", touchPoints=points)

    async def _send(self, method: str, **parameters: Any) -> Any:
        reply = await self._devtools.send({"method": method, "params": parameters})
        assert "error" not in reply, reply
        return reply["result"]

    async def _tell_window(self, *command: object) -> None:
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(json.dumps(command).encode() + b"\n")
        assert await self._process.stdout.readline() == b"done\n"

    async def _close_window(self) -> None:
        """The window quits at the end of its input, and xvfb-run then stops the X server."""
        assert self._process.stdin
        self._process.stdin.close()
        await self._process.wait()


async def _open_window(debugging_address: str) -> asyncio.subprocess.Process:
    # Qt's offscreen platform crashes this engine, so it gets an X server.
    x_server = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1920x24"]
    settings = {
        "QTWEBENGINE_DISABLE_SANDBOX": "1",
        "QTWEBENGINE_REMOTE_DEBUGGING": debugging_address,
    }
    return await asyncio.create_subprocess_exec(
        *x_server, PYTHON, "-I", WINDOW, env=os.environ | settings, stdin=PIPE, stdout=PIPE
    )


async def _page_url(session: ClientSession, debugging_address: str) -> str | None:
    try:
        async with session.get(f"http://{debugging_address}/json") as response:
            pages = await response.json()
    except ClientConnectionError:
        return None
    return str(pages[0]["webSocketDebuggerUrl"]) if pages else None


def _is_problem(notification: Any) -> bool:
    is_uncaught = notification["method"] == "Runtime.exceptionThrown"
    return is_uncaught or "Content Security Policy" in json.dumps(notification)
