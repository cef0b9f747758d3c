"""What the validator needs to know about a component."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from ..protocol.values import Answer
from .limits import MAX_COMPONENTS
from .model import Fields
from .record import Record


@dataclass(frozen=True, kw_only=True)
class Declaration:
    type: str
    purpose: str
    """A few words, for the reference and for language models."""
    capability: str | None
    """What a display must be able to do to show it."""
    fields: Record
    most: int = MAX_COMPONENTS
    """How many of it one document may have."""
    holds: str | None = None
    """The type that all its children have. They need not say so."""
    only_in: str | None = None
    """The type of the only parent that it may have."""
    is_blank: Callable[[Fields], bool] = lambda _: False
    """Whether it draws nothing, apart from any children."""
    is_quick: Callable[[Mapping[str, object]], bool] = lambda _: True
    """Whether reading what was written touches no file, and takes well under a millisecond."""
    offers: Callable[[Fields], Iterable[tuple[str, Answer]]] = lambda _: ()
    """Each action and value that a press on it can send."""


type Catalog = Mapping[str, Declaration]
"""By type."""
