"""What a caller wrote, as JSON from which the validator makes the same document again.

YAML has dates, and mappings whose keys are not text. Each becomes an object with one key that
starts with `$`. This is a stored format.
"""

from collections.abc import Mapping
from datetime import date, datetime
import math
from typing import Any

import orjson

from .context import ValidationContext
from .problems import Problem
from .values import LARGEST_EXACT_IN_BROWSERS, as_text

DATE = "$date"
_PAIRS = "$pairs"
_MAX_NESTING = 40


def to_json(raw: object, path: str, context: ValidationContext) -> Any:
    """Convert what has just been read without a problem."""
    if path in context.resolved:
        return context.resolved[path]
    # A template's result can be both a list and its text. It stays what it was read as.
    is_text = hasattr(raw, "render_result") and path not in context.containers
    if is_text or not isinstance(raw, Mapping | list | tuple):
        return _single_value(raw)
    if not isinstance(raw, Mapping):
        return [to_json(item, f"{path}[{index}]", context) for index, item in enumerate(raw)]
    if all(isinstance(key, str) and not key.startswith("$") for key in raw):
        return {str(key): to_json(item, f"{path}.{key}", context) for key, item in raw.items()}
    return {_PAIRS: to_json(list(raw.items()), f"{path}.{_PAIRS}", context)}


def _single_value(raw: object) -> object:
    if raw is None or isinstance(raw, bool):
        return raw
    if isinstance(raw, float):
        return float(raw) if math.isfinite(raw) else "unknown"
    if isinstance(raw, int) and abs(raw) < LARGEST_EXACT_IN_BROWSERS:
        return int(raw)
    if isinstance(raw, date):
        return {DATE: raw.isoformat()}
    return as_text(raw)


def from_json(stored: Any) -> Any:
    if isinstance(stored, list):
        return [from_json(item) for item in stored]
    if not isinstance(stored, dict):
        return stored
    if DATE in stored:
        return (datetime if "T" in stored[DATE] else date).fromisoformat(stored[DATE])
    if _PAIRS in stored:
        return dict(from_json(stored[_PAIRS]))
    return {key: from_json(item) for key, item in stored.items()}


def as_plain_json(raw: object, path: str) -> Any:
    """Copy what is kept without being read. Dates and times become text."""
    level = [raw]
    for _ in range(_MAX_NESTING):
        containers = (one for one in level if isinstance(one, dict | list | tuple))
        level = [
            item for one in containers for item in (one.values() if isinstance(one, dict) else one)
        ]
    if level:
        raise Problem("too_deep", path, limit=_MAX_NESTING)
    try:
        return orjson.loads(orjson.dumps(raw, default=str, option=orjson.OPT_NON_STR_KEYS))
    except orjson.JSONEncodeError:
        raise Problem("broken_character", path) from None
