"""Show, update, close and list: the code behind every action, tool and sentence."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ

from ..displays.display import Display
from ..displays.outcome import Outcome, Reason
from ..displays.presentation import Ending, Options, Presentation
from ..displays.routing import Audience, NoRoute, reach, route
from ..document.model import Document, Node
from ..document.problems import InvalidDocument
from ..document.validation import append_component, is_quick, replace_component, validate
from ..sources.live_document import LiveDocument
from .callers import Caller
from .collecting import Pending, async_collect, async_collect_with_chime
from .errors import DocumentRefused, refusal
from .hub import Hub
from .results import Result

type Target = Sequence[Display] | None
"""The displays that a call names; None if it names none, and its origin decides."""


@contextmanager
def _translated(*, personal: bool) -> Iterator[None]:
    try:
        yield
    except InvalidDocument as invalid:
        raise DocumentRefused(invalid, personal=personal) from None
    except NoRoute as error:
        raise refusal(error.code, **error.placeholders) from None


class Presenter:
    def __init__(self, hub: Hub, caller: Caller) -> None:
        self._hub = hub
        self._caller = caller
        self._dialect = caller.dialect(hub.dialect)

    async def async_show(
        self,
        raw: object,
        options: Options,
        target: Target,
        *,
        choose_one: bool = False,
        choice: Node | None = None,
    ) -> Result:
        """`choice` is put under the document, for a question."""
        options = replace(options, users=self._caller.user_ids)
        with _translated(personal=options.audience.personal):
            document = await self._async_read(raw, partial(validate, raw, self._dialect))
            if choice:
                document = append_component(document, choice, "data", self._dialect)
            self._caller.check_document(document)
            choose = partial(self._route, options, document, target, choose_one=choose_one)
            if document.references("entity"):
                choose()  # Refuse before the recorder or a provider is asked.
            content = await LiveDocument.async_create(self._hub.house, document)
            # Nothing waits between routing and delivery, so no room can change in between.
            pending: Pending = {
                display: (refused, None)
                if refused
                else (display.stage.show(options, content), content)
                for display, refused in choose().items()
            }
        if options.chime:
            return await async_collect_with_chime(self._hub.hass, options.presentation_id, pending)
        with self._hub.reports.held():
            return await async_collect(options.presentation_id, pending)

    async def async_update(
        self,
        presentation_id: str,
        raw: object,
        component_id: str | None,
        audience: Audience,
        target: Target,
    ) -> Result:
        # Updates of two components must not both start from the same document.
        async with self._hub.update_locks.setdefault(presentation_id, asyncio.Lock()):
            holders = self._holders(presentation_id, audience, target)
            if any(one.options.audience.personal for one in holders.values()):
                audience = replace(audience, personal=True)
            with _translated(personal=audience.personal):
                contents = await self._async_revise(holders, raw, component_id)
                pending: Pending = {
                    display: self._update(
                        display, holders[display], content, audience, is_whole=not component_id
                    )
                    for display, content in contents.items()
                }
        with self._hub.reports.held():
            return await async_collect(presentation_id, pending)

    def close(self, presentation_id: str | None, audience: Audience, target: Target) -> list[str]:
        """Close one presentation or all. Return the ids of what was closed."""
        found = [
            (display, presentation.id)
            for display in self._within_reach(audience, target)
            for presentation in display.stage.stack
            if presentation_id in (None, presentation.id)
        ]
        for display, _ in found:
            self._caller.check_control(display)
        for display in dict(found):
            display.stage.close(Ending.CLOSED, lambda one: presentation_id in (None, one.id))
        self._hub.reports.flush()
        return sorted({name for _, name in found})

    def describe(self, audience: Audience, target: Target) -> list[dict[str, Any]]:
        return [
            {
                "device_id": display.device_id,
                "name": display.name,
                "area_id": display.room.area_id,
                "connected": display.connection is not None,
                "visible": display.visible,
                "capabilities": sorted(display.capabilities),
                "presentations": [
                    {
                        "presentation_id": one.id,
                        "state": str(display.stage.state_of(one)),
                    }
                    for one in display.stage.stack.current()
                ],
            }
            for display in self._within_reach(audience, target)
            if self._caller.may(POLICY_READ, display)
        ]

    async def _async_read(self, raw: object, read: Callable[[], Document]) -> Document:
        # Finding an entity by its name is a search through the whole house.
        is_here = is_quick(raw) and self._dialect.find_entity is None
        return read() if is_here else await self._hub.hass.async_add_executor_job(read)

    def _loaded(self, target: Target) -> list[Display]:
        displays = self._hub.displays
        if target is None:
            return list(displays.values())
        return [displays[one.device_id] for one in target if one.device_id in displays]

    def _route(
        self, options: Options, document: Document, target: Target, *, choose_one: bool
    ) -> dict[Display, Outcome | None]:
        verdicts = route(
            options.audience,
            document.capabilities,
            [display.as_candidate(options.presentation_id) for display in self._loaded(target)],
            targeted=target is not None,
            choose_one=choose_one,
        )
        routed = {self._hub.displays[name]: verdict for name, verdict in verdicts.items()}
        for display in routed:
            self._caller.check_control(display)
        return routed

    def _within_reach(self, audience: Audience, target: Target) -> list[Display]:
        """The target if the origin may reach it; else the origin's room; else everywhere."""
        displays = self._loaded(target)
        with _translated(personal=False):
            reached = reach(
                audience, [one.as_candidate("") for one in displays], targeted=target is not None
            )
        return [self._hub.displays[one.device_id] for one in reached]

    def _holders(
        self, presentation_id: str, audience: Audience, target: Target
    ) -> dict[Display, Presentation]:
        holders = {
            display: presentation
            for display in self._within_reach(audience, target)
            if (presentation := display.stage.stack.find(presentation_id))
        }
        if not holders:
            raise refusal("unknown_presentation", presentation_id=presentation_id)
        for display in holders:
            self._caller.check_control(display)
        return holders

    async def _async_revise(
        self, holders: dict[Display, Presentation], raw: object, component_id: str | None
    ) -> dict[Display, LiveDocument]:
        """Make each display's new content. Displays can hold different documents under one id."""
        revised: dict[LiveDocument | None, LiveDocument] = {}
        contents = {}
        for display, presentation in holders.items():
            assert isinstance(presentation.content, LiveDocument)
            base = presentation.content if component_id else None
            if base not in revised:
                read = partial(validate, raw, self._dialect)
                if base and component_id:
                    read = partial(
                        replace_component, base.document, component_id, raw, self._dialect
                    )
                document = await self._async_read(raw, read)
                self._caller.check_document(document, base.document if base else None)
                revised[base] = await LiveDocument.async_create(self._hub.house, document, base)
            contents[display] = revised[base]
        return contents

    def _update(
        self,
        display: Display,
        current: Presentation,
        content: LiveDocument,
        audience: Audience,
        *,
        is_whole: bool,
    ) -> tuple[Outcome | asyncio.Future[Outcome], LiveDocument | None]:
        if display.stage.stack.find(current.id) is not current:
            return Outcome.failed(Reason.WITHDRAWN), None
        if audience.origin is None:
            audience = replace(current.options.audience, personal=audience.personal)
        candidate = display.as_candidate(current.id)
        needs = content.document.capabilities
        if refused := route(audience, needs, [candidate], targeted=True)[display.device_id]:
            return refused, None
        users = self._caller.user_ids | (frozenset() if is_whole else current.options.users)
        options = replace(current.options, queue=True, audience=audience, users=users)
        return display.stage.resume(options, content, current.lifetime), content
