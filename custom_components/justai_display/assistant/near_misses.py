"""A model's arguments, put right where their meaning is plain."""

from collections.abc import Collection, Mapping
from contextlib import suppress
import json
import re
from typing import Any

from ..document.validation import BYTE_ORDER_MARK

_FENCE = re.compile(r"\A```[a-zA-Z]*|```\Z")
_JSON_OPENING = re.compile(r"[{]|\[\s*[{\[\"\]]")
_MOST_REPAIRED = 100_000  # Characters. It happens on the event loop.
_WRAPPERS = ("json", "document", "components", "children", "content")
_SYNONYMS = {
    **dict.fromkeys(("entity", "entity_ids", "entities", "name"), "entity_id"),
    **dict.fromkeys(("message", "content", "markdown"), "text"),
    "components": "document",
    "duration": "duration_s",
    "room": "area",
}


def put_right(arguments: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    given = {name: value for name, value in arguments.items() if not _is_blank(name, value)}
    for name, meant in _SYNONYMS.items():
        if name in given and meant in known and meant not in given:
            given[meant] = given.pop(name)
    if "document" in given and "text" in known:
        # What was given in its own place goes first.
        content = _content_of(_unwrapped(given.pop("document")))
        given = content | given
    return given


def _is_blank(name: str, value: object) -> bool:
    """Some models fill in every parameter, with an empty text or a zero."""
    text = value.strip().lower() if isinstance(value, str) else value
    return text in (None, "", "null", "none", [], {}) or (name == "duration_s" and text in (0, "0"))


def _unwrapped(raw: object) -> object:
    """Text that is no JSON stays text, for the validator to say what is wrong with it."""
    for _ in _WRAPPERS:
        if isinstance(raw, str):
            raw = _decoded(raw)
        if not isinstance(raw, dict) or len(raw) != 1 or next(iter(raw)) not in _WRAPPERS:
            break
        [raw] = raw.values()
    return raw


def _decoded(raw: str) -> object:
    text = _FENCE.sub("", raw.removeprefix(BYTE_ORDER_MARK).strip()).strip()
    if len(text) <= _MOST_REPAIRED and _JSON_OPENING.match(text):
        # The Google integration unescapes arguments, which leaves line breaks inside JSON strings.
        with suppress(ValueError, RecursionError):
            return json.loads(text, strict=False)
    return text


def _content_of(document: object) -> dict[str, Any]:
    if isinstance(document, str) and not _JSON_OPENING.match(document):
        return {"text": document}
    if isinstance(document, dict) and document and document.keys() <= {"entity_id", "text"}:
        return document
    return {"document": document}
