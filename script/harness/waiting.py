"""Wait for a condition instead of for a time."""

import asyncio
from collections.abc import Awaitable, Callable
import inspect
import time
from typing import overload

PATIENCE_S = 15.0
POLL_INTERVAL_S = 0.02


@overload
async def until[T](condition: Callable[[], Awaitable[T | None]], timeout: float = ...) -> T: ...
@overload
async def until[T](condition: Callable[[], T | None], timeout: float = ...) -> T: ...
async def until(condition: Callable[[], object], timeout: float = PATIENCE_S) -> object:
    """Call a plain or async function until its result is truthy, and return that result."""
    deadline = time.monotonic() + timeout
    while True:
        outcome = condition()
        result = await outcome if inspect.isawaitable(outcome) else outcome
        if result:
            return result
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still {result!r} after {timeout} s")
        await asyncio.sleep(POLL_INTERVAL_S)
