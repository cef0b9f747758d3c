"""What a page costs when it runs for months."""

import asyncio
from dataclasses import replace
from itertools import pairwise
from statistics import median

from script.harness import Chromium

from .contenders import Contender
from .device import switch_on
from .report import Row, against_limit, against_stock
from .testbed import Testbed

IDLE_S = 25
BATCHES = 12
CYCLES = 100
HEAP_NOISE_KB = 1


async def busy_percent_and_heap_mb(browser: Chromium, contender: Contender) -> tuple[float, float]:
    async with switch_on(browser, contender) as device:
        await device.settle()
        before = await device.metrics()
        await asyncio.sleep(IDLE_S)
        after = await device.metrics()
        busy_s, elapsed_s = (after[name] - before[name] for name in ("TaskDuration", "Timestamp"))
        return 100 * busy_s / elapsed_s, (await device.retained())["JSHeapUsedSize"] / 1e6


async def idle(testbed: Testbed) -> list[Row]:
    browser = testbed.browser
    stock_busy, stock_heap = await busy_percent_and_heap_mb(browser, testbed.stock)
    our_busy, our_heap = await busy_percent_and_heap_mb(browser, testbed.ours)
    # Loopback counts as secure, and grants the wake lock. Any other name does not.
    insecure = replace(testbed.ours, url=testbed.ours.url.replace("127.0.0.1", "display.test"))
    busy_with_video, _ = await busy_percent_and_heap_mb(browser, insecure)
    return [
        against_stock("Main thread busy while idle", "%", stock_busy, our_busy, factor=50),
        Row("The same on plain HTTP, with the keep-awake video", "%", stock_busy, busy_with_video),
        against_stock("JS heap", "MB", stock_heap, our_heap, factor=8),
    ]


async def growth(testbed: Testbed) -> list[Row]:
    async with switch_on(testbed.browser, testbed.ours) as device:

        async def retained_after_cycles() -> dict[str, float]:
            for cycle in range(CYCLES):
                await testbed.ours.show_dashboard(f"Cycle {cycle}")
                await testbed.ours.close()
            await device.settle()
            return await device.retained()

        await device.settle()
        readings = [await retained_after_cycles() for _ in range(BATCHES)]

    # A leak shows in every batch. The engine's optimiser adds its code in only a few.
    nodes, listeners, heap = (
        median(later[name] - earlier[name] for earlier, later in pairwise(readings)) / CYCLES
        for name in ("Nodes", "JSEventListeners", "JSHeapUsedSize")
    )
    return [
        against_limit("Growth per show and close: nodes", "", nodes, limit=0),
        against_limit("Growth per show and close: listeners", "", listeners, limit=0),
        against_limit("Growth per show and close: heap", "kB", heap / 1000, limit=HEAP_NOISE_KB),
    ]
