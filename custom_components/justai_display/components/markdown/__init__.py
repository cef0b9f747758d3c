"""Markdown, parsed into a tree of the few elements that the client knows."""

import re
from typing import Literal, NotRequired, TypedDict

from ...document.blankness import is_blank
from ...document.context import ValidationContext
from ...document.limits import is_larger_than
from ...document.model import Fields
from ...document.record import Kind, Record
from ...document.values import NO_VALUE, read_string
from ...protocol.capabilities import TEXTUAL
from ...protocol.values import IconPath
from ..component import Component, Traits
from ..picture_binding import PictureBinding, PictureSource
from .parser import PARSER
from .tree import TreeBuilder

_MAX_CHARACTERS = 20_000
_QUICK_BYTES = 300
_MOST_NAMED = 5
_START_OF_A_PICTURE = re.compile(r"(?<!!)!+\[")


type MarkupTag = (
    Literal["p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr", "br"]
    | Literal["ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td"]
    | Literal["em", "strong", "s", "code", "u", "img", "icon"]
)
type Markup = str | MarkupElement


class MarkupElement(TypedDict):
    tag: MarkupTag
    children: list[Markup]
    start: NotRequired[int]
    align: NotRequired[Literal["left", "center", "right"]]
    image: NotRequired[int]
    """Its place in `images`."""
    icon: NotRequired[int]
    """Its place in `icons`."""


class MarkdownImage(PictureSource):
    alt: str


class MarkdownNode(TypedDict):
    blocks: list[Markup]
    images: list[MarkdownImage]
    icons: list[IconPath]


def _read_source(raw: object, path: str, _: ValidationContext) -> str:
    source = "–" if raw is None else read_string(raw, path, _MAX_CHARACTERS)
    return "–" if source in NO_VALUE else source


def _finish(fields: Fields, path: str, context: ValidationContext) -> None:
    source, tree = fields.pop("text"), TreeBuilder(f"{path}.text", context)
    for token in PARSER.parse(source):
        tree.add(token)
    if tree.has_forbidden_pictures:
        # What is stored is read again without its author's limits, so it has links instead.
        context.resolved[f"{path}.text"] = _START_OF_A_PICTURE.sub("[", source)
    lacking = tree.left_out[:_MOST_NAMED]
    if tags := [f"<{name}>" for name in tree.other_tags][:_MOST_NAMED]:
        lacking.append(f"HTML is shown as text: {', '.join(tags)}")
    fields.update(
        blocks=tree.root["children"], images=tree.images, icons=tree.icons, lacking=lacking
    )


def _is_blank_markup(markup: Markup) -> bool:
    if isinstance(markup, str):
        return is_blank(markup)
    return markup["tag"] not in ("img", "icon") and all(map(_is_blank_markup, markup["children"]))


class MarkdownBinding(PictureBinding):
    def fields(self) -> Fields:
        written = self.part.fields
        self.warning = "; ".join(written["lacking"]) or None
        return {
            "blocks": written["blocks"],
            "images": list(map(self.with_source, written["images"])),
            "icons": list(map(self.context.icons.path, written["icons"])),
        }


COMPONENT = Component(
    type="markdown",
    purpose="CommonMark with tables",
    capability=TEXTUAL,
    fields=Record(
        {"text": Kind(_read_source, f"Markdown, up to {_MAX_CHARACTERS:,}")}, finish=_finish
    ),
    sends=MarkdownNode,
    traits=Traits(wide=True, has_text=True),
    binding=MarkdownBinding,
    is_blank=lambda fields: all(map(_is_blank_markup, fields["blocks"])),
    is_quick=lambda written: not is_larger_than(written, _QUICK_BYTES),
    example={
        "text": "## Pancakes\n\n1. Whisk **2 eggs** and 300 ml milk\n2. Fold in *150 g* flour"
    },
)
