"""Toggles and to-do items: a display may change what it is showing, and nothing else."""

import asyncio
import logging

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, HomeAssistant, split_entity_id
from homeassistant.exceptions import HomeAssistantError
import probatio

from ..displays.display import Display
from ..displays.protocol import Message
from .callers import async_authors_may

_LOGGER = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10


async def async_control(hass: HomeAssistant, display: Display, message: Message) -> None:
    connection = display.connection
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            accepted = await _async_change(hass, display, message)
    except (HomeAssistantError, probatio.Invalid, TimeoutError) as error:
        _LOGGER.debug("A change from %s failed: %s", display.name, type(error).__name__)
        accepted = False
    if connection:
        connection.send({"type": "pressed", "press": message["press"], "accepted": accepted})


async def _async_change(hass: HomeAssistant, display: Display, message: Message) -> bool:
    """The client names a component. The entity is the one that the document gave it."""
    if (presentation := display.stage.pressed(message)) is None:
        return False
    part = presentation.content.document.parts.get(message["key"])
    if (
        part is None
        or part.type not in ("toggle", "todo")
        or (part.type == "todo") != ("item" in message)
    ):
        return False
    entity_id, options = str(part.fields["entity_id"]), presentation.options
    if not await async_authors_may(hass, options, POLICY_CONTROL, [entity_id]):
        return False
    data = {ATTR_ENTITY_ID: entity_id}
    if part.type == "todo":
        action = "update_item"
        data |= {
            "item": message["item"],
            "status": "completed" if message["on"] else "needs_action",
        }
    else:
        action = "turn_on" if message["on"] else "turn_off"
    context = Context(user_id=min(options.users, default=None))
    await hass.services.async_call(split_entity_id(entity_id)[0], action, data, True, context)
    return True
