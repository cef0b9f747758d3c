"""A document comes back the same from what is stored of it."""

from datetime import UTC, date, datetime, time
from decimal import Decimal
import json

from homeassistant.helpers.template import Template
import orjson
import pytest

from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.problems import InvalidDocument
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import restore, validate
from tests.support.fakes.stand_ins import fields_by_key

RULES = ValidationRules(CATALOG)


def comes_back(document):
    stored = orjson.loads(orjson.dumps(document.as_written()))
    return fields_by_key(restore(stored, document.name, RULES)) == fields_by_key(document)


@pytest.mark.parametrize("name", CATALOG)
def test_every_component(name):
    shared = {"id": "mine", "span": 2, "visibility": [{"condition": "time", "after": time(7)}]}
    assert comes_back(validate(CATALOG[name].example_document | shared, RULES))


@pytest.mark.parametrize(
    "value",
    [
        *(date(2027, 1, 4), datetime(2027, 1, 4, tzinfo=UTC), time(7, 30), Decimal("1.10")),
        *(float("nan"), 10**30, ..., "$date", True),
    ],
    ids=str,
)
def test_what_yaml_has_and_json_lacks(value):
    assert comes_back(validate({"type": "kv", "items": {value: value, "b": 1}}, RULES))


async def test_a_templates_result_stays_what_it_was_read_as(hass):
    pair = Template("1,5", hass).async_render()
    document = validate([{"type": "text", "text": pair}, {"type": "list", "items": pair}], RULES)

    assert [part.fields for part in document.roots] == [{"text": "1,5"}, {"items": [1, 5]}]
    assert comes_back(document)


def test_what_an_assistant_named_is_stored_as_it_was_resolved():
    rules = ValidationRules(CATALOG, action_prefix="bot:", find_entity=lambda *_: "sensor.out")
    raw = [
        {"type": "kv", "items": [{"entity_id": "Outside"}]},
        {"type": "button", "label": "Outside", "action": "go"},
    ]
    document = validate(raw, rules)

    assert document.as_written() == [
        {"type": "kv", "items": [{"entity_id": "sensor.out"}]},
        {"type": "button", "label": "Outside", "action": "bot:go"},
    ]


@pytest.mark.parametrize(
    "conditions", [json.loads("[" * 50 + "]" * 50), "\ud800"], ids=["deep", "broken"]
)
def test_conditions_that_could_not_be_stored_are_refused(conditions):
    with pytest.raises(InvalidDocument, match=r"document\.visibility"):
        validate({"type": "clock", "visibility": conditions}, RULES)
