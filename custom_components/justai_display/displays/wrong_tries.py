"""How often one secret was mistyped at one display, and how long its keypad rests for that."""

_TRIES = 5
_FIRST_PAUSE_SECONDS = 60
_MOST_DOUBLINGS = 10


class WrongTries:
    def __init__(self) -> None:
        self._count = 0
        self._paused_until = 0.0

    def paused_s(self, now: float) -> float:
        return max(self._paused_until - now, 0)

    def note_wrong(self, now: float) -> None:
        self._count += 1
        rounds, rest = divmod(self._count, _TRIES)
        if rest == 0:
            self._paused_until = now + _FIRST_PAUSE_SECONDS * 2 ** min(rounds - 1, _MOST_DOUBLINGS)

    def note_right(self) -> None:
        self._count = 0
