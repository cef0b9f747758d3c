"""What stands between a guarded action and the house: the display's PIN or the entity's code."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from homeassistant.const import ATTR_CODE
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..components.component import Action
from ..displays.wrong_tries import WrongTries
from ..protocol.to_client import Outcome
from ..settings.pin import is_the_pin

type Run = Callable[[Action], Awaitable[bool]]

_PIN = "pin"
_OPEN = {"unlocking", "unlocked", "opening", "open", "disarming", "disarmed"}
_SECURED = {"locking", "locked", "arming"} | {
    f"armed_{mode}" for mode in ("home", "away", "night", "vacation", "custom_bypass")
}
# With the action itself, this stays within the time for which a client waits.
_VERDICT_SECONDS = 10


class _Code:
    """Home Assistant records the data of every action. It turns this into text only to use it."""

    def __init__(self, digits: str) -> None:
        self._digits = digits

    def __str__(self) -> str:
        return self._digits

    def __repr__(self) -> str:
        return "**REDACTED**"

    def as_dict(self) -> Any:
        return repr(self)


class Keypads:
    """They outlast a display's connection, and a reload of its entry."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._wrong_tries = defaultdict[tuple[str, str], WrongTries](WrongTries)
        """By device id and secret: knowing the PIN buys no guesses at the alarm's code, and playing
        with a lock keeps nobody from disarming."""
        self._busy: set[WrongTries] = set()

    async def async_run(
        self, device_id: str, pin_hash: str | None, action: Action, typed: str, run: Run
    ) -> Outcome:
        if action.guard != _PIN:
            takes = partial(self._async_entity_takes, typed, action, run)
            return await self._async_try(
                device_id, action.entity_id, typed, takes, proves_it=action.opens
            )
        outcome = await self.async_check_pin(device_id, pin_hash, typed)
        return Outcome(accepted=await run(action)) if outcome["accepted"] else outcome

    async def async_check_pin(self, device_id: str, pin_hash: str | None, typed: str) -> Outcome:
        if pin_hash is None:
            return Outcome(accepted=False)
        is_right = partial(self._hass.async_add_executor_job, is_the_pin, typed, pin_hash)
        return await self._async_try(device_id, _PIN, typed, is_right, proves_it=True)

    async def _async_try(
        self,
        device_id: str,
        secret: str,
        typed: str,
        check: Callable[[], Awaitable[bool]],
        *,
        proves_it: bool,
    ) -> Outcome:
        """One try at a time, so that none gets past the count."""
        tries = self._wrong_tries[device_id, secret]
        if paused_s := tries.paused_s(self._hass.loop.time()):
            return Outcome(accepted=False, paused_s=paused_s)
        # For an empty code, Home Assistant would use the entity's default.
        if not typed or tries in self._busy:
            return Outcome(accepted=False)
        self._busy.add(tries)
        try:
            is_right = await check()
        finally:
            self._busy.discard(tries)
        if not is_right:
            tries.note_wrong(self._hass.loop.time())
            paused_s = tries.paused_s(self._hass.loop.time())
            return Outcome(accepted=False, reason="wrong_code", paused_s=paused_s)
        if proves_it:
            tries.note_right()
        return Outcome(accepted=True)

    async def _async_entity_takes(self, typed: str, action: Action, run: Run) -> bool:
        """Many panels pass over a wrong code in silence, so only a new state proves it right."""
        has_moved = asyncio.Event()
        expected = _OPEN if action.opens else _SECURED

        @callback
        def on_state(event: Event[EventStateChangedData]) -> None:
            old, new = event.data["old_state"], event.data["new_state"]
            # An alarm also moves on by itself, from `pending` to `triggered`.
            if old and new and new.state != old.state and new.state in expected:
                has_moved.set()

        stop = async_track_state_change_event(self._hass, action.entity_id, on_state)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_VERDICT_SECONDS):
                    data = {**action.data, ATTR_CODE: _Code(typed)}
                    return await run(action._replace(data=data)) and await has_moved.wait()
            return False
        finally:
            stop()
