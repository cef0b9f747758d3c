"""Commands: a display may operate what it is showing, and nothing else."""

import asyncio
from collections import defaultdict
from functools import partial
import logging
from typing import NamedTuple

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, split_entity_id

from ..components.component import Action, NotOffered
from ..components.live_document import LiveDocument
from ..components.registry import COMPONENTS
from ..const import EVENT_OPERATED
from ..devices.directory import Directory
from ..displays.connection import RateLimit
from ..displays.display import Display
from ..displays.presentation import Presentation
from ..protocol.from_client import Command
from ..protocol.to_client import Outcome
from ..settings.settings import Settings
from .callers import async_authors_may
from .keypads import Keypads

_LOGGER = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10
_PER_SECOND = 10
_BURST = 30
# A dragged slider is one deed in the logbook, not one for each value.
_SAME_DEED_SECONDS = 2


class _Deed(NamedTuple):
    what: tuple[object, ...]
    context: Context
    at: float


class Commands:
    def __init__(self, directory: Directory, settings: Settings) -> None:
        self._hass = directory.hass
        self._directory = directory
        self._settings = settings
        self._keypads = Keypads(self._hass)
        self._rates = defaultdict[str, RateLimit](partial(RateLimit, _PER_SECOND, _BURST))
        self._last_deeds: dict[str, _Deed] = {}
        """Both are by device id."""

    async def async_run(self, display: Display, command: Command) -> Outcome:
        """Say whether the house has done it."""
        presentation = display.presentations.pressed(command)
        if presentation is None or not self._rates[display.device_id].take():
            return Outcome(accepted=False)
        try:
            action = _action_for(presentation, command)
        except NotOffered:
            return Outcome(accepted=False)
        options, pin_hash = presentation.options, self._pin_hash_of(display)
        if not await async_authors_may(self._hass, options, POLICY_CONTROL, [action.entity_id]):
            return Outcome(accepted=False)
        run = partial(self._async_call, display, min(options.users, default=None))
        if action.guard is None:
            return Outcome(accepted=await run(action))
        typed = command.get("code", "")
        return await self._keypads.async_run(display.device_id, pin_hash, action, typed, run)

    async def async_unlock(self, display: Display, typed: str) -> Outcome:
        """The child lock shares its count of wrong tries with the locks."""
        pin_hash = self._pin_hash_of(display)
        return await self._keypads.async_check_pin(display.device_id, pin_hash, typed)

    def _pin_hash_of(self, display: Display) -> str | None:
        return self._settings.of_display(self._directory.entry_of(display)).pin_hash

    async def _async_call(self, display: Display, user_id: str | None, action: Action) -> bool:
        """A slow device is left to finish, though the display hears that it did not answer."""
        context = self._context_for(display, user_id, action)
        call = self._hass.async_create_background_task(
            self._async_ask_the_house(display, action, context), "display command"
        )
        await asyncio.wait([call], timeout=_PATIENCE_SECONDS)
        return call.done() and not call.cancelled() and call.result()

    async def _async_ask_the_house(
        self, display: Display, action: Action, context: Context
    ) -> bool:
        domain = split_entity_id(action.entity_id)[0]
        data = {**action.data, ATTR_ENTITY_ID: action.entity_id}
        try:
            await self._hass.services.async_call(
                domain, action.name, data, blocking=True, context=context
            )
        except Exception as error:  # noqa: BLE001 - Devices raise what they like.
            # Its text may hold a code.
            _LOGGER.debug("A command from %s failed: %s", display.name, type(error).__name__)
            return False
        return True

    def _context_for(self, display: Display, user_id: str | None, action: Action) -> Context:
        """The logbook names the first event of a context as the cause of all that follows."""
        now, last = self._hass.loop.time(), self._last_deeds.get(display.device_id)
        what = (user_id, action.entity_id, action.name, *action.data)
        if last and last.what == what and now - last.at < _SAME_DEED_SECONDS:
            context = last.context
        else:
            context = Context(user_id=user_id)
            data = {
                "device_id": display.device_id,
                "name": display.name,
                "entity_id": action.entity_id,
                "action": action.name,
            }
            self._hass.bus.async_fire(EVENT_OPERATED, data, context=context)
        self._last_deeds[display.device_id] = _Deed(what, context, now)
        return context


def _action_for(presentation: Presentation, command: Command) -> Action:
    """The client names a component. The entity is the one that the document gave it."""
    assert isinstance(presentation.content, LiveDocument)
    binding = presentation.content.binding_of(command["key"])
    declared = COMPONENTS[binding.part.type].commands.get(command["name"]) if binding else None
    if declared is None:
        raise NotOffered
    return declared.action_for(binding, command["args"])
