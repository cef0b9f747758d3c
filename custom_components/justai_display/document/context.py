"""What validating one document depends on, and what it collects on the way."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, tzinfo

from .model import Reference, ReferenceKind
from .problems import MAX_PROBLEMS, InvalidDocument, Problem

type EntityFinder = Callable[[str, tuple[str, ...], str], str]
"""Turns what was written, the domains that fit and the path into an entity id."""

type ImageCheck = Callable[[Reference], Problem | None]
"""Says why a caller may not show the picture at a URL."""


@dataclass
class ValidationContext:
    time_zone: tzinfo = UTC
    action_prefix: str = ""
    find_entity: EntityFinder | None = None
    check_image: ImageCheck = lambda _: None
    allows_conditions: bool = True
    problems: list[Problem] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    resolved: dict[str, str] = field(default_factory=dict)
    """By path, what is stored in place of what this caller wrote, such as the id for a name."""

    containers: set[str] = field(default_factory=set)
    """The paths that were read as a list or a mapping."""

    def report(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) == MAX_PROBLEMS:
            raise InvalidDocument(*self.problems)

    def refer(self, path: str, kind: ReferenceKind, text: str) -> Reference:
        self.references.append(Reference.at(path, kind, text))
        return self.references[-1]
