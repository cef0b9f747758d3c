"""The one delivery path: the life of a display's presentations, up to a confirmed frame."""

import asyncio
from collections.abc import Callable
from functools import partial

from ..protocol.from_client import AboutContent, Ack, Loading
from ..protocol.to_client import Change
from ..protocol.values import Layout, Priority
from .client import Client
from .client_state import Attempt, ClientState
from .delivery import QUEUED, WITHDRAWN, Delivery, Reason, Status
from .lighting import Light, Lighting
from .presentation import Content, Ending, Lifetime, Options, Presentation
from .stack import MAX_NOTIFICATIONS, Stack
from .waking import SCRIPT_SECONDS, Waking


class Presentations:
    def __init__(
        self,
        device_id: str,
        closed: Callable[[Presentation, Ending], None],
        changed: Callable[[], None],
    ) -> None:
        self.stack = Stack()
        self.idle: Presentation | None = None
        """What is drawn while nothing else is. It is no part of the stack."""
        self.showing: str | None = None
        """The public id of what was last confirmed. It stays while a successor is on its way."""
        self.waking = Waking(self._place_sleepers)
        self._device_id = device_id
        self._closed = closed
        self._changed = changed
        self._state: ClientState | None = None
        self._lighting = Lighting()
        self._expiry: asyncio.TimerHandle | None = None

    @property
    def front(self) -> list[Presentation]:
        """What the client is drawing, or about to."""
        return list(self._state.front.values()) if self._state else []

    @property
    def painted(self) -> list[Presentation]:
        return list(self._state.painted.values()) if self._state else []

    def on_top(self, client: Client) -> dict[Layout, Presentation]:
        is_black = self._lighting.is_black
        on_top = self.stack.on_top(only_waking=is_black)
        if self.idle and Layout.FULL not in on_top and not is_black:
            on_top[Layout.IDLE] = self.idle
        return client.drawable(on_top)

    def pressed(self, press: AboutContent) -> Presentation | None:
        """Return what the person saw, if it is still open and on the screen."""
        seen = self._state.pressed(press) if self._state else None
        return seen if seen and (seen is self.idle or seen in self.stack) else None

    def media(self, media_id: str) -> object | None:
        """Return a picture or stream, if it is part of what the display is drawing now."""
        found = (presentation.content.media.get(media_id) for presentation in self.front)
        return next(filter(None, found), None)

    def state_of(self, presentation: Presentation) -> str:
        if presentation in self.painted:
            return Status.DISPLAYED
        return "sent" if self._state and self._state.awaits(presentation) else Status.QUEUED

    # What callers ask for

    def show(self, options: Options, content: Content) -> asyncio.Future[Delivery]:
        if options.priority is not Priority.LOW:
            self.waking.light_up()
        lifetime = Lifetime(None, wakes=self._lighting.is_lit_by(options))
        if options.duration_s is not None and not options.takes_turns:
            lifetime.deadline = asyncio.get_running_loop().time() + options.duration_s
        presentation = Presentation(options, content, lifetime)
        if options.takes_turns and len(self.stack.notifications()) >= MAX_NOTIFICATIONS:
            presentation.conclude(Delivery.failed(Reason.LINE_FULL))
            return presentation.answer
        return self._deliver(presentation)

    def resume(
        self, options: Options, content: Content, lifetime: Lifetime
    ) -> asyncio.Future[Delivery]:
        """Go on with a lifetime that has begun: for an update, or after a restart."""
        return self._deliver(Presentation(options, content, lifetime, is_update=True))

    def close(self, ending: Ending, is_meant: Callable[[Presentation], bool] = bool) -> None:
        for presentation in filter(is_meant, self.stack):
            self._remove(presentation, ending)
        self._sync()

    def expel(self, ending: Ending, is_forbidden: Callable[[Presentation], bool]) -> None:
        """Take content off at once, even if its id lives on in a replacement."""
        for presentation in filter(is_forbidden, self.stack):
            if self._state:
                self._state.withdraw(presentation.id)
        self.close(ending, is_forbidden)

    def set_idle(self, presentation: Presentation | None) -> None:
        if self.idle:
            self.idle.stop_watching()
        self.idle = presentation
        if presentation:
            self._watch(presentation)
        self._sync()

    def set_light(self, light: Light, *, hides_content: bool = True) -> None:
        """With `hides_content`, only what is shown from now on can light the page."""
        self._lighting.light = light
        if hides_content:
            for presentation in self.stack:
                presentation.lifetime.wakes = False
        self._sync()

    def translate(self) -> None:
        """Send what is in front again, also what is still on its way in the former language."""
        for presentation in self.front:
            assert self._state is not None
            self._state.show(presentation)

    def redraw(self, presentation_id: str | None = None) -> None:
        """Send what is in front again, with fresh addresses for its media."""
        for presentation in self.front:
            assert self._state is not None
            if presentation_id in (None, presentation.id) and not self._state.awaits(presentation):
                self._state.show(presentation)

    # What the client does

    def attach(self, client: Client | None) -> None:
        previous = self._state
        self._state = ClientState(client, self._device_id, self._time_out) if client else None
        if previous:
            self._abandon(previous, Reason.NOT_CONNECTED)
        self._lighting.is_awake = False
        self._place_sleepers()

    def turn(self, presentation: Presentation, content: Content) -> None:
        """Go on with another page of the same document."""
        stop_watching_the_last = presentation.stop_watching
        presentation.content = content
        self._watch(presentation)
        stop_watching_the_last()
        if self._state:
            nodes = content.nodes(self._state.client.language)
            self._patch(presentation, Change(nodes=[], document=nodes))
        self._sync()

    def follow_view(self) -> None:
        assert self._state is not None
        if self._state.client.is_hidden:
            self._abandon(self._state, Reason.HIDDEN)
            self._sync()
        else:
            self._place_sleepers()

    def finish(self, message: AboutContent) -> None:
        """A clip that was given no time of its own gives the screen back at its end."""
        seen = self.pressed(message)
        if seen and seen.options.duration_s is None and len(seen.content.document.parts) == 1:
            self.close(Ending.FINISHED, lambda one: one is seen)

    def wake(self, *, is_awake: bool) -> None:
        self._lighting.is_awake = is_awake
        self._sync()

    def note_loading(self, message: Loading) -> None:
        """The client is drawing a placeholder, and will answer when the picture has come."""
        if self._state and (attempt := self._state.answered_by(message)):
            attempt.loading = tuple(message["loading"])
            self._state.painted.pop(attempt.presentation.options.layout, None)
            self._sync()

    def acknowledge(self, ack: Ack) -> None:
        if (state := self._state) is None or (attempt := state.answered_by(ack)) is None:
            return
        state.finish(attempt)
        presentation, missing = attempt.presentation, tuple(ack.get("missing", ()))
        is_hidden = ack.get("reason") == Reason.HIDDEN
        if ack["status"] == "displayed":
            self._confirm(state, attempt, missing, tuple(ack.get("loading", ())))
        elif is_hidden:
            self._miss(presentation, Reason.HIDDEN)
        elif presentation in self.stack:
            presentation.conclude(Delivery(Status.FAILED, Reason.RENDER_ERROR, missing=missing))
            self._remove(presentation, Ending.RENDER_ERROR)
        self._sync()

    def _confirm(
        self,
        state: ClientState,
        attempt: Attempt,
        missing: tuple[str, ...],
        loading: tuple[str, ...],
    ) -> None:
        presentation = attempt.presentation
        if presentation not in self.stack:
            return
        now = asyncio.get_running_loop().time()
        presentation.enter_screen(now)
        state.painted[presentation.options.layout] = presentation
        latency = round((now - attempt.sent_at) * 1000)
        delivery = Delivery(Status.DISPLAYED, latency_ms=latency, missing=missing, loading=loading)
        self._settle(presentation, delivery)
        for skipped in state.overtaken_by(attempt):
            state.finish(skipped)
            self._settle(skipped.presentation, QUEUED)

    # The life of a presentation

    def _deliver(self, presentation: Presentation) -> asyncio.Future[Delivery]:
        self.stack.add(presentation)
        self._watch(presentation)
        self._place(presentation)
        self._sync()
        return presentation.answer

    def _place(self, presentation: Presentation) -> None:
        """Answer at once for what will not be sent now."""
        if self._state is None:
            self._miss(presentation, Reason.NOT_CONNECTED)
            return
        client = self._state.client
        is_on_top = presentation in self.on_top(client).values()
        # A screen is not switched on for what could not be seen on it anyway.
        if client.is_hidden and (is_on_top or not client.can_be_woken):
            self._miss(presentation, Reason.HIDDEN)
        elif not is_on_top:
            self._settle(presentation, QUEUED)

    def _place_sleepers(self) -> None:
        """The screen is on now, or there is no more hope that its app will switch it on."""
        for presentation in self.waking.take_sleepers():
            self._place(presentation)
        self._sync()

    def _watch(self, presentation: Presentation) -> None:
        presentation.stop_watching = presentation.content.watch(partial(self._patch, presentation))

    def _patch(self, presentation: Presentation, change: Change) -> None:
        if self._state:
            self._state.patch(presentation, change)

    def _settle(self, presentation: Presentation, delivery: Delivery) -> None:
        """Accept a presentation for good. Only now does what it displaces go."""
        if presentation.settled or presentation not in self.stack:
            return
        presentation.settled = True
        for replaced in self.stack.replaced_by(presentation):
            self._remove(replaced, Ending.REPLACED)
        for evicted in self.stack.overflow():
            self._remove(evicted, Ending.EVICTED)
        presentation.conclude(delivery)

    def _miss(self, presentation: Presentation, reason: Reason) -> None:
        """Handle a display that cannot paint now, though it may later."""
        if presentation.settled or presentation not in self.stack:
            return
        client = self._state.client if self._state else None
        if reason is Reason.HIDDEN and self.waking.ask_app(client, presentation):
            return
        if self.waking.ask_script(presentation):
            presentation.wait_anew(SCRIPT_SECONDS)
            self._settle(presentation, QUEUED)
        elif presentation.options.queue:
            self._settle(presentation, QUEUED)
        else:
            presentation.conclude(Delivery.failed(reason))
            self._remove(presentation, Ending.CLOSED)

    def _abandon(self, state: ClientState, reason: Reason) -> None:
        for attempt in state.attempts.copy():
            state.finish(attempt)
            self._miss(attempt.presentation, reason)

    def _time_out(self, attempt: Attempt) -> None:
        attempt.is_overdue = True
        if attempt.loading:
            attempt.presentation.wait_anew()
            self._settle(attempt.presentation, Delivery(Status.QUEUED, loading=attempt.loading))
        else:
            self._miss(attempt.presentation, Reason.TIMEOUT)
        self._sync()

    def _remove(self, presentation: Presentation, ending: Ending) -> None:
        self.stack.remove(presentation)
        presentation.stop_watching()
        presentation.conclude(WITHDRAWN)
        has_successor = any(one.settled and one.id == presentation.id for one in self.stack)
        if presentation.settled and not has_successor:
            self._closed(presentation, ending)

    # After any change

    def _sync(self) -> None:
        """Bring the client and the listeners in line with the stack."""
        now = asyncio.get_running_loop().time()
        for deadline, presentation in self._deadlines():
            if deadline <= now:
                self._remove(presentation, Ending.EXPIRED)
        if self._state and self._mirror(self._state):
            self._sync()
            return
        self._note_what_is_painted()
        if self._expiry:
            self._expiry.cancel()
        soonest = min((deadline for deadline, _ in self._deadlines()), default=None)
        loop = asyncio.get_running_loop()
        self._expiry = None if soonest is None else loop.call_at(soonest, self._sync)
        self._changed()

    def _deadlines(self) -> list[tuple[float, Presentation]]:
        """What is on its way to its first paint cannot run out."""
        return [
            (one.lifetime.deadline, one)
            for one in self.stack
            if one.lifetime.deadline is not None
            and (one.lifetime.painted or (one.settled and self.state_of(one) != "sent"))
        ]

    def _mirror(self, state: ClientState) -> bool:
        """Say whether something was taken back before it was confirmed, and now has to wait."""
        on_top = self.on_top(state.client)
        state.mirror(on_top, lambda name: bool(self.stack.find(name)))
        state.count_waiting(len(self.stack.notifications() - {one.id for one in on_top.values()}))
        taken_back = [
            attempt
            for attempt in state.attempts
            if attempt.presentation in self.stack and not state.holds(attempt.presentation)
        ]
        for attempt in taken_back:
            state.finish(attempt)
            self._settle(attempt.presentation, QUEUED)
        return bool(taken_back)

    def _note_what_is_painted(self) -> None:
        on_screen = [one.lifetime for one in self.painted]
        for presentation in self.stack:
            if presentation.lifetime not in on_screen:
                presentation.leave_screen()
        state = self._state
        for layout in (Layout.FULL, Layout.CORNER, Layout.BANNER):
            if state and (painted := state.painted.get(layout)):
                self.showing = painted.public_id
                return
            if state and state.awaits(state.front.get(layout)):
                return
        self.showing = None
