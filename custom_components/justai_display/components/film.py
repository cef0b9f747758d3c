"""The picture of what the display's own media player is playing."""

from typing import TypedDict

from ..document.record import Record
from ..protocol.capabilities import VIDEO
from .component import Component, Traits


class FilmNode(TypedDict):
    pass


COMPONENT = Component(
    type="film",
    purpose="The film that the display's speaker plays",
    capability=VIDEO,
    fields=Record({}),
    sends=FilmNode,
    traits=Traits(grows=True, bleeds=True, unframed=True),
    is_public=False,
    example={},
)
