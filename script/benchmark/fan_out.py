"""One action, confirmed by many displays."""

import asyncio
from collections.abc import Awaitable, Callable
from statistics import median
import time

from script.harness import SocketDisplay

from . import limits
from .report import Row, against_limit
from .testbed import Testbed

DISPLAY_COUNTS = (1, 20, 200)
SAMPLES = 21
# Linear means that a display costs no more in a larger crowd, give or take the noise.
LINEAR_TOLERANCE = 1.5


async def fan_out(testbed: Testbed) -> list[Row]:
    api = testbed.ha.api
    area_id = await api.create_area("Crowd")
    displays: list[SocketDisplay] = []

    async def show_on_all() -> None:
        result = await api.call("display.show", {"message": "All"}, target={"area_id": area_id})
        assert [each["status"] for each in result["displays"]] == ["displayed"] * len(displays)

    async def one_bare_call_each() -> None:
        already_off = {"entity_id": "input_boolean.front_door"}
        for _ in displays:
            await api.call("input_boolean.turn_off", already_off, response=False)

    async def longest_step_ms() -> float:
        data = {"message": "All", "area_id": area_id}
        timings = [await api.call("loop_probe.time", data) for _ in range(limits.SAMPLES)]
        return float(median(timing["step_ms"] for timing in timings))

    rows, steps = [], {}
    for count in DISPLAY_COUNTS:
        while len(displays) < count:
            display = await SocketDisplay.paired(testbed.ha, f"Crowd {len(displays)}", area_id)
            displays.append(display)
        bare, ours = await _median_ms(one_bare_call_each), await _median_ms(show_on_all)
        rows.append(Row(f"Confirmed by {count} (stock: as many bare calls)", "ms", bare, ours))
        steps[count] = await longest_step_ms()

    for display in displays:
        await api.remove_entry(display.entry_id)
        await display.close()

    fewest, most = DISPLAY_COUNTS[-2:]
    scaling = (rows[-1].ours / most) / (rows[-2].ours / fewest)
    return [
        *rows,
        against_limit(f"Confirmed by {most}, in bare calls", "", most * ours / bare, limit=500),
        against_limit(
            f"Time per display, {most} against {fewest}", "×", scaling, limit=LINEAR_TOLERANCE
        ),
        against_limit(
            f"Longest step: {fewest} displays", "ms", steps[fewest], limit=limits.LONGEST_STEP_MS
        ),
        Row(f"Longest step: {most} displays", "ms", None, steps[most]),
    ]


async def _median_ms(action: Callable[[], Awaitable[None]]) -> float:
    durations = []
    for _ in range(SAMPLES):
        # The recorder gets time to write what the last sample changed.
        await asyncio.sleep(0.2)
        started = time.perf_counter()
        await action()
        durations.append((time.perf_counter() - started) * 1000)
    return median(durations)
