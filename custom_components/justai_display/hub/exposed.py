"""The entities that are exposed to Assist, by the names that people and models know."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
import re

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..document.problems import Problem, quoted

ASSIST = "conversation"

_NOT_A_WORD = re.compile(r"[\W_]+")


def name_key(name: str) -> str:
    return _NOT_A_WORD.sub("", name.casefold())


@dataclass(frozen=True)
class Exposed:
    entity_id: str
    domain: str
    names: tuple[str, ...]
    area_id: str | None


class ExposedEntities:
    """A snapshot, so it can be read off the event loop."""

    def __init__(
        self, hass: HomeAssistant, assistant: str, may_read: Callable[[str], bool] = bool
    ) -> None:
        self.by_id: dict[str, Exposed] = {}
        self._by_name = defaultdict[str, list[Exposed]](list)
        registry = er.async_get(hass)
        for state in hass.states.async_all():
            if async_should_expose(hass, assistant, state.entity_id) and may_read(state.entity_id):
                entry = registry.async_get(state.entity_id)
                aliases = er.async_get_entity_aliases(hass, entry) if entry else []
                names = tuple(dict.fromkeys([state.name, *aliases]))
                area_id = er.async_get_effective_area_id(hass, entry) if entry else None
                exposed = Exposed(state.entity_id, state.domain, names, area_id)
                self.by_id[state.entity_id] = exposed
                for key in set(map(name_key, names)) - {""}:
                    self._by_name[key].append(exposed)

    def named(self, name: str) -> list[Exposed]:
        return self._by_name.get(name_key(name), [])

    def find(self, area_id: str | None, written: str, domains: tuple[str, ...], path: str) -> str:
        """Return the id for an id or a name. Assist tells models names, so they guess at ids."""
        if written.lower() in self.by_id:
            return written.lower()
        domain, _, guess = written.lower().partition(".")
        found = self.named(written) or [one for one in self.named(guess) if one.domain == domain]
        found = nearest([one for one in found if not domains or one.domain in domains], area_id)
        if len(found) == 1:
            return found[0].entity_id
        # The same answer for what is hidden as for what does not exist.
        fitting = [
            one.entity_id for one in self.by_id.values() if not domains or one.domain in domains
        ]
        offered = [one.entity_id for one in found] or get_close_matches(
            written.lower(), fitting, 3, 0.3
        )
        code = "ambiguous_entity" if found else "not_exposed"
        raise Problem(code, path, name=quoted(written), valid=", ".join(offered[:5]) or "–")


def nearest(found: list[Exposed], area_id: str | None) -> list[Exposed]:
    """Keep those in the speaker's room, if there are any."""
    return [one for one in found if area_id and one.area_id == area_id] or found
