"""Mistakes in those values of a plugin's template that no property can change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from .context import ValidationContext
from .problems import Problem
from .record import Record

# Others, such as a row that is too long, depend on what is filled in elsewhere.
_ALWAYS_MISTAKES = (
    *("unknown_field", "unknown_choice", "unknown_time_zone", "missing_field", "out_of_range"),
    *("expected_", "bad_image_url", "wrong_domain", "unknown_entity"),
)


@dataclass
class _TemplateContext(ValidationContext):
    blanks: list[str] = field(default_factory=list)
    """The paths whose value comes from a property."""

    def report(self, problem: Problem) -> None:
        place = f"{problem.path}.".replace("[", ".[")
        is_blank = any(place.startswith(f"{one}.".replace("[", ".[")) for one in self.blanks)
        if not is_blank and problem.code.startswith(_ALWAYS_MISTAKES):
            raise _Mistake(problem)
        self.problems.append(problem)


class _Mistake(Exception):
    """Passes the readers, which would catch a `Problem`."""


def check_literals(component: Mapping[str, Any], path: str, record: Record) -> None:
    context = _TemplateContext()
    own = {name: value for name, value in component.items() if name in record.kinds}
    try:
        replace(record, finish=None).read(_sample(own, path, context.blanks), path, context)
    except _Mistake as mistake:
        raise mistake.args[0] from None


def _sample(source: object, path: str, blanks: list[str]) -> object:
    """Return the template as if each `for_each` had one item, and note its blanks."""
    if isinstance(source, str) and "{{" in source:
        blanks.append(path)
    elif isinstance(source, list):
        items = enumerate(map(_repeated, source))
        return [_sample(item, f"{path}[{index}]", blanks) for index, item in items]
    elif isinstance(source, dict) and "for_each" in source:
        return _sample([source], path, blanks)
    elif isinstance(source, dict):
        return {key: _sample(value, f"{path}.{key}", blanks) for key, value in source.items()}
    return source


def _repeated(item: Any) -> object:
    while isinstance(item, dict) and "for_each" in item:
        item = item["template"]
    return item
