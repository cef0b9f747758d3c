"""Show, close and list: the code behind every action, tool and sentence."""

from dataclasses import replace
from functools import partial
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ

from ..displays.display import Display
from ..displays.outcome import WITHDRAWN, Outcome
from ..displays.presentation import Ending, Options
from ..displays.routing import Audience, admits, route
from ..document.model import Document, Node
from ..document.validation import validate
from ..sources.live_document import LiveDocument
from .callers import Caller
from .collecting import Pending, async_collect, async_collect_with_chime
from .errors import translated_refusals
from .hub import Hub
from .reach import Target, loaded, within_reach
from .reading import async_read
from .results import Result


class Presenter:
    def __init__(self, hub: Hub, caller: Caller) -> None:
        self._hub = hub
        self._caller = caller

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
        hub, caller, audience = self._hub, self._caller, options.audience
        options = replace(options, users=caller.user_ids)
        possible = [one for one in loaded(hub, target) if admits(audience, one.device_id, one.room)]
        with (
            translated_refusals(personal=audience.personal),
            hub.call_order.pending(options, possible) as call,
        ):
            document = await async_read(hub, caller, raw, partial(validate, choice=choice))
            caller.check_document(document)
            choose = partial(self._route, options, document, target, choose_one=choose_one)
            if document.references("entity"):
                choose()  # Refuse before the recorder or a provider is asked.
            content = await LiveDocument.async_create(hub.house, document)
            caller.check_document(document)  # A permission may have ended meanwhile.
            # Nothing waits between routing and delivery, so no room can change in between.
            pending: Pending = {}
            for display, refused in choose().items():
                if refused or display in call.overtaken_on:
                    pending[display] = (refused or WITHDRAWN, None)
                else:
                    pending |= self._deliver(display, options, content)
        if options.chime:
            return await async_collect_with_chime(hub.hass, options.presentation_id, pending)
        with hub.reports.held():
            return await async_collect(options.presentation_id, pending)

    def close(self, presentation_id: str | None, audience: Audience, target: Target) -> list[str]:
        """Close one presentation or all. Return the ids of what was closed."""

        def is_meant(options: Options) -> bool:
            return presentation_id in (None, options.presentation_id)

        call_order = self._hub.call_order
        found: dict[Display, list[Options]] = {}
        for display in within_reach(self._hub, audience, target):
            held = [one.options for one in display.stage.stack]
            if meant := list(filter(is_meant, held + call_order.on_their_way_to(display))):
                self._caller.check_control(display)
                found[display] = meant
        for display in found:
            call_order.close(display, is_meant)
            display.stage.close(Ending.CLOSED, lambda one: is_meant(one.options))
        self._hub.reports.flush()
        return sorted({self._caller.id_of(one) for meant in found.values() for one in meant})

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
                        "presentation_id": self._caller.id_of(one.options),
                        "state": str(display.stage.state_of(one)),
                        "shown_s": round(one.lifetime.shown_s, 1),
                    }
                    for one in display.stage.stack.current()
                ],
            }
            for display in within_reach(self._hub, audience, target)
            if self._caller.may(POLICY_READ, display)
        ]

    def _route(
        self, options: Options, document: Document, target: Target, *, choose_one: bool
    ) -> dict[Display, Outcome | None]:
        candidates = [
            display.as_candidate(
                options.presentation_id,
                has_private_calendar=self._caller.has_private_calendar(document, display),
            )
            for display in loaded(self._hub, target)
        ]
        verdicts = route(
            options.audience,
            document.capabilities,
            candidates,
            targeted=target is not None,
            choose_one=choose_one,
        )
        routed = {self._hub.displays[name]: verdict for name, verdict in verdicts.items()}
        for display in routed:
            self._caller.check_control(display)
        return routed

    def _deliver(self, display: Display, options: Options, content: LiveDocument) -> Pending:
        if self._caller.has_private_calendar(content.document, display):
            options = replace(options, audience=replace(options.audience, personal=True))
        answer = display.stage.show(options, content)
        has_failed = answer.done() and answer.result().reason is not None
        if not has_failed:
            self._hub.call_order.replace(display, options)
        return {display: (answer, content)}
