"""The kinds of field that components are declared with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
import re
from typing import Any
from zoneinfo import ZoneInfo

from .limits import MAX_LABEL, MAX_TEXT
from .model import Located, Node
from .problems import MAX_PROBLEMS, InvalidDocument, Problem, quoted, unknown_name
from .values import read_number, read_string, read_value

type EntityFinder = Callable[[str, tuple[str, ...], str], str]
"""Turns what was written, the domains that fit and the path into an entity id."""


@dataclass
class Reading:
    """What reading one document depends on, and what it collects."""

    time_zone: tzinfo = UTC
    action_prefix: str = ""
    find_entity: EntityFinder | None = None
    problems: list[Problem] = field(default_factory=list)
    references: list[Located] = field(default_factory=list)

    def report(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) == MAX_PROBLEMS:
            raise InvalidDocument(*self.problems)

    def refer(self, path: str, kind: str, text: str) -> Located:
        self.references.append(Located.at(path, kind, text))
        return self.references[-1]


type Reader = Callable[[Any, str, Reading], Any]


@dataclass(frozen=True)
class Kind:
    read: Reader
    words: str
    """How the reference page describes it."""
    typescript: str | None
    """Its type on the socket; None if it never leaves the server."""
    shape: str = ""
    """What a model needs to know beyond the field's name."""


@dataclass(frozen=True)
class Record:
    """A mapping with known fields. A name that ends in `?` is optional."""

    declared: Mapping[str, Kind]
    literal: tuple[str, ...] = ()
    """The fields that `entity_id` stands in for: it is either that, or all of these."""
    finish: Callable[[Node, str, Reading], None] | None = None
    """Checks fields against each other, and brings them into the form that is sent."""
    adds: Mapping[str, str] = field(default_factory=dict)
    """TypeScript types of the fields that the server adds."""
    fields: dict[str, Kind] = field(init=False)

    def __post_init__(self) -> None:
        fields = {name.removesuffix("?"): kind for name, kind in self.declared.items()}
        object.__setattr__(self, "fields", fields)

    def read(self, raw: object, path: str, reading: Reading) -> Node:
        if not isinstance(raw, Mapping):
            raise Problem("expected_mapping", path, valid=", ".join(self.fields))
        problems_before = len(reading.problems)
        given = {name: value for name, value in raw.items() if not self._is_unset(raw, name)}
        node: Node = {}
        misspelled = set()
        for name, value in given.items():
            if (kind := self.fields.get(name)) is None:
                problem = unknown_name("unknown_field", f"{path}.{quoted(name)}", name, self.fields)
                misspelled.add(problem.placeholders["nearest"])
                reading.report(problem)
                continue
            try:
                node[str(name)] = kind.read(value, f"{path}.{name}", reading)
            except Problem as problem:
                reading.report(problem)
        self._check_presence(given.keys() | misspelled, path, reading, exact=not misspelled)
        if self.finish and len(reading.problems) == problems_before:
            self.finish(node, path, reading)
        return node

    def _is_unset(self, raw: Mapping[Any, Any], name: str) -> bool:
        """An empty optional field is one that a template had nothing to put in."""
        if raw[name] is not None and raw[name] != "":
            return False
        if name in self.literal:
            return bool(raw.get("entity_id"))
        return f"{name}?" in self.declared

    def _check_presence(self, given: set[str], path: str, reading: Reading, *, exact: bool) -> None:
        for name in self.declared:
            if not name.endswith("?") and name not in given:
                reading.report(Problem("missing_field", f"{path}.{name}"))
        for name in self.literal:
            if "entity_id" not in given and name not in given:
                reading.report(Problem("missing_value", f"{path}.{name}"))
            elif "entity_id" in given and name in given and name != "label" and exact:
                reading.report(Problem("value_and_entity", f"{path}.{name}"))

    @property
    def typescript_fields(self) -> list[str]:
        sent = {name: kind.typescript for name, kind in self.declared.items() if kind.typescript}
        return [f"{name}: {typescript}" for name, typescript in {**sent, **self.adds}.items()]

    @property
    def shape(self) -> str:
        return ",".join(
            f"{name}:{kind.shape}" if kind.shape else name for name, kind in self.declared.items()
        )

    def as_kind(self, *, shorthand: Callable[[object], Node] | None = None) -> Kind:
        """Use it as a field. `shorthand` makes the mapping from anything that is not one."""

        def read(raw: object, path: str, reading: Reading) -> Node:
            if shorthand and not isinstance(raw, Mapping):
                raw = shorthand(raw)
            return self.read(raw, path, reading)

        words = f"`{{{', '.join(self.declared)}}}`"
        return Kind(read, words, f"{{ {'; '.join(self.typescript_fields)} }}", f"{{{self.shape}}}")


def _text(limit: int) -> Kind:
    return Kind(
        lambda raw, path, _: read_value(raw, path, limit), f"text, up to {limit:,}", "Value"
    )


def one_of(*choices: str) -> Kind:
    def read(raw: object, path: str, _: Reading) -> str:
        choice = read_string(raw, path, MAX_LABEL).strip().lower().replace("_", "-")
        if choice not in choices:
            raise unknown_name("unknown_choice", path, raw, choices)
        return choice

    words = ", ".join(f"`{choice}`" for choice in choices)
    return Kind(read, words, " | ".join(f'"{choice}"' for choice in choices), "|".join(choices))


def whole_number(lowest: int, highest: int) -> Kind:
    def read(raw: object, path: str, _: Reading) -> int:
        number = read_number(raw, path)
        if number is None or not number.is_integer() or not lowest <= number <= highest:
            raise Problem("out_of_range", path, lowest=lowest, highest=highest)
        return int(number)

    return Kind(read, f"{lowest} to {highest:,}", "number")


def list_of(item: Kind, limit: int, *, at_least_one: bool = False) -> Kind:
    def read(raw: object, path: str, reading: Reading) -> list[Any]:
        if not isinstance(raw, list | tuple):
            raise Problem("expected_list", path)
        if len(raw) > limit:
            raise Problem("too_many_items", path, limit=limit)
        if at_least_one and not raw:
            raise Problem("empty", path)
        return [item.read(value, f"{path}[{index}]", reading) for index, value in enumerate(raw)]

    words = f"list of up to {limit:,} ({item.words})"
    return Kind(read, words, f"Array<{item.typescript}>", f"[{item.shape}]")


_ENTITY_ID = re.compile(r"([a-z0-9_]+)\.[a-z0-9_]+")


def entity(*domains: str) -> Kind:
    def read(raw: object, path: str, reading: Reading) -> str:
        written = read_string(raw, path, 255).strip()
        find = reading.find_entity
        entity_id = find(written, domains, path) if find else written.lower()
        if not (match := _ENTITY_ID.fullmatch(entity_id)):
            raise Problem("unknown_entity", path, entity_id=quoted(raw))
        if domains and match[1] not in domains:
            raise Problem("wrong_domain", path, entity_id=entity_id, valid=", ".join(domains))
        return reading.refer(path, "entity", entity_id)

    return Kind(read, f"{', '.join(f'`{d}`' for d in domains) or 'any'} entity", None)


def _read_flag(raw: object, path: str, _: Reading) -> bool:
    word = quoted(raw).strip().lower()
    if word not in {"true", "yes", "on", "1", "false", "no", "off", "0"}:
        raise Problem("expected_flag", path)
    return word in {"true", "yes", "on", "1"}


def _read_name(raw: object, path: str, _: Reading) -> str:
    if raw is None or not (name := read_string(raw, path, MAX_LABEL).strip()):
        raise Problem("empty", path)
    return name


def _read_action(raw: object, path: str, reading: Reading) -> str:
    prefix = reading.action_prefix
    return prefix + _read_name(raw, path, reading).removeprefix(prefix)


def _read_icon(raw: object, path: str, reading: Reading) -> str:
    name = _read_name(raw, path, reading).lower().replace("_", "-").removeprefix("mdi:")
    return reading.refer(path, "icon", name)


def _read_time_zone(raw: object, path: str, reading: Reading) -> str:
    name = _read_name(raw, path, reading)
    try:
        return ZoneInfo(name).key
    except KeyError, ValueError, OSError:
        raise Problem("unknown_time_zone", path, name=quoted(name)) from None


TEXT = _text(MAX_TEXT)
LABEL = _text(MAX_LABEL)
NUMBER = Kind(lambda raw, path, _: read_number(raw, path), "number", "number | null")
FLAG = Kind(_read_flag, "`true` or `false`", "boolean")
NAME = Kind(_read_name, "name", "string")
ACTION = Kind(_read_action, "name, sent with `display.interaction`", "string")
ICON = Kind(_read_icon, "`mdi:` icon", "IconPath")
TIME_ZONE = Kind(_read_time_zone, "time zone, such as `Europe/Rome`", "string")
# The validator reads children itself, because it counts them and expands plugins.
CHILDREN = Kind(lambda raw, _path, _reading: raw, "list of components", "Node[]", "[]")
