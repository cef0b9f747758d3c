"""Programs that run beside a test, and a proxy that keeps them off the network."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
import os
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

from .ports import LOOPBACK


@asynccontextmanager
async def running(
    *command: str | Path, **options: Any
) -> AsyncIterator[asyncio.subprocess.Process]:
    """It stays in our process group, so whatever interrupts the tests ends it too."""
    process = await asyncio.create_subprocess_exec(*command, **{"stdout": DEVNULL, **options})
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


@asynccontextmanager
async def x_server() -> AsyncIterator[str]:
    """Yield the DISPLAY of a virtual screen."""
    async with running("Xvfb", "-displayfd", "1", "-screen", "0", "2048x2048x24", stdout=PIPE) as x:
        assert x.stdout
        yield f":{int(await x.stdout.readline())}"


@asynccontextmanager
async def dead_end_proxy() -> AsyncIterator[int]:
    """Yield the port of a proxy that hangs up on every request."""
    async with await asyncio.start_server(lambda _, writer: writer.close(), LOOPBACK, 0) as server:
        yield server.sockets[0].getsockname()[1]


def environment_at(home: str, **more: str) -> dict[str, str]:
    """A fresh home folder, and none of the user's proxies or desktop services."""
    return {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": home, **more}
