"""The fewest nodes that turn one tree into another."""

from ..protocol.to_client import Change
from ..protocol.values import Node


def change_between(before: list[Node], now: list[Node]) -> Change | None:
    replacements = _replacements(before, now)
    if replacements is None:
        return Change(nodes=[], document=now)
    return Change(nodes=replacements) if replacements else None


def _replacements(before: list[Node], now: list[Node]) -> list[Node] | None:
    """Return None if nodes have come or gone, so that their parent must be sent."""
    if [node["key"] for node in before] != [node["key"] for node in now]:
        return None
    replacements = []
    for old, new in zip(before, now, strict=True):
        if old == new:
            continue
        has_same_fields = "children" in old and old | {"children": new.get("children")} == new
        inner = _replacements(old["children"], new["children"]) if has_same_fields else None
        replacements += [new] if inner is None else inner
    return replacements
