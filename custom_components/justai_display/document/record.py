"""A kind of field, and a mapping of named fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .context import ValidationContext
from .model import Fields
from .problems import Problem, quoted, unknown_name

type Reader = Callable[[Any, str, ValidationContext], Any]


@dataclass(frozen=True)
class Kind:
    read: Reader
    words: str
    """How the reference page describes it."""
    shape: str = ""
    """What a model needs to know beyond the field's name."""


@dataclass(frozen=True)
class Record:
    """A mapping with known fields. A name that ends in `?` is optional."""

    declared: Mapping[str, Kind]
    literal: tuple[str, ...] = ()
    """The fields that `entity_id` stands in for: it is either that, or all of these."""
    finish: Callable[[Fields, str, ValidationContext], None] | None = None
    """Checks fields against each other, and works out what follows from them."""
    kinds: dict[str, Kind] = field(init=False)
    """By name, without the `?`."""

    def __post_init__(self) -> None:
        kinds = {name.removesuffix("?"): kind for name, kind in self.declared.items()}
        object.__setattr__(self, "kinds", kinds)

    def read(
        self, raw: object, path: str, context: ValidationContext, also_known: tuple[str, ...] = ()
    ) -> Fields:
        """`also_known` are names that someone else reads, and that a typo may have meant."""
        if not isinstance(raw, Mapping):
            raise Problem("expected_mapping", path, valid=", ".join(self.kinds))
        context.containers.add(path)
        problems_before = len(context.problems)
        given = {name: value for name, value in raw.items() if not self._is_unset(raw, name)}
        fields: Fields = {}
        misspelled = set()
        for name, value in given.items():
            if (kind := self.kinds.get(name)) is None:
                known = [*self.kinds, *also_known]
                problem = unknown_name("unknown_field", f"{path}.{quoted(name)}", name, known)
                misspelled.add(problem.placeholders.get("nearest", ""))
                context.report(problem)
                continue
            try:
                fields[str(name)] = kind.read(value, f"{path}.{name}", context)
            except Problem as problem:
                context.report(problem)
        self._check_presence(given.keys() | misspelled, path, context, exact=not any(misspelled))
        if "attribute" in fields and "entity_id" not in given:
            context.report(Problem("missing_field", f"{path}.entity_id"))
        if self.finish and len(context.problems) == problems_before:
            self.finish(fields, path, context)
        return fields

    def _is_unset(self, raw: Mapping[Any, Any], name: str) -> bool:
        """An empty optional field is one that a template had nothing to put in."""
        if raw[name] is not None and raw[name] != "":
            return False
        if name in self.literal:
            return bool(raw.get("entity_id"))
        return f"{name}?" in self.declared

    def _check_presence(
        self, given: set[str], path: str, context: ValidationContext, *, exact: bool
    ) -> None:
        for name in self.declared:
            if not name.endswith("?") and name not in given:
                context.report(Problem("missing_field", f"{path}.{name}"))
        for name in self.literal:
            if "entity_id" not in given and name not in given:
                context.report(Problem("missing_value", f"{path}.{name}"))
            elif "entity_id" in given and name in given and name != "label" and exact:
                context.report(Problem("value_and_entity", f"{path}.{name}"))

    @property
    def shape(self) -> str:
        return ",".join(
            f"{name}:{kind.shape}" if kind.shape else name for name, kind in self.declared.items()
        )

    def as_kind(self, *, shorthand: Callable[[object], Fields] | None = None) -> Kind:
        """Use it as a field. `shorthand` makes the mapping from anything that is not one."""

        def read(raw: object, path: str, context: ValidationContext) -> Fields:
            if shorthand and not isinstance(raw, Mapping):
                raw = shorthand(raw)
            return self.read(raw, path, context)

        words = f"`{{{', '.join(self.declared)}}}`"
        return Kind(read, words, f"{{{self.shape}}}")


def with_keys(
    raw: object, prefix: str, valid: tuple[str, ...], required: tuple[str, ...]
) -> Mapping[str, Any]:
    if not isinstance(raw, Mapping):
        raise Problem("expected_mapping", prefix or "file", valid=", ".join(valid))
    for key in raw:
        if key not in valid:
            raise unknown_name("unknown_field", f"{prefix}{quoted(key)}", key, valid)
    for key in required:
        if raw.get(key) is None:
            raise Problem("missing_field", f"{prefix}{key}")
    return raw
