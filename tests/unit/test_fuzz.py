"""Whatever comes in, only a result or a clear refusal comes out. script/fuzz runs more of it."""

from contextlib import suppress
from copy import deepcopy
import json
from pathlib import Path
import struct

from hypothesis import example, given, strategies as st
import orjson
import yaml

from custom_components.justai_display.assistant.description import describe_components
from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.displays.display import Display
from custom_components.justai_display.displays.presentation import Options
from custom_components.justai_display.document.plugins import compile_plugin
from custom_components.justai_display.document.problems import InvalidDocument, Problem
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import (
    is_quick,
    restore,
    validate,
)
from custom_components.justai_display.media import wav
from custom_components.justai_display.protocol.parsing import ProtocolError, parse_message
from custom_components.justai_display.satellite.wake_words.network import (
    UnusableModel,
    read_network,
)
from script.harness.wake_word import MODELS
from tests.support.fakes.stand_ins import Wire, Words, fields_by_key, stepped_loop

SHIPPED = Path(__file__).parents[2] / "custom_components/justai_display/plugins"
CARD = yaml.safe_load((SHIPPED / "weather-card.yaml").read_text())
CARD_USE = {
    "type": "card-of-mine",
    "city": "A",
    "temperature": 1,
    "days": [{"day": "B", "high": 2}],
}

WORDS = [
    *CATALOG,
    *{name for component in CATALOG.values() for name in component.fields.kinds},
    *("id", "type", "for_each", "as", "template", "required", "properties", "enum", "$ref", "#"),
    *("array", "object", "string", "number", "pattern", "default", "anyOf", "const", "minimum"),
    *("sensor.a", "0001-01-01", "9999-12-31T23:59:59-23:59", "1e308", "-1e308", "\0", "\ud800"),
    *(
        "https://[",
        "https://a:99999",
        "data:image/,",
        "/local/",
        "Europe/Rome",
        "Europe",
        "unknown",
    ),
]
EXPRESSION_PIECES = [
    *(
        "city",
        "days",
        "temperature",
        "0",
        "1e999",
        "-1",
        "'a'",
        "[]",
        "{}",
        "none",
        "[0]",
        "[::-1]",
    ),
    *(
        ".day",
        " + ",
        " * ",
        " / ",
        " % ",
        " ~ ",
        " in ",
        " is odd",
        " if city else ",
        ",",
        "(",
        ")",
    ),
    *("|sum", "|sort", "|int", "|first", "|last", "|max", "|join(city)", "|round(city)", "|title"),
]
EXPRESSIONS = st.lists(st.sampled_from(EXPRESSION_PIECES), min_size=1, max_size=5).map(
    lambda pieces: "{{ " + "".join(pieces) + " }}"
)
SCALARS = st.one_of(
    *(
        st.none(),
        st.booleans(),
        st.integers(),
        st.floats(),
        st.text(max_size=8),
        st.binary(max_size=2),
    ),
    *(st.dates(), st.datetimes(), st.sampled_from(sorted(WORDS)), EXPRESSIONS, st.just(10**400)),
)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(SCALARS, inner, max_size=2),
    max_leaves=4,
)


def containers_in(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers_in(inner)


@st.composite
def mutations_of(draw, *originals):
    """Valid input with a few changes, which gets much further than noise does."""
    mutated = deepcopy(draw(st.sampled_from(originals)))
    for _ in range(draw(st.integers(0, 3))):
        containers = list(containers_in(mutated))
        container = containers[draw(st.integers(0, len(containers) - 1))]
        if isinstance(container, dict):
            container[draw(st.sampled_from([*container, "x"]) | SCALARS)] = draw(VALUES)
        else:
            container[: draw(st.integers(0, len(container)))] = draw(st.lists(VALUES, max_size=2))
    return mutated


def check_document(raw, plugins=None):
    """What is accepted can be sent, and comes back the same from what is stored of it."""
    is_quick(raw, CATALOG)
    try:
        document = validate(raw, ValidationRules(CATALOG, plugins or {}))
    except InvalidDocument as invalid:
        assert orjson.dumps([problem.placeholders for problem in invalid.problems]) != b"[]"  # noqa: PT017
        return
    restored = restore(document.as_written(), document.name, ValidationRules(CATALOG))
    assert fields_by_key(restored) == fields_by_key(document)


TIME_CHART = {"type": "chart", "x": ["2027-01-01", "2027-01-02"], "series": [{"values": [1, 2]}]}


@given(mutations_of(TIME_CHART, *(one.example_document for one in CATALOG.values())))
def test_documents(raw):
    check_document(raw)


MARKUP = [
    *"*_`~#>-|[]()<\\&!: \n\t",
    "```",
    "1. ",
    "a",
    "|-|",
    "![a](https://a)",
    "[a]: b",
    "&#xD800;",
]


@given(
    st.lists(
        st.tuples(
            st.text(st.sampled_from("*[]<>`_ a"), max_size=3) | st.sampled_from(MARKUP),
            st.sampled_from([1, 1, 1, 2, 50, 2000]),
        ),
        max_size=8,
    )
)
def test_markdown(runs):
    check_document({"type": "markdown", "text": "".join(piece * times for piece, times in runs)})


@given(mutations_of(CARD), mutations_of(CARD_USE))
@example(
    CARD | {"schema": {"properties": {"city": {"type": "string", "properties": None}}}}, CARD_USE
)
def test_plugins(definition, use):
    try:
        plugin = compile_plugin("card-of-mine", definition, CATALOG)
    except Problem as problem:
        assert orjson.dumps(problem.placeholders)  # noqa: PT017
        return
    plugins = {} if plugin.uses else {plugin.name: plugin}
    assert orjson.dumps(describe_components(plugin.capabilities, plugins))
    check_document(use, plugins)


@given(EXPRESSIONS)
@example("{{ 1e999 }}")
def test_expressions(expression):
    test_plugins.hypothesis.inner_test(
        CARD | {"template": {"type": "text", "text": expression}}, CARD_USE
    )


MESSAGES = mutations_of(
    {"type": "ack", "presentation_id": "p", "status": "displayed", "revision": 1, "missing": ["0"]},
    {"type": "ack", "presentation_id": "p", "status": "failed", "reason": "hidden"},
    {"type": "interaction", "presentation_id": "p", "action": "a", "value": 1, "press": 1},
    {"type": "view", "visible": False, "screen": [800, 600]},
    {"type": "renew", "presentation_id": "p"},
    {"type": "playback", "sound": "s", "state": "ended"},
    {"type": "hello", "capabilities": ["display.text"], "token": "t", "origin": "http://a"},
)


class Bystander:
    def closed(self, *_):
        pass

    def interacted(self, *_):
        raise AssertionError("nothing was on offer")


@given(
    st.lists(MESSAGES | st.binary(max_size=9), max_size=6),
    st.sampled_from([{}, {"extensions": []}]),
)
def test_socket_input(inputs, hello):
    def feed():
        wire = Wire(capabilities=["audio.input", "video.input"], **hello)
        display = Display("device", "TV", frozenset(), Bystander())
        wire.connect_to(display)
        display.microphone.mute(muted=False)
        display.microphone.open()
        answer = display.presentations.show(Options("p"), Words("text"))
        for sent in inputs:
            with suppress(ProtocolError):
                if isinstance(sent, bytes):
                    display.receive_frame(sent)
                else:
                    wire.say(parse_message(json.dumps(sent, default=str, skipkeys=True)))
        return [answer]

    with stepped_loop() as loop:
        [answer] = loop.do(feed)
        loop.pass_time(9)
        assert answer.done()


WAV = struct.pack(
    "<4sI4s4sIHHIIHH4sI", b"RIFF", 0, b"WAVE", b"fmt ", 16, 1, 1, 22_050, 0, 2, 16, b"data", 0
)


@given(
    st.dictionaries(st.integers(0, 43), st.integers(0, 255), max_size=3),
    st.binary(),
    st.integers(1, 60),
)
@example({}, b"\0" * 999, 7)
def test_wav_streams(damage, body, chunk_size):
    file = bytes(damage.get(at, byte) for at, byte in enumerate(WAV)) + body

    async def chunks():
        for start in range(0, len(file), chunk_size):
            yield file[start : start + chunk_size]

    async def decode():
        header, head = await wav.read_header(chunks())
        assert file.startswith(head)
        return b"".join([pcm async for pcm in wav.to_pcm(header, chunks())]) if header else b""

    with stepped_loop() as loop:
        assert len(loop.run_until_complete(decode())) % 2 == 0


WAKE_WORD = (MODELS / "okay_nabu.tflite").read_bytes()
# The weights fill the middle of the file, and any value there is as good as another.
PLACES = st.integers(0, 2000) | st.integers(len(WAKE_WORD) // 2, len(WAKE_WORD) - 1)


@given(st.dictionaries(PLACES, st.integers(0, 255), min_size=1, max_size=8))
def test_a_damaged_wake_word_is_refused_or_stays_within_its_memory(changes):
    data = bytearray(WAKE_WORD)
    for place, value in changes.items():
        data[place] = value
    with suppress(UnusableModel):
        network = orjson.loads(orjson.dumps(read_network(bytes(data))))
        reads = [one for layer in network["layers"] for one in layer["reads"]]
        assert max(*reads, *network["carried"], network["score"]) < len(network["memory"])
