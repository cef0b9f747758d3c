"""The fields that every component has, besides its `type`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .context import ValidationContext
from .kinds import NAME, whole_number
from .limits import MAX_COLUMNS, MAX_CONDITION_BYTES, is_larger_than
from .model import Part
from .problems import Problem
from .written import as_plain_json

SHARED_FIELDS = ("id", "span", "visibility")

_SPAN = whole_number(1, MAX_COLUMNS)


def with_shared_fields(
    part: Part, shared: Mapping[str, object], path: str, context: ValidationContext
) -> Part:
    """A plugin's own conditions still hold, beside those that it was given."""
    given = {name: value for name, value in shared.items() if value not in (None, "", [])}
    if "id" in given:
        part = replace(part, id=NAME.read(given["id"], f"{path}.id", context))
    if "span" in given:
        part = replace(part, span=_SPAN.read(given["span"], f"{path}.span", context))
    if "visibility" in given:
        conditions = _read_conditions(given["visibility"], f"{path}.visibility", context)
        part = replace(part, visibility=(*conditions, *part.visibility))
    return part


def _read_conditions(raw: object, path: str, context: ValidationContext) -> list[Any]:
    """Whether they are conditions, only Home Assistant can say."""
    if not context.allows_conditions:
        raise Problem("conditions_not_allowed", path)
    if is_larger_than(raw, MAX_CONDITION_BYTES):
        raise Problem("text_too_long", path, limit=MAX_CONDITION_BYTES)
    conditions = as_plain_json(raw, path)
    return conditions if isinstance(conditions, list) else [conditions]
