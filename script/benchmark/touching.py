"""How a screen of controls answers a finger: a tab, a tap and a drag."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
import random
from statistics import mean, median
from typing import Literal

from playwright.async_api import Locator, Page

from script.harness import Api, until
from script.harness.project import Json

from .busy_house import LAMP_COUNT, lamp_id, lamp_name
from .contenders import Contender, Ours, Stock
from .device import Device, switch_on
from .report import Row, against_limit, against_stock
from .testbed import Testbed

PROBE = Path(__file__).with_name("touch_probe.js")
SAMPLES = 20
ROUNDS = 2
DRAGS = 3
FRAME_MS = 1000 / 60
PAGES = {"Downstairs": range(LAMP_COUNT // 2), "Upstairs": range(LAMP_COUNT // 2, LAMP_COUNT)}


class StockPages(Stock):
    content = (lamp_name(PAGES["Downstairs"][-1]),)

    @classmethod
    async def create(cls, api: Api) -> StockPages:
        def view(title: str) -> Json:
            tile = {"type": "tile", "features": [{"type": "light-brightness"}]}
            cards = [tile | {"entity": lamp_id(index)} for index in PAGES[title]]
            section = {"type": "grid", "cards": cards, "column_span": 2}
            return {"title": title, "type": "sections", "sections": [section]}

        await api.ws("lovelace/dashboards/create", url_path="bench-lamps", title="Lamps")
        config = {"views": list(map(view, PAGES))}
        await api.ws("lovelace/config/save", url_path="bench-lamps", config=config)
        return cls(api, f"{api.url}/bench-lamps/0")


class OurPages(Ours):
    content = (lamp_name(PAGES["Downstairs"][-1]),)

    @property
    def document(self) -> Json:
        def page(title: str) -> Json:
            controls = [{"type": "control", "entity_id": lamp_id(index)} for index in PAGES[title]]
            return {"title": title, "children": controls}

        return {"type": "pages", "children": list(map(page, PAGES))}


@dataclass(frozen=True)
class Finger:
    device: Device

    async def touch(self, kind: str, *points: tuple[float, float]) -> None:
        event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        await self.device.session.send("Input.dispatchTouchEvent", event)

    async def tap(self, point: tuple[float, float]) -> None:
        await self.touch("touchStart", point)
        # As long as a real tap, and out of step with the frames.
        await asyncio.sleep(random.uniform(0.08, 0.12))  # noqa: S311
        await self.touch("touchEnd")

    async def when(self, it: Literal["landed", "lifted", "clicked"]) -> float:
        return float(await self.device.evaluate(f"touches.{it}Ms"))


async def _point_in(target: Locator, share: float = 0.5) -> tuple[float, float]:
    box = await target.first.bounding_box()
    assert box is not None
    return box["x"] + share * box["width"], box["y"] + box["height"] / 2


async def _turn_ms(finger: Finger, page: Page, title: str) -> float:
    point = await _point_in(page.get_by_role("tab", name=title))
    await asyncio.sleep(1)
    await finger.device.watch_for([lamp_name(PAGES[title][-1])])
    painting = asyncio.create_task(finger.device.painted())
    await finger.tap(point)
    return (await painting).since_epoch_ms - await finger.when("landed")


async def _tap_ms(finger: Finger, api: Api, point: tuple[float, float]) -> float:
    async def called_ms() -> float:
        return float((await api.state(lamp_id(0)))["attributes"].get("called_ms", 0))

    before = await called_ms()

    async def was_called() -> bool:
        return await called_ms() != before

    await asyncio.sleep(0.7)
    await finger.tap(point)
    await asyncio.sleep(0.2)  # Asking sooner would hold up the call.
    await until(was_called)
    return await called_ms() - await finger.when("lifted")


async def _late_frames(finger: Finger, slider: Locator) -> list[bool]:
    """Across and back, in two seconds."""
    (left, y), (right, _) = await _point_in(slider, 0.15), await _point_in(slider, 0.85)
    shares = [1 - abs(1 - step / 60) for step in range(1, 120)]
    await asyncio.sleep(1)
    await finger.touch("touchStart", (left, y))
    moves = []
    for share in shares:
        moves.append(
            asyncio.create_task(finger.touch("touchMove", (left + share * (right - left), y)))
        )
        await asyncio.sleep(FRAME_MS / 1000)
    await asyncio.gather(*moves)
    await finger.touch("touchEnd")
    frames = await finger.device.evaluate("touches.frames")
    # A gap of three frames is two that did not come.
    gaps = [max(round((later - earlier) / FRAME_MS), 1) for earlier, later in pairwise(frames)]
    return [number > 0 for gap in gaps for number in range(gap)]


async def tab_tap_and_drag(testbed: Testbed) -> list[Row]:
    api = testbed.ha.api
    stock, ours = await StockPages.create(api), OurPages(**vars(testbed.ours))
    contenders: list[tuple[str, Contender, str]] = [
        ("stock", stock, "ha-tile-icon"),
        ("ours", ours, ".device .whole"),
    ]
    found = defaultdict[tuple[str, str], list[float]](list)
    for who, contender, switch in contenders * ROUNDS:
        async with switch_on(testbed.browser, contender, has_touch=True) as device:
            await device.settle()
            await device.evaluate(PROBE.read_text())
            finger, page = Finger(device), device.page
            for title in list(reversed(PAGES)) * (SAMPLES // 2):
                found[who, "tab"].append(await _turn_ms(finger, page, title))
            point = await _point_in(page.locator(switch))
            for _ in range(SAMPLES):
                found[who, "tap"].append(await _tap_ms(finger, api, point))
                found[who, "click"].append(
                    await finger.when("clicked") - await finger.when("lifted")
                )
                found[who, "feedback"].append(await device.evaluate("touches.hadFeedback"))
            for _ in range(DRAGS):
                found[who, "late"] += await _late_frames(finger, page.get_by_role("slider"))
    await testbed.ours.close()

    def both(name: str) -> tuple[float, float]:
        return median(found["stock", name]), median(found["ours", name])

    late = against_limit(
        "Late frames while dragging", "%", 100 * mean(found["ours", "late"]), limit=5
    )
    without_feedback = found["ours", "feedback"].count(False)
    return [
        against_stock("Touch on a tab to the page painted, 12 tiles", "ms", *both("tab"), factor=4),
        against_stock("Finger lifted to the entity's method", "ms", *both("tap"), factor=1.5),
        Row("Floor: finger lifted to the browser's click", "ms", both("tap")[0], both("click")[1]),
        against_limit("Taps with no feedback in the next frame", "", without_feedback, limit=0),
        late,
        Row("The same on stock", "%", None, 100 * mean(found["stock", "late"])),
    ]
