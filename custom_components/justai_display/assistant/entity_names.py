"""Assist tells a model the names of entities, so it writes those, or guesses at their ids."""

import asyncio
from collections.abc import Awaitable, Callable
from difflib import get_close_matches
from itertools import batched

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ..document.problems import MAX_PROBLEMS, InvalidDocument, Problem, quoted
from .exposed import Exposed, nearest

_MOST_NAMES = 100
_MOST_OFFERED = 5
_STATES_PER_STEP = 250

type Name = tuple[str, tuple[str, ...]]
"""What was written, and the domains that fit there."""


class EntityNames:
    """The names in one document. Matching needs the event loop, and validation may leave it.

    So a first validation only notes the names, and a second one gets the answers.
    """

    def __init__(
        self, hass: HomeAssistant, list_exposed: Callable[[], Awaitable[list[Exposed]]]
    ) -> None:
        self._hass = hass
        self._list_exposed = list_exposed
        self._exposed: dict[str, Exposed] = {}
        self._matches: dict[Name, list[Exposed]] = {}
        self._similar: dict[Name, list[str]] = {}

    @property
    def has_noted_any(self) -> bool:
        return bool(self._matches)

    @property
    def unknown(self) -> list[str]:
        """The first few that matched nothing."""
        return [written for written, _ in self._similar]

    def note(self, written: str, domains: tuple[str, ...], path: str) -> str:
        self._matches[written, domains] = []
        return f"{domains[0] if domains else 'sensor'}.unmatched"

    async def async_match(self, area_id: str | None) -> None:
        self._exposed = {one.entity_id: one for one in await self._list_exposed()}
        names = [name for name in self._matches if name[0].lower() not in self._exposed]
        if len(names) > _MOST_NAMES:
            raise InvalidDocument(Problem("too_many_entities", "document", limit=_MOST_NAMES))
        for written, domains in names:
            found = await self._async_called(written, self._fitting(domains))
            self._matches[written, domains] = nearest(found, area_id)
            if not found and len(self._similar) < MAX_PROBLEMS:
                self._similar[written, domains] = await self._hass.async_add_executor_job(
                    get_close_matches, written.lower(), self._fitting(domains), 3, 0.5
                )

    def find(self, written: str, domains: tuple[str, ...], path: str) -> str:
        if written.lower() in self._exposed:
            return written.lower()
        found = [one.entity_id for one in self._matches.get((written, domains), ())]
        if len(found) == 1:
            return found[0]
        # The same answer for what is hidden as for what does not exist.
        offered = found or self._similar.get((written, domains), [])
        code = "ambiguous_entity" if found else "not_exposed"
        valid = ", ".join(offered[:_MOST_OFFERED]) or "–"
        raise Problem(code, path, name=quoted(written), valid=valid)

    def _fitting(self, domains: tuple[str, ...]) -> list[str]:
        exposed = self._exposed.values()
        return [one.entity_id for one in exposed if not domains or one.domain in domains]

    async def _async_called(self, written: str, entity_ids: list[str]) -> list[Exposed]:
        if found := await self._async_matching(written, entity_ids):
            return found
        # Such as `sensor.outside_temperature` for a sensor called "Outside temperature".
        domain, _, guess = written.lower().rpartition(".")
        in_domain = [one for one in entity_ids if not domain or one.startswith(f"{domain}.")]
        return await self._async_matching(guess.replace("_", " "), in_domain)

    async def _async_matching(self, name: str, entity_ids: list[str]) -> list[Exposed]:
        """In steps, because a large house would hold the event loop."""
        constraints = intent.MatchTargetsConstraints(name, allow_duplicate_names=True)
        found: list[Exposed] = []
        for step in batched(entity_ids, _STATES_PER_STEP, strict=False):
            states = list(filter(None, map(self._hass.states.get, step)))
            # With no name it would match all, and with no states it would search the whole house.
            if name and states:
                matched = intent.async_match_targets(self._hass, constraints, states=states)
                found += [self._exposed[state.entity_id] for state in matched.states]
            await asyncio.sleep(0)
        return found
