"""A whole view: its sections, stacks and conditions, and what had to be left out."""

from collections import Counter
from collections.abc import Callable, Container, Mapping
from itertools import groupby
from typing import NamedTuple

from ...components.page import MAX_PAGES
from ...components.registry import CATALOG
from ...document.limits import MAX_COLUMNS, MAX_COMPONENTS, MAX_DEPTH, MAX_LABEL, shortened
from ...document.model import Fields
from ...document.problems import InvalidDocument
from ...document.rules import ValidationRules
from ...document.validation import validate
from .cards import BADGES, CARDS, GLANCES, ROWS
from .conditions import conditions_of
from .config import Config, NotConvertible, Reason, as_config, listed, text_in

type Converters = Mapping[str, Callable[[Config], Fields]]

_RULES = ValidationRules(CATALOG, keeps_templates=True)
_MAX_NESTING = 12
# What holds a card is counted after it.
_MOST_COMPONENTS = MAX_COMPONENTS - 2 * _MAX_NESTING
_COMPONENTS_ON_A_SCREEN = 10
_WITHOUT_CONTENT = ("divider", "section")


class LeftOut(NamedTuple):
    card: str
    name: str | None
    reason: Reason


def import_view(view: Config, entity_ids: Container[str]) -> tuple[list[Fields], list[LeftOut]]:
    """Return a document that is valid or empty, and each card that is not in it. Blocks."""
    importer = _Importer(entity_ids)
    badges = importer.all_of(view.get("badges"), BADGES, 1)
    header = importer.all_of(as_config(view.get("header")).get("card"), CARDS, 0)
    sections = [as_config(one) | {"type": "section"} for one in listed(view.get("sections"))]
    cards = importer.all_of(sections + listed(view.get("cards")), CARDS, 1)
    is_much = importer.count > _COMPONENTS_ON_A_SCREEN and 1 < len(cards) <= MAX_PAGES
    body = _as_pages(cards) if is_much and not view.get("cards") else _within("grid", cards)
    return [*header, *_within("row", badges), *body], importer.left_out


def _as_pages(sections: list[Fields]) -> list[Fields]:
    pages = [{"title": number} | one | {"type": "page"} for number, one in enumerate(sections, 1)]
    return [{"type": "pages", "children": pages}]


def _within(name: str, children: list[Fields]) -> list[Fields]:
    return [{"type": name, "children": children}] if len(children) > 1 else children


def _with_conditions(component: Fields, conditions: list[Config]) -> Fields:
    if not conditions:
        return component
    return component | {"visibility": conditions + component.get("visibility", [])}


def _readings_as_lines(children: list[Fields]) -> list[Fields]:
    """In a stack, a large figure for each would take the whole screen."""
    merged: list[Fields] = []
    for is_reading, group in groupby(
        children, lambda one: one["type"] == "stat" and "visibility" not in one
    ):
        neighbours = list(group)
        if is_reading:
            names = ("entity_id", "label", "attribute")
            items = [{name: one[name] for name in names if name in one} for one in neighbours]
            neighbours = [{"type": "kv", "items": items}]
        merged += neighbours
    return merged


def _has_a_title(children: list[Fields]) -> bool:
    first = children[0] if len(children) > 1 else {}
    return (
        first.get("type") == "heading"
        and "visibility" not in first
        and len(first["text"]) <= MAX_LABEL
    )


class _Importer:
    def __init__(self, entity_ids: Container[str]) -> None:
        self.left_out: list[LeftOut] = []
        self._entity_ids = entity_ids
        self._counts = Counter[str]()

    @property
    def count(self) -> int:
        return self._counts.total()

    def all_of(self, written: object, converters: Converters, depth: int) -> list[Fields]:
        """`depth` counts what holds them."""
        components = []
        for config in map(as_config, listed(written)):
            kind = text_in(config, "type") or "entity"
            try:
                components += self._one(kind, config, converters, depth)
            except NotConvertible as error:
                name = text_in(config, "title", "name", "heading", "entity")
                self.left_out.append(
                    LeftOut(shortened(kind), name and shortened(name), error.reason)
                )
        return components

    def _one(self, kind: str, config: Config, converters: Converters, depth: int) -> list[Fields]:
        if depth > _MAX_NESTING or self.count >= _MOST_COMPONENTS:
            raise NotConvertible("limit")
        conditions = conditions_of(config.get("visibility"), text_in(config, "entity"))
        if kind == "conditional":
            conditions += conditions_of(config.get("conditions"), None)
            components = self.all_of(config.get("card") or config.get("row"), converters, depth + 1)
        elif kind in converters:
            components = [self._checked(converters[kind](config))]
        elif converters is CARDS:
            components = self._group(kind, config, depth)
        elif kind in _WITHOUT_CONTENT:
            components = []
        else:
            raise NotConvertible
        return [_with_conditions(one, conditions) for one in components]

    def _group(self, kind: str, config: Config, depth: int) -> list[Fields]:
        title = text_in(config, "title")
        frame: Fields = {"type": "card"} | ({"title": shortened(title)} if title else {})
        if kind in ("entities", "glance"):
            rows = ROWS if kind == "entities" else GLANCES
            children = _readings_as_lines(self.all_of(config.get("entities"), rows, depth + 1))
        elif kind in ("section", "vertical-stack"):
            children = _readings_as_lines(self.all_of(config.get("cards"), CARDS, depth + 1))
            if kind == "section" and not title and _has_a_title(children):
                frame["title"] = children.pop(0)["text"]
        elif kind in ("horizontal-stack", "grid"):
            children = self.all_of(config.get("cards"), CARDS, depth + 1)
            columns = config.get("columns", 3)
            frame = {
                "type": "grid",
                "columns": columns if columns in range(1, MAX_COLUMNS + 1) else 3,
            }
            frame = frame if kind == "grid" else {"type": "row"}
        else:
            raise NotConvertible
        if not children or depth + 1 >= MAX_DEPTH:
            return children
        self._counts[frame["type"]] += 1
        return [frame | {"children": children}]

    def _checked(self, component: Fields) -> Fields:
        try:
            document = validate(component, _RULES)
        except InvalidDocument:
            raise NotConvertible from None
        if not all(one in self._entity_ids for one in document.references("entity")):
            raise NotConvertible("missing_entity")
        if self._counts[component["type"]] >= CATALOG[component["type"]].most:
            raise NotConvertible("limit")
        self._counts[component["type"]] += 1
        return component
