"""What is stored of a presentation comes back the same."""

import asyncio

from hypothesis import given, strategies as st
import orjson
import pytest

from custom_components.justai_display.displays import records
from custom_components.justai_display.displays.presentation import (
    Layout,
    Lifetime,
    Options,
    Presentation,
    Priority,
)
from custom_components.justai_display.displays.routing import Audience, Origin, Room
from custom_components.justai_display.document.catalog import CATALOG
from custom_components.justai_display.document.validation import Dialect, validate
from tests.displays.stand_ins import Words, stepped_loop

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


@pytest.mark.parametrize("name", CATALOG)
def test_every_component(name):
    document = validate({"type": name} | CATALOG[name].example, Dialect())

    read = records.read_document(through_json(records.document_record(document)), document.name)

    assert read.capabilities == document.capabilities
    assert read.references("entity") == document.references("entity")
    assert {key: part.fields for key, part in read.parts.items()} == through_json(
        {key: part.fields for key, part in document.parts.items()}
    )


@given(OPTIONS, SECONDS, st.booleans())
def test_options_and_remaining_time_under_another_loops_clock(options, remaining, painted):
    def write():
        deadline = remaining and asyncio.get_running_loop().time() + remaining
        presentation = Presentation(options, Words("Hi"), Lifetime(deadline, painted))
        return through_json(records.presentation_record(presentation))

    with stepped_loop() as before, stepped_loop() as after:
        before.now = 5000
        record = before.do(write)
        read, lifetime = after.do(lambda: records.read_presentation(record, Room))

    assert read == options
    assert lifetime.painted == painted
    assert lifetime.deadline == (remaining and pytest.approx(remaining, abs=5))


@pytest.mark.parametrize(
    "damage", [{"users": ""}, {"users": {}}, {"duration_s": []}, {"expires_at": ""}], ids=str
)
async def test_damage_is_not_read_as_no_limit(damage):
    presentation = Presentation(Options("p"), Words("Hi"), Lifetime(None))
    with pytest.raises((TypeError, ValueError)):
        records.read_presentation(records.presentation_record(presentation) | damage, Room)
