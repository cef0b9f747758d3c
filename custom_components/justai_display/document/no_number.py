"""What a plugin's template gets for a number that is `unknown` or `unavailable`."""

from typing import Final, NoReturn, Self

from .values import NO_VALUE


class Undecidable(Exception):
    """An expression has asked something of a number that is not there."""


class _NoNumber(float):
    """Anything that is worked out from it is no number either. As text, it is a dash."""

    def _stay(self, *_: object) -> Self:
        return self

    def _refuse(self, *_: object) -> NoReturn:
        raise Undecidable

    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __mod__ = _stay
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __rmod__ = _stay
    __neg__ = __pos__ = __abs__ = _stay
    __lt__ = __le__ = __gt__ = __ge__ = __bool__ = _refuse
    __hash__ = float.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int | float):
            raise Undecidable
        return isinstance(other, str) and other in NO_VALUE

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return "–"


NO_NUMBER: Final = _NoNumber("nan")


def as_plain_data(value: object) -> object:
    """For what leaves a template."""
    if isinstance(value, list):
        return list(map(as_plain_data, value))
    if isinstance(value, dict):
        return {key: as_plain_data(item) for key, item in value.items()}
    return "unknown" if value is NO_NUMBER else value
