"""The commands that list, save and delete screens, and make one of a dashboard's view."""

from collections.abc import Callable
from functools import partial
from typing import Any

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import (
    async_response,
    require_admin,
    websocket_command,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util.ulid import ulid_now
import probatio

from ..const import DOMAIN
from ..document.model import Fields
from ..document.problems import InvalidDocument
from ..document.typed_yaml import write_yaml
from ..errors import refusal
from ..settings.screens import SIGNAL_SCREENS, SavedScreen, Screens
from ..settings.settings import Settings
from .drafts import DRAFT, Draft
from .lovelace.view import import_view
from .parts import PARTS
from .subscriptions import LANGUAGE, Listener, async_keep_telling, subscribe

_MAX_NAME = 100
_MAX_SCREENS = 100


@require_admin
@websocket_command({"type": f"{DOMAIN}/screens/subscribe"})
@callback
def _subscribe(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    screens = hass.data[PARTS].settings.screens

    def describe() -> list[Fields]:
        by_name = sorted(screens.by_id.items(), key=lambda item: item[1].name.casefold())
        return [{"id": key, **screen.to_dict()} for key, screen in by_name]

    def listen(listener: Listener) -> list[Callable[[], None]]:
        return [async_dispatcher_connect(hass, SIGNAL_SCREENS, listener)]

    subscribe(connection, message, partial(async_keep_telling, describe, listen))


@require_admin
@websocket_command(
    {
        "type": f"{DOMAIN}/screens/save",
        **LANGUAGE,
        probatio.Optional("screen"): str,
        probatio.Required("name"): str,
        probatio.Required("yaml"): DRAFT,
    }
)
@async_response
async def _save(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    """With no `screen`, or one that has been deleted meanwhile, it makes a new one."""
    parts, name = hass.data[PARTS], " ".join(message["name"].split())
    draft: Draft = message["yaml"]
    try:
        await parts.loader.async_check_saved(await draft.async_parse(hass))
    except InvalidDocument as invalid:
        first, *_ = await draft.async_describe(hass, invalid, message["language"])
        connection.send_error(message["id"], "invalid_document", first["message"])
        return
    screens, screen_id = parts.settings.screens, message.get("screen", "")
    if screen_id not in screens.by_id:
        screen_id = ulid_now()
    _check_name(screens, screen_id, name)
    screens.put(screen_id, SavedScreen(name, draft.text))
    connection.send_result(message["id"], screen_id)


def _check_name(screens: Screens, screen_id: str, name: str) -> None:
    others = [one.name.casefold() for key, one in screens.by_id.items() if key != screen_id]
    if not 0 < len(name) <= _MAX_NAME:
        raise refusal("screen_name", limit=str(_MAX_NAME))
    if name.casefold() in others:
        raise refusal("screen_name_taken", name=name)
    if len(others) >= _MAX_SCREENS:
        raise refusal("too_many_screens", limit=str(_MAX_SCREENS))


@require_admin
@websocket_command({"type": f"{DOMAIN}/screens/delete", probatio.Required("screen"): str})
@callback
def _delete(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    settings = hass.data[PARTS].settings
    _check_unused(hass, settings, message["screen"])
    settings.screens.delete(message["screen"])
    connection.send_result(message["id"])


def _check_unused(hass: HomeAssistant, settings: Settings, screen_id: str) -> None:
    """A display that is disabled counts too."""
    defaults, in_use = settings.house.display_defaults, ("screen", screen_id)
    if (defaults.idle, defaults.screen) == in_use:
        raise refusal("screen_is_the_default")
    users = [
        entry.title
        for entry in hass.config_entries.async_entries(DOMAIN)
        if ((chosen := settings.of_display(entry)).idle, chosen.screen) == in_use
    ]
    if users:
        raise refusal("screen_in_use", displays=", ".join(users))


@require_admin
@websocket_command({"type": f"{DOMAIN}/screens/import", probatio.Required("view"): dict})
@async_response
async def _import(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    entity_ids = set(hass.states.async_entity_ids())

    def convert() -> Fields:
        document, left_out = import_view(message["view"], entity_ids)
        text = write_yaml(document) if document else None
        return {"yaml": text, "left_out": [one._asdict() for one in left_out]}

    connection.send_result(message["id"], await hass.async_add_executor_job(convert))


COMMANDS = (_subscribe, _save, _delete, _import)
