"""Whether a component would draw nothing that a person could see."""

import unicodedata

from .model import Node

# Spaces, line breaks, and marks with no width.
_INVISIBLE = ("Zs", "Zl", "Zp", "Cc", "Cf")


def is_blank(value: object) -> bool:
    return isinstance(value, str) and all(unicodedata.category(one) in _INVISIBLE for one in value)


def has_blank_text(node: Node) -> bool:
    return is_blank(node.get("text", "")) and is_blank(node.get("title", ""))


def has_blank_heading(node: Node) -> bool:
    return is_blank(node["text"]) and "icon" not in node


def has_blank_items(node: Node) -> bool:
    """A list with no items says so."""
    return bool(node["items"]) and all(map(is_blank, node["items"]))


def has_blank_markup(node: Node) -> bool:
    def is_blank_markup(markup: Node | str) -> bool:
        if isinstance(markup, str):
            return is_blank(markup)
        return markup["tag"] != "img" and all(map(is_blank_markup, markup["children"]))

    return all(map(is_blank_markup, node["blocks"]))
