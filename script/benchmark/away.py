"""What displays cost that are switched off, with live values on their home screens."""

import asyncio

from custom_components.justai_display.home.idle_screen import AWAY_SECONDS
from script.harness import DOMAIN, SocketDisplay

from .busy_house import SENSOR_COUNT, sensor_id
from .cpu import cpu_percent
from .report import Row, against_limit
from .testbed import Testbed

DISPLAY_COUNT = 200
VALUES_ON_EACH = 20


async def offline_displays(testbed: Testbed) -> list[Row]:
    ha, entry_ids = testbed.ha, []
    before = await cpu_percent(ha)
    for number in range(DISPLAY_COUNT):
        display = await SocketDisplay.paired(ha, f"Away {number}")
        sensors = (sensor_id((number + 100 * one) % SENSOR_COUNT) for one in range(VALUES_ON_EACH))
        document = [{"type": "stat", "entity_id": one} for one in sensors]
        changes = {"idle": "document", "idle_document": document}
        await ha.api.ws(f"{DOMAIN}/display/change", device_id=display.device_id, changes=changes)
        await display.close()
        entry_ids.append(display.entry_id)
    await asyncio.sleep(AWAY_SECONDS)
    added = await cpu_percent(ha) - before
    for entry_id in entry_ids:
        await ha.api.remove_entry(entry_id)
    return [against_limit(f"Core used by {DISPLAY_COUNT} offline displays", "%", added, limit=1)]
