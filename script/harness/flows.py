"""Config and options flows, driven as the frontend drives them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from .project import Json

CONFIG_FLOWS = "/api/config/config_entries/flow"
OPTIONS_FLOWS = "/api/config/config_entries/options/flow"


@dataclass
class Flow:
    _rest: Callable[[str, str, Json | None], Awaitable[Json]]
    _path: str
    step: Json
    """What Home Assistant shows now: a form, a menu, an abort or the created entry."""

    async def submit(self, **fields: Any) -> Json:
        """Answer the current step, and return the next one."""
        self.step = await self._rest("POST", f"{self._path}/{self.step['flow_id']}", fields)
        return self.step

    async def cancel(self) -> None:
        await self._rest("DELETE", f"{self._path}/{self.step['flow_id']}", None)
