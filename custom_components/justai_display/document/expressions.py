"""The `{{ … }}` in plugin templates: Jinja expressions, cut down until none can run away."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
import re
from typing import Any

from jinja2 import ChainableUndefined, TemplateError, Undefined, nodes
from jinja2.filters import FILTERS
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from .limits import MAX_BYTES, MAX_LABEL
from .no_number import NO_NUMBER, Undecidable
from .problems import Problem, quoted, unknown_name
from .values import NO_VALUE

_EXPRESSION = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_MAX_LENGTH = 500
_MAX_DECIMALS = 10
_PLAIN_FILTERS = (
    *("abs", "capitalize", "count", "first", "last", "length"),
    *("lower", "max", "min", "sort", "string", "sum", "title", "trim", "upper"),
)
# Jinja compiles a number too large for a float into an undefined name.
EVALUATION_ERRORS = (TemplateError, NameError, ArithmeticError, LookupError, TypeError, ValueError)


def _lacks_a_number(value: object) -> bool:
    is_word = isinstance(value, str) and value in NO_VALUE
    return is_word or value is NO_NUMBER or value is None or isinstance(value, Undefined)


def _conversion(name: str) -> Callable[..., object]:
    """By itself, Jinja makes a zero of what is no number."""

    def convert(value: object, *arguments: object, **named: object) -> object:
        if not _lacks_a_number(value):
            return FILTERS[name](value, *arguments, **named)
        return arguments[0] if arguments else named.get("default", NO_NUMBER)

    return convert


def _default(value: object, *arguments: object, **named: object) -> object:
    return FILTERS["default"](Undefined() if value is NO_NUMBER else value, *arguments, **named)


def _round(value: float, decimals: int = 0) -> float:
    if _lacks_a_number(value):
        return NO_NUMBER
    if abs(decimals) > _MAX_DECIMALS:
        raise ValueError(f"round takes at most {_MAX_DECIMALS} decimals")
    return round(value, decimals or None)


def _join(items: list[object], separator: str = "") -> str:
    if len(separator) > MAX_LABEL or len(separator) * len(items) > MAX_BYTES:
        raise ValueError("the separator of join is too long")
    return separator.join(map(str, items))


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "%"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if not isinstance(left, int | float) or not isinstance(right, int | float):
            raise TypeError(f"{operator} takes numbers")
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Read `day.items` as the key, never as a method."""
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        try:
            return obj[argument]
        except TypeError, LookupError:
            return self.undefined(obj=obj, name=argument)


_SANDBOX = _Sandbox(undefined=ChainableUndefined, optimized=False)
_SANDBOX.globals.clear()
_SANDBOX.filters = {name: FILTERS[name] for name in _PLAIN_FILTERS} | {
    "default": _default,
    "float": _conversion("float"),
    "int": _conversion("int"),
    "round": _round,
    "join": _join,
}

type Expression = Callable[[Mapping[str, object]], object]


def compile_expression(source: str, path: str, known: frozenset[str]) -> Expression:
    """Compile one expression that may use the `known` names."""
    if len(source) > _MAX_LENGTH:
        raise Problem("text_too_long", path, limit=_MAX_LENGTH)
    try:
        tree = _SANDBOX.parse(f"{{{{{source}}}}}")
        expression: Expression = _SANDBOX.compile_expression(source)
    except (TemplateError, RecursionError, SyntaxError) as error:
        raise Problem("bad_expression", path, error=quoted(error)) from None
    if tree.find(nodes.Call) or tree.find(nodes.Pow):
        raise Problem("unsupported_expression", path)
    for name in tree.find_all(nodes.Name):
        if name.name not in known:
            raise unknown_name("unknown_property", path, name.name, sorted(known))
    return expression


@dataclass(frozen=True)
class Text:
    """Text with expressions in it. A lone expression keeps the type of its value."""

    pieces: tuple[str | Expression, ...]

    @classmethod
    def compile(cls, source: str, path: str, known: frozenset[str]) -> Text:
        pieces: list[str | Expression] = []
        for index, piece in enumerate(_EXPRESSION.split(source)):
            if index % 2:
                pieces.append(compile_expression(piece, path, known))
            elif "{%" in piece or "{{" in piece:
                raise Problem("unsupported_expression", path)
            elif piece:
                pieces.append(piece)
        return cls(tuple(pieces))

    def fill(self, scope: Mapping[str, object], spend: Callable[[object], None]) -> object:
        values = []
        for piece in self.pieces:
            values.append(piece if isinstance(piece, str) else _evaluate(piece, scope))
            spend(values[-1])
        if len(values) == 1:
            return values[0]
        return "".join(map(_within_text, values))


def _evaluate(expression: Expression, scope: Mapping[str, object]) -> object:
    try:
        return expression(scope)
    except Undecidable:
        return NO_NUMBER


def _within_text(value: object) -> str:
    if type(value) is float:
        value = float(f"{value:.15g}")  # Or 1.1 + 2.2 would be 3.3000000000000003.
    return "" if value is None else str(value)
