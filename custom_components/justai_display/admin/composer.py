"""The composer's commands: examples, a live preview, and sending."""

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
from homeassistant.helpers.event import async_track_state_change_event
import probatio

from ..components.live_document import LiveDocument
from ..const import DOMAIN
from ..document.problems import InvalidDocument
from ..document.typed_yaml import safely_quoted
from ..errors import DocumentRefused
from ..presenting.callers import Caller
from ..presenting.plugin_registry import SIGNAL_PLUGINS
from .drafts import DRAFT, Draft
from .examples import as_yaml, examples
from .parts import PARTS
from .subscriptions import LANGUAGE, Listener, Send, async_until_told, subscribe


@require_admin
@websocket_command({"type": f"{DOMAIN}/composer/examples"})
@async_response
async def _list_examples(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    texts = await hass.async_add_executor_job(as_yaml, examples(hass))
    connection.send_result(message["id"], texts)


@require_admin
@websocket_command(
    {
        "type": f"{DOMAIN}/composer/preview",
        **LANGUAGE,
        probatio.Required("yaml"): DRAFT,
        probatio.Optional("page"): str,
        probatio.Optional("as_screen", default=False): bool,
    }
)
@callback
def _subscribe_preview(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    caller = Caller(hass, connection.context(message), connection.user)
    subscribe(connection, message, partial(_async_preview, caller, message))


async def _async_preview(caller: Caller, message: dict[str, Any], send: Send) -> None:
    """It starts again when a plugin changes, or an entity comes that was missed."""
    hass, parts = caller.hass, caller.hass.data[PARTS]
    draft: Draft = message["yaml"]
    language = await parts.loader.context.state_texts.async_add_language(message["language"])

    def listen(missed: list[str], listener: Listener) -> list[Callable[[], None]]:
        return [
            async_dispatcher_connect(hass, SIGNAL_PLUGINS, listener),
            async_track_state_change_event(hass, missed, listener),
        ]

    while True:
        try:
            content = await _async_content(caller, message)
        except InvalidDocument as invalid:
            send({"problems": await draft.async_describe(hass, invalid, language)})
            unknown = (one for one in invalid.problems if one.code == "unknown_entity")
            await async_until_told(
                partial(listen, [one.placeholders["entity_id"] for one in unknown])
            )
            continue
        quoted = await hass.async_add_executor_job(safely_quoted, draft.text)
        with parts.previews.follow(content, language, send):
            send({"quoted": quoted})
            await async_until_told(partial(listen, []))


async def _async_content(caller: Caller, message: dict[str, Any]) -> LiveDocument:
    hass, loader = caller.hass, caller.hass.data[PARTS].loader
    if message["as_screen"]:
        document = await loader.async_check_saved(await message["yaml"].async_parse(hass))
    else:
        document = await loader.async_read(caller, await message["yaml"].async_render(hass))
        caller.check_document(document)
    return await loader.async_bind_saved(document, message.get("page"))


@require_admin
@websocket_command(
    {
        "type": f"{DOMAIN}/composer/send",
        probatio.Required("yaml"): DRAFT,
        probatio.Required("fields"): dict,
    }
)
@async_response
async def _send(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    """Call the very action that the composer offers to copy. `fields` has its target too."""
    try:
        document = await message["yaml"].async_render(hass)
    except InvalidDocument as invalid:
        raise DocumentRefused(invalid, personal=False) from None
    result = await hass.services.async_call(
        DOMAIN,
        "show",
        message["fields"] | {"document": document},
        blocking=True,
        context=connection.context(message),
        return_response=True,
    )
    connection.send_result(message["id"], result)


COMMANDS = (_list_examples, _subscribe_preview, _send)
