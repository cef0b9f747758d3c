"""A slow tablet with an empty cache."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
import json
import os
from pathlib import Path

from script.harness import Chromium
from script.harness.devtools import DevTools

from .contenders import Contender

PAINT_PROBE = Path(__file__).with_name("paint_probe.js")
CPU_SLOWDOWN = float(os.environ.get("CPU_SLOWDOWN", "6"))
# At 6 times, the wait for a frame is so large a share of a latency that no page could be fast.
LATENCY_SLOWDOWN = 14
PAINT_TIMEOUT_S = 120
SETTLE_S = 5
WINDOW_OPENING_S = 2


@dataclass(frozen=True)
class Paint:
    since_navigation_ms: float
    since_epoch_ms: float


class Device(DevTools):
    async def watch_for(self, texts: Sequence[str], selectors: Sequence[str] = ()) -> None:
        await self.evaluate(_watch_call(texts, selectors))

    async def painted(self) -> Paint:
        """Wait for what is being watched for: at first, the contender's content."""
        times = await asyncio.wait_for(self.evaluate("painted"), PAINT_TIMEOUT_S)
        return Paint(times["sinceNavigation"], times["sinceEpoch"])

    async def settle(self) -> None:
        """Let the page finish what it loads and starts after its first paint."""
        await self.painted()
        await asyncio.sleep(SETTLE_S)


@asynccontextmanager
async def switch_on(
    browser: Chromium,
    contender: Contender,
    *,
    has_touch: bool = False,
    slowdown: float = CPU_SLOWDOWN,
) -> AsyncIterator[Device]:
    """Open a contender's page on a device that is logged in or paired, but has nothing cached."""
    # Most homes use plain HTTP, where no service worker runs. On loopback one would.
    page = await browser.new_page(service_workers="block", has_touch=has_touch)
    try:
        await contender.prepare(page)
        watch = _watch_call(contender.content, ())
        await page.add_init_script(f"{PAINT_PROBE.read_text()}; {watch}")
        device = await Device.attach(page)
        # Chromium loads a new window's own interface in other processes, on the same cores.
        await asyncio.sleep(WINDOW_OPENING_S)
        await device.session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        await page.goto(contender.url, wait_until="commit")
        yield device
    finally:
        await page.context.close()


def _watch_call(texts: Sequence[str], selectors: Sequence[str]) -> str:
    return f"watchForPaint({json.dumps(texts)}, {json.dumps(selectors)})"
