"""The templates in one component of a saved screen, rendered live."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
import logging

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import TemplateError
from homeassistant.helpers.event import (
    TrackTemplate,
    TrackTemplateResult,
    async_track_template_result,
)
from homeassistant.helpers.template import Template

from ..document.model import Document, Part
from ..document.problems import InvalidDocument, Problem
from ..document.rules import ValidationRules
from ..document.templates import filled, templates_in
from ..document.validation import is_quick, read_filled
from .binding import BindingContext, Source, Stop
from .stand_in import standing_in_for

_LOGGER = logging.getLogger(__name__)

_REST_SECONDS = 0.2
_PATIENCE_SECONDS = 2


async def async_render_once(hass: HomeAssistant, text: str, path: str) -> object:
    """For a template that an admin has just typed, and whose mistakes they want to hear of."""
    template = Template(text, hass)
    try:
        # Tried in a thread first, because rendering holds the event loop.
        if await template.async_render_will_timeout(_PATIENCE_SECONDS, strict=True):
            raise InvalidDocument(Problem("slow_template", path))
        return template.async_render(strict=True)
    except TemplateError as error:
        raise InvalidDocument(Problem("invalid_template", path, error=error)) from None


async def async_check_templates(
    hass: HomeAssistant, document: Document, rules: ValidationRules
) -> None:
    """Refuse a template that fails now, or whose result does not fit its field."""
    for part in document.parts.values():
        if part.templated is not None:
            paths = templates_in(part.templated, part.path)
            results = {text: await async_render_once(hass, text, paths[text]) for text in paths}
            written = filled(part.templated, results)
            await hass.async_add_executor_job(read_filled, part, written, rules)


def _log(_level: int, message: str) -> None:
    _LOGGER.debug("A template of a display: %s", message)


def _as_written(template: Template, result: object) -> object:
    """Home Assistant would turn the 3.50 that someone has formatted into 3.5."""
    if not isinstance(result, float):
        return result
    text = template.async_render(parse_result=False, log_fn=_log)
    return result if text == str(result) else text


class LiveTemplates(Source):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self.filled_part = standing_in_for(part, loading=True)
        self._templates = [Template(one, self.hass) for one in templates_in(part.templated, "")]
        self._results: dict[str, object] = {}
        """By the text of each template. One that fails has none, and reads as a dash."""

    async def async_load(self) -> None:
        for template in self._templates:
            with suppress(TemplateError):
                result = template.async_render(log_fn=_log)
                self._results[template.template] = _as_written(template, result)
        await self._async_fill()

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        has_news = asyncio.Event()

        @callback
        def take(_: object, updates: list[TrackTemplateResult]) -> None:
            for update in updates:
                result = None if isinstance(update.result, TemplateError) else update.result
                result = _as_written(update.template, result)
                if result != self._results.get(update.template.template):
                    self._results[update.template.template] = result
                    has_news.set()

        async def keep_filling() -> None:
            while await has_news.wait():
                has_news.clear()
                await self._async_fill()
                changed()
                await asyncio.sleep(_REST_SECONDS)

        tracked = [TrackTemplate(template, None) for template in self._templates]
        tracker = async_track_template_result(self.hass, tracked, take, log_fn=_log)
        tracker.async_refresh()
        task = self.hass.async_create_background_task(keep_filling(), "display templates")
        return [tracker.async_remove, task.cancel]

    async def _async_fill(self) -> None:
        """A result that does not fit costs the templated fields, or at worst this component."""
        for results in (self._results, {}):
            with suppress(InvalidDocument):
                self.filled_part = await self._async_read(results)
                return
        self.filled_part = standing_in_for(self.part, loading=False)

    async def _async_read(self, results: dict[str, object]) -> Part:
        part, rules = self.part, self.context.rules
        written = filled(part.templated, results)
        if is_quick(written | {"type": part.type}, rules.catalog):
            return read_filled(part, written, rules)
        return await self.hass.async_add_executor_job(read_filled, part, written, rules)
