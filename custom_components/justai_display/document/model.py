"""A validated document, and what was learned while reading it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
import secrets
from typing import Any

type Node = dict[str, Any]


class Located(str):
    """An entity id, icon name or image URL that remembers where it was written.

    Whether these exist, and who may see them, is decided outside this package.
    """

    __slots__ = ("kind", "path")
    kind: str
    path: str

    @classmethod
    def at(cls, path: str, kind: str, text: str) -> Located:
        located = cls(text)
        located.path = path
        located.kind = kind
        return located


@dataclass(frozen=True, slots=True)
class Part:
    """One component. Its `key` is its position, such as `0.2`; `fields` has no children."""

    type: str
    key: str
    path: str
    fields: Node
    children: tuple[Part, ...] | None
    capabilities: frozenset[str]
    references: tuple[Located, ...]
    size: int

    def walk(self) -> Iterator[Part]:
        yield self
        for child in self.children or ():
            yield from child.walk()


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

    def references(self, kind: str) -> list[Located]:
        parts = self.parts.values()
        return [found for part in parts for found in part.references if found.kind == kind]

    def offers(self, action: str, value: object) -> bool:
        """Say whether a button or choice in this document can send this action and value."""
        for part in self.parts.values():
            if part.fields.get("action") != action:
                continue
            for option in part.fields.get("options", [part.fields]):
                offered = option.get("value")
                # In Python, True == 1.
                if offered == value and isinstance(offered, bool) == isinstance(value, bool):
                    return True
        return False
