"""Documents at the limits: how long they hold the event loop, and how their cost grows."""

from base64 import b64encode
from collections.abc import Callable
import math
import random
from statistics import median

from script.harness import SocketDisplay
from script.harness.project import Json

from .busy_house import sensor_id
from .device import switch_on
from .report import Row, against_limit
from .testbed import Testbed

SAMPLES = 5
LONGEST_STEP_MS = 10
# Ten times the size may cost ten times as much, give or take the noise.
MOST_GROWTH = 13

_NOISE = random.Random(0).randbytes(2_000_000)  # noqa: S311


def _live_stats(tenths: int) -> Json:
    stats = [{"type": "stat", "entity_id": sensor_id(index)} for index in range(20 * tenths - 1)]
    return {"type": "grid", "children": stats}


def _live_pairs(tenths: int) -> list[Json]:
    lists = (range(100 * start, 100 * (start + 1)) for start in range(tenths))
    return [{"type": "kv", "items": [{"entity_id": sensor_id(n)} for n in one]} for one in lists]


def _table(tenths: int) -> Json:
    rows = [[f"Cell {row} {column}" for column in range(12)] for row in range(20 * tenths)]
    return {"type": "table", "columns": list("ABCDEFGHIJKL"), "rows": rows}


def _chart(tenths: int) -> Json:
    values = [[math.sin(x / (90 + n)) + n for x in range(1000 * tenths)] for n in range(8)]
    return {"type": "chart", "series": [{"values": one} for one in values]}


def _markdown(tenths: int) -> Json:
    return {"type": "markdown", "text": "- Some *stressed* words, and `code` too\n" * 50 * tenths}


def _text(tenths: int) -> list[Json]:
    return [{"type": "list", "items": ["Long text " * 385] * 20 * tenths}] * 4


def _inline_picture(tenths: int) -> list[Json]:
    url = f"data:image/png;base64,{b64encode(_NOISE[: 200_000 * tenths]).decode()}"
    return [{"type": "text", "text": "Beside a picture"}, {"type": "image", "url": url}]


def _calendars(tenths: int) -> list[Json]:
    return [{"type": "calendar", "entity_id": "calendar.crowded"}] * 20 * tenths


# Each makes a document of so many tenths of a limit.
DOCUMENTS: dict[str, Callable[[int], Json | list[Json]]] = {
    "200 live stats": _live_stats,
    "1,000 live pairs": _live_pairs,
    "200 × 12 cells": _table,
    "8 × 10,000 points": _chart,
    "20,000 characters of Markdown": _markdown,
    "3 MB of text": _text,
    "a 2 MB inline picture": _inline_picture,
    "200 calendars of 5,000 events": _calendars,
}
PAINTED = ("200 live stats", "200 × 12 cells", "8 × 10,000 points", "20,000 characters of Markdown")


async def on_the_server(testbed: Testbed) -> list[Row]:
    api = testbed.ha.api
    display = await SocketDisplay.paired(testbed.ha, "Limits")

    async def cost(document: object) -> tuple[float, float, float]:
        data = {"document": document, **display.target}
        timings = [await api.call("loop_probe.time", data) for _ in range(SAMPLES)]
        assert {timing["status"] for timing in timings} == {"displayed"}
        peak = (await api.call("loop_probe.weigh", data))["peak_bytes"]
        total, step = (median(one[key] for one in timings) for key in ("total_ms", "step_ms"))
        return total, step, peak

    rows, times, memories = [], [], []
    for name, make in DOCUMENTS.items():
        small, large = await cost(make(1)), await cost(make(10))
        rows.append(against_limit(f"Longest step: {name}", "ms", large[1], limit=LONGEST_STEP_MS))
        times.append(large[0] / small[0])
        memories.append(large[2] / small[2])
    await api.remove_entry(display.entry_id)
    await display.close()
    return [
        *rows,
        against_limit("Time at ten times the size, worst", "×", max(times), limit=MOST_GROWTH),
        against_limit("Memory at ten times the size, worst", "×", max(memories), limit=MOST_GROWTH),
    ]


async def in_the_browser(testbed: Testbed) -> list[Row]:
    rows = []
    async with switch_on(testbed.browser, testbed.ours) as device:
        await device.settle()
        for name in PAINTED:
            data = {"document": DOCUMENTS[name](10), **testbed.ours.target}
            timings = [await testbed.ha.api.call("loop_probe.time", data) for _ in range(SAMPLES)]
            assert {timing["status"] for timing in timings} == {"displayed"}
            total = median(timing["total_ms"] for timing in timings)
            rows.append(Row(f"Action to confirmed: {name}", "ms", None, total))
    return rows
