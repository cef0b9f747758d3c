"""The composer's commands: examples, a live preview, and sending."""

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
from homeassistant.helpers.translation import async_get_translations
import probatio

from ..const import DOMAIN
from ..displays.protocol import LANGUAGES
from ..document.model import Node
from ..document.problems import InvalidDocument
from ..document.validation import validate
from ..hub.callers import Caller
from ..hub.errors import DocumentRefused, sentence
from ..hub.hub import HUB
from ..sources.live_document import LiveDocument
from .drafts import MAX_CHARACTERS, Draft
from .examples import as_yaml, examples
from .previews import PREVIEWS

_DRAFT = probatio.All(str, probatio.Length(max=MAX_CHARACTERS), probatio.Coerce(Draft))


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
        probatio.Required("yaml"): _DRAFT,
        probatio.Optional("language", default="en"): probatio.In(LANGUAGES),
    }
)
@callback
def _subscribe_preview(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    connection.send_result(message["id"])
    caller = Caller(hass, connection.context(message), connection.user)
    send = partial(connection.send_event, message["id"])
    preview = _async_preview(caller, message["yaml"], message["language"], send)
    task = hass.async_create_background_task(preview, "composer preview")
    connection.subscriptions[message["id"]] = task.cancel


async def _async_preview(
    caller: Caller, draft: Draft, language: str, send: Callable[[Node], None]
) -> None:
    """Runs until the panel unsubscribes."""
    hass, hub = caller.hass, caller.hass.data[HUB]
    try:
        raw = await draft.async_read(hass)
        document = await hass.async_add_executor_job(validate, raw, hub.dialect)
        caller.check_document(document)
        content = await LiveDocument.async_create(hub.house, document)
    except InvalidDocument as invalid:
        await async_get_translations(hass, language, "exceptions", {DOMAIN})
        problems = [
            {
                "path": problem.path,
                "line": await hass.async_add_executor_job(draft.line_of, problem),
                "message": sentence(hass, problem.code, problem.placeholders, language),
            }
            for problem in invalid.problems
        ]
        send({"problems": problems})
        return
    with hass.data[PREVIEWS].follow(content, send):
        await asyncio.Event().wait()


@require_admin
@websocket_command(
    {
        "type": f"{DOMAIN}/composer/send",
        probatio.Required("yaml"): _DRAFT,
        probatio.Required("fields"): dict,
    }
)
@async_response
async def _send(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    """Call the very action that the composer offers to copy. `fields` has its target too."""
    try:
        document = await message["yaml"].async_read(hass)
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
