from typing import get_args

from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display.components.markdown import MarkupTag
from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.problems import InvalidDocument, Problem
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import restore, validate

TAGS = {tag for some in get_args(MarkupTag.__value__) for tag in get_args(some)}


def fields(text):
    return validate({"type": "markdown", "text": text}, ValidationRules(CATALOG)).roots[0].fields


def blocks(text):
    return fields(text)["blocks"]


def outline(markup):
    """Such as `a strong(b)`."""
    return "".join(
        one if isinstance(one, str) else f"{one['tag']}({outline(one['children'])})"
        for one in markup
    )


def elements(markup):
    for item in markup:
        if isinstance(item, dict):
            yield item
            yield from elements(item["children"])


def test_html_stays_text():
    text = "<script>alert(1)</script>"
    assert blocks(text) == [{"tag": "p", "children": [text]}]
    assert fields(text)["lacking"] == ["HTML is shown as text: <script>"]


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("one\ntwo", "p(onebr()two)"),
        ("a<br>b<BR/>c<br />d", "p(abr()bbr()cbr()d)"),
        ('<b class="x">a <i>b</i></b> c', "p(strong(a em(b)) c)"),
        ("- <b>open\n- next", "ul(li(strong(open))li(next))"),
        ("*a <b>b* c</b>", "p(em(a strong(b)) c)"),
        ("`<b>` \\<b> 1 < 2 > 0", "p(code(<b>) <b> 1 < 2 > 0)"),
        ("| a<br>b |\n|-|", "table(thead(tr(th(abr()b))))"),
    ],
)
def test_what_people_write_for_home_assistants_card(text, drawn):
    assert (outline(blocks(text)), fields(text)["lacking"]) == (drawn, [])


def test_an_icon_is_named_by_its_tag():
    found = fields('<ha-icon icon="mdi:home"></ha-icon> Home')
    assert (outline(found["blocks"]), found["icons"]) == ("p(icon() Home)", ["home"])


@pytest.mark.parametrize("picture", ["![Cake](http://a.example/a.png)", "![Cake](cake.jpg)"])
def test_a_picture_that_cannot_be_used_is_its_alt_text(picture):
    found = fields(f"Bake: {picture}")
    assert (outline(found["blocks"]), found["images"]) == ("p(Bake: Cake)", [])
    assert "is left out" in found["lacking"][0]


@pytest.mark.parametrize("start", ["!", "!!", "\\\\!", "[!"])
def test_a_forbidden_picture_does_not_come_back_from_the_store(start):
    rules = ValidationRules(CATALOG, check_image=lambda url: Problem("host_not_allowed", url.path))
    text = f"{start}[Cake][c]\n\n[c]: https://a.example/?power=230"

    document = validate({"type": "markdown", "text": text}, rules)
    restored = restore(document.as_written(), "name", ValidationRules(CATALOG))

    assert document.references("image") == restored.references("image") == []
    assert "Cake" in outline(restored.roots[0].fields["blocks"])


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
        ("<b>" * 100 + "a", "markdown_too_complex"),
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
PIECES += ["</b>", "<i>", "</i>", "<br>", "<ha-icon icon=a>", "</ha-icon>", "<p>"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_only_known_elements_come_out(text):
    for element in elements(blocks(f"{text}\n\nend")):
        assert element["tag"] in TAGS
        assert element.keys() <= {"tag", "children", "start", "align", "icon"}
