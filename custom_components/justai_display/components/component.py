"""What a component's module declares. Everything else reads it from there."""

import builtins
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypedDict

import probatio

from ..document.declaration import Declaration
from ..document.model import Fields
from ..protocol.values import Guard
from .binding import Binding, BindingContext


class Traits(TypedDict, total=False):
    """All that the client's shared layout knows about a component."""

    grows: Literal[True]
    """It takes the height that the others leave."""
    wide: Literal[True]
    """It is of little use in a narrow column."""
    bleeds: Literal[True]
    """Alone on the screen, it goes up to the edges."""
    tile: Literal[True]
    """In a row or grid, it is laid out as a tile."""
    flows: Literal[True]
    """Neighbours with this trait share lines, as if they were in a grid."""
    boxless: Literal[True]
    """It only arranges its children, and has no box of its own."""
    unframed: Literal[True]
    """It gets no frame in a row or grid."""
    lettering: Literal["text", "title", "figure"]
    """Alone, it is set as large as writing of this kind can be."""
    has_text: Literal[True]
    """It may hold pictures, and is worth showing when they fail."""
    owns_screen: Literal[True]
    """It lays out the whole screen by itself."""


class Fit(IntEnum):
    """How well a component shows an entity."""

    NONE = 0
    PLAIN = 1
    MADE_FOR_IT = 2


def made_for(*domains: str) -> Callable[[str], Fit]:
    return lambda domain: Fit.MADE_FOR_IT if domain in domains else Fit.NONE


class Action(NamedTuple):
    """One of an entity's own actions."""

    entity_id: str
    name: str
    data: Mapping[str, object]
    guard: Guard | None = None
    opens: bool = False
    """It unlocks, opens or disarms, so a code that it takes is known to be the right one."""


class NotOffered(Exception):
    """The component cannot do that, or not now."""


class Command[Bound: Binding, Arguments]:
    """Something that a person can do with a component."""

    def __init__(
        self, arguments: type[Arguments], action: Callable[[Bound, Arguments], Action]
    ) -> None:
        """`arguments` is a TypedDict. `action` must take its entity from the binding."""
        self.arguments = arguments
        self._schema = probatio.TypedDictSchema(arguments)
        self._action = action

    def action_for(self, binding: Bound, sent: object) -> Action:
        try:
            return self._action(binding, self._schema(sent))
        except probatio.Invalid:
            raise NotOffered from None


@dataclass(frozen=True, kw_only=True)
class Component(Declaration):
    sends: builtins.type
    """A TypedDict of its node, without what every node has. Other fields stay here."""
    example: Fields
    traits: Traits = field(default_factory=Traits)
    binding: builtins.type[Binding] = Binding
    """How it follows the house."""
    commands: Mapping[str, Command[Any, Any]] = field(default_factory=dict)
    suits: Callable[[str], Fit] = lambda _: Fit.NONE
    """How well it shows an entity of a domain, given nothing but its `entity_id`."""
    spoken: tuple[str, ...] = ()
    """The fields that `speak` reads aloud."""
    shows_one_child: bool = False
    """Only its open child has children of its own on the screen."""
    needs_pin: Callable[[BindingContext, Fields], bool] = lambda *_: False
    """Whether some of it is not offered on a display with no PIN."""
    is_public: bool = True
    """If not, only the integration's own documents use it."""

    @cached_property
    def sent_fields(self) -> frozenset[str]:
        return frozenset(self.sends.__annotations__)

    def written(self, **fields: object) -> Fields:
        """Write it as a document would."""
        return {"type": self.type, **fields}

    @property
    def example_document(self) -> Fields:
        example = self.written(**self.example)
        return {"type": self.only_in, "children": [example]} if self.only_in else example
