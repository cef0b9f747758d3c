"""What keeps a component's place while it loads, or while its templates give nothing usable."""

from dataclasses import replace
from typing import TypedDict

from ..document.model import Part
from ..document.record import Record
from .component import Component, Traits


class StandInNode(TypedDict):
    loading: bool


def standing_in_for(part: Part, *, loading: bool) -> Part:
    return replace(
        part,
        type=COMPONENT.type,
        fields={"loading": loading},
        children=None,
        references=(),
        offers=(),
        visibility=(),
        templated=None,
    )


COMPONENT = Component(
    type="stand-in",
    purpose="Keeps the place of another component",
    capability=None,
    fields=Record({}),
    sends=StandInNode,
    traits=Traits(tile=True),
    is_public=False,
    example={},
)
