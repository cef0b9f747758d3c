"""Filling in the template of a plugin component with the properties that it was given."""

from collections.abc import Mapping
from typing import Any

import probatio

from . import limits
from .expressions import EVALUATION_ERRORS, Text
from .no_number import NO_NUMBER, as_plain_data
from .plugin_schemas import declares_a_number
from .plugins import Plugin, Repeat
from .problems import InvalidDocument, Problem, quoted
from .record import with_keys
from .values import read_flag, read_number, read_string

_MAX_STEPS = 30_000


def _as_declared(value: object, schema: object, path: str) -> object:
    """Undo what YAML and Home Assistant's templates did to a property's type."""
    if not isinstance(schema, Mapping):
        return value
    if schema.get("type") == "string" and not isinstance(value, str):
        return read_string(value, path, limits.MAX_TEXT)
    if isinstance(value, list | tuple):
        items = schema.get("items")
        return [_as_declared(item, items, f"{path}[{index}]") for index, item in enumerate(value)]
    if isinstance(value, Mapping) and isinstance(fields := schema.get("properties"), Mapping):
        if not schema.get("additionalProperties"):
            with_keys(value, f"{path}.", tuple(map(str, fields)), required=())
        return {
            name: _as_declared(item, fields.get(name), f"{path}.{name}")
            for name, item in value.items()
            if item is not None or _is_required_number(schema, name)
        }
    return _as_declared_value(value, schema, path)


def _as_declared_value(value: object, schema: Mapping[str, Any], path: str) -> object:
    if schema.get("type") == "boolean" and isinstance(value, str):
        return read_flag(value, path)
    if declares_a_number(schema) and isinstance(value, str):
        number = read_number(value, path)
        return int(number) if number is not None and number.is_integer() else number
    return value


def _is_required_number(schema: Mapping[str, Any], name: str) -> bool:
    return name in schema.get("required", ()) and declares_a_number(schema["properties"].get(name))


def _with_dashes(value: object, schema: object) -> Any:
    """None has passed the schema in place of a number. A template could not reckon with that."""
    if not isinstance(schema, Mapping):
        return value
    if value is None and declares_a_number(schema):
        return NO_NUMBER
    if isinstance(value, list):
        return [_with_dashes(item, schema.get("items")) for item in value]
    if isinstance(value, Mapping) and isinstance(fields := schema.get("properties"), Mapping):
        return {name: _with_dashes(item, fields.get(name)) for name, item in value.items()}
    return value


class Expansion:
    """Fills in templates, within one budget for a whole document."""

    def __init__(self) -> None:
        self._steps = _MAX_STEPS
        self._bytes = 2 * limits.MAX_BYTES
        self._path = ""

    def expand(self, plugin: Plugin, raw: Mapping[str, object], path: str) -> object:
        self._path = path
        # A type that comes from a property can make a cycle that loading could not see.
        if path.count("(") >= limits.MAX_DEPTH * 2:
            raise InvalidDocument(Problem("runaway_expansion", path.partition("(")[0]))
        try:
            properties = plugin.check(_as_declared(raw, plugin.schema, path))
        except probatio.Invalid as error:
            steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.path)
            raise Problem("bad_property", path + "".join(steps), error=error.msg) from None
        try:
            return self._fill(plugin.template, _with_dashes(properties, plugin.schema))
        except EVALUATION_ERRORS as error:
            raise Problem("bad_expression", f"{path}({plugin.name})", error=quoted(error)) from None

    def _spend(self, value: object) -> None:
        self._steps -= 1
        self._bytes -= limits.weigh(value, self._bytes)
        if self._steps < 0 or self._bytes < 0:
            raise InvalidDocument(Problem("runaway_expansion", self._path))

    def _fill(self, template: object, scope: Mapping[str, object]) -> object:
        self._spend(None)
        match template:
            case Text():
                return as_plain_data(template.fill(scope, self._spend))
            case Repeat():
                return self._repeat(template, scope)
            case list():
                return [item for entry in template for item in self._spliced(entry, scope)]
            case dict():
                return {key: self._fill(value, scope) for key, value in template.items()}
        return template

    def _spliced(self, entry: object, scope: Mapping[str, object]) -> list[object]:
        if isinstance(entry, Repeat):
            return self._repeat(entry, scope)
        return [self._fill(entry, scope)]

    def _repeat(self, repeat: Repeat, scope: Mapping[str, object]) -> list[object]:
        items = repeat.items.fill(scope, self._spend)
        if not isinstance(items, list | None):
            raise TypeError("for_each needs a list")
        scopes = ({**scope, repeat.name: item} for item in items or ())
        return [filled for inner in scopes for filled in self._spliced(repeat.body, inner)]
