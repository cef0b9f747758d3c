"""Series of numbers: the x axis, and reduction to what a screen can draw."""

from datetime import date, datetime, tzinfo
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .kinds import Reading
from .model import Node
from .problems import Problem
from .values import Value, as_measurement, parse_moment

type Numbers = NDArray[np.float64]

_BUCKETS = 200


def reduce_series(x: Numbers, rows: Numbers) -> tuple[Numbers, Numbers]:
    """Keep the lowest, highest and last value of each stretch of x, so that peaks survive.

    `x` ascends. `rows` has one row for each series, with NaN for gaps.
    """
    if len(x) <= 3 * _BUCKETS:
        return x, rows
    edges = np.linspace(x[0] / 2, x[-1] / 2, _BUCKETS, endpoint=False) * 2  # Cannot overflow.
    first = np.unique(np.searchsorted(x, edges))
    last = np.append(first[1:], len(x)) - 1
    low, high = np.fmin.reduceat(rows, first, axis=1), np.fmax.reduceat(rows, first, axis=1)
    falling = rows[:, first] > rows[:, last]
    summary = [np.where(falling, high, low), np.where(falling, low, high), rows[:, last]]
    positions = np.stack([first, (first + last) // 2, last], axis=1)
    is_crowded = (last - first >= 3)[:, np.newaxis]
    kept = np.where(is_crowded, np.stack(summary, axis=2), rows[:, positions])
    indices, distinct = np.unique(positions, return_index=True)
    return x[indices], kept.reshape(len(rows), -1)[:, distinct]


def with_gaps(row: Numbers) -> list[float | None]:
    return [None if value != value else value for value in row.tolist()]  # noqa: PLR0124


def reduce_values(values: list[float | None]) -> list[float | None]:
    """Reduce one evenly spaced series."""
    x = np.arange(len(values), dtype=np.float64)
    return with_gaps(reduce_series(x, np.array([values], dtype=np.float64))[1][0])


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
        numbers = [float(number) for number in measured if type(number) in {int, float}]  # type: ignore[arg-type]
        # Hours such as 22, 23, 0, 1 are numbers in name only.
        if len(numbers) == len(labels) and all(a < b for a, b in pairwise(numbers)):
            return "number", numbers, []
    return "category", list(range(len(labels))), labels


def finish_chart(node: Node, path: str, reading: Reading) -> None:
    series = node["series"]
    kind = node.setdefault("kind", "line")
    live = ["entity_id" in one for one in series]
    if any(live):
        if not all(live) or "x" in node:
            raise Problem("mixed_series", f"{path}.series")
        return
    length = max(len(one["values"]) for one in series)
    labels = node.pop("x", None) or list(range(1, length + 1))
    if length > len(labels):
        raise Problem("more_values_than_x", f"{path}.x", values=length, labels=len(labels))
    axis, positions, categories = _axis(labels, kind, reading.time_zone)
    rows = np.full((len(series), len(labels)), np.nan)
    for row, one in zip(rows, series, strict=True):
        row[: len(one["values"])] = np.array(one["values"], dtype=np.float64)
    order = np.argsort(positions, kind="stable")
    x, rows = reduce_series(np.array(positions, dtype=np.float64)[order], rows[:, order])
    for row, one in zip(rows, series, strict=True):
        one["values"] = with_gaps(row)
    node.update(axis=axis, positions=x.tolist())
    if axis == "category":
        node.update(positions=list(range(len(x))), categories=[categories[int(i)] for i in x])
