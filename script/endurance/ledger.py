"""Makes the calls, and holds their answers against what the observer saw."""

import asyncio
from collections import Counter
import time

from script.harness import ApiError, HomeAssistant
from script.harness.project import Json

from .workload import Call

# A display gets 8 s to confirm.
ANSWER_WITHIN_S = 12


class Ledger:
    def __init__(self, ha: HomeAssistant, target: Json) -> None:
        self.outcomes = Counter[str]()
        self.problems: list[str] = []
        self.slowest_s = 0.0
        self._ha = ha
        self._target = target
        self._claims: dict[str, float] = {}

    async def call(self, call: Call) -> str:
        """Return the status, with the reason of a failure."""
        is_ours = call.action.startswith("display.")
        began = time.monotonic()
        try:
            async with asyncio.timeout(ANSWER_WITHIN_S):
                result = await self._ha.api.call(
                    call.action, call.data, target=self._target if is_ours else {}, response=is_ours
                )
        except TimeoutError:
            self.problems.append(f"No answer to {call.action} {call.marker}")
            outcome = "no answer"
        except ConnectionError:
            outcome = "cut off with Home Assistant"
        except ApiError as error:
            outcome = f"refused: {error.translation_key or error.message}"
        else:
            outcome = self._note(call, result["displays"][0]) if call.marker else "done"
        self.slowest_s = max(self.slowest_s, time.monotonic() - began)
        self.outcomes[outcome] += 1
        return outcome

    def audit(self, sightings: dict[str, float]) -> None:
        """Each `displayed` since the last audit needs a frame from before that answer."""
        for claim, answered_at in self._claims.items():
            if claim not in sightings:
                self.problems.append(f"{claim} was reported as displayed, and never painted")
            elif sightings[claim] > answered_at:
                self.problems.append(f"{claim} was reported as displayed before it was painted")
        self._claims.clear()

    def _note(self, call: Call, delivery: Json) -> str:
        if delivery["status"] != "displayed":
            return ": ".join(filter(None, (delivery["status"], delivery.get("reason"))))
        self._claims[call.marker] = time.time()
        if delivery["warnings"]:
            return f"displayed, with a warning: {delivery['warnings'][0]}"
        if call.shape:
            self._claims[f"{call.marker} {call.shape}"] = time.time()
        return "displayed"
