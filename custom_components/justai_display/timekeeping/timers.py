"""The voice timers of one display. Home Assistant counts them, and forgets them as it stops."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
import time

from homeassistant.components.intent import TimerEventType, TimerInfo
from homeassistant.core import HomeAssistant, callback

from ..displays.display import Display
from ..protocol import to_client
from ..protocol.from_client import TimerRequest
from ..storage.form import StoredForm
from .timer_manager import Length, TimerManager, seconds_left

_MINUTE = 60


@dataclass(frozen=True)
class Timer(StoredForm):
    """With neither `ends_at` nor `paused_s`, it rings."""

    id: str
    """The page knows it by this, also after a restart."""
    id_in_manager: str
    name: str | None
    language: str
    length: Length
    ends_at: float | None = None
    paused_s: int | None = None

    @property
    def is_ringing(self) -> bool:
        return self.ends_at is None and self.paused_s is None


class Timers:
    def __init__(
        self,
        hass: HomeAssistant,
        display: Display,
        stored: Iterable[Timer],
        save: Callable[[list[Timer]], None],
    ) -> None:
        self._manager = TimerManager(hass)
        self._display = display
        self._timers = {one.id: one for one in stored}
        self._save = save
        self._is_restoring = False

    @property
    def ringing(self) -> list[Timer]:
        return [one for one in self._timers.values() if one.is_ringing]

    def handle(self, event: TimerEventType, info: TimerInfo) -> None:
        if self._is_restoring or info.conversation_command:
            return
        known = (one for one in self._timers.values() if one.id_in_manager == info.id)
        length = (info.start_hours, info.start_minutes, info.start_seconds)
        timer = next(known, None) or Timer(info.id, info.id, info.name, info.language, length)
        if event is TimerEventType.CANCELLED:
            self._timers.pop(timer.id, None)
        elif event is TimerEventType.FINISHED:
            self._timers[timer.id] = replace(timer, ends_at=None, paused_s=None)
        else:
            self._timers[timer.id] = timer
        self.refresh()

    async def async_restore(self) -> None:
        """Give Home Assistant back those that it has forgotten. One that has ended rings."""
        self._is_restoring = True
        for timer in list(self._timers.values()):
            if not timer.is_ringing and self._manager.find(timer.id_in_manager) is None:
                self._timers[timer.id] = await self._async_started_again(timer)
        self._is_restoring = False
        self.refresh()

    async def async_obey(self, request: TimerRequest) -> None:
        if (timer := self._timers.get(request["id"])) is None:
            return
        command = request["command"]
        if timer.is_ringing and command == "extend":
            self.run_again([timer], _MINUTE)
        elif timer.is_ringing and command == "cancel":
            self.stop([timer])
        elif timer.is_ringing:
            return
        elif command == "extend":
            await self._manager.async_add(timer.id_in_manager, _MINUTE)
        else:
            await self._manager.async_do(command, timer.id_in_manager)

    def stop(self, ringing: Iterable[Timer]) -> None:
        for timer in ringing:
            self._timers.pop(timer.id, None)
        self.refresh()

    def run_again(self, ringing: list[Timer], seconds: int) -> None:
        self.stop(ringing)
        length = (None, seconds // _MINUTE, None)
        for timer in ringing:
            self._manager.start(self._display.device_id, length, timer.language, timer.name)

    @callback
    def refresh(self) -> None:
        for timer in list(self._timers.values()):
            if info := self._manager.find(timer.id_in_manager):
                self._timers[timer.id] = _as_counted(timer, info)
        timers = list(self._timers.values())
        self._save(timers)
        self._display.status.post_timers("own", [_describe(one) for one in timers])

    async def _async_started_again(self, timer: Timer) -> Timer:
        left = round(timer.ends_at - time.time()) if timer.ends_at else timer.paused_s
        if not left or left < 0:
            return replace(timer, ends_at=None, paused_s=None)
        manager = self._manager
        info = manager.start(self._display.device_id, timer.length, timer.language, timer.name)
        await manager.async_add(info.id, left - info.seconds)
        if timer.paused_s is not None:
            await manager.async_do("pause", info.id)
        return replace(timer, id_in_manager=info.id)


def _as_counted(timer: Timer, info: TimerInfo) -> Timer:
    if info.is_active:
        return replace(timer, ends_at=round(time.time() + seconds_left(info), 2), paused_s=None)
    return replace(timer, ends_at=None, paused_s=info.seconds_left)


def _describe(timer: Timer) -> to_client.Timer:
    described = to_client.Timer(id=timer.id, name=timer.name, own=True)
    if timer.ends_at is not None:
        described["ends_at"] = timer.ends_at
    elif timer.paused_s is not None:
        described["paused_s"] = timer.paused_s
    else:
        described["ringing"] = True
    return described
