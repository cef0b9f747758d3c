"""From what a caller wrote to content that is ready to be sent."""

from collections.abc import Callable

from homeassistant.util import dt as dt_util

from ..components.binding import BindingContext
from ..components.live_document import LiveDocument
from ..components.registry import CATALOG
from ..document.model import Document
from ..document.validation import ValidationRules, is_quick, validate
from .callers import Caller
from .plugin_registry import PluginRegistry

type Validator = Callable[[object, ValidationRules], Document]


class Loader:
    def __init__(self, plugins: PluginRegistry, context: BindingContext) -> None:
        self.context = context
        self._plugins = plugins

    @property
    def rules(self) -> ValidationRules:
        plugins, time_zone = self._plugins, dt_util.get_default_time_zone()
        return ValidationRules(CATALOG, plugins.plugins, time_zone, broken_plugins=plugins.broken)

    async def async_read(self, caller: Caller, raw: object, read: Validator = validate) -> Document:
        """It runs on the event loop only if that is sure to be quick."""

        async def run(rules: ValidationRules) -> Document:
            if is_quick(raw, rules.catalog):
                return read(raw, rules)
            return await self.context.hass.async_add_executor_job(read, raw, rules)

        return await caller.async_validate(run, self.rules)

    async def async_bind(
        self, document: Document, previous: LiveDocument | None = None
    ) -> LiveDocument:
        return await LiveDocument.async_create(self.context, document, previous)
