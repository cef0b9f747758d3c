"""Every theme meets WCAG AA: 4.5 to 1 for text, 3 to 1 for the lines of a chart."""

from itertools import product
from pathlib import Path
import re

import pytest

TOKENS = (Path(__file__).parents[3] / "frontend/styles/tokens.css").read_text()
SELECTORS = {"dark": ":root", "light": '[data-theme="light"]', "night": '[data-theme="night"]'}
TEXT = ("text", "muted", "accent", "good", "warning", "bad")
COLOURS = ("red", "orange", "amber", "green", "cyan", "blue", "violet", "pink")
PAIRS = [
    *product(COLOURS, ("surface",), [4.5]),
    *product(["on-accent"], COLOURS, [4.5]),
    *product(TEXT, ("background", "surface", "raised"), [4.5]),
    *product(["on-accent"], ("accent", "good", "bad"), [4.5]),
    *product([f"series-{n}" for n in range(8)], ("background", "surface"), [3]),
]


def colours(theme):
    block = TOKENS.partition(SELECTORS[theme] + " {")[2].partition("}")[0]
    return dict(re.findall(r"--([\w-]+): #(\w+);", block))


def channels(digits):
    return bytes.fromhex("".join(digit * 2 for digit in digits) if len(digits) == 3 else digits)


def luminance(digits):
    parts = [byte / 255 for byte in channels(digits)]
    linear = [one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(*pair):
    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_formula_on_known_pairs():
    assert contrast("000", "fff") == pytest.approx(21)
    assert contrast("767676", "fff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("theme", SELECTORS)
def test_contrast(theme):
    assert colours(theme)
    own = colours("dark") | colours(theme)
    ratios = {(front, back, least): contrast(own[front], own[back]) for front, back, least in PAIRS}
    assert {pair: round(ratio, 2) for pair, ratio in ratios.items() if ratio < pair[2]} == {}


@pytest.mark.parametrize("theme", SELECTORS)
def test_a_tile_that_is_on_stays_readable(theme):
    own = colours("dark") | colours(theme)
    tint = float(re.search(r"--tint: ([\d.]+)", TOKENS.partition(SELECTORS[theme])[2])[1])
    for colour in COLOURS:
        pairs = zip(channels(own[colour]), channels(own["surface"]), strict=True)
        tinted = bytes(round(tint * over + (1 - tint) * under) for over, under in pairs).hex()

        assert contrast(own["text"], tinted) >= 4.5, colour
        assert contrast(own[colour], tinted) >= 3, colour
