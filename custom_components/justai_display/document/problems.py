"""How a document is refused: a path and a code, which the caller puts into words."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

MAX_PROBLEMS = 5
_MAX_QUOTED = 60
_CLOSE = 0.65


class Problem(Exception):
    """One thing wrong at one place. `code` is the key of its translated sentence."""

    def __init__(self, code: str, path: str, **details: object) -> None:
        super().__init__(code, path)
        self.code = code
        self.path = path
        self.placeholders = {"path": path} | {name: str(value) for name, value in details.items()}


class InvalidDocument(Exception):
    """The first few problems of a document."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems[:MAX_PROBLEMS]


def quoted(value: object) -> str:
    """Shorten what the user wrote, so that a message stays one line."""
    if isinstance(value, dict | list | tuple):
        return "{…}" if isinstance(value, dict) else "[…]"
    text = str(value).encode(errors="replace").decode()
    return text if len(text) <= _MAX_QUOTED else f"{text[:_MAX_QUOTED]}…"


def close_match(name: object, valid: Iterable[str]) -> str | None:
    """Return the name that was probably meant, if there is one."""
    found = get_close_matches(quoted(name).lower(), list(valid), n=1, cutoff=_CLOSE)
    return found[0] if found else None


def unknown_name(code: str, path: str, name: object, valid: Collection[str]) -> Problem:
    """Refuse a name. With a close one to offer, the code ends in `_typo`."""
    listed = ", ".join(valid) or "–"
    if nearest := close_match(name, valid):
        return Problem(f"{code}_typo", path, name=quoted(name), nearest=nearest, valid=listed)
    return Problem(code, path, name=quoted(name), valid=listed)
