"""The Markdown that parses into a given tree."""

from itertools import groupby
import re
from typing import Any

from ...document.model import Fields

type Tree = Any
"""Text, or an element with `tag` and `children`."""

_BLOCKS = {"p", "blockquote", "pre", "hr", "ul", "ol", "table", "h1", "h2", "h3", "h4", "h5", "h6"}
_MARKS = {"em": "*", "strong": "**", "s": "~~"}
_RULES = {"left": ":--", "center": ":-:", "right": "--:", None: "---"}


def markdown_text(blocks: list[Tree], images: list[Fields]) -> str:
    return _Writer(images).blocks(blocks, "\n\n")


def _tag_of(tree: Tree) -> str | None:
    return None if isinstance(tree, str) else tree["tag"]


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*_~\[\]<>&#]|^[-+=]|(?<=\d)[.)](?= |$)|!$", r"\\\g<0>", text)
    return text.replace("\n", "&#10;").replace("|", "&#124;")


def _fence_around(code: str, shortest: int) -> str:
    longest_run = max(map(len, re.findall("`+", code)), default=0)
    return "`" * max(longest_run + 1, shortest)


class _Writer:
    def __init__(self, images: list[Fields]) -> None:
        self._images = images

    def blocks(self, children: list[Tree], gap: str) -> str:
        """The text in an item of a tight list is in no paragraph."""
        written: list[str] = []
        for is_block, run in groupby(children, lambda child: _tag_of(child) in _BLOCKS):
            if not is_block:
                written.append(self._inline(list(run)))
                continue
            for _, alike in groupby(run, _tag_of):
                written += [self._block(block, place) for place, block in enumerate(alike)]
        return gap.join(written)

    def _block(self, block: Tree, place: int) -> str:  # noqa: PLR0911
        children = block["children"]
        match block["tag"]:
            case "p":
                return self._inline(children)
            case "hr":
                return "___"
            case "pre":
                fence = _fence_around(children[0], 3)
                return f"{fence}\n{children[0]}\n{fence}"
            case "blockquote":
                return re.sub("^", "> ", self.blocks(children, "\n\n"), flags=re.MULTILINE)
            case "ul" | "ol":
                return self._list(block, place)
            case "table":
                return self._table([row for group in children for row in group["children"]])
            case "h1" | "h2" if any(_tag_of(child) == "br" for child in children):
                return f"{self._inline(children)}\n{'===' if block['tag'] == 'h1' else '---'}"
            case heading:
                return f"{'#' * int(heading[1])} {self._inline(children)}"

    def _list(self, block: Tree, place: int) -> str:
        """Two lists in a row stay apart only if their markers differ."""
        items = [item["children"] for item in block["children"]]
        is_loose = any(_tag_of(child) == "p" for item in items for child in item)
        gap = "\n\n" if is_loose else "\n"
        ordinal = f"{block.get('start', 1)}{'.)'[place % 2]} "
        marker = ordinal if block["tag"] == "ol" else f"{'-+'[place % 2]} "
        indent = "\n" + " " * len(marker)
        return gap.join(marker + self.blocks(item, gap).replace("\n", indent) for item in items)

    def _table(self, rows: list[Tree]) -> str:
        lines = [[self._cell(cell) for cell in row["children"]] for row in rows]
        lines.insert(1, [_RULES[cell.get("align")] for cell in rows[0]["children"]])
        return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)

    def _cell(self, cell: Tree) -> str:
        return re.sub(r"(?<!\\)\|", r"\\|", self._inline(cell["children"]))

    def _inline(self, children: list[Tree]) -> str:
        return "".join(map(self._span, children))

    def _span(self, span: Tree) -> str:
        match _tag_of(span):
            case None:
                return _escaped(span)
            case "br":
                return "\\\n"
            case "u":
                return f"[{self._inline(span['children'])}]()"
            case "img":
                image = self._images[span["image"]]
                return f"![{image['alt']}](<{image['url']}>)"
            case "code":
                fence = _fence_around(span["children"][0], 1)
                return f"{fence} {span['children'][0]} {fence}"
            case tag:
                return f"{_MARKS[tag]}{self._inline(span['children'])}{_MARKS[tag]}"
