"""What the browsers that Playwright cannot drive have in common."""

from abc import ABC, abstractmethod
from contextlib import AsyncExitStack
import json
from pathlib import Path
from typing import Any

from .api import PairedDisplay
from .home_assistant import HomeAssistant
from .waiting import until

START_TIMEOUT_S = 60

# For an engine that reports no errors by itself: they gather in `window.problems`.
NOTE_PROBLEMS = """(function () {
  window.problems = [];
  addEventListener("error", (event) => problems.push("Uncaught: " + event.message));
  addEventListener("unhandledrejection", (event) => problems.push("Uncaught: " + event.reason));
  addEventListener("securitypolicyviolation", (event) =>
    problems.push("Content Security Policy: " + event.violatedDirective + " " + event.blockedURI));
})()"""


class Engine(ABC):
    """One window. Use it with `async with`."""

    _cleanup: AsyncExitStack

    async def __aexit__(self, *_: object) -> None:
        await self._cleanup.aclose()

    @abstractmethod
    async def goto(self, url: str) -> None: ...

    @abstractmethod
    async def evaluate(self, expression: str) -> Any:
        """Return the value of a JavaScript expression."""

    @abstractmethod
    async def resize(self, width: int, height: int) -> None: ...

    @abstractmethod
    async def screenshot(self, path: Path) -> None: ...

    async def text(self, selector: str) -> str:
        """Wait for an element with text in it, and return that."""
        expression = f"(document.querySelector({json.dumps(selector)}) || {{}}).innerText"
        return str(await until(lambda: self.evaluate(expression)))

    async def pair(
        self, ha: HomeAssistant, name: str = "Television", area_id: str | None = None
    ) -> PairedDisplay:
        """Open /display, pair it, and wait for its clock."""
        await self.goto(f"{ha.url}/display")
        paired = await ha.api.pair(await self.text(".pairing-code"), name, area_id)
        await self.text(".idle")
        return paired

    async def _wait_for_size(self, width: int, height: int) -> None:
        await until(lambda: self.evaluate(f"innerWidth == {width} && innerHeight == {height}"))
