"""The share of one core that Home Assistant uses."""

import asyncio
import os
from pathlib import Path
import time

from script.harness import HomeAssistant

SETTLE_S = 3
MEASURED_S = 20


async def cpu_percent(ha: HomeAssistant) -> float:
    def used_s() -> float:
        fields = Path(f"/proc/{ha.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    await asyncio.sleep(SETTLE_S)
    before, began = used_s(), time.monotonic()
    await asyncio.sleep(MEASURED_S)
    return 100 * (used_s() - before) / (time.monotonic() - began)
