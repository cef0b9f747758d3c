"""A page read through DevTools alone, as Playwright's own ways would add to its heap."""

from dataclasses import dataclass
from typing import Any, Self

from playwright.async_api import CDPSession, Page


@dataclass(frozen=True)
class DevTools:
    session: CDPSession
    page: Page

    @classmethod
    async def attach(cls, page: Page) -> Self:
        session = await page.context.new_cdp_session(page)
        await session.send("Performance.enable")
        return cls(session, page)

    async def evaluate(self, expression: str) -> Any:
        outcome = await self.session.send(
            "Runtime.evaluate",
            {"expression": expression, "awaitPromise": True, "returnByValue": True},
        )
        assert "exceptionDetails" not in outcome, outcome
        return outcome["result"].get("value")

    async def metrics(self) -> dict[str, float]:
        reply = await self.session.send("Performance.getMetrics")
        return {metric["name"]: metric["value"] for metric in reply["metrics"]}

    async def retained(self) -> dict[str, float]:
        """The metrics once garbage is gone. DOM nodes need a second collection."""
        for _ in range(2):
            await self.session.send("HeapProfiler.collectGarbage")
        return await self.metrics()
