"""Markdown, parsed into a tree of the few elements that the client knows."""

from typing import Literal, NotRequired, TypedDict

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ..document.blankness import is_blank
from ..document.context import ValidationContext
from ..document.image_urls import read_image_url
from ..document.limits import is_larger_than
from ..document.model import Fields
from ..document.problems import Problem
from ..document.record import Kind, Record
from ..document.values import NO_VALUE, read_string
from ..protocol.capabilities import TEXTUAL
from .component import Component, Traits
from .picture_binding import PictureBinding, PictureSource

MAX_MARKDOWN_ELEMENTS = 10_000
_MAX_CHARACTERS = 20_000
_QUICK_BYTES = 300
# Emphasis can nest once for every two characters; JSON encoders and browsers cannot follow.
_MAX_NESTING = 40


type MarkupTag = (
    Literal["p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr", "br"]
    | Literal["ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td"]
    | Literal["em", "strong", "s", "code", "u", "img"]
)
type Markup = str | MarkupElement


class MarkupElement(TypedDict):
    tag: MarkupTag
    children: list[Markup]
    start: NotRequired[int]
    align: NotRequired[Literal["left", "center", "right"]]
    image: NotRequired[int]
    """Its place in `images`."""


class MarkdownImage(PictureSource):
    alt: str


class MarkdownNode(TypedDict):
    blocks: list[Markup]
    images: list[MarkdownImage]


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """Accept every address: links lose theirs, and images get our own rule."""
        return True


_PARSER = _Parser("commonmark", {"html": False, "maxNesting": 100}).enable(
    ["table", "strikethrough"]
)
_PARSER.parse("*x*")  # It compiles its rules on first use, which is not safe between threads.


class _TreeBuilder:
    def __init__(self, path: str, context: ValidationContext) -> None:
        self.root: Fields = {"children": []}
        self.images: list[Fields] = []
        self._open = [self.root]
        self._elements = 0
        self._path = path
        self._context = context

    def add(self, token: Token) -> None:
        if token.hidden:
            return
        if token.nesting == 1:
            self._open_element(token)
        elif token.nesting == -1:
            self._open.pop()
        elif token.type == "inline":
            for child in token.children or ():
                self.add(child)
        else:
            self._add_leaf(token)

    def _add_leaf(self, token: Token) -> None:
        if token.type == "image":
            url = read_image_url(token.attrs["src"], self._path, self._context)
            self._element("img")["image"] = len(self.images)
            self.images.append({"url": url, "alt": token.content})
        elif token.type in {"fence", "code_block"}:
            self._element("pre")["children"].append(token.content.removesuffix("\n"))
        elif token.type == "code_inline":
            self._element("code")["children"].append(token.content)
        elif token.type in {"hr", "hardbreak"}:
            self._element(token.tag)
        elif text := " " if token.type == "softbreak" else token.content:
            self._open[-1]["children"].append(text)

    def _open_element(self, token: Token) -> None:
        element = self._element("u" if token.tag == "a" else token.tag)
        if "start" in token.attrs:
            element["start"] = token.attrs["start"]
        if "style" in token.attrs:
            element["align"] = str(token.attrs["style"]).removeprefix("text-align:")
        self._open.append(element)

    def _element(self, tag: str) -> Fields:
        self._elements += 1
        if self._elements > MAX_MARKDOWN_ELEMENTS or len(self._open) > _MAX_NESTING:
            raise Problem(
                "markdown_too_complex", self._path, limit=MAX_MARKDOWN_ELEMENTS, depth=_MAX_NESTING
            )
        element: Fields = {"tag": tag, "children": []}
        self._open[-1]["children"].append(element)
        return element


def _read_source(raw: object, path: str, _: ValidationContext) -> str:
    source = "–" if raw is None else read_string(raw, path, _MAX_CHARACTERS)
    return "–" if source in NO_VALUE else source


def _finish(fields: Fields, path: str, context: ValidationContext) -> None:
    builder = _TreeBuilder(f"{path}.text", context)
    for token in _PARSER.parse(fields.pop("text")):
        builder.add(token)
    fields.update(blocks=builder.root["children"], images=builder.images)


def _is_blank_markup(markup: Markup) -> bool:
    if isinstance(markup, str):
        return is_blank(markup)
    return markup["tag"] != "img" and all(map(_is_blank_markup, markup["children"]))


class MarkdownBinding(PictureBinding):
    def fields(self) -> Fields:
        images = [self.with_source(image) for image in self.part.fields["images"]]
        return self.part.fields | {"images": images}


COMPONENT = Component(
    type="markdown",
    purpose="CommonMark with tables, no HTML",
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
