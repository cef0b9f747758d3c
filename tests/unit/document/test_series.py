from datetime import date
from zoneinfo import ZoneInfo

from hypothesis import given, strategies as st
import numpy as np
import pytest

from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.series import reduce_series
from custom_components.justai_display.document.validation import validate


def chart(**written):
    rules = ValidationRules(CATALOG, time_zone=ZoneInfo("Europe/Rome"))
    return validate({"type": "chart", **written}, rules).roots[0].fields


@pytest.mark.parametrize(
    ("x", "axis", "positions"),
    [
        (None, "number", [1, 2]),
        (["0.5", 7], "number", [0.5, 7]),
        ([23, 0], "category", [0, 1]),
        (["Mon", "Tue"], "category", [0, 1]),
        ([date(1970, 1, 2), "1970-01-02T02:00+01:00"], "time", [82_800, 90_000]),
    ],
)
def test_the_axis_follows_the_x_values(x, axis, positions):
    sent = chart(x=x, series=[{"values": [1, 2]}])
    assert (sent["axis"], sent["positions"]) == (axis, positions)


def test_gaps_short_series_and_times_out_of_order():
    series = [{"values": ["3", "unknown", 5]}, {"values": [1]}]
    sent = chart(x=["2027-01-03", "2027-01-02", "2027-01-01"], series=series)
    assert [one["values"] for one in sent["series"]] == [[5, None, 3], [None, None, 1]]


@given(st.integers(0, 2**32 - 1), st.integers(1, 10_000))
def test_reduction_keeps_the_extremes_and_the_end_and_invents_nothing(seed, length):
    random = np.random.default_rng(seed)
    x = np.cumsum(random.pareto(1, length) + 0.01)
    rows = random.standard_cauchy((2, length))
    kept_x, kept = reduce_series(x, rows)
    assert len(kept_x) <= 600
    assert (np.diff(kept_x) > 0).all()
    assert (kept_x[0], kept_x[-1]) == (x[0], x[-1])
    for before, after in zip(rows, kept, strict=True):
        assert (after.min(), after.max(), after[-1]) == (before.min(), before.max(), before[-1])
        assert np.isin(after, before).all()


def test_a_long_gap_survives_reduction():
    values = chart(series=[{"values": [1] * 4000 + [None] * 2000 + [2] * 4000}])["series"][0][
        "values"
    ]
    assert values.count(None) == pytest.approx(len(values) / 5, abs=4)
