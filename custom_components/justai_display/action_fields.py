"""The fields of the actions, read as forgivingly as those of a document."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .document.context import ValidationContext
from .document.kinds import FLAG, LABEL, NAME, TEXT, one_of
from .document.problems import InvalidDocument, Problem
from .document.record import Kind, Record
from .document.values import read_number, read_string
from .errors import refusal_of
from .presenting.spoken_form import LONGEST_SPEECH
from .timekeeping.fields import TIME, WEEKDAY_LIST

_ROOT = "data"
ANYTHING = Kind(lambda raw, _path, _context: raw, "")


def _checked(kind: Kind) -> Kind:
    """Keep the value for the document, but blame a mistake on the field that was written."""

    def read(raw: object, path: str, context: ValidationContext) -> object:
        kind.read(raw, path, context)
        return raw

    return replace(kind, read=read)


def _read_seconds(raw: object, path: str, _: ValidationContext) -> float:
    seconds = read_number(raw, path)
    if seconds is None or seconds <= 0:
        raise Problem("expected_positive", path)
    return seconds


def _read_speech(raw: object, path: str, _: ValidationContext) -> bool | str:
    """The form has one box for both, so `true` may come as text. "Yes" is a word to say."""
    if isinstance(raw, bool):
        return raw
    text = read_string(raw, path, LONGEST_SPEECH).strip()
    return {"true": True, "false": False}.get(text.lower(), text)


SECONDS = Kind(_read_seconds, "seconds")

_CONTENT = {"document?": ANYTHING, "message?": _checked(TEXT), "title?": _checked(LABEL)}
_ROUTING = {"origin?": NAME, "cross_room?": FLAG}

SHOW = Record(
    {
        **_CONTENT,
        "presentation_id?": NAME,
        "duration_s?": SECONDS,
        "personal?": FLAG,
        "priority?": one_of("low", "normal", "high"),
        "layout?": one_of("full", "banner", "corner"),
        "queue?": FLAG,
        "chime?": FLAG,
        "speak?": Kind(_read_speech, ""),
        **_ROUTING,
    }
)
ASK = Record({**SHOW.declared, "options": ANYTHING, "timeout_s?": SECONDS})
UPDATE = Record(
    {
        "presentation_id": NAME,
        **_CONTENT,
        "component_id?": NAME,
        "personal?": FLAG,
        **_ROUTING,
    }
)
CLOSE = Record({"presentation_id?": NAME, **_ROUTING})
LIST = Record({})
SET_ALARM = Record({"time": TIME, "weekdays?": WEEKDAY_LIST, "label?": NAME, "alarm_id?": NAME})
CLEAR_ALARM = Record({"alarm_id?": NAME})


def read_fields(record: Record, data: Mapping[str, Any]) -> dict[str, Any]:
    context = ValidationContext()
    try:
        fields = record.read(data, _ROOT, context)
    except InvalidDocument:
        fields = {}
    if context.problems:
        raise refusal_of(context.problems[0], personal=fields.get("personal", False))
    return fields
