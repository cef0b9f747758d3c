"""The share of one core that Home Assistant, or a thread of the browser, uses."""

import asyncio
import os
from pathlib import Path
import time

from script.harness import HomeAssistant

SETTLE_S = 3
MEASURED_S = 20


async def cpu_percent(ha: HomeAssistant) -> float:
    return await percent_of(Path(f"/proc/{ha.pid}"))


async def percent_of(process_or_thread: Path) -> float:
    """Takes its folder under /proc."""

    def used_s() -> float:
        fields = (process_or_thread / "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    await asyncio.sleep(SETTLE_S)
    before, began = used_s(), time.monotonic()
    await asyncio.sleep(MEASURED_S)
    return 100 * (used_s() - before) / (time.monotonic() - began)
