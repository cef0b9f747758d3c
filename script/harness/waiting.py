"""Wait for a condition instead of for a time."""

import asyncio
from collections.abc import Awaitable, Callable
import inspect
import time

PATIENCE_S = 15.0
POLL_INTERVAL_S = 0.02


async def until[T](
    condition: Callable[[], Awaitable[T | None] | T | None], timeout: float = PATIENCE_S
) -> T:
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
