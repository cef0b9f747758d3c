"""The commands with which the panel sets up one display."""

import asyncio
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
from homeassistant.helpers.translation import async_get_translations
from homeassistant.helpers.typing import VolDictType
import probatio

from ..const import DOMAIN
from ..devices.directory import SIGNAL_DISPLAYS
from ..document.model import Fields
from ..document.typed_yaml import write_yaml
from ..errors import refusal
from ..home.choices import EMPTY, FIELDS, Mistake
from ..home.idle_screen import SIGNAL_HOME, IdleScreen
from ..home.room_screen import things_with_room
from ..home.room_survey import survey
from ..media.albums import album_id
from ..settings.display import DisplaySettings
from ..settings.settings import SIGNAL_SETTINGS
from .parts import PARTS, Parts
from .subscriptions import LANGUAGE, Listener, Send, async_keep_telling, subscribe

_DEVICE: VolDictType = {probatio.Required("device_id"): str}
_NAMES: VolDictType = {probatio.Required("names"): [probatio.In(DisplaySettings().to_dict())]}
_CHANGES = {
    probatio.Optional(name): probatio.Any(probatio.In([EMPTY[name]]), field)
    if name in EMPTY
    else field
    for name, field in FIELDS.items()
}
_EMPTY_ROOM = [{"type": "clock", "date": True}]


def _idle_screen(hass: HomeAssistant, message: dict[str, Any]) -> IdleScreen:
    if (found := hass.data[PARTS].homes.by_device.get(message["device_id"])) is None:
        raise refusal("no_display")
    return found


def _describe(parts: Parts, device_id: str) -> Fields | None:
    if (screen := parts.homes.by_device.get(device_id)) is None:
        return None
    hass, entry, room = parts.directory.hass, screen.entry, screen.room
    chosen, client = parts.settings.of_display(entry), entry.runtime_data.client
    with_room = set(things_with_room(room, chosen))
    return {
        "settings": chosen.to_dict() | {"pin_hash": chosen.pin_hash is not None},
        "album": album_id(hass, chosen.photo_folder),
        "own": sorted(entry.options),
        "others": [
            {"device_id": key, "own": sorted(one.entry.options)}
            for key, one in parts.homes.by_device.items()
            if one is not screen
        ],
        "things": [
            {
                "entity_id": thing.entity_id,
                "name": room.short_name(thing),
                "kind": thing.kind,
                "by_itself": thing.comes_by_itself,
                "guarded": thing.is_guarded,
                "has_room": thing in with_room,
            }
            for thing in room.things_on_screen(chosen)
        ],
        "language": chosen.language or screen.language,
        "region": client and client.wanted_language,
        "revision": screen.revision,
    }


@require_admin
@websocket_command({"type": f"{DOMAIN}/display/subscribe", **_DEVICE})
@callback
def _subscribe(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    """It tells of None while that display is not loaded."""

    def listen(listener: Listener) -> list[Callable[[], None]]:
        signals = (SIGNAL_DISPLAYS, SIGNAL_HOME, SIGNAL_SETTINGS)
        return [async_dispatcher_connect(hass, signal, listener) for signal in signals]

    describe = partial(_describe, hass.data[PARTS], message["device_id"])
    subscribe(connection, message, partial(async_keep_telling, describe, listen))


@require_admin
@websocket_command(
    {
        "type": f"{DOMAIN}/display/preview",
        **_DEVICE,
        **LANGUAGE,
        probatio.Optional("at_rest", default=False): bool,
        probatio.Optional("page"): str,
        probatio.Optional("revision"): int,  # The panel subscribes anew for each.
    }
)
@callback
def _preview(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    """Its home screen, and never what has been shown over it."""
    parts, home = hass.data[PARTS], _idle_screen(hass, message).home

    async def follow(send: Send) -> None:
        if home is None:
            return
        language = await parts.loader.context.state_texts.async_add_language(message["language"])
        document = (message["at_rest"] and home.at_rest) or home.awake
        content = await parts.loader.async_bind_saved(document, message.get("page"))
        with parts.previews.follow(content, language, send):
            await asyncio.Event().wait()

    subscribe(connection, message, follow)


@require_admin
@websocket_command(
    {
        "type": f"{DOMAIN}/display/change",
        **_DEVICE,
        **LANGUAGE,
        probatio.Required("changes"): _CHANGES,
    }
)
@async_response
async def _change(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    parts, entry = hass.data[PARTS], _idle_screen(hass, message).entry
    current = parts.settings.of_display(entry)
    try:
        changes = await parts.homes.choices.async_accept(current, message["changes"])
    except Mistake as mistake:
        texts = await async_get_translations(hass, message["language"], "options", {DOMAIN})
        text = texts[f"component.{DOMAIN}.options.error.{mistake.code}"]
        connection.send_error(message["id"], mistake.code, text.format(problem=mistake.problem))
    else:
        parts.settings.change_display(entry, changes)
        connection.send_result(message["id"], _describe(parts, message["device_id"]))


@require_admin
@websocket_command({"type": f"{DOMAIN}/display/make_default", **_DEVICE, **_NAMES})
@callback
def _make_default(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    hass.data[PARTS].settings.make_default(_idle_screen(hass, message).entry, message["names"])
    connection.send_result(message["id"])


@require_admin
@websocket_command({"type": f"{DOMAIN}/display/inherit", **_DEVICE, **_NAMES})
@callback
def _inherit(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    hass.data[PARTS].settings.inherit(_idle_screen(hass, message).entry, message["names"])
    connection.send_result(message["id"])


@require_admin
@websocket_command({"type": f"{DOMAIN}/display/as_yaml", **_DEVICE})
@async_response
async def _as_yaml(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    """The document in its options if it shows that, and else its room screen."""
    parts, screen = hass.data[PARTS], _idle_screen(hass, message)
    chosen = parts.settings.of_display(screen.entry)
    room = survey(hass, screen.entry.runtime_data.room.area_id, chosen, None)

    def write() -> str:
        if chosen.idle == "document":
            own = chosen.idle_document
            return own if isinstance(own, str) else write_yaml(own)
        document = parts.homes.reader.room_screen(room, chosen, screen.language)
        return write_yaml(document or _EMPTY_ROOM)

    connection.send_result(message["id"], await hass.async_add_executor_job(write))


COMMANDS = (_subscribe, _preview, _change, _make_default, _inherit, _as_yaml)
