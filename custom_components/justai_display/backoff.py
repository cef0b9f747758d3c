"""How long to wait before trying again."""

from collections.abc import Iterator


def growing_pauses(longest: float = 60) -> Iterator[float]:
    """Yield seconds without end: 1, 2, 4 and so on."""
    pause = 1.0
    while True:
        yield min(pause, longest)
        pause = min(2 * pause, longest)
