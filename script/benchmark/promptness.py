"""How soon a display is back after a restart, and how soon a camera has a picture."""

import asyncio
from statistics import median
import time

from script.harness import HomeAssistant, SocketDisplay, until

from .busy_house import CHARTED_SENSOR
from .device import switch_on
from .report import Row, against_limit
from .testbed import Testbed

RESTARTS = 3
SAMPLES = 15
QUIET_S = 5
CAMERA = "camera.front_door"


async def after_a_restart(testbed: Testbed) -> list[Row]:
    ha, delays = testbed.ha, []

    async def is_usable() -> bool:
        result = await ha.api.call("display.show", {"message": "Back"}, target=testbed.ours.target)
        return bool(result["status"] == "displayed")

    async with switch_on(testbed.browser, testbed.ours) as device:
        await device.settle()
        for _ in range(RESTARTS):
            await ha.restart()
            started = time.perf_counter()
            await until(is_usable)
            delays.append(time.perf_counter() - started)
    return [against_limit("Usable after Home Assistant has started", "s", max(delays), limit=2)]


async def first_picture(testbed: Testbed) -> list[Row]:
    ha, delays = testbed.ha, []
    data = {"document": {"type": "camera", "entity_id": CAMERA}}
    async with switch_on(testbed.browser, testbed.ours) as device:
        await device.settle()
        for _ in range(SAMPLES):
            await testbed.ours.close()
            await asyncio.sleep(0.5)
            snapshot_ms = await _snapshot_ms(ha)
            started = time.perf_counter()
            result = await ha.api.call("display.show", data, target=testbed.ours.target)
            assert result["displays"][0]["warnings"] == []
            delays.append((time.perf_counter() - started) * 1000 - snapshot_ms)
    return [
        against_limit("Camera picture, after its own snapshot", "ms", median(delays), limit=100)
    ]


async def _snapshot_ms(ha: HomeAssistant) -> float:
    path = (await ha.api.state(CAMERA))["attributes"]["entity_picture"]
    started = time.perf_counter()
    async with ha.session.get(ha.url + path, raise_for_status=True) as response:
        await response.read()
    return (time.perf_counter() - started) * 1000


async def unshown_changes(testbed: Testbed) -> list[Row]:
    display = await SocketDisplay.paired(testbed.ha, "Quiet")
    document = {"type": "stat", "entity_id": CHARTED_SENSOR}
    await testbed.ha.api.call("display.show", {"document": document}, target=display.target)
    before = len(display.messages)
    await asyncio.sleep(QUIET_S)
    sent = len(display.messages) - before
    await testbed.ha.api.remove_entry(display.entry_id)
    await display.close()
    return [against_limit("Messages for 100 changes that are not shown", "", sent, limit=0)]
