"""Rows and columns."""

from typing import TypedDict

from ..document.context import ValidationContext
from ..document.kinds import LABEL, TEXT, list_of
from ..document.limits import MAX_COLUMNS, MAX_ITEMS
from ..document.model import Fields
from ..document.problems import Problem
from ..document.record import Record
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import Value
from .component import Component, Traits


class TableNode(TypedDict):
    columns: list[Value]
    rows: list[list[Value]]


def _fill_rows(fields: Fields, path: str, _: ValidationContext) -> None:
    width = len(fields["columns"])
    for index, row in enumerate(fields["rows"]):
        if len(row) > width:
            raise Problem("row_too_long", f"{path}.rows[{index}]", cells=len(row), columns=width)
        row.extend([""] * (width - len(row)))


COMPONENT = Component(
    type="table",
    purpose="Rows and columns",
    capability=TEXTUAL,
    fields=Record(
        {
            "columns": list_of(LABEL, MAX_COLUMNS, at_least_one=True),
            "rows": list_of(list_of(TEXT, MAX_COLUMNS), MAX_ITEMS),
        },
        finish=_fill_rows,
    ),
    sends=TableNode,
    traits=Traits(wide=True, tile=True),
    example={
        "columns": ["Bus", "To", "Minutes"],
        "rows": [["10A", "Hospital", 4], ["3", "Station", 11], ["201", "Airport", 26]],
    },
)
