"""A dashboard's configuration, which nothing has checked: any value can be anything."""

from typing import Any, Literal

type Config = dict[str, Any]
type Reason = Literal["unsupported", "action", "condition", "missing_entity", "limit"]


class NotConvertible(Exception):
    def __init__(self, reason: Reason = "unsupported") -> None:
        super().__init__(reason)
        self.reason = reason


def listed(value: object) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def as_config(value: object) -> Config:
    """A row or badge may be just an entity's id."""
    if isinstance(value, str):
        return {"entity": value}
    return value if isinstance(value, dict) else {}


def text_in(config: Config, *names: str) -> str | None:
    """Return the first of these that is text."""
    return next((one for one in map(config.get, names) if isinstance(one, str) and one), None)
