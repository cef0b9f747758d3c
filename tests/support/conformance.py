"""Whether JSON that the server sent is of the Python type from which the client's is generated."""

from enum import StrEnum
from types import NoneType
from typing import (
    Any,
    Literal,
    TypeAliasType,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from custom_components.justai_display.components.registry import COMPONENTS
from custom_components.justai_display.protocol.values import MediaLink, Nodes, Translated

_IN_JSON = {MediaLink: (str,), Translated: (str,), float: (int, float), None: (NoneType,)}


def mismatches(value, hint, path="message"):
    """Return the paths at which the value is not what the type says."""
    if hint is Nodes:
        return [one for node in value for one in _of_node(node)]
    if isinstance(hint, TypeAliasType):
        return mismatches(value, hint.__value__, path)
    if is_typeddict(hint) and isinstance(value, dict):
        return _of_record(value, hint, path)
    if get_origin(hint) is Union:
        return min((mismatches(value, one, path) for one in get_args(hint)), key=len)
    if get_origin(hint) is list and isinstance(value, list):
        return [one for item in value for one in mismatches(item, *get_args(hint), f"{path}[]")]
    return [] if _is_single(value, hint) else [f"{path}: {value!r}"]


def _is_single(value, hint):
    if get_origin(hint) is Literal:
        return value in get_args(hint)
    if isinstance(hint, type) and issubclass(hint, StrEnum):
        return value in hint
    return hint is Any or type(value) in _IN_JSON.get(hint, (get_origin(hint) or hint,))


def _of_node(node):
    own = {name: value for name, value in node.items() if name not in ("type", "key", "live")}
    return _of_record(own, COMPONENTS[node["type"]].sends, node["type"])


def _of_record(value, record, path):
    hints = get_type_hints(record)
    found = [f"{path}.{name}: missing" for name in record.__required_keys__ - value.keys()]
    for name, item in value.items():
        at = f"{path}.{name}"
        found += mismatches(item, hints[name], at) if name in hints else [f"{at}: undeclared"]
    return found
