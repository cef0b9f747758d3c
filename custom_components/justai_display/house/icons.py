"""The icon of a state, and its path from the copy that Home Assistant's frontend ships."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.icon import async_get_icons
import orjson

from ..document.values import as_measurement
from ..protocol.values import IconPath
from .state_places import Section, places_of


def read_icon_paths() -> dict[str, str]:
    """Read every icon. The layout is the frontend's own; if it moves, none is drawn."""
    frontend = find_spec("hass_frontend")
    if frontend is None or frontend.origin is None:
        return {}
    paths: dict[str, str] = {}
    for file in Path(frontend.origin).parent.glob("static/mdi/*.json"):
        if not file.name.startswith("icon"):
            paths.update(orjson.loads(file.read_bytes()))
    return paths


class Icons:
    """Loaded ahead of time, so that a state change can be drawn without waiting."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._paths: dict[str, str] = {}
        self._described: dict[Section, dict[str, Any]] = {}

    async def async_load_paths(self) -> None:
        self._paths = await self._hass.async_add_executor_job(read_icon_paths)

    async def async_load(self, sections: set[Section]) -> None:
        for section in sections - self._described.keys():
            if await section.async_exists(self._hass):
                icons = await async_get_icons(self._hass, section.category, [section.integration])
                self._described[section] = icons.get(section.integration, {})

    def path(self, name: object) -> IconPath:
        return self._paths.get(str(name).removeprefix("mdi:"))

    def name_of(self, state: State) -> str | None:
        if icon := state.attributes.get("icon"):
            return str(icon)
        for section, steps in places_of(self._hass, state):
            icons = self._described.get(section, {})
            for step in steps:
                icons = icons.get(step, {})
            by_state = icons.get("state", {}).get(state.state)
            if icon := by_state or _by_range(icons.get("range", {}), state) or icons.get("default"):
                return str(icon)
        return None


def _by_range(icons: dict[str, str], state: State) -> str | None:
    number, _ = as_measurement(state.state)
    if not isinstance(number, int | float):
        return None
    reached = [start for start in icons if float(start) <= number]
    return icons[max(reached, key=float)] if reached else None
