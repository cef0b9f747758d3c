"""Show, update, close, ack, expiry, rooms and reconnection, in any order."""

from dataclasses import replace
from itertools import count

from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from custom_components.justai_display.displays.display import Display
from custom_components.justai_display.displays.lighting import Light
from custom_components.justai_display.displays.presentation import Ending, Options
from custom_components.justai_display.displays.routing import (
    Audience,
    NoRoute,
    Origin,
    Room,
    route,
)
from custom_components.justai_display.protocol.values import Layout, Priority
from script.harness.socket_display import EXTENSIONS
from tests.support.fakes.stand_ins import SteppedLoop, Wire, Words

IDS = st.sampled_from("abc")
PRIVATE = Room("study", "Study", shared_space=False)
ROOMS = st.sampled_from([PRIVATE, Room("study", "Study"), Room("hall", "Hall", shared_space=False)])
AUDIENCES = st.sampled_from([Audience(), Audience(personal=True), Audience(Origin(None, PRIVATE))])
IN_A_KIOSK = [*EXTENSIONS, "wake"]


class Lifecycle(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.loop = SteppedLoop()
        self.display = Display("device", "TV", frozenset({"display.text"}), self)
        self.display.room = PRIVATE
        self.serial = count()
        self.calls = {}
        self.audiences = {}
        self.painted = set()
        self.wire = None
        self.held = {}
        self.unanswered = []
        self.connect(visible=True)

    def closed(self, display, presentation, ending):
        assert presentation.settled
        lifetime = presentation.lifetime
        assert lifetime.painted or lifetime.shown_s == 0
        if presentation.options.takes_turns:
            assert ending is not Ending.EVICTED
            assert ending is not Ending.EXPIRED or lifetime.shown_s >= 9.99

    def act(self, step):
        """Run a step, and let a simple client follow what it is sent."""
        result = self.loop.do(step)
        while self.wire and self.wire.messages:
            message = self.wire.messages.pop(0)
            if message["type"] == "ready":
                kept = message["presentations"]
                self.held = {name: show for name, show in self.held.items() if name in kept}
            elif message["type"] == "close":
                del self.held[message["presentation_id"]]
            elif message["type"] == "show":
                assert self.may_show(message["document"])
                self.held.pop(message["presentation_id"], None)
                self.held[message["presentation_id"]] = message
                self.unanswered.append(message)
        return result

    def may_show(self, text):
        audience, room = self.audiences[text], self.display.room
        is_exposed = audience.personal and room.shared_space
        return not is_exposed and (audience.origin is None or room.area_id == "study")

    def call(self, audience, deliver):
        try:
            verdict = route(audience, frozenset(), [self.display.as_candidate("")], targeted=True)
        except NoRoute:
            return
        if verdict["device"] is None:
            content = Words(f"text {next(self.serial)}")
            self.audiences[content.text] = audience
            self.calls[content] = self.act(lambda: [deliver(content)])[0]

    @rule(
        name=st.none() | IDS,
        priority=st.sampled_from(Priority),
        layout=st.sampled_from([Layout.FULL, Layout.BANNER, Layout.CORNER]),
        duration=st.sampled_from([None, None, 0.5, 20]),
        queue=st.booleans(),
        audience=AUDIENCES,
    )
    def show(self, name, priority, layout, duration, queue, audience):
        presentation_id = name or f"id {next(self.serial)}"
        options = Options(
            presentation_id, bool(name), priority, layout, duration, queue, audience=audience
        )
        self.call(audience, lambda content: self.display.presentations.show(options, content))

    @rule(name=IDS)
    def update(self, name):
        if current := self.display.presentations.stack.find(name):
            options, resume = (
                replace(current.options, queue=True),
                self.display.presentations.resume,
            )
            self.call(options.audience, lambda content: resume(options, content, current.lifetime))

    @rule(name=st.none() | IDS)
    def close(self, name):
        self.act(
            lambda: self.display.presentations.close(
                Ending.CLOSED, lambda one: name in (None, one.id)
            )
        )

    @rule()
    def notify(self):
        options = Options(
            f"id {next(self.serial)}", layout=Layout.BANNER, duration_s=10, takes_turns=True
        )
        self.call(Audience(), lambda content: self.display.presentations.show(options, content))

    @rule(run=st.sampled_from([None, lambda: None]))
    def name_a_script(self, run):
        self.display.presentations.waking.run_script = run

    @rule(light=st.sampled_from(Light))
    def dim(self, light):
        self.act(lambda: self.display.presentations.set_light(light))

    @precondition(lambda self: self.wire)
    @rule(awake=st.booleans())
    def touch(self, awake):
        self.act(lambda: self.wire.say({"type": "awake", "awake": awake}))

    @precondition(lambda self: self.wire and self.unanswered)
    @rule()
    def wait_for_a_picture(self):
        message = self.unanswered[-1] | {"type": "loading", "loading": ["0"]}
        self.act(lambda: self.wire.say(message))

    @precondition(lambda self: self.wire and self.unanswered)
    @rule(data=st.data(), reason=st.sampled_from([None, None, None, "render_error"]))
    def ack(self, data, reason):
        show = self.unanswered.pop(data.draw(st.integers(0, len(self.unanswered) - 1)))
        self.answer(show, reason)

    def answer(self, show, reason=None):
        if reason is None:
            self.painted.add(show["document"])
        ack = show | {
            "type": "ack",
            "status": "failed" if reason else "displayed",
            "reason": reason,
        }
        self.act(lambda: self.wire.say(ack))

    @rule(seconds=st.sampled_from([0.3, 3, 9]))
    def wait(self, seconds):
        self.loop.now += seconds
        self.act(lambda: None)

    @rule(room=ROOMS)
    def move(self, room):
        self.act(lambda: self.display.move(room))

    @rule(visible=st.booleans(), extensions=st.sampled_from([[], EXTENSIONS, IN_A_KIOSK]))
    def connect(self, visible, extensions=EXTENSIONS):
        self.unanswered = []
        self.wire = self.loop.do(lambda: Wire(visible=visible, extensions=extensions))
        self.act(lambda: self.wire.connect_to(self.display))

    @precondition(lambda self: self.wire)
    @rule()
    def disconnect(self):
        self.act(self.wire.connection.close)
        self.wire = None

    @precondition(lambda self: self.wire)
    @rule(visible=st.booleans())
    def look(self, visible):
        self.act(lambda: self.wire.say({"type": "view", "visible": visible}))

    @invariant()
    def answers_are_true(self):
        open_now = {presentation.content for presentation in self.display.presentations.stack}
        for content, answer in self.calls.items():
            assert len(content.watchers) == (content in open_now)
            status = answer.result().status if answer.done() else None
            assert status != "displayed" or content.text in self.painted
            assert status != "failed" or content not in open_now

    @invariant()
    def the_client_draws_the_top_and_holds_nothing_closed_or_forbidden(self):
        if self.wire is None:
            return
        assert all(self.display.presentations.stack.find(name) for name in self.held)
        assert all(self.may_show(show["document"]) for show in self.held.values())
        if self.display.visible:
            drawn = {show["layout"]: show["document"] for show in self.held.values()}
            on_top = self.display.presentations.on_top(self.wire.client)
            assert drawn == {layout: one.content.text for layout, one in on_top.items()}

    def teardown(self):
        self.wait(8.1)
        assert all(answer.done() for answer in self.calls.values())
        self.wait(21)
        self.wait(9)
        self.loop.dispose()


TestLifecycle = Lifecycle.TestCase
TestLifecycle.settings = settings(max_examples=300, stateful_step_count=40)
