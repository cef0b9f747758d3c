"""Whatever happens to a call in whatever order, sound passes only between the two who talk."""

from unittest.mock import Mock

from hypothesis import given, strategies as st

from custom_components.justai_display.displays.call import RING_SECONDS, Call
from custom_components.justai_display.displays.display import Display
from custom_components.justai_display.protocol.frames import Frame
from tests.support.fakes.stand_ins import Wire, stepped_loop

DEVICES = ["audio.input", "audio.output"]
STEPS = st.lists(
    st.tuples(
        st.sampled_from(["answer", "answer", "hang_up", "mute", "hide", "drop", "replace", "wait"]),
        st.integers(0, 2),
    ),
    max_size=6,
)


def connect(display):
    wire = Wire(capabilities=DEVICES, extensions=["intercom", "microphone", "wake"])
    wire.connect_to(display)
    return wire


class House:
    def __init__(self):
        self.displays = [Display(name, name, frozenset(DEVICES), Mock()) for name in "abc"]
        self.wires = {one: connect(one) for one in self.displays}
        self.in_call = set(self.displays)
        self.answered = set()
        for one in self.displays:
            one.microphone.mute(muted=False)
        self.call = Call(self.displays[0], self.displays[1:], self.in_call.remove)
        self.call.ring(lambda _: False)

    def take(self, step, display):
        if step == "answer" and display in self.in_call:
            self.answered.add(display)
            self.call.answer(display)
        elif step == "hang_up" and display in self.in_call:
            self.call.hang_up(display)
        elif step == "mute":
            display.microphone.mute(muted=True)
        elif step == "hide" and display.client:
            self.wires[display].say({"type": "view", "visible": False})
        elif step == "drop":
            display.disconnect()
        elif step == "replace":
            self.wires[display] = connect(display)

    def speak(self):
        for display in self.displays:
            display.receive_frame(bytes([Frame.MICROPHONE]) + display.name.encode() * 2)

    def heard(self):
        pairs = set()
        for display, wire in self.wires.items():
            frames = wire.of_type("binary")
            pairs |= {(chr(one["data"][1]), display.name) for one in frames}
            wire.messages = [one for one in wire.messages if one not in frames]
        return pairs

    def showing(self, state):
        latest = {one: (wire.of_type("call") or [{}])[-1] for one, wire in self.wires.items()}
        return {one for one, call in latest.items() if call.get("state") == state and one.client}


@given(STEPS)
def test_sound_passes_exactly_while_both_screens_show_it(steps):
    with stepped_loop() as loop:
        house = loop.do(House)
        for step, index in steps:
            loop.do(lambda step=step, index=index: house.take(step, house.displays[index]))
            loop.pass_time(RING_SECONDS if step == "wait" else 0)
            loop.do(house.speak)

            talking = house.showing("connected")
            assert house.heard() == {(a.name, b.name) for a in talking for b in talking - {a}}
            assert len(talking) in (0, 2)
            assert talking - {house.call.caller} <= house.answered
            assert all(one.visible and not one.microphone.muted for one in talking)
            assert house.in_call == talking | house.showing("calling") | house.showing("ringing")
        loop.pass_time(RING_SECONDS)
        assert not house.in_call


def test_a_sleeping_kiosk_is_woken_and_cannot_answer_unseen():
    with stepped_loop() as loop:
        house = loop.do(House)
        caller, called, _ = house.displays
        loop.do(lambda: house.call.end("hung_up"))
        loop.do(lambda: house.take("hide", called))

        call = loop.do(lambda: Call(caller, [called], Mock()))
        loop.do(lambda: call.ring(lambda _: True))
        loop.do(lambda: call.answer(called))
        assert house.wires[called].of_type("wake")
        assert house.showing("ringing") == {called}

        loop.do(lambda: house.wires[called].say({"type": "view", "visible": True}))
        loop.do(lambda: call.answer(called))
        assert house.showing("connected") == {caller, called}
