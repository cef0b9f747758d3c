"""HTTPS on the integration's listener, and clients that really trust its authority."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
import os
from pathlib import Path
import ssl
from tempfile import TemporaryDirectory
from unittest.mock import patch

from .api import Api
from .chromium import Chromium
from .ports import LOOPBACK, free_port
from .project import DOMAIN


@dataclass(frozen=True)
class Https:
    port: int
    ca_pem: str

    @property
    def url(self) -> str:
        return f"https://{LOOPBACK}:{self.port}"

    def client_context(self) -> ssl.SSLContext:
        """A strict TLS client that trusts this authority alone."""
        return ssl.create_default_context(cadata=self.ca_pem)


async def turn_on_https(api: Api) -> Https:
    state = await api.ws(f"{DOMAIN}/device_app/set", enabled=True, port=free_port())
    return Https(state["port"], state["ca_pem"])


@asynccontextmanager
async def chromium_trusting(ca_pem: str, *arguments: str) -> AsyncIterator[Chromium]:
    """A Chromium with the authority installed as a user does it, in a trust store of its own."""
    with TemporaryDirectory(prefix="trust-") as home:
        await _install(ca_pem, Path(home))
        browser = Chromium(*arguments)
        # Chromium finds its trust store through HOME, which it inherits when it starts.
        with patch.dict(os.environ, HOME=home):
            await browser.__aenter__()
        try:
            yield browser
        finally:
            await browser.__aexit__()


async def _install(ca_pem: str, home: Path) -> None:
    store = home / ".pki" / "nssdb"
    store.mkdir(parents=True)
    for step in (("-N", "--empty-password"), ("-A", "-a", "-n", "house", "-t", "C,,")):
        process = await asyncio.create_subprocess_exec(
            "certutil", "-d", f"sql:{store}", *step, stdin=asyncio.subprocess.PIPE
        )
        await process.communicate(ca_pem.encode())
        if process.returncode:
            raise OSError(f"certutil {step[0]} failed")
