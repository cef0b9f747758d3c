"""A stat's trend, as a word or as a change."""

import pytest

from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import validate


@pytest.mark.parametrize(
    ("written", "trend"), [("Up", "up"), (2, "up"), ("-0.4", "down"), (0, "flat")]
)
def test_a_change_stands_for_its_direction(written, trend):
    (stat,) = validate(
        {"type": "stat", "value": 1, "trend": written}, ValidationRules(CATALOG)
    ).roots

    assert stat.fields["trend"] == trend
