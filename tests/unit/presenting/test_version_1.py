"""Documents that version 1 of the store held as validated are written back with nothing lost."""

import json
from pathlib import Path

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import restore, validate
from custom_components.justai_display.media.qr_codes import qr_picture
from custom_components.justai_display.presenting.version_1.markup import markdown_text
from custom_components.justai_display.presenting.version_1.parts import written_part
from custom_components.justai_display.presenting.version_1.qr import qr_text
from tests.support.fakes.stand_ins import fields_by_key

SAMPLES = json.loads((Path(__file__).parents[2] / "support/samples/documents.json").read_text())
"""By name, what release 1.0.0 stored of a document."""
RULES = ValidationRules(CATALOG)


def stored_fields(parts):
    for part in parts:
        fields = dict(part["fields"])
        yield part["key"], [part["type"], fields.pop("id", None), fields]
        yield from stored_fields(part["children"] or ())


def test_the_samples_hold_every_component_of_that_release():
    types = {one[0] for parts in SAMPLES.values() for _, one in stored_fields(parts)}
    assert len(types) == 24


@pytest.mark.parametrize("name", SAMPLES)
def test_sample(name):
    written = json.loads(json.dumps([written_part(part) for part in SAMPLES[name]]))

    restored = fields_by_key(restore(written, name, RULES))
    for kind, _, fields in restored.values():
        if kind == "calendar":
            (fields["entity_id"],) = fields["entity_id"]
        if "blocks" in fields:
            assert (fields.pop("icons"), fields.pop("lacking")) == ([], [])
    assert restored == dict(stored_fields(SAMPLES[name]))


@settings(max_examples=15)
@given(st.text(min_size=1, max_size=40), st.integers(1, 25))
def test_any_qr_code(text, times):
    text = (text * times).encode()[:1000].decode(errors="ignore")

    assert qr_text(**qr_picture(text)) == text


INLINE = st.sampled_from(
    [
        *("word", "a_b", "2 * 3", "1.", "#1", "<x>", "&amp;", "\\*", "x|y", "[a]", "!", "-", "~"),
        *("*em*", "**strong**", "***both***", "~~gone~~", "`a*b`", "``a`b``", "[link](to)"),
        *("![alt](https://a.example/b.png)", "**a *b* c**"),
    ]
)
LINE = st.lists(INLINE, min_size=1, max_size=4).map(" ".join)
STARTS = [
    "",
    "",
    "",
    "# ",
    "### ",
    "> ",
    "- ",
    "+ ",
    "  - ",
    "1. ",
    "7) ",
    "   1. ",
    "> - ",
    "    ",
]
BLOCK = st.tuples(st.sampled_from(STARTS), LINE).map("".join) | st.sampled_from(
    ["", "", "---", "```\n  a\n\n*b*\n```", "| a | b |\n| :-: | --: |\n| 1 | `c\\|d` |", "a  \nb"]
)


@settings(max_examples=500)
@given(st.lists(BLOCK, max_size=6).map(lambda lines: "\n".join(["Top", *lines])))
def test_any_markdown(text):
    def parsed(source):
        return validate({"type": "markdown", "text": source}, RULES).roots[0].fields

    before = parsed(text)
    after = parsed(markdown_text(before["blocks"], before["images"]))

    assert after["blocks"] == before["blocks"]
    assert after["images"] == before["images"]
