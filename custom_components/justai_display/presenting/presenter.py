"""Show, close and list: the code behind every action, tool and sentence."""

from dataclasses import replace
from functools import partial
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ

from ..components.live_document import LiveDocument
from ..devices.directory import Directory
from ..displays.call_order import CallOrder
from ..displays.delivery import WITHDRAWN, Delivery
from ..displays.display import Display
from ..displays.presentation import Ending, Options
from ..displays.routing import Audience, admits, route
from ..document.model import Document, Fields
from ..document.validation import validate
from ..errors import translated_refusals
from .callers import Caller
from .loader import Loader
from .reach import Target, loaded, within_reach
from .response import Pending, Response, async_await_response, async_await_response_and_sound
from .spoken_form import spoken_form


class Presenter:
    def __init__(self, directory: Directory, loader: Loader, call_order: CallOrder) -> None:
        self._directory = directory
        self._loader = loader
        self._call_order = call_order

    async def async_show(
        self,
        caller: Caller,
        raw: object,
        options: Options,
        target: Target,
        *,
        choose_one: bool = False,
        choice: Fields | None = None,
        speak: bool | str = False,
    ) -> Response:
        """`choice` is put under the document, for a question. `speak` may be the words to say."""
        audience = options.audience
        options = replace(options, users=caller.user_ids)
        possible = [
            one
            for one in loaded(self._directory, target)
            if admits(audience, one.device_id, one.room)
        ]
        with (
            translated_refusals(personal=audience.personal),
            self._call_order.pending(options, possible) as call,
        ):
            document = await self._loader.async_read(caller, raw, partial(validate, choice=choice))
            caller.check_document(document)
            choose = partial(self._route, caller, options, document, target, choose_one=choose_one)
            if document.references("entity"):
                choose()  # Refuse before the recorder or a provider is asked.
            content = await self._loader.async_bind(document, options.author)
            caller.check_document(document)  # A permission may have ended meanwhile.
            # Nothing waits between routing and delivery, so no room can change in between.
            pending: Pending = {}
            for display, refused in choose().items():
                if refused or display in call.overtaken_on:
                    pending[display] = (refused or WITHDRAWN, None)
                else:
                    pending |= self._deliver(caller, display, options, content)
        if options.chime or speak:
            speech = spoken_form(document) if speak is True else speak or None
            return await async_await_response_and_sound(
                self._directory.hass,
                options.presentation_id,
                pending,
                chime=options.chime,
                speech=speech,
            )
        return await async_await_response(options.presentation_id, pending)

    def close(
        self, caller: Caller, presentation_id: str | None, audience: Audience, target: Target
    ) -> list[str]:
        """Close one presentation or all. Return the ids of what was closed."""

        def is_meant(options: Options) -> bool:
            return presentation_id in (None, options.presentation_id)

        call_order = self._call_order
        found: dict[Display, list[Options]] = {}
        for display in within_reach(self._directory, audience, target):
            held = [one.options for one in display.presentations.stack]
            if meant := list(filter(is_meant, held + call_order.on_their_way_to(display))):
                caller.check_control(display)
                found[display] = meant
        for display in found:
            call_order.close(display, is_meant)
            display.presentations.close(Ending.CLOSED, lambda one: is_meant(one.options))
        return sorted({caller.id_of(one) for meant in found.values() for one in meant})

    def close_everywhere(self, options: Options, ending: Ending) -> None:
        """Close what one call showed, on all the displays that it reached."""
        for display in self._directory.displays.values():
            self._call_order.close(display, lambda other: other.call == options.call)
            display.presentations.close(ending, lambda one: one.options.call == options.call)

    def describe(self, caller: Caller, audience: Audience, target: Target) -> list[dict[str, Any]]:
        return [
            {
                "device_id": display.device_id,
                "name": display.name,
                "area_id": display.room.area_id,
                "connected": display.client is not None,
                "visible": display.visible,
                "capabilities": sorted(display.capabilities),
                "presentations": [
                    {
                        "presentation_id": caller.id_of(one.options),
                        "state": str(display.presentations.state_of(one)),
                        "shown_s": round(one.lifetime.shown_s, 1),
                    }
                    for one in display.presentations.stack.current()
                ],
            }
            for display in within_reach(self._directory, audience, target)
            if caller.may(POLICY_READ, display)
        ]

    def _route(
        self,
        caller: Caller,
        options: Options,
        document: Document,
        target: Target,
        *,
        choose_one: bool,
    ) -> dict[Display, Delivery | None]:
        candidates = [
            display.as_candidate(
                options.presentation_id,
                has_private_calendar=caller.has_private_calendar(document, display),
            )
            for display in loaded(self._directory, target)
        ]
        verdicts = route(
            options.audience,
            document.capabilities,
            candidates,
            targeted=target is not None,
            choose_one=choose_one,
        )
        routed = {self._directory.displays[name]: verdict for name, verdict in verdicts.items()}
        for display in routed:
            caller.check_control(display)
        return routed

    def _deliver(
        self, caller: Caller, display: Display, options: Options, content: LiveDocument
    ) -> Pending:
        if caller.has_private_calendar(content.document, display):
            options = replace(options, audience=replace(options.audience, personal=True))
        answer = display.presentations.show(options, content)
        has_failed = answer.done() and answer.result().reason is not None
        if not has_failed:
            self._call_order.replace(display, options)
        return {display: (answer, content)}
