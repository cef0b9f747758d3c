"""A price."""

from typing import NotRequired, TypedDict

from ..document.context import ValidationContext
from ..document.kinds import LABEL, NUMBER, POINTS
from ..document.model import Fields
from ..document.record import Record
from ..document.series import reduce_values
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import Value
from .component import Component, Traits


class StockQuoteNode(TypedDict):
    symbol: Value
    price: float | None
    currency: NotRequired[Value]
    change_percent: NotRequired[float | None]
    history: NotRequired[list[float | None]]


def _reduce_history(fields: Fields, _path: str, _context: ValidationContext) -> None:
    if "history" in fields:
        fields["history"] = reduce_values(fields["history"])


COMPONENT = Component(
    type="stock-quote",
    purpose="A price",
    capability=TEXTUAL,
    fields=Record(
        {
            "symbol": LABEL,
            "price": NUMBER,
            "currency?": LABEL,
            "change_percent?": NUMBER,
            "history?": POINTS,
        },
        finish=_reduce_history,
    ),
    sends=StockQuoteNode,
    traits=Traits(tile=True),
    example={
        "symbol": "ACME",
        "price": 182.4,
        "currency": "EUR",
        "change_percent": 1.8,
        "history": [176, 178.5, 177.2, 180, 179.1, 181.6, 182.4],
    },
)
