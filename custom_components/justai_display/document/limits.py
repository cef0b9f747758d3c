"""How large a document may be."""

from typing import Final

MAX_DEPTH: Final = 6
MAX_COMPONENTS: Final = 200
MAX_TEXT: Final = 4_000
MAX_LABEL: Final = 200
MAX_ITEMS: Final = 200
MAX_COLUMNS: Final = 12
MAX_CONDITION_BYTES: Final = 4_000
MAX_POINTS: Final = 10_000
MAX_ENTITIES: Final = 1_000
MAX_INLINE_IMAGE: Final = 2 * 1024 * 1024
MAX_BYTES: Final = 3 * 1024 * 1024

_BYTES_PER_VALUE = 8


def is_larger_than(value: object, limit: int) -> bool:
    return weigh(value, limit) > limit


def weigh(value: object, limit: int) -> int:
    """Estimate the bytes in data.

    It stops past the limit and does not recurse, so cycles and YAML alias bombs cost nothing.
    """
    size = 0
    pending = [value]
    while pending and size <= limit:
        item = pending.pop()
        if isinstance(item, str):
            is_exact = item.isascii() or len(item) > limit
            size += len(item) if is_exact else len(item.encode(errors="replace"))
        elif isinstance(item, dict | list | tuple):
            size += len(item) * _BYTES_PER_VALUE
            if size <= limit:
                pending.extend(item)
                if isinstance(item, dict):
                    pending.extend(item.values())
    return size


def shortened(label: str, limit: int = MAX_LABEL) -> str:
    """Cut what another integration supplies to the length of a label, visibly."""
    return label if len(label) <= limit else f"{label[: limit - 1]}…"
