"""Which entities the built-in sentences can show, and as what."""

from dataclasses import dataclass

from homeassistant.core import HomeAssistant

from ..document.model import Node
from ..hub.exposed import ASSIST, Exposed, async_list_exposed
from .grammar import Served

_MOST_NAMES = 1000
_COMPONENT_FOR = {"camera": "camera", "image": "image", "weather": "weather"}
# Their state is not what is meant by "show me the shopping list", so the agent gets the sentence.
_NOT_SHOWN = {"button", "calendar", "input_button", "scene", "script", "todo"}
_TWO_STATES = ("binary_sensor", "light", "switch")


@dataclass(frozen=True)
class Repertoire:
    hass: HomeAssistant

    def fits(self, kind: str, exposed: Exposed) -> bool:
        if kind == "entity":
            return exposed.domain not in _NOT_SHOWN
        if kind != "history":
            return kind == exposed.domain
        has_values = exposed.is_measured or exposed.domain in _TWO_STATES
        return has_values and "recorder" in self.hass.config.components

    async def async_list(self) -> Served:
        exposed = await async_list_exposed(self.hass, ASSIST)
        return await self.hass.async_add_executor_job(self._served, exposed)

    def _served(self, exposed: list[Exposed]) -> Served:
        showable = [one for one in exposed if self.fits("entity", one)]
        showable.sort(key=lambda one: (one.domain not in _COMPONENT_FOR, one.entity_id))
        kept = set([*dict.fromkeys(name for one in showable for name in one.names)][:_MOST_NAMES])
        served: dict[str, list[str]] = {"clear": []}
        for kind in ("weather", "entity", "camera", "history"):
            if fitting := [one for one in showable if self.fits(kind, one)]:
                served[kind] = sorted(kept & {name for one in fitting for name in one.names})
        return served


def document_for(kind: str, name: str, found: list[Exposed]) -> Node | list[Node]:
    if kind == "history":
        series = [{"entity_id": one.entity_id} for one in found]
        return [{"type": "heading", "text": name}, {"type": "chart", "series": series}]
    nodes = [
        {"type": _COMPONENT_FOR.get(one.domain, "stat"), "entity_id": one.entity_id}
        for one in found
    ]
    return nodes[0] if len(nodes) == 1 else {"type": "row", "children": nodes}
