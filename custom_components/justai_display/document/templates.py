"""Where Home Assistant's templates stand in the fields of a saved screen."""

from collections.abc import Iterator, Mapping
from typing import Any

from .problems import Problem

# A template gives values. What a press does is written out.
_NEVER_TEMPLATES = ("entity_id", "action")


def is_template(value: object) -> bool:
    return isinstance(value, str) and ("{{" in value or "{%" in value)


def texts_in(raw: object, path: str, name: str = "") -> Iterator[tuple[str, str, str]]:
    """Yield the path, field name and content of each text in plain JSON."""
    if isinstance(raw, dict):
        for key, value in raw.items():
            yield from texts_in(value, f"{path}.{key}", key)
    elif isinstance(raw, list):
        for index, value in enumerate(raw):
            yield from texts_in(value, f"{path}[{index}]", name)
    elif isinstance(raw, str):
        yield path, name, raw


def templates_in(raw: object, path: str) -> dict[str, str]:
    """Return each template, with the path at which it stands."""
    templates = {}
    for found_at, name, text in texts_in(raw, path):
        if is_template(text):
            if name in _NEVER_TEMPLATES:
                raise Problem("template_not_allowed", found_at)
            templates[text] = found_at
    return templates


def filled(raw: Any, results: Mapping[str, object]) -> Any:
    """Put each template's result in its place. A result is never looked into."""
    if isinstance(raw, dict):
        return {key: filled(value, results) for key, value in raw.items()}
    if isinstance(raw, list):
        return [filled(value, results) for value in raw]
    return results.get(raw) if is_template(raw) else raw
