"""A validated document, and what was learned while reading it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
import secrets
from typing import Any, Literal

import orjson

from ..protocol.values import Answer

type Fields = dict[str, Any]
type ReferenceKind = Literal["entity", "icon", "image"]


class Reference(str):
    """An entity id, icon name or image URL that remembers where it was written.

    Whether these exist, and who may see them, is decided outside this package.
    """

    __slots__ = ("kind", "path")
    kind: ReferenceKind
    path: str

    @classmethod
    def at(cls, path: str, kind: ReferenceKind, text: str) -> Reference:
        reference = cls(text)
        reference.path = path
        reference.kind = kind
        return reference


@dataclass(frozen=True, slots=True, kw_only=True)
class Part:
    """One component of a document. Neither `written` nor `fields` has its children."""

    type: str
    key: str
    """Its position, such as `0.2`."""
    path: str
    id: str | None = None
    """The name by which an update can replace it."""
    written: bytes
    """What the caller wrote, as the JSON that is stored."""
    fields: Fields
    """What the validator made of that."""
    children: tuple[Part, ...] | None
    capabilities: frozenset[str]
    references: tuple[Reference, ...]
    offers: tuple[tuple[str, Answer], ...]
    size: int
    span: int | None = None
    """How many columns it takes."""
    visibility: tuple[Any, ...] = ()
    """Home Assistant's conditions, as written."""
    templated: Fields | None = None
    """Its own fields as written, if they hold templates. They are read once those are rendered."""

    def walk(self) -> Iterator[Part]:
        yield self
        for child in self.children or ():
            yield from child.walk()

    def can_send(self, action: str, value: object) -> bool:
        """Say whether a press on it can send this action and value."""
        return any(
            offered_action == action and _is_same_answer(offered_value, value)
            for offered_action, offered_value in self.offers
        )

    def as_written(self) -> Fields:
        written = {"type": self.type, **orjson.loads(self.written)}
        if self.id is not None:
            written["id"] = self.id
        if self.span is not None:
            written["span"] = self.span
        if self.visibility:
            written["visibility"] = list(self.visibility)
        if self.children is not None:
            written["children"] = [child.as_written() for child in self.children]
        return written


@dataclass(frozen=True)
class Document:
    roots: tuple[Part, ...]
    name: str = field(default_factory=lambda: secrets.token_hex(8), compare=False)
    """What it is stored under."""

    @cached_property
    def parts(self) -> dict[str, Part]:
        return {part.key: part for root in self.roots for part in root.walk()}

    @cached_property
    def capabilities(self) -> frozenset[str]:
        """What a display must be able to do to show this."""
        return frozenset[str]().union(*(part.capabilities for part in self.parts.values()))

    @property
    def has_conditions(self) -> bool:
        return any(part.visibility for part in self.parts.values())

    def references(self, kind: ReferenceKind) -> list[Reference]:
        parts = self.parts.values()
        return [found for part in parts for found in part.references if found.kind == kind]

    def as_written(self) -> list[Fields]:
        """With its plugins expanded: they may be gone, or not yet there, when it is read again."""
        return [root.as_written() for root in self.roots]


def _is_same_answer(one: object, other: object) -> bool:
    # In Python, True == 1.
    return one == other and isinstance(one, bool) == isinstance(other, bool)
