"""What small models send, and what they mean by it."""

import json

from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display.assistant.exposed import Exposed
from custom_components.justai_display.assistant.loose_names import entities_meant
from custom_components.justai_display.assistant.near_misses import put_right

KNOWN = ("entity_id", "text", "document", "duration_s", "area")
TEXT = {"type": "text", "text": "Hi"}


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ({"document": "Dinner is ready"}, {"text": "Dinner is ready"}),
        ({"document": "[Menu](x) tonight"}, {"text": "[Menu](x) tonight"}),
        ({"document": json.dumps({"components": [TEXT]})}, {"document": [TEXT]}),
        ({"components": [TEXT]}, {"document": [TEXT]}),
        ({"document": {"json": f"```json\n{json.dumps(TEXT)}\n```"}}, {"document": TEXT}),
        ({"document": '{"entity_id": "weather"}'}, {"entity_id": "weather"}),
        ({"message": "Hi", "entity_id": "", "duration_s": 0}, {"text": "Hi"}),
        ({"document": '[{"type": "text",'}, {"document": '[{"type": "text",'}),
        (
            {"document": {"type": "row", "children": []}},
            {"document": {"type": "row", "children": []}},
        ),
    ],
)
def test_arguments(sent, meant):
    assert put_right(sent, KNOWN) == meant


NAMES = st.sampled_from([*KNOWN, "json", "components", "content", "type"])
VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner) | st.dictionaries(NAMES, inner) | inner.map(json.dumps),
    max_leaves=6,
)


@given(st.dictionaries(NAMES, VALUES))
def test_it_makes_up_no_parameter(sent):
    assert put_right(sent, KNOWN).keys() <= {*sent, *KNOWN}


def thing(entity_id, name, area=None, device_class=None):
    domain = entity_id.partition(".")[0]
    return Exposed(entity_id, domain, (name,), area, area, device_class, is_measured=False)


HOUSE = [
    thing("weather.forecast_home", "Forecast Home"),
    thing("calendar.family", "Family"),
    thing("sensor.t1", "Temperature", "bedroom", "temperature"),
    thing("sensor.t2", "Kitchen temperature", "kitchen", "temperature"),
    thing("light.a", "Ceiling", "kitchen"),
    thing("light.b", "Worktop", "kitchen"),
    thing("switch.oven", "Oven"),
    thing("binary_sensor.oven_door", "Oven door"),
]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("weather", ["weather.forecast_home"]),
        ("weather.today", ["weather.forecast_home"]),
        ("my calendar", ["calendar.family"]),
        ("sensor.temperature", ["sensor.t2"]),
        ("sensor.bedroom_temperature", ["sensor.t1"]),
        ("the ceiling light", ["light.a"]),
        ("kitchen lights", ["light.a", "light.b"]),
        ("sensor.oven", ["switch.oven"]),
        ("calendar.work", []),
        ("garage temperature", []),
        ("the", []),
    ],
)
def test_entities(written, meant):
    assert [one.entity_id for one in entities_meant(written, HOUSE, "kitchen")] == meant
