"""The JSON Schema of a plugin component's properties."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from .problems import close_match, quoted, unknown_name

_KEYWORDS = (
    *("type", "properties", "required", "items", "enum", "const", "default", "pattern"),
    *("minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength", "description"),
)
_RARER_KEYWORDS = (
    *("additionalProperties", "patternProperties", "propertyNames", "minProperties"),
    *("maxProperties", "exclusiveMinimum", "exclusiveMaximum", "prefixItems", "uniqueItems"),
    *("additionalItems", "unevaluatedItems", "unevaluatedProperties", "dependentRequired"),
    *("minContains", "maxContains", "contains", "definitions", "deprecated", "title"),
)


def declares_a_number(schema: object) -> bool:
    return isinstance(schema, Mapping) and schema.get("type") in ("number", "integer")


def check_keywords(schema: dict[str, Any]) -> None:
    """JSON Schema ignores what it does not know, so a typo would show only far from its cause."""
    for path, inner in _walk(schema, "schema"):
        for key in inner.keys() - {*_KEYWORDS, *_RARER_KEYWORDS}:
            if close_match(key, _KEYWORDS):
                raise unknown_name("unknown_field", f"{path}.{quoted(key)}", key, _KEYWORDS)


def with_optional_numbers(schema: dict[str, Any]) -> dict[str, Any]:
    """Let null pass for any number: the sensor that it comes from may be unavailable."""
    lenient = deepcopy(schema)
    for _, inner in list(_walk(lenient, "schema")):
        if declares_a_number(inner):
            inner["type"] = [inner["type"], "null"]
            if isinstance(inner.get("enum"), list):
                inner["enum"].append(None)
    return lenient


def _walk(schema: object, path: str) -> Iterator[tuple[str, dict[str, Any]]]:
    if not isinstance(schema, dict):
        return
    yield path, schema
    yield from _walk(schema.get("items"), f"{path}.items")
    if isinstance(properties := schema.get("properties"), dict):
        for name, inner in properties.items():
            yield from _walk(inner, f"{path}.properties.{quoted(name)}")
