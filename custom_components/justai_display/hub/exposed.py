"""The entities that are exposed to Assist, by the names that people and models know."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property
from itertools import batched
import re
from typing import NamedTuple

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er

from ..document.problems import Problem, quoted

ASSIST = "conversation"
_STATES_PER_STEP = 500

_NOT_A_WORD = re.compile(r"[\W_]+")


def name_key(name: str) -> str:
    return _NOT_A_WORD.sub("", name.casefold())


class Exposed(NamedTuple):
    entity_id: str
    domain: str
    names: tuple[str, ...]
    area_id: str | None
    is_measured: bool


async def async_list_exposed(hass: HomeAssistant, assistant: str) -> list[Exposed]:
    """In steps, because a large house would hold the event loop."""
    registry = er.async_get(hass)

    def describe(state: State) -> Exposed:
        entry = registry.async_get(state.entity_id)
        aliases = er.async_get_entity_aliases(hass, entry) if entry else []
        return Exposed(
            state.entity_id,
            state.domain,
            tuple(dict.fromkeys([state.name, *aliases])),
            er.async_get_effective_area_id(hass, entry) if entry else None,
            is_measured="unit_of_measurement" in state.attributes,
        )

    exposed = []
    for states in batched(hass.states.async_all(), _STATES_PER_STEP, strict=False):
        exposed += [
            describe(one) for one in states if async_should_expose(hass, assistant, one.entity_id)
        ]
        await asyncio.sleep(0)
    return exposed


class ExposedEntities:
    """A snapshot, so that it can be searched off the event loop."""

    def __init__(self, exposed: Iterable[Exposed]) -> None:
        self.by_id = {one.entity_id: one for one in exposed}

    @cached_property
    def _by_name(self) -> dict[str, list[Exposed]]:
        by_name = defaultdict[str, list[Exposed]](list)
        for exposed in self.by_id.values():
            for key in set(map(name_key, exposed.names)) - {""}:
                by_name[key].append(exposed)
        return by_name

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
