"""Series of numbers, reduced to what a screen can draw."""

import math

import numpy as np
from numpy.typing import NDArray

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
    return [None if math.isnan(value) else value for value in row.tolist()]


def reduce_values(values: list[float | None]) -> list[float | None]:
    """Reduce one evenly spaced series."""
    x = np.arange(len(values), dtype=np.float64)
    return with_gaps(reduce_series(x, np.array([values], dtype=np.float64))[1][0])
