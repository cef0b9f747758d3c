"""Which of the displays that have heard one wake word takes the turn."""

import asyncio
from collections.abc import Hashable
from typing import Final, NamedTuple

WINDOW_SECONDS: Final = 0.2
"""Devices know of one word at slightly different times."""


class Claim(NamedTuple):
    """The greatest wins."""

    is_listening: bool
    """It is taking down what is said already, and a second display would answer twice."""
    is_ringing: bool
    """Whoever says "stop" or "answer" next means this one."""
    clarity: float


class _Contest(NamedTuple):
    claims: dict[Hashable, Claim]
    winner: asyncio.Future[Hashable]
    deadline: asyncio.TimerHandle


class NearestMicrophone:
    def __init__(self) -> None:
        self._phrases: dict[Hashable, str] = {}
        self._contests: dict[str, _Contest] = {}

    def note(self, device: Hashable, phrase: str | None) -> None:
        """Say what a device listens for now. Nobody waits for one that cannot have heard it."""
        if phrase is None:
            self._phrases.pop(device, None)
        else:
            self._phrases[device] = phrase

    async def async_wins(self, device: Hashable, phrase: str, claim: Claim) -> bool:
        if phrase not in self._contests:
            loop = asyncio.get_running_loop()
            deadline = loop.call_later(WINDOW_SECONDS, self._decide, phrase)
            self._contests[phrase] = _Contest({}, loop.create_future(), deadline)
        contest = self._contests[phrase]
        contest.claims[device] = claim
        rivals = {one for one, listened_for in self._phrases.items() if listened_for == phrase}
        if rivals <= contest.claims.keys():
            self._decide(phrase)
        return await asyncio.shield(contest.winner) == device

    def _decide(self, phrase: str) -> None:
        claims, winner, deadline = self._contests.pop(phrase)
        deadline.cancel()
        winner.set_result(max(claims, key=claims.__getitem__))
