"""When Home Assistant hears of what changed on the displays."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LONGEST_HOLD_SECONDS = 0.1
_BATCH = 40  # A state and an event each for 20 displays.
_BATCH_SECONDS = 0.01


class Reports:
    """States and events go out at once, except while a call is gathering its answers.

    Each report wakes the recorder's thread, which would take the interpreter away from the acks.
    """

    def __init__(self) -> None:
        self._waiting = deque[Callable[[], None]]()
        self._timer: asyncio.TimerHandle | None = None

    def make(self, report: Callable[[], None]) -> None:
        if self._timer:
            self._waiting.append(report)
        else:
            report()

    @contextmanager
    def held(self) -> Iterator[None]:
        """One batch goes out before the call returns, and those of a larger crowd right after."""
        self.flush()  # Calls in quick succession must not pile them up.
        self._release_in(_LONGEST_HOLD_SECONDS)
        try:
            yield
        finally:
            self._release_batch()

    def flush(self) -> None:
        while self._waiting:
            self._release_batch()

    def _release_batch(self) -> None:
        try:
            for _ in range(_BATCH):
                if self._waiting:
                    self._waiting.popleft()()
        finally:
            self._release_in(_BATCH_SECONDS if self._waiting else None)

    def _release_in(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(seconds, self._release_batch) if seconds else None
