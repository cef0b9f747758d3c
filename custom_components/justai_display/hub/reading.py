"""Where a caller's document is validated: on the event loop only if that is sure to be quick."""

from collections.abc import Callable

from ..document.model import Document
from ..document.validation import Dialect, is_quick
from .callers import Caller
from .hub import Hub


async def async_read(
    hub: Hub, caller: Caller, raw: object, read: Callable[[object, Dialect], Document]
) -> Document:
    dialect = await caller.async_dialect(hub.dialect, raw)
    # Finding an entity by its name is a search through the whole house.
    if is_quick(raw) and dialect.find_entity is None:
        return read(raw, dialect)
    return await hub.hass.async_add_executor_job(read, raw, dialect)
