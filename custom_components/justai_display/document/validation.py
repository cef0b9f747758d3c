"""The one validator: from what a caller wrote to a `Document`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import orjson

from ..protocol.capabilities import IMAGE
from . import limits
from .declaration import Catalog, Declaration
from .expansion import Expansion
from .model import Document, Fields, Part, Reference
from .plugins import type_name
from .problems import InvalidDocument, Problem, quoted, unknown_name
from .rules import ValidationRules
from .shared_fields import SHARED_FIELDS, with_shared_fields
from .templates import templates_in, texts_in
from .written import as_plain_json, from_json, to_json

BYTE_ORDER_MARK = "\ufeff"

_ROOT = "document"
_QUICK_BYTES = 4_000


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


def read_filled(part: Part, written: Fields, rules: ValidationRules) -> Part:
    """Read a component's own fields, now that its templates have results. It keeps its children."""
    reader = _TreeReader(replace(rules, keeps_templates=False))
    raw = written | {"type": part.type}
    if part.children is not None:
        raw["children"] = []
    parts = reader.parts([(part.path, part.key, raw)])
    reader.raise_problems()
    new = parts[0]
    return replace(new, span=part.span or new.span, children=part.children or new.children)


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
        self._keeps_templates = rules.keeps_templates
        self._context = rules.new_context()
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
        self._check_parents(roots, None)
        if all(map(self._is_blank, document.parts.values())):
            raise InvalidDocument(Problem("blank", _ROOT))
        if len(document.references("entity")) > limits.MAX_ENTITIES:
            raise InvalidDocument(Problem("too_many_entities", _ROOT, limit=limits.MAX_ENTITIES))
        if sum(part.size for part in document.parts.values()) > limits.MAX_BYTES:
            raise InvalidDocument(Problem("too_large", _ROOT))
        return document

    def _is_blank(self, part: Part) -> bool:
        return part.templated is None and self._catalog[part.type].is_blank(part.fields)

    def _check_parents(self, parts: tuple[Part, ...], parent: str | None) -> None:
        holds = self._catalog[parent].holds if parent else None
        for part in parts:
            only_in = self._catalog[part.type].only_in if part.type in self._catalog else None
            if holds and part.type != holds:
                raise InvalidDocument(Problem("wrong_child", part.path, parent=parent, type=holds))
            if only_in and parent != only_in:
                problem = Problem("wrong_parent", part.path, parent=only_in, type=part.type)
                raise InvalidDocument(problem)
            if part.children:
                self._check_parents(part.children, part.type)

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
        limit = self._catalog[name].most if name in self._catalog else limits.MAX_COMPONENTS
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
        # A plugin's property keeps its name, such as the `visibility` of a weather report.
        taken = self._plugins[name].schema.get("properties", ()) if name in self._plugins else ()
        shared = {one: raw.get(one) for one in SHARED_FIELDS if one == "id" or one not in taken}
        fields = {one: value for one, value in raw.items() if one != "type" and one not in shared}
        is_known = name in self._catalog or name in self._plugins
        if is_known and self._keeps_templates and templates_in(_own(fields, path), path):
            part = self._templated(name, fields, path, key)
        elif name in self._catalog:
            part = self._built_in(self._catalog[name], fields, path, key)
        elif name in self._plugins:
            expanded = self._expansion.expand(self._plugins[name], fields, path)
            part = self._part(expanded, f"{path}({name})", key)
        elif name in self._broken_plugins:
            raise Problem("broken_plugin", f"{path}.type", name=name)
        else:
            names = [*self._catalog, *self._plugins]
            raise unknown_name("unknown_type", f"{path}.type", raw["type"], names)
        return with_shared_fields(part, shared, path, self._context)

    def _templated(self, name: str, raw: dict[str, object], path: str, key: str) -> Part:
        self._count(name, path)
        declaration = self._catalog.get(name)
        children = self._children(declaration, raw, path, key) if declaration else None
        own = as_plain_json(raw, path) if children is None else _own(raw, path)
        references = [
            Reference.at(found_at, "entity", text.strip().lower())
            for found_at, field, text in texts_in(own, path)
            if field == "entity_id"
        ]
        written = orjson.dumps(own)
        return Part(
            type=name,
            key=key,
            path=path,
            written=written,
            fields={},
            templated=own,
            children=children,
            capabilities=frozenset(),
            references=tuple(references),
            offers=(),
            size=len(written),
        )

    def _children(
        self, declaration: Declaration, raw: dict[str, object], path: str, key: str
    ) -> tuple[Part, ...] | None:
        if "children" not in declaration.fields.kinds:
            return None
        items = _indexed(raw.get("children"), f"{path}.children")
        if implied := declaration.holds:
            items = [
                (at, {"type": implied, **item} if isinstance(item, Mapping) else item)
                for at, item in items
            ]
        return self.parts(_keyed(items, f"{key}."))

    def _built_in(
        self, declaration: Declaration, raw: dict[str, object], path: str, key: str
    ) -> Part:
        context = self._context
        self._count(declaration.type, path)
        context.references = []
        fields = declaration.fields.read(raw, path, context, SHARED_FIELDS)
        references = tuple(context.references)
        capabilities = {declaration.capability} if declaration.capability else set()
        if any(found.kind == "image" for found in references):
            capabilities.add(IMAGE)
        fields.pop("children", None)
        children = self._children(declaration, raw, path, key)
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


def _own(fields: dict[str, object], path: str) -> Fields:
    """Without its children, as plain JSON."""
    own: Fields = as_plain_json({one: fields[one] for one in fields if one != "children"}, path)
    return own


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
