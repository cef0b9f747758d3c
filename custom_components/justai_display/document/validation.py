"""The one validator: from what a caller wrote to a `Document`."""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, tzinfo

import orjson

from ..protocol.capabilities import IMAGE
from . import limits
from .context import EntityFinder, ImageCheck, ValidationContext
from .declaration import Catalog, Declaration
from .expansion import Expansion
from .kinds import NAME
from .model import Document, Fields, Part
from .plugins import Plugin, type_name
from .problems import InvalidDocument, Problem, quoted, unknown_name
from .written import from_json, to_json

BYTE_ORDER_MARK = "\ufeff"

_ROOT = "document"
_QUICK_BYTES = 4_000


@dataclass(frozen=True)
class ValidationRules:
    """What a document may use, and how its names are understood."""

    catalog: Catalog
    plugins: Mapping[str, Plugin] = field(default_factory=dict)
    time_zone: tzinfo = UTC
    action_prefix: str = ""
    find_entity: EntityFinder | None = None
    check_image: ImageCheck = lambda _: None
    broken_plugins: Container[str] = ()


def validate(raw: object, rules: ValidationRules, choice: object = None) -> Document:
    """Read a component, a list of them, or either as JSON text.

    A question's `choice` is put under it. Its mistakes are blamed on the action's own fields.
    """
    reader = _TreeReader(rules)
    roots = reader.roots(raw)
    extra: list[tuple[str, str, object]] = [("data", str(len(roots)), choice)] if choice else []
    return reader.document((*roots, *reader.parts(extra)))


def restore(written: list[Fields], name: str, rules: ValidationRules) -> Document:
    """Read `Document.as_written` again. As a whole, it was accepted before."""
    reader = _TreeReader(rules)
    roots = reader.parts(_keyed(_indexed(from_json(written), _ROOT)))
    reader.raise_problems()
    return Document(roots, name)


def replace_component(
    document: Document, component_id: str, raw: object, rules: ValidationRules
) -> Document:
    """Put one component in the place of the one with this id. It inherits the id."""
    parts = document.parts.values()
    old = next((part for part in parts if part.id == component_id), None)
    if old is None:
        ids = ", ".join(part.id for part in parts if part.id)
        name = quoted(component_id)
        raise InvalidDocument(Problem("unknown_component", "component_id", name=name, valid=ids))
    reader = _TreeReader(rules)
    new = reader.replacement(raw, old)

    def swap(part: Part) -> Part:
        if part is old:
            return replace(new, id=new.id or component_id)
        return replace(part, children=tuple(map(swap, part.children))) if part.children else part

    return reader.document(tuple(map(swap, document.roots)))


def is_quick(raw: object, catalog: Catalog) -> bool:
    """Say whether validating this is sure to take about a millisecond, and to touch no file."""
    if limits.is_larger_than(raw, _QUICK_BYTES):
        return False
    try:
        pending = [_decode(raw)]
    except Problem:
        return True
    while pending:
        item = pending.pop()
        if isinstance(item, list | tuple):
            pending.extend(item)
        elif isinstance(item, Mapping):
            declaration = catalog.get(type_name(item.get("type")))
            if declaration is None or not declaration.is_quick(item):
                return False
            pending.append(item.get("children"))
    return True


def _decode(raw: object) -> object:
    if not isinstance(raw, str):
        return raw
    try:
        return orjson.loads(raw.removeprefix(BYTE_ORDER_MARK))
    except orjson.JSONDecodeError as error:
        raise Problem("invalid_json", _ROOT, line=error.lineno, column=error.colno) from None


class _TreeReader:
    def __init__(self, rules: ValidationRules) -> None:
        self._catalog = rules.catalog
        self._plugins = rules.plugins
        self._broken_plugins = rules.broken_plugins
        self._context = ValidationContext(
            rules.time_zone, rules.action_prefix, rules.find_entity, rules.check_image
        )
        self._expansion = Expansion()
        self._counts = Counter[str]()

    def roots(self, raw: object) -> tuple[Part, ...]:
        top = self._top_level(raw)
        if not top:
            raise InvalidDocument(Problem("empty", _ROOT))
        return self.parts(_keyed(top))

    def replacement(self, raw: object, old: Part) -> Part:
        top = self._top_level(raw)
        if len(top) != 1:
            raise InvalidDocument(Problem("expected_one_component", _ROOT))
        parts = self.parts([(top[0][0], old.key, top[0][1])])
        self.raise_problems()
        return parts[0]

    def document(self, roots: tuple[Part, ...]) -> Document:
        """Apply the rules that hold for a document as a whole."""
        self.raise_problems()
        document = Document(roots)
        self._counts.clear()
        ids = set()
        for part in document.parts.values():
            self._count(part.type, part.path)
            if part.id in ids:
                raise InvalidDocument(Problem("duplicate_id", f"{part.path}.id", name=part.id))
            if part.id:
                ids.add(part.id)
        if all(self._catalog[one.type].is_blank(one.fields) for one in document.parts.values()):
            raise InvalidDocument(Problem("blank", _ROOT))
        if len(document.references("entity")) > limits.MAX_ENTITIES:
            raise InvalidDocument(Problem("too_many_entities", _ROOT, limit=limits.MAX_ENTITIES))
        if sum(part.size for part in document.parts.values()) > limits.MAX_BYTES:
            raise InvalidDocument(Problem("too_large", _ROOT))
        return document

    def raise_problems(self) -> None:
        if self._context.problems:
            raise InvalidDocument(*self._context.problems)

    def _top_level(self, raw: object) -> list[tuple[str, object]]:
        try:
            if limits.is_larger_than(raw, limits.MAX_BYTES):
                raise Problem("too_large", _ROOT)
            raw = _decode(raw)
        except Problem as problem:
            raise InvalidDocument(problem) from None
        top = _indexed(raw, _ROOT)
        self._check_outline(top)
        return top

    def _check_outline(self, level: list[tuple[str, object]]) -> None:
        """Refuse a document that is too deep or has too many components, before reading any."""
        total = 0
        for _ in range(limits.MAX_DEPTH):
            total += len(level)
            if total > limits.MAX_COMPONENTS:
                raise InvalidDocument(_too_many(_ROOT))
            level = [
                child
                for path, item in level
                if isinstance(item, Mapping) and type_name(item.get("type")) in self._catalog
                for child in _indexed(item.get("children"), f"{path}.children")
            ]
        if level:
            raise InvalidDocument(Problem("too_deep", level[0][0], limit=limits.MAX_DEPTH))

    def _count(self, name: str, path: str) -> None:
        self._counts[name] += 1
        if self._counts.total() > limits.MAX_COMPONENTS:
            raise InvalidDocument(_too_many(path))
        limit = self._catalog[name].most
        if self._counts[name] > limit:
            raise InvalidDocument(Problem("too_many_of_type", path, type=name, limit=limit))

    def parts(self, items: list[tuple[str, str, object]]) -> tuple[Part, ...]:
        parts = []
        for path, key, raw in items:
            try:
                parts.append(self._part(raw, path, key))
            except Problem as problem:
                self._context.report(problem)
        return tuple(parts)

    def _part(self, raw: object, path: str, key: str) -> Part:
        if key.count(".") >= limits.MAX_DEPTH:
            raise InvalidDocument(Problem("too_deep", path, limit=limits.MAX_DEPTH))
        if not isinstance(raw, Mapping):
            raise Problem("expected_component", path)
        if raw.get("type") is None:
            raise Problem("missing_field", f"{path}.type")
        name = type_name(raw["type"])
        fields = {field: value for field, value in raw.items() if field not in {"type", "id"}}
        if name in self._catalog:
            part = self._built_in(self._catalog[name], fields, path, key)
        elif name in self._plugins:
            expanded = self._expansion.expand(self._plugins[name], fields, path)
            part = self._part(expanded, f"{path}({name})", key)
        elif name in self._broken_plugins:
            raise Problem("broken_plugin", f"{path}.type", name=name)
        else:
            names = [*self._catalog, *self._plugins]
            raise unknown_name("unknown_type", f"{path}.type", raw["type"], names)
        if raw.get("id") in (None, ""):
            return part
        return replace(part, id=NAME.read(raw["id"], f"{path}.id", self._context))

    def _built_in(
        self, declaration: Declaration, raw: dict[str, object], path: str, key: str
    ) -> Part:
        context = self._context
        self._count(declaration.type, path)
        context.references = []
        fields = declaration.fields.read(raw, path, context)
        references = tuple(context.references)
        capabilities = {declaration.capability} if declaration.capability else set()
        if any(found.kind == "image" for found in references):
            capabilities.add(IMAGE)
        children = None
        if "children" in declaration.fields.kinds:
            items = _indexed(fields.pop("children", None), f"{path}.children")
            children = self.parts(_keyed(items, f"{key}."))
        own = {name: value for name, value in raw.items() if name != "children"}
        is_sound = not context.problems
        return Part(
            type=declaration.type,
            key=key,
            path=path,
            written=orjson.dumps(to_json(own, path, context)) if is_sound else b"",
            fields=fields,
            children=children,
            capabilities=frozenset(capabilities),
            references=references,
            offers=tuple(declaration.offers(fields)) if is_sound else (),
            size=len(orjson.dumps(fields)),
        )


def _keyed(items: list[tuple[str, object]], prefix: str = "") -> list[tuple[str, str, object]]:
    return [(path, f"{prefix}{index}", item) for index, (path, item) in enumerate(items)]


def _indexed(raw: object, path: str) -> list[tuple[str, object]]:
    """Give each component its path. One component may stand for a list of one."""
    if not isinstance(raw, list | tuple):
        return [] if raw is None else [(path, raw)]
    if len(raw) > limits.MAX_COMPONENTS:
        raise InvalidDocument(_too_many(path))
    return [(f"{path}[{index}]", item) for index, item in enumerate(raw)]


def _too_many(path: str) -> Problem:
    return Problem("too_many_components", path, limit=limits.MAX_COMPONENTS)
