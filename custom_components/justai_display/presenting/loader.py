"""From what a caller wrote to content that is ready to be sent."""

from collections.abc import Callable
from dataclasses import replace

from homeassistant.core import Context
from homeassistant.util import dt as dt_util

from ..components.binding import BindingContext, UntilSeen
from ..components.live_document import LiveDocument
from ..components.live_templates import async_check_templates
from ..components.registry import CATALOG
from ..components.visibility import async_check_conditions
from ..document.model import Document
from ..document.rules import ValidationRules
from ..document.validation import is_quick, validate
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

        rules = replace(self.rules, allows_conditions=caller.may_read_the_whole_house)
        document = await caller.async_validate(run, rules)
        await async_check_conditions(self.context.hass, document)
        return document

    async def async_read_saved(self, raw: object) -> Document:
        """Read a screen that an admin has saved. Its templates stay, to be rendered live."""
        rules = replace(self.rules, keeps_templates=True)
        return await self.context.hass.async_add_executor_job(validate, raw, rules)

    async def async_check_saved(self, raw: object) -> Document:
        """Refuse all that is wrong with a screen now, before it is saved."""
        hass, document = self.context.hass, await self.async_read_saved(raw)
        Caller(hass, Context(), None).check_document(document)
        await async_check_conditions(hass, document)
        await async_check_templates(hass, document, self.rules)
        return document

    async def async_bind_saved(
        self,
        document: Document,
        page: str | None,
        until_seen: UntilSeen | None = None,
        *,
        is_awaited: bool = False,
    ) -> LiveDocument:
        """With `is_awaited`, a person is standing in front of it."""
        until_seen = until_seen or self.context.until_seen
        context = replace(self.context, until_seen=until_seen, rules=self.rules)
        create = LiveDocument.async_create_at_once if is_awaited else LiveDocument.async_create
        return await create(context, document, None, page)

    async def async_bind(
        self,
        document: Document,
        author: str = "",
        previous: LiveDocument | None = None,
        page: str | None = None,
    ) -> LiveDocument:
        """Only a model's content has an `author`."""
        context = replace(self.context, is_from_a_model=True) if author else self.context
        return await LiveDocument.async_create(context, document, previous, page)
