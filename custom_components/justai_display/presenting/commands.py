"""Commands: a display may operate what it is showing, and nothing else."""

import asyncio
import logging

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, HomeAssistant, split_entity_id
from homeassistant.exceptions import HomeAssistantError
import probatio

from ..components.registry import COMPONENTS
from ..displays.display import Display
from ..protocol.from_client import Command
from .callers import async_authors_may

_LOGGER = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10


async def async_run_command(hass: HomeAssistant, display: Display, command: Command) -> bool:
    """Say whether the house has done it."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await _async_run(hass, display, command)
    except (HomeAssistantError, probatio.Invalid, TimeoutError) as error:
        _LOGGER.debug("A command from %s failed: %s", display.name, type(error).__name__)
        return False


async def _async_run(hass: HomeAssistant, display: Display, command: Command) -> bool:
    """The client names a component. The entity is the one that the document gave it."""
    if (presentation := display.presentations.pressed(command)) is None:
        return False
    if (part := presentation.content.document.parts.get(command["key"])) is None:
        return False
    if (declared := COMPONENTS[part.type].commands.get(command["name"])) is None:
        return False
    action = declared.action_for(part.fields, command["args"])
    entity_id, options = str(action.entity_id), presentation.options
    if not await async_authors_may(hass, options, POLICY_CONTROL, [entity_id]):
        return False
    await hass.services.async_call(
        split_entity_id(entity_id)[0],
        action.name,
        {**action.data, ATTR_ENTITY_ID: entity_id},
        blocking=True,
        context=Context(user_id=min(options.users, default=None)),
    )
    return True
