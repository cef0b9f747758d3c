"""Markdown, parsed into a tree of the few elements that the client knows."""

from markdown_it import MarkdownIt
from markdown_it.token import Token

from .image_urls import read_image_url
from .kinds import Kind, Reading
from .limits import MAX_MARKDOWN, MAX_MARKDOWN_ELEMENTS
from .model import Node
from .problems import Problem
from .values import NO_VALUE, read_string

TAGS = (
    *("p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr", "br"),
    *("ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td"),
    *("em", "strong", "s", "code", "u", "img"),
)
# Emphasis can nest once for every two characters; JSON encoders and browsers cannot follow.
_MAX_NESTING = 40


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """Accept every address: links lose theirs, and images get our own rule."""
        return True


_PARSER = _Parser("commonmark", {"html": False, "maxNesting": 100}).enable(
    ["table", "strikethrough"]
)
_PARSER.parse("*x*")  # It compiles its rules on first use, which is not safe between threads.


class _TreeBuilder:
    def __init__(self, path: str, reading: Reading) -> None:
        self.root: Node = {"children": []}
        self.images: list[Node] = []
        self._open = [self.root]
        self._elements = 0
        self._path = path
        self._reading = reading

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
            url = read_image_url(token.attrs["src"], self._path, self._reading)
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

    def _element(self, tag: str) -> Node:
        self._elements += 1
        if self._elements > MAX_MARKDOWN_ELEMENTS or len(self._open) > _MAX_NESTING:
            raise Problem(
                "markdown_too_complex", self._path, limit=MAX_MARKDOWN_ELEMENTS, depth=_MAX_NESTING
            )
        element: Node = {"tag": tag, "children": []}
        self._open[-1]["children"].append(element)
        return element


def _read_source(raw: object, path: str, _: Reading) -> str:
    source = "–" if raw is None else read_string(raw, path, MAX_MARKDOWN)
    return "–" if source in NO_VALUE else source


def finish_markdown(node: Node, path: str, reading: Reading) -> None:
    builder = _TreeBuilder(f"{path}.text", reading)
    for token in _PARSER.parse(node.pop("text")):
        builder.add(token)
    node.update(blocks=builder.root["children"], images=builder.images)


MARKDOWN = Kind(_read_source, f"Markdown, up to {MAX_MARKDOWN:,}", None)
