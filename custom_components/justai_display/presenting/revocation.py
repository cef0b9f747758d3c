"""Takes content off the screens when whoever showed it may no longer do so."""

from homeassistant.auth import EVENT_USER_REMOVED, EVENT_USER_UPDATED
from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.core import callback

from ..devices.directory import Directory
from ..displays.presentation import Ending
from .callers import ASSIST, async_still_allowed


def watch_permissions(directory: Directory) -> None:
    hass = directory.hass
    is_due = False

    async def check() -> None:
        nonlocal is_due
        is_due = False
        for display in list(directory.displays.values()):
            revoked = [
                one
                for one in display.presentations.stack
                if (one.options.author or one.options.users)
                and not await async_still_allowed(hass, one.options, display, one.content.document)
            ]
            if revoked:
                display.presentations.expel(Ending.NOT_ALLOWED, revoked.__contains__)

    @callback
    def check_soon(_: object = None) -> None:
        """One change in the interface can hide hundreds of entities, each with a call."""
        nonlocal is_due
        if not is_due:
            is_due = True
            hass.async_create_task(check(), "display permissions", eager_start=False)

    async_listen_entity_updates(hass, ASSIST, check_soon)
    hass.bus.async_listen(EVENT_USER_UPDATED, check_soon)
    hass.bus.async_listen(EVENT_USER_REMOVED, check_soon)
