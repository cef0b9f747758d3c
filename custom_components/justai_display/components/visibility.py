"""Whether a component's conditions hold, as Home Assistant judges them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
import contextvars
from copy import deepcopy

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import condition, config_validation as cv, trace
from homeassistant.helpers.typing import ConfigType
import probatio

from ..backoff import growing_pauses
from ..document.model import Document, Part
from ..document.problems import InvalidDocument, Problem
from .binding import Source, Stop

# As often as Home Assistant asks for its own dashboards.
_POLL_SECONDS = 1
_MISTAKES = (probatio.Invalid, HomeAssistantError)


async def _async_config_of(hass: HomeAssistant, part: Part) -> ConfigType:
    # An automation has rendered its templates before it calls, which leaves true or false.
    written: list[object] = [
        {"condition": "and" if one else "or", "conditions": []} if isinstance(one, bool) else one
        for one in deepcopy(part.visibility)
    ]
    config = {"condition": "and", "conditions": cv.CONDITIONS_SCHEMA(written)}
    return await condition.async_validate_condition_config(hass, config)


async def async_check_conditions(hass: HomeAssistant, document: Document) -> None:
    """Refuse what an automation would refuse, and entities that are not there."""
    for part in document.parts.values():
        if not part.visibility:
            continue
        path = f"{part.path}.visibility"
        try:
            config = await _async_config_of(hass, part)
        except _MISTAKES as error:
            raise InvalidDocument(Problem("invalid_condition", path, error=error)) from None
        for entity_id in sorted(condition.async_extract_entities(config)):
            if hass.states.get(entity_id) is None:
                raise InvalidDocument(Problem("unknown_entity", path, entity_id=entity_id))
        await asyncio.sleep(0)  # Compiling templates takes a while.


class Visibility(Source):
    holds = False
    """Conditions that cannot be judged do not."""

    async def async_load(self) -> None:
        async with self._async_checker() as checker:
            if checker:
                self._judge(checker)

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        task = self.hass.async_create_background_task(self._async_follow(changed), "visibility")
        return [task.cancel]

    async def _async_follow(self, changed: Callable[[], None]) -> None:
        """What a condition names may be set up later than we are."""
        for pause in growing_pauses():
            async with self._async_checker() as checker:
                if checker:
                    await self._async_keep_judging(checker, changed)
            await asyncio.sleep(pause)

    async def _async_keep_judging(
        self, checker: condition.ConditionChecker, changed: Callable[[], None]
    ) -> None:
        told = self.holds
        has_news = asyncio.Event()
        with ExitStack() as tracking:
            tracking.callback(await checker.async_track_changes(has_news.set))
            while True:
                self._judge(checker)
                if self.holds != told:
                    told = self.holds
                    changed()
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS if checker.needs_polling else None):
                        await has_news.wait()
                has_news.clear()

    @asynccontextmanager
    async def _async_checker(self) -> AsyncIterator[condition.ConditionChecker | None]:
        try:
            config = await _async_config_of(self.hass, self.part)
            checker = await condition.async_from_config(self.hass, config)
        except _MISTAKES as error:
            self._give_up(error)
            yield None
            return
        try:
            yield checker
        finally:
            checker.async_unload()

    def _judge(self, checker: condition.ConditionChecker) -> None:
        def check() -> bool:
            with trace.suppress_template_error_logging():
                return bool(checker.async_check())

        try:
            # In a context of its own, or each check would add to the trace of whoever showed it.
            self.holds, self.warning = contextvars.Context().run(check), None
        except HomeAssistantError as error:
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        self.holds = False
        self.warning = f"hidden, because its condition fails: {' '.join(str(error).split())}"
