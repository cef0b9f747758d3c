"""Plugin components: a schema of properties, and a template of other components."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
import re
from typing import Any

import probatio

from . import limits
from .catalog import CATALOG
from .expressions import EVALUATION_ERRORS, Text
from .problems import InvalidDocument, Problem, quoted, unknown_name
from .schema_shape import properties_of
from .values import read_number, read_string

MAX_DEFINITION_BYTES = 64 * 1024
_MAX_TEMPLATE_NESTING = 32
_MAX_STEPS = 30_000
_NAME = re.compile(r"[a-z][a-z0-9-]{0,63}")
# Passes as a number, and draws as a dash.
_NO_NUMBER = float("nan")
_KEYS = ("description", "schema", "template")
_REPEAT_KEYS = ("for_each", "as", "template")


@dataclass(frozen=True)
class _Repeat:
    items: Text
    name: str
    body: object


@dataclass(frozen=True)
class Plugin:
    name: str
    description: str
    schema: Mapping[str, Any]
    shape: str
    check: Callable[[object], Any]
    template: object
    uses: frozenset[str]
    """The plugins that its template names."""
    capabilities: frozenset[str]
    """What the built-in components in its template need."""


def type_name(written: object) -> str:
    """Forgive letter case, and `_` for `-`."""
    return quoted(written).strip().lower().replace("_", "-")


def compile_plugin(written_name: str, definition: object) -> Plugin:
    """Check a definition once, so that its mistakes show when it is loaded."""
    name = type_name(written_name)
    if not _NAME.fullmatch(name):
        raise Problem("bad_plugin_name", "name", name=quoted(written_name))
    if name in CATALOG:
        raise Problem("name_taken", "name", name=name)
    if limits.is_larger_than(definition, MAX_DEFINITION_BYTES):
        raise Problem("definition_too_large", "template")
    definition = _with_keys(definition, "", _KEYS, required=_KEYS)
    schema = definition["schema"]
    if not isinstance(schema, dict) or not isinstance(schema.get("properties", {}), dict):
        raise Problem("expected_mapping", "schema", valid="type, properties, required")
    schema = {"type": "object", "properties": {}} | schema
    try:
        check, shape = probatio.from_json_schema(schema), properties_of(schema)
    except (probatio.SchemaError, TypeError, ValueError, AttributeError) as error:
        raise Problem("bad_schema", "schema", error=quoted(error)) from None
    known = frozenset(map(str, schema["properties"]))
    if reserved := known & {"type", "id"}:
        raise Problem("name_taken", f"schema.properties.{min(reserved)}", name=min(reserved))
    source = definition["template"]
    if not isinstance(source, dict) or "type" not in source:
        raise Problem("expected_component", "template")
    template = _compile(source, "template", known, _MAX_TEMPLATE_NESTING)
    types = frozenset(_types_named(source, "template"))
    uses = types.difference(CATALOG)
    needs = frozenset(filter(None, (CATALOG[one].capability for one in types - uses)))
    description = read_string(definition["description"], "description", limits.MAX_LABEL)
    return Plugin(name, " ".join(description.split()), schema, shape, check, template, uses, needs)


def unusable(plugins: Mapping[str, Plugin]) -> dict[str, Problem]:
    """Find the plugins that are in a cycle, nest too deeply, or need one that is not there."""
    problems: dict[str, Problem] = {}
    while True:
        graph = {name: plugin.uses for name, plugin in plugins.items() if name not in problems}
        try:
            order = list(TopologicalSorter(graph).static_order())
            break
        except CycleError as error:
            cycle = error.args[1]
            problem = Problem("plugin_cycle", "template", cycle=" → ".join(reversed(cycle)))
            problems.update(dict.fromkeys(cycle, problem))
    depths: dict[str, int] = {}
    for name in filter(graph.__contains__, order):
        if missing := graph[name] - depths.keys():
            valid = [*CATALOG, *depths]
            problems[name] = unknown_name("unknown_type", "template", min(missing), valid)
        elif (depth := 1 + max(map(depths.__getitem__, graph[name]), default=0)) > limits.MAX_DEPTH:
            problems[name] = Problem("too_deep", "template", limit=limits.MAX_DEPTH)
        else:
            depths[name] = depth
    return problems


def _with_keys(
    raw: object, prefix: str, valid: tuple[str, ...], required: tuple[str, ...]
) -> Mapping[str, Any]:
    if not isinstance(raw, Mapping):
        raise Problem("expected_mapping", prefix or "file", valid=", ".join(valid))
    for key in raw:
        if key not in valid:
            raise unknown_name("unknown_field", f"{prefix}{quoted(key)}", key, valid)
    for key in required:
        if raw.get(key) is None:
            raise Problem("missing_field", f"{prefix}{key}")
    return raw


def _types_named(source: object, path: str) -> Iterator[str]:
    """Yield the components that a template uses, and check the field names of built-in ones."""
    if isinstance(source, list):
        for index, item in enumerate(source):
            yield from _types_named(item, f"{path}[{index}]")
    elif isinstance(source, dict) and "for_each" in source:
        yield from _types_named(source["template"], f"{path}.template")
    elif isinstance(source, dict) and "{{" not in str(source.get("type")):
        if "type" not in source:
            raise Problem("missing_field", f"{path}.type")
        yield (name := type_name(source["type"]))
        if name not in CATALOG:
            return
        record = CATALOG[name].record
        required = tuple(field for field in record.declared if not field.endswith("?"))
        _with_keys(source, f"{path}.", ("type", "id", *record.fields), required)
        yield from _types_named(source.get("children"), f"{path}.children")


def _compile(source: object, path: str, known: frozenset[str], room: int) -> object:
    if not room:
        raise Problem("too_deep", path, limit=limits.MAX_DEPTH)
    if isinstance(source, str):
        return Text.compile(source, path, known)
    if isinstance(source, list):
        return [_compile(item, f"{path}[{i}]", known, room - 1) for i, item in enumerate(source)]
    if not isinstance(source, dict):
        return source
    if "for_each" in source:
        _with_keys(source, f"{path}.", _REPEAT_KEYS, required=("for_each", "template"))
        items, name = str(source["for_each"]), str(source.get("as", "item"))
        return _Repeat(
            Text.compile(items if "{{" in items else f"{{{{{items}}}}}", f"{path}.for_each", known),
            name,
            _compile(source["template"], f"{path}.template", known | {name}, room - 1),
        )
    if any(isinstance(key, str) and "{{" in key for key in source):
        raise Problem("unsupported_expression", path)
    return {key: _compile(item, f"{path}.{key}", known, room - 1) for key, item in source.items()}


def _as_declared(value: object, schema: object, path: str) -> object:
    """Undo what YAML and Home Assistant's templates did to a property's type."""
    if not isinstance(schema, Mapping):
        return value
    declared = schema.get("type")
    if declared == "string" and not isinstance(value, str):
        return read_string(value, path, limits.MAX_TEXT)
    if declared in ("number", "integer") and isinstance(value, str):
        number = read_number(value, path)
        return _NO_NUMBER if number is None else int(number) if number.is_integer() else number
    if isinstance(value, list | tuple):
        items = schema.get("items")
        return [_as_declared(item, items, f"{path}[{index}]") for index, item in enumerate(value)]
    if isinstance(value, Mapping) and isinstance(fields := schema.get("properties"), Mapping):
        if not schema.get("additionalProperties"):
            _with_keys(value, f"{path}.", tuple(map(str, fields)), required=())
        return {
            name: _as_declared(item, fields.get(name), f"{path}.{name}")
            for name, item in value.items()
            if item is not None
        }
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
            return self._fill(plugin.template, properties)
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
                return template.fill(scope, self._spend)
            case _Repeat():
                return self._repeat(template, scope)
            case list():
                return [item for entry in template for item in self._spliced(entry, scope)]
            case dict():
                return {key: self._fill(value, scope) for key, value in template.items()}
        return template

    def _spliced(self, entry: object, scope: Mapping[str, object]) -> list[object]:
        if isinstance(entry, _Repeat):
            return self._repeat(entry, scope)
        return [self._fill(entry, scope)]

    def _repeat(self, repeat: _Repeat, scope: Mapping[str, object]) -> list[object]:
        items = repeat.items.fill(scope, self._spend)
        if not isinstance(items, list | None):
            raise TypeError("for_each needs a list")
        scopes = ({**scope, repeat.name: item} for item in items or ())
        return [filled for inner in scopes for filled in self._spliced(repeat.body, inner)]
