"""A real Home Assistant process."""

import asyncio
from contextlib import AsyncExitStack
import os
from pathlib import Path
import signal
import sys
from tempfile import TemporaryDirectory
from typing import Self

from aiohttp import ClientConnectionError, ClientSession, TCPConnector

from . import auth, house
from .api import Api
from .configuration import Configuration
from .ports import LOOPBACK, free_port
from .project import DOMAIN
from .waiting import until

LAUNCHER = Path(__file__).with_name("launcher.py")
# The first boot of a new environment compiles thousands of modules.
START_TIMEOUT_S = 150
STOP_TIMEOUT_S = 60


class StartError(Exception):
    """Home Assistant did not come up."""


class HomeAssistant:
    """Use it with `async with`: it boots with the demo house, and leaves nothing behind.

    HOME_ASSISTANT_PYTHON chooses the interpreter, and with it the version of Home Assistant.
    """

    api: Api
    """The API as the owner."""

    config_dir: Path
    session: ClientSession
    """An HTTP client that is not logged in."""

    _process: asyncio.subprocess.Process

    def __init__(self, configuration: Configuration | None = None, *, port: int = 0) -> None:
        try:
            self.port = free_port(port)
        except OSError as error:
            raise StartError(f"Port {port} is not free: {error.strerror}") from error
        self.url = f"http://{LOOPBACK}:{self.port}"
        self._configuration = configuration or Configuration()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as cleanup:
            self.config_dir = Path(cleanup.enter_context(TemporaryDirectory(prefix="ha-")))
            self._configuration.write(self.config_dir, self.port)
            # Every socket display holds a connection, so the default limit of 100 is too low.
            self.session = ClientSession(connector=TCPConnector(limit=0))
            cleanup.push_async_callback(self.session.close)

            await self._spawn()
            cleanup.push_async_callback(self.kill)
            if "COVERAGE_PROCESS_START" in os.environ:  # It writes its counts as the process ends.
                cleanup.push_async_callback(self.stop)
            await self._wait_for_route("/api/onboarding")
            self.api = Api(self.url, self.session, await auth.onboard_owner(self.url))
            await self._wait_until_running()
            await house.furnish(self.api)
            self._cleanup = cleanup.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._cleanup.aclose()

    @property
    def log_file(self) -> Path:
        return self.config_dir / "output.log"

    @property
    def log(self) -> str:
        """All that the process has written, across restarts."""
        return self.log_file.read_text(errors="replace")

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process.returncode is None

    async def start(self) -> None:
        """Boot again after stop or kill, on the same port and with the same storage."""
        await self._spawn()
        await self._wait_for_route("/api/websocket")
        await self._wait_until_running()

    async def stop(self) -> None:
        """Shut down in order, as a service manager asks for it."""
        await self._end(signal.SIGTERM)

    async def kill(self) -> None:
        """End as in a power cut: what Home Assistant has not saved yet is lost."""
        await self._end(signal.SIGKILL)

    async def restart(self) -> None:
        await self.stop()
        await self.start()

    async def _spawn(self) -> None:
        python = os.environ.get("HOME_ASSISTANT_PYTHON", sys.executable)
        arguments = ["--config", str(self.config_dir), "--skip-pip", "--log-no-color"]
        with self.log_file.open("ab") as log:
            # -P keeps the launcher's folder off the import path, where our modules would shadow.
            self._process = await asyncio.create_subprocess_exec(
                python, "-P", LAUNCHER, *arguments, cwd=self.config_dir, stdout=log, stderr=log
            )

    async def _end(self, ending: signal.Signals) -> None:
        if self.is_running:
            self._process.send_signal(ending)
        await asyncio.wait_for(self._process.wait(), STOP_TIMEOUT_S)

    async def _wait_for_route(self, path: str) -> None:
        async def answers() -> bool:
            if not self.is_running:
                raise StartError(f"Home Assistant ended while starting:\n{self.log}")
            try:
                async with self.session.get(self.url + path) as response:
                    return response.status != 404
            except ClientConnectionError:
                return False

        await until(answers, START_TIMEOUT_S)

    async def _wait_until_running(self) -> None:
        async def has_started() -> bool:
            config = await self.api.ws("get_config")
            if config["recovery_mode"]:
                raise StartError(f"Home Assistant is in recovery mode:\n{self.log}")
            return bool(config["state"] == "RUNNING")

        await self.api.connect()
        await until(has_started, START_TIMEOUT_S)
        components = (await self.api.ws("get_config"))["components"]
        if not self._configuration.first_run and DOMAIN not in components:
            raise StartError(f"The integration did not set up:\n{self.log}")
