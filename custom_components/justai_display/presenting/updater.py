"""`update`: new content for a presentation that is open."""

from collections.abc import Container
from dataclasses import replace
from functools import partial

from ..components.live_document import LiveDocument
from ..devices.directory import Directory
from ..displays.call_order import CallOrder, PendingCall
from ..displays.delivery import WITHDRAWN
from ..displays.display import Display
from ..displays.presentation import Options, Presentation
from ..displays.routing import Audience, route
from ..document.model import Document
from ..document.validation import replace_component, validate
from ..errors import refusal, translated_refusals
from .callers import Caller
from .loader import Loader
from .reach import Target, within_reach
from .response import Pending, Response, async_await_response


class Updater:
    def __init__(
        self,
        directory: Directory,
        loader: Loader,
        call_order: CallOrder,
        closed_personal_ids: Container[str],
    ) -> None:
        self._directory = directory
        self._loader = loader
        self._call_order = call_order
        self._closed_personal_ids = closed_personal_ids

    async def async_update(
        self,
        caller: Caller,
        presentation_id: str,
        raw: object,
        component_id: str | None,
        audience: Audience,
        target: Target,
    ) -> Response:
        reached = within_reach(self._directory, audience, target)
        with self._call_order.pending(Options(presentation_id), reached, is_update=True) as call:
            await self._call_order.wait_for_earlier(call)
            holders = self._holders(caller, call, audience, target)
            if any(one.options.audience.personal for one in holders.values()):
                audience = replace(audience, personal=True)
            with translated_refusals(personal=audience.personal):
                contents = await self._async_revise(caller, holders, raw, component_id)
                pending: Pending = dict.fromkeys([*holders, *call.overtaken_on], (WITHDRAWN, None))
                for display, current in holders.items():
                    if display.presentations.stack.find(presentation_id) is current:
                        pending |= self._deliver(
                            caller,
                            display,
                            current,
                            contents[display],
                            audience,
                            is_whole=not component_id,
                        )
        return await async_await_response(presentation_id, pending)

    def _holders(
        self, caller: Caller, call: PendingCall, audience: Audience, target: Target
    ) -> dict[Display, Presentation]:
        presentation_id = call.options.presentation_id
        holders = {
            display: presentation
            for display in within_reach(self._directory, audience, target)
            if display not in call.overtaken_on
            and (presentation := display.presentations.stack.find(presentation_id))
        }
        if not holders and not call.overtaken_on:
            # Home Assistant logs the message.
            if audience.personal or presentation_id in self._closed_personal_ids:
                presentation_id = "…"
            raise refusal("unknown_presentation", presentation_id=presentation_id)
        for display in holders:
            caller.check_control(display)
        return holders

    async def _async_revise(
        self,
        caller: Caller,
        holders: dict[Display, Presentation],
        raw: object,
        component_id: str | None,
    ) -> dict[Display, LiveDocument]:
        """Make each display's new content. Displays can hold different documents under one id."""
        documents: dict[object, Document] = {}
        revised: dict[object, LiveDocument] = {}
        contents = {}
        for display, presentation in holders.items():
            current, author = presentation.content, presentation.options.author
            assert isinstance(current, LiveDocument)
            base = current if component_id else None
            shown = base.document if base else None
            name = shown and shown.name
            if name not in documents:
                documents[name] = await self._async_read(caller, raw, shown, component_id)
            # Each display stays on its page.
            if (variant := (base, current.page, author)) not in revised:
                bind = self._loader.async_bind
                revised[variant] = await bind(documents[name], author, base, current.page)
                caller.check_document(documents[name], shown)  # A permission may have ended.
            contents[display] = revised[variant]
        return contents

    async def _async_read(
        self, caller: Caller, raw: object, shown: Document | None, component_id: str | None
    ) -> Document:
        read = (
            partial(replace_component, shown, component_id) if shown and component_id else validate
        )
        document = await self._loader.async_read(caller, raw, read)
        caller.check_document(document, shown)
        return document

    def _deliver(
        self,
        caller: Caller,
        display: Display,
        current: Presentation,
        content: LiveDocument,
        audience: Audience,
        *,
        is_whole: bool,
    ) -> Pending:
        if audience.origin is None:
            audience = replace(current.options.audience, personal=audience.personal)
        has_private_calendar = caller.has_private_calendar(content.document, display)
        candidate = display.as_candidate(current.id, has_private_calendar=has_private_calendar)
        needs = content.document.capabilities
        if refused := route(audience, needs, [candidate], targeted=True)[display.device_id]:
            return {display: (refused, None)}
        if has_private_calendar:
            audience = replace(audience, personal=True)
        users = caller.user_ids | (frozenset() if is_whole else current.options.users)
        options = replace(current.options, queue=True, audience=audience, users=users)
        return {
            display: (display.presentations.resume(options, content, current.lifetime), content)
        }
