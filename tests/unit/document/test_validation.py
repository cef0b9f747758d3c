from datetime import date
import json

from homeassistant.helpers.template import TupleWrapper
from hypothesis import given, settings, strategies as st
import orjson
import pytest

from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.problems import InvalidDocument
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import (
    is_quick,
    replace_component,
    validate,
)

TEXT = {"type": "text", "text": "x"}


def fields(raw):
    return validate(raw, ValidationRules(CATALOG)).roots[0].fields


def problems(raw):
    with pytest.raises(InvalidDocument) as caught:
        validate(raw, ValidationRules(CATALOG))
    return [(problem.code, problem.path) for problem in caught.value.problems]


def nested(depth):
    document = TEXT
    for _ in range(depth - 1):
        document = {"type": "card", "children": [document]}
    return document


@pytest.mark.parametrize("name", CATALOG)
def test_every_example_is_valid_as_data_and_as_json(name):
    example = CATALOG[name].example_document
    assert validate(example, ValidationRules(CATALOG)) == validate(
        json.dumps(example), ValidationRules(CATALOG)
    )


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("007", "007"),
        (21.5, 21.5),
        (True, True),
        (..., "..."),
        (10**20, "100000000000000000000"),
        (float("nan"), None),
        ("unavailable", None),
        (None, None),
        (date(2027, 1, 2), {"moment": "2027-01-02"}),
        (TupleWrapper((1, 5), render_result="1,5"), "1,5"),
    ],
)
def test_text_takes_what_templates_deliver(written, sent):
    assert fields({"type": "text", "text": written}) == {"text": sent}


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("21.50", {"value": 21.5, "precision": 2}),
        ("-3", {"value": -3}),
        ("0815", {"value": "0815"}),
        ("+39", {"value": "+39"}),
        ("0.30000000000000004", {"value": 0.30000000000000004}),
    ],
)
def test_a_stat_reads_numeric_text_but_leaves_codes_alone(written, sent):
    assert fields({"type": "stat", "value": written}) == sent


def test_empty_optional_fields_count_as_left_out():
    written = {"type": "stat", "entity_id": "Sensor.A ", "value": None, "icon": "", "unit": None}
    assert fields(written) == {"entity_id": "sensor.a"}


@pytest.mark.parametrize(
    ("raw", "code", "path"),
    [
        ("Hello", "invalid_json", ""),
        ([], "empty", ""),
        (None, "empty", ""),
        (["Hello"], "expected_component", "[0]"),
        ({"text": "x"}, "missing_field", ".type"),
        ({"type": "iframe"}, "unknown_type", ".type"),
        ({"type": "media"}, "unknown_type", ".type"),
        ({"type": "camra"}, "unknown_type_typo", ".type"),
        (
            {"type": "card", "children": [{"type": "text", "txt": 1}]},
            "unknown_field_typo",
            ".children[0].txt",
        ),
        ({"type": "text", "text": ["a"]}, "expected_text", ".text"),
        ({"type": "text", "text": "\ud83d"}, "broken_character", ".text"),
        ({"type": "stat"}, "missing_value", ".value"),
        ({"type": "progress", "value": 1, "max": 0}, "expected_positive", ".max"),
        (
            {"type": "chart", "series": [{"entity_id": "a.b"}], "hours": 0},
            "expected_positive",
            ".hours",
        ),
        (
            {"type": "chart", "series": [{"entity_id": "a.b"}], "hours": 1e6},
            "out_of_range",
            ".hours",
        ),
        ({"type": "qr", "text": ""}, "empty", ".text"),
        ({"type": "qr", "text": "ü" * 501}, "text_too_long", ".text"),
        ({"type": "image", "url": "https://" + "a" * 4000}, "text_too_long", ".url"),
        ({"type": "image", "url": "https://[::"}, "bad_image_url", ".url"),
        (
            {"type": "image", "url": "data:image/png;base64," + "A" * 2_800_000},
            "image_too_large",
            ".url",
        ),
        ({"type": "stat", "value": 1, "entity_id": "a.b"}, "value_and_entity", ".value"),
        ({"type": "progress", "value": "1,5"}, "expected_number", ".value"),
        ({"type": "progress", "value": True}, "expected_number", ".value"),
        ({"type": "camera", "entity_id": "lock.door"}, "wrong_domain", ".entity_id"),
        ({"type": "clock", "time_zone": "../etc"}, "unknown_time_zone", ".time_zone"),
        ({"type": "table", "columns": ["a"], "rows": [[1, 2]]}, "row_too_long", ".rows[0]"),
        ([TEXT | {"id": "a"}, TEXT | {"id": "a"}], "duplicate_id", "[1].id"),
        ({"type": "chart", "x": [1], "series": [{"values": [1, 2]}]}, "more_values_than_x", ".x"),
    ],
)
def test_a_mistake_is_named_once_with_its_path(raw, code, path):
    assert problems(raw) == [(code, f"document{path}")]


@pytest.mark.parametrize(
    ("make", "limit", "code"),
    [
        (nested, 6, "too_deep"),
        (lambda n: [TEXT] * n, 200, "too_many_components"),
        (lambda n: {"type": "row", "children": [TEXT] * (n - 1)}, 200, "too_many_components"),
        (lambda n: {"type": "text", "text": "ü" * n}, 4000, "text_too_long"),
        (lambda n: {"type": "heading", "text": "x" * n}, 200, "text_too_long"),
        (lambda n: {"type": "markdown", "text": "x" * n}, 20_000, "text_too_long"),
        (lambda n: {"type": "list", "items": [1] * n}, 200, "too_many_items"),
        (lambda n: {"type": "table", "columns": [1] * n, "rows": []}, 12, "too_many_items"),
        (
            lambda n: {"type": "chart", "series": [{"values": [1] * n}] * 8},
            10_000,
            "too_many_items",
        ),
        (lambda n: {"type": "chart", "series": [{"values": [1]}] * n}, 8, "too_many_items"),
        (lambda n: [{"type": "camera", "entity_id": "camera.a"}] * n, 4, "too_many_of_type"),
        (
            lambda n: [{"type": "kv", "items": [{"entity_id": "a.b"}] * 200}] * n,
            5,
            "too_many_entities",
        ),
        (lambda n: [{"type": "list", "items": ["x" * 3900] * 200}] * n, 4, "too_large"),
    ],
)
def test_limits_are_exact(make, limit, code):
    assert validate(make(limit), ValidationRules(CATALOG)).roots
    assert problems(make(limit + 1))[0][0] == code


def test_endless_documents_are_refused():
    cycle = {"type": "card", "children": []}
    cycle["children"].append(cycle)
    bomb = ["x"]
    for _ in range(60):
        bomb = [bomb, bomb]
    assert problems(cycle) == problems(bomb) == [("too_large", "document")]
    assert problems(nested(5_000))[0][0] == "too_deep"
    assert problems("[" * 100_000)[0][0] == "invalid_json"


def test_at_most_five_problems_are_collected():
    assert [path for _, path in problems([{"type": "text"}] * 9)] == [
        f"document[{index}].text" for index in range(5)
    ]


@pytest.mark.parametrize(
    "url",
    [
        "http://camera.example/a.jpg",
        "javascript:alert(1)",
        "//example.com/a.jpg",
        "https://",
        "https://good.example\\@evil.example/a.jpg",
        "data:text/html,<b>",
        "/api/states",
        "/local/../secrets.yaml",
        "/api/media/%2e%2e/secrets.yaml",
        "media-source://camera/camera.bedroom",
    ],
)
def test_other_image_urls_are_refused(url):
    assert problems({"type": "image", "url": url})[0][1] == "document.url"


def test_capabilities_come_from_all_that_is_inside():
    picture = {"type": "markdown", "text": "![a](https://example.com/a.png)"}
    document = validate(
        {"type": "card", "children": {"type": "grid", "children": picture}},
        ValidationRules(CATALOG),
    )
    assert document.capabilities == {"display.text", "display.image", "display.dashboard"}


def test_only_what_is_on_offer_can_be_pressed():
    choice = {"type": "choice", "action": "pick", "options": [True, {"label": "B", "value": 2}]}
    document = validate(
        [choice, {"type": "button", "label": "Go", "action": "go"}], ValidationRules(CATALOG)
    )
    tried = [("pick", True), ("pick", 2), ("go", None), ("pick", 1), ("pick", "B"), ("go", 0)]
    parts = document.parts.values()
    offered = [any(part.can_send(*press) for part in parts) for press in tried]
    assert offered == [True] * 3 + [False] * 3


def test_replacing_a_component_keeps_the_others_and_the_limits():
    before = validate(
        [TEXT, {"type": "card", "children": [TEXT | {"id": "a"}]}], ValidationRules(CATALOG)
    )
    after = replace_component(before, "a", {"type": "stat", "value": 1}, ValidationRules(CATALOG))
    assert after.parts["0"] is before.parts["0"]
    assert (after.parts["1.0"].id, after.parts["1.0"].fields) == ("a", {"value": 1})
    for component_id, raw in [("a", nested(6)), ("b", TEXT), ("a", [TEXT, TEXT])]:
        with pytest.raises(InvalidDocument):
            replace_component(before, component_id, raw, ValidationRules(CATALOG))


def test_slow_documents_are_told_from_quick_ones():
    assert is_quick([TEXT, {"type": "markdown", "text": "*Hi*"}], CATALOG)
    assert not is_quick({"type": "card", "children": [{"type": "qr", "text": "x"}]}, CATALOG)
    assert not is_quick({"type": "markdown", "text": "*a " * 500}, CATALOG)
    assert not is_quick({"type": "chart", "series": [{"values": [1] * 10_000}]}, CATALOG)


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.dates()
NAMES = st.sampled_from(sorted({name for one in CATALOG.values() for name in one.fields.kinds}))
ANYTHING = st.recursive(
    SCALARS | st.sampled_from(["sensor.a", "2027-01-02", "12", "line", "https://a.example/b"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NAMES | SCALARS, inner, max_size=3),
    max_leaves=8,
)


@st.composite
def damaged_examples(draw):
    component = draw(st.sampled_from(list(CATALOG.values())))
    names = st.sampled_from([*component.fields.kinds, "id"])
    damage = draw(st.dictionaries(names, ANYTHING, max_size=2))
    return {"type": component.type, **component.example, **damage}


@settings(max_examples=1500)
@given(damaged_examples() | ANYTHING)
def test_any_input_is_refused_clearly_or_can_be_sent(raw):
    is_quick(raw, CATALOG)
    try:
        sent = [
            orjson.dumps(part.fields)
            for part in validate(raw, ValidationRules(CATALOG)).parts.values()
        ]
    except InvalidDocument as invalid:
        sent = [orjson.dumps(problem.placeholders) for problem in invalid.problems]
    assert sent
