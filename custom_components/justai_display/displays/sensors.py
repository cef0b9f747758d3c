"""What a device senses by itself. Each change becomes a row in the recorder, so they are few."""

import asyncio
from collections.abc import Callable
from typing import Final

from ..protocol.from_client import Battery, SensorsReport

BATTERY: Final = "battery"
MOTION: Final = "motion"
MOTION_SECONDS: Final = 30
"""Motion counts for so long after the last."""
BATTERY_SECONDS: Final = 60
"""The least time between two changes of the battery."""


class Sensors:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.kinds = frozenset[str]()
        """What it last said it has, so that the entities stay while it is away."""
        self.battery: Battery | None = None
        self.is_moving: bool | None = None
        """Both are None while nothing is known."""
        self._changed = changed
        self._latest_battery: Battery | None = None
        self._battery_pause: asyncio.TimerHandle | None = None
        self._stillness: asyncio.TimerHandle | None = None

    def receive(self, report: SensorsReport) -> None:
        has = {BATTERY: "battery" in report, MOTION: report["motion"]}
        self.kinds = frozenset(kind for kind in has if has[kind])
        self.is_moving = bool(self.is_moving) if has[MOTION] else None
        self._latest_battery = report.get("battery")
        if self.battery is None:
            self.battery = self._latest_battery
        elif self._battery_pause is None:
            self._take_battery()
        self._changed()

    def note_motion(self) -> None:
        if self.is_moving is None:
            return
        if self._stillness:
            self._stillness.cancel()
        self._stillness = asyncio.get_running_loop().call_later(MOTION_SECONDS, self._note_still)
        self.is_moving = True
        self._changed()

    def forget_client(self) -> None:
        for timer in filter(None, (self._battery_pause, self._stillness)):
            timer.cancel()
        self.battery = self.is_moving = self._battery_pause = self._stillness = None

    def _note_still(self) -> None:
        if self.is_moving:
            self.is_moving = False
            self._changed()

    def _take_battery(self) -> None:
        self._battery_pause = None
        if self.battery != self._latest_battery:
            self.battery = self._latest_battery
            loop = asyncio.get_running_loop()
            self._battery_pause = loop.call_later(BATTERY_SECONDS, self._take_battery)
            self._changed()
