from typing import get_args

from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display.components.markdown import MarkupTag
from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.problems import InvalidDocument
from custom_components.justai_display.document.validation import ValidationRules, validate

TAGS = {tag for some in get_args(MarkupTag.__value__) for tag in get_args(some)}


def blocks(text):
    return (
        validate({"type": "markdown", "text": text}, ValidationRules(CATALOG))
        .roots[0]
        .fields["blocks"]
    )


def elements(markup):
    for item in markup:
        if isinstance(item, dict):
            yield item
            yield from elements(item["children"])


def test_html_stays_text():
    text = "<script>alert(1)</script>"
    assert blocks(text) == [{"tag": "p", "children": [text]}]


def test_a_link_keeps_only_its_words():
    assert blocks("[here](javascript:alert(1))")[0]["children"] == [
        {"tag": "u", "children": ["here"]}
    ]


def test_tables_and_numbered_lists_keep_their_shape():
    found = list(elements(blocks("| a |\n| --: |\n| 1 |\n\n7. seven")))
    assert {"tag": "td", "align": "right", "children": ["1"]} in found
    assert [element["start"] for element in found if element["tag"] == "ol"] == [7]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("![a](http://example.com/a.png)", "bad_image_url"),
        ("![a][b]\n\n[b]: javascript:alert(1)", "bad_image_url"),
        ("*" * 4000 + "a" + "*" * 4000, "markdown_too_complex"),
        ("> " * 9000, "markdown_too_complex"),
        ("|a" * 200 + "\n" + "|-" * 200 + "\n" + "|x\n" * 200, "markdown_too_complex"),
    ],
)
def test_refusals(text, code):
    with pytest.raises(InvalidDocument) as caught:
        blocks(text)
    assert [(one.code, one.path) for one in caught.value.problems] == [(code, "document.text")]


PIECES = [*"*_`~#>-|[]()<\\&! \n", "```", "1. ", "\n\n", "word", "|-|", "<b>", "&#0;", "    "]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_only_known_elements_come_out(text):
    for element in elements(blocks(f"{text}\n\nend")):
        assert element["tag"] in TAGS
        assert element.keys() <= {"tag", "children", "start", "align"}
