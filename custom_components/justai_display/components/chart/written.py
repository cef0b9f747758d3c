"""Charts of written values: what their x values are, and how many points stay."""

from datetime import date, datetime, tzinfo
from itertools import pairwise

import numpy as np

from ...document.context import ValidationContext
from ...document.model import Fields
from ...document.problems import Problem
from ...document.series import reduce_series, with_gaps
from ...document.values import as_measurement, parse_moment
from ...protocol.values import Value


def _timestamp(moment: date, zone: tzinfo) -> float:
    if not isinstance(moment, datetime):
        moment = datetime(moment.year, moment.month, moment.day, tzinfo=zone)
    return moment.replace(tzinfo=moment.tzinfo or zone).timestamp()


def _axis(labels: list[Value], kind: str, zone: tzinfo) -> tuple[str, list[float], list[Value]]:
    """Decide what the x values are. Bars stand side by side, so theirs are categories."""
    moments = [moment for label in labels if (moment := parse_moment(label))]
    are_times = bool(labels) and len(moments) == len(labels)
    if kind == "bar":
        if are_times:
            labels = [{"moment": moment.isoformat()} for moment in moments]
    elif are_times:
        return "time", [_timestamp(moment, zone) for moment in moments], []
    else:
        measured = (as_measurement(label)[0] for label in labels)
        numbers = [
            float(one)
            for one in measured
            if isinstance(one, int | float) and not isinstance(one, bool)
        ]
        # Hours such as 22, 23, 0, 1 are numbers in name only.
        if len(numbers) == len(labels) and all(a < b for a, b in pairwise(numbers)):
            return "number", numbers, []
    return "category", list(range(len(labels))), labels


def finish_chart(fields: Fields, path: str, context: ValidationContext) -> None:
    series = fields["series"]
    kind = fields.setdefault("kind", "line")
    live = ["entity_id" in one for one in series]
    if any(live):
        if not all(live) or "x" in fields:
            raise Problem("mixed_series", f"{path}.series")
        return
    length = max(len(one["values"]) for one in series)
    labels = fields.pop("x", None) or list(range(1, length + 1))
    if length > len(labels):
        raise Problem("more_values_than_x", f"{path}.x", values=length, labels=len(labels))
    axis, positions, categories = _axis(labels, kind, context.time_zone)
    rows = np.full((len(series), len(labels)), np.nan)
    for row, one in zip(rows, series, strict=True):
        row[: len(one["values"])] = np.array(one["values"], dtype=np.float64)
    order = np.argsort(positions, kind="stable")
    x, rows = reduce_series(np.array(positions, dtype=np.float64)[order], rows[:, order])
    for row, one in zip(rows, series, strict=True):
        one["values"] = with_gaps(row)
    fields.update(axis=axis, positions=x.tolist())
    if axis == "category":
        fields.update(positions=list(range(len(x))), categories=[categories[int(i)] for i in x])
