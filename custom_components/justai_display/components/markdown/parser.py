"""CommonMark with tables, and the few tags that people write for Home Assistant's own card."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

ELEMENT_OF_TAG = {"b": "strong", "i": "em", "br": "br", "ha-icon": "icon"}

_TAG = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9-]{0,30})(\s[^<>]{0,500})?/?>")
_ICON = re.compile(r"""\bicon\s*=\s*["']?([\w:-]+)""")


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """Accept every address: links lose theirs, and images get our own rule."""
        return True


def _read_tag(state: StateInline, silent: bool) -> bool:
    """Make a token of a tag. Of any other than ours, take only the `<`: the rest is text."""
    if not (found := _TAG.match(state.src, state.pos, state.posMax)):
        return False
    name = found[2].lower()
    is_known = name in ELEMENT_OF_TAG
    if not silent:
        token = state.push("tag" if is_known else "other_tag", name, 0)
        icon = _ICON.search(found[3] or "")
        token.meta = {"closes": bool(found[1]), "icon": icon and icon[1]}
    state.pos = found.end() if is_known else state.pos + 1
    return True


PARSER = _Parser("commonmark", {"html": False, "maxNesting": 100})
PARSER.enable(["table", "strikethrough"])
PARSER.inline.ruler.after("autolink", "tag", _read_tag)
PARSER.parse("*x*")  # It compiles its rules on first use, which is not safe between threads.
