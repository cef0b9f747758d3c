"""What is stored of a presentation comes back the same."""

import asyncio

from hypothesis import given, strategies as st
import orjson
import pytest

from custom_components.justai_display.displays.presentation import Lifetime, Options, Presentation
from custom_components.justai_display.displays.routing import Audience, Origin, Room
from custom_components.justai_display.presenting.stored_form import StoredPresentation
from custom_components.justai_display.protocol.values import Layout, Priority
from tests.support.fakes.stand_ins import Words, stepped_loop

NAMES = st.text("abc:ü1", min_size=1, max_size=5)
SECONDS = st.none() | st.floats(0.001, 1e7)
OPTIONS = st.builds(
    Options,
    NAMES,
    named=st.booleans(),
    priority=st.sampled_from(Priority),
    layout=st.sampled_from([Layout.FULL, Layout.BANNER]),
    duration_s=SECONDS,
    queue=st.just(True),
    audience=st.builds(
        Audience,
        st.none() | st.builds(Origin, st.none() | NAMES, st.builds(Room, st.none() | NAMES)),
        cross_room=st.booleans(),
    ),
    author=st.just("") | NAMES,
    users=st.frozensets(NAMES),
    call=NAMES,
)


def through_json(record):
    return orjson.loads(orjson.dumps(record))


@given(OPTIONS, SECONDS, st.booleans())
def test_options_and_remaining_time_under_another_loops_clock(options, remaining, painted):
    def write():
        deadline = remaining and asyncio.get_running_loop().time() + remaining
        presentation = Presentation(options, Words("Hi"), Lifetime(deadline, painted))
        return through_json(StoredPresentation.of(presentation).to_dict())

    with stepped_loop() as before, stepped_loop() as after:
        before.now = 5000
        record = before.do(write)
        stored = StoredPresentation.from_dict(record)
        read, lifetime = after.do(lambda: (stored.options(Room), stored.lifetime()))

    assert read == options
    assert lifetime.painted == painted
    assert lifetime.deadline == (remaining and pytest.approx(remaining, abs=5))


@pytest.mark.parametrize(
    "damage",
    [{"users": ""}, {"users": {}}, {"duration_s": []}, {"expires_at": ""}, {"named": "no"}],
    ids=str,
)
async def test_damage_is_not_read_as_no_limit(damage):
    presentation = Presentation(Options("p"), Words("Hi"), Lifetime(None))
    with pytest.raises((TypeError, ValueError)):
        StoredPresentation.from_dict(StoredPresentation.of(presentation).to_dict() | damage)
