import json

from hypothesis import given, settings, strategies as st

from custom_components.justai_display.displays.client import Client
from custom_components.justai_display.protocol.parsing import ProtocolError, parse_message


def test_capabilities_outside_the_allowed_set_are_not_registered():
    claimed = ["display.text", "audio.input", "lock.open", "display.", "display.text\n"]
    hello = parse_message(json.dumps({"type": "hello", "capabilities": claimed, "future": 1}))
    assert Client(None, hello).capabilities == {"display.text", "audio.input"}
    assert "future" not in hello


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["a", "displayed"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=3,
)
FIELDS = "token capabilities screen origin visible presentation_id status action value session"
MESSAGES = st.fixed_dictionaries(
    {
        "type": st.sampled_from(
            ["hello", "ack", "interaction", "view", "webrtc", "ping", "command"]
        )
        | VALUES
    },
    optional=dict.fromkeys(FIELDS.split(), VALUES),
)


@settings(max_examples=500)
@given(st.text() | MESSAGES.map(json.dumps))
def test_anything_is_parsed_or_clearly_refused(text):
    try:
        outcome = parse_message(text)["type"] == json.loads(text)["type"]
    except ProtocolError as error:
        outcome = error.code in {"malformed", "unknown_type"}
    assert outcome
