"""The time from calling an action to its painted result."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
import json
import random
from statistics import median
import time

from script.harness.project import Json

from .contenders import NOTE, Contender
from .device import LATENCY_SLOWDOWN, Device, switch_on
from .report import Row, against_limit, against_stock
from .testbed import Testbed

SAMPLES = 31
# The wait for the next frame spreads the samples over 17 ms, so a median needs many.
ROUNDS = 3


async def action_to_painted(testbed: Testbed) -> list[Row]:
    async def dashboard(device: Device) -> float:
        # Closed first, or the last sample's canvas would pass for this one's.
        await testbed.ours.close()
        return await _time_ms(device, testbed.ours.show_dashboard, [".presentation canvas"])

    plan: list[tuple[Contender, dict[str, Callable[[Device], Awaitable[float]]]]] = [
        (testbed.stock, {"stock": partial(_time_ms, show=testbed.stock.say)}),
        (testbed.ours, {"line": partial(_time_ms, show=testbed.ours.say), "dashboard": dashboard}),
        (testbed.floor, {"floor": partial(_time_ms, show=testbed.floor.say)}),
    ]
    times = defaultdict[str, list[float]](list)
    # In turns, so that a busy minute of the machine falls on all.
    for contender, measures in plan * ROUNDS:
        async with switch_on(testbed.browser, contender, slowdown=LATENCY_SLOWDOWN) as device:
            await device.settle()
            for name, measure in measures.items():
                times[name] += [await measure(device) for _ in range(SAMPLES)]
    stock, line, chart, floor = (
        median(times[name]) for name in ("stock", "line", "dashboard", "floor")
    )
    first = median(times["dashboard"][::SAMPLES])
    return [
        against_stock("Action to painted: one line", "ms", stock, line, factor=3),
        Row("Floor: one line on a bare page", "ms", stock, floor),
        against_stock(
            "Action to painted: dashboard (stock: one line)", "ms", stock, chart, factor=1
        ),
        Row("The first dashboard since the page loaded", "ms", None, first),
        against_limit("The same, against a later one", "×", first / chart, limit=2),
    ]


async def other_interfaces(testbed: Testbed) -> list[Row]:
    api, target = testbed.ha.api, testbed.ours.target

    async def by_tool(text: str) -> None:
        document = json.dumps({"type": "text", "text": text})
        assert (await api.call("loop_probe.tool", {"document": document, **target}))["displays"]

    async def by_notify(text: str) -> None:
        await api.call("notify.send_message", {"message": text}, target=target, response=False)

    async def by_update(text: str) -> None:
        document = {"type": "text", "text": text}
        await api.call("display.update", {"presentation_id": "bench", "document": document})

    async def show(document: Json) -> None:
        data = {"presentation_id": "bench", "document": document}
        await api.call("display.show", data, target=target)

    rows = []
    async with switch_on(testbed.browser, testbed.ours, slowdown=LATENCY_SLOWDOWN) as device:

        async def measure(
            name: str, say: Callable[[str], Awaitable[None]], *, takes_turns: bool = False
        ) -> None:
            times = []
            for _ in range(SAMPLES):
                times.append(await _time_ms(device, say))
                if takes_turns:
                    await testbed.ours.close()
            rows.append(Row(f"To painted: one line by {name}", "ms", None, median(times)))
            await testbed.ours.close()

        await device.settle()
        await measure("an LLM tool", by_tool)
        await measure("notify", by_notify, takes_turns=True)
        await show({"type": "text", "text": "First"})
        await measure("update", by_update)
        await show({"type": "stat", "entity_id": NOTE})
        await measure("a live value", testbed.stock.say)
    return rows


async def _time_ms(
    device: Device, show: Callable[[str], Awaitable[None]], selectors: Sequence[str] = ()
) -> float:
    marker = f"Marker {time.monotonic_ns()}"
    await asyncio.sleep(0.3)
    await device.watch_for([marker], selectors)
    # Asked for in advance, because the question itself is work for the page.
    painting = asyncio.create_task(device.painted())
    # An uneven pause, so that the calls do not fall in step with the frames.
    await asyncio.sleep(random.uniform(0.05, 0.15))  # noqa: S311
    called_ms = time.time() * 1000
    _, paint = await asyncio.gather(show(marker), painting)
    return paint.since_epoch_ms - called_ms
