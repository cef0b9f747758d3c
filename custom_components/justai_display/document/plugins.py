"""Plugin components: a schema of properties, and a template of other components."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
import re
from typing import Any

import probatio

from . import limits
from .declaration import Catalog
from .expressions import Text
from .plugin_literals import check_literals
from .plugin_schemas import check_keywords, with_optional_numbers
from .problems import Problem, quoted, unknown_name
from .record import with_keys
from .schema_shape import properties_of
from .shared_fields import SHARED_FIELDS
from .values import read_string

MAX_DEFINITION_BYTES = 64 * 1024
_MAX_TEMPLATE_NESTING = 32
_NAME = re.compile(r"[a-z][a-z0-9-]{0,63}")
_FOR_EACH = re.compile(r"for[-_ ]?each", re.IGNORECASE)
_KEYS = ("description", "schema", "template")
_REPEAT_KEYS = ("for_each", "as", "template")


@dataclass(frozen=True)
class Repeat:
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


def compile_plugin(written_name: str, definition: object, catalog: Catalog) -> Plugin:
    """Check a definition once, so that its mistakes show when it is loaded."""
    name = type_name(written_name)
    if not _NAME.fullmatch(name):
        raise Problem("bad_plugin_name", "name", name=quoted(written_name))
    if name in catalog:
        raise Problem("name_taken", "name", name=name)
    if limits.is_larger_than(definition, MAX_DEFINITION_BYTES):
        raise Problem("definition_too_large", "template")
    definition = with_keys(definition, "", _KEYS, required=_KEYS)
    schema = definition["schema"]
    if not isinstance(schema, dict) or not isinstance(schema.get("properties", {}), dict):
        raise Problem("expected_mapping", "schema", valid="type, properties, required")
    schema = {"type": "object", "properties": {}} | schema
    try:
        check_keywords(schema)
        check = probatio.from_json_schema(with_optional_numbers(schema))
        shape = properties_of(schema)
    except (probatio.SchemaError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise Problem("bad_schema", "schema", error=quoted(error)) from None
    known = frozenset(map(str, schema["properties"]))
    if reserved := known & {"type", "id"}:
        raise Problem("name_taken", f"schema.properties.{min(reserved)}", name=min(reserved))
    source = definition["template"]
    if not isinstance(source, dict) or "type" not in source:
        raise Problem("expected_component", "template")
    template = _compile(source, "template", known, _MAX_TEMPLATE_NESTING)
    types = frozenset(_types_named(source, "template", catalog))
    uses = types.difference(catalog)
    needs = frozenset(filter(None, (catalog[one].capability for one in types - uses)))
    description = read_string(definition["description"], "description", limits.MAX_LABEL)
    return Plugin(name, " ".join(description.split()), schema, shape, check, template, uses, needs)


def unusable(
    plugins: Mapping[str, Plugin], catalog: Catalog, broken: Collection[str] = ()
) -> dict[str, Problem]:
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
        missing = graph[name] - depths.keys()
        depth = 1 + max((depths[used] for used in graph[name] - missing), default=0)
        if damaged := missing & {*broken, *problems}:
            problems[name] = Problem("broken_plugin", "template", name=min(damaged))
        elif missing:
            valid = [*catalog, *depths]
            problems[name] = unknown_name("unknown_type", "template", min(missing), valid)
        elif depth > limits.MAX_DEPTH:
            problems[name] = Problem("too_deep", "template", limit=limits.MAX_DEPTH)
        else:
            depths[name] = depth
    return problems


def _types_named(source: object, path: str, catalog: Catalog) -> Iterator[str]:
    """Yield the components that a template uses, and check the field names of built-in ones."""
    if isinstance(source, list):
        for index, item in enumerate(source):
            yield from _types_named(item, f"{path}[{index}]", catalog)
    elif isinstance(source, dict) and "for_each" in source:
        yield from _types_named(source["template"], f"{path}.template", catalog)
    elif isinstance(source, dict) and "{{" not in str(source.get("type")):
        if "type" not in source:
            raise Problem("missing_field", f"{path}.type")
        name = type_name(source["type"])
        yield name
        if name not in catalog:
            return
        record = catalog[name].fields
        required = tuple(field for field in record.declared if not field.endswith("?"))
        with_keys(source, f"{path}.", ("type", *SHARED_FIELDS, *record.kinds), required)
        check_literals(source, path, record)
        yield from _types_named(source.get("children"), f"{path}.children", catalog)


def _compile(source: object, path: str, known: frozenset[str], room: int) -> object:
    if not room:
        raise Problem("too_deep", path, limit=limits.MAX_DEPTH)
    if isinstance(source, str):
        return Text.compile(source, path, known)
    if isinstance(source, list):
        return [_compile(item, f"{path}[{i}]", known, room - 1) for i, item in enumerate(source)]
    if not isinstance(source, dict):
        return source
    if any(map(_FOR_EACH.fullmatch, map(str, source))):
        with_keys(source, f"{path}.", _REPEAT_KEYS, required=("for_each", "template"))
        items, name = str(source["for_each"]), str(source.get("as", "item"))
        return Repeat(
            Text.compile(items if "{{" in items else f"{{{{{items}}}}}", f"{path}.for_each", known),
            name,
            _compile(source["template"], f"{path}.template", known | {name}, room - 1),
        )
    if any(isinstance(key, str) and "{{" in key for key in source):
        raise Problem("unsupported_expression", path)
    return {key: _compile(item, f"{path}.{key}", known, room - 1) for key, item in source.items()}
