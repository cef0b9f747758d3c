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
from homeassistant.util.hass_dict import HassKey
import probatio

from ..const import DOMAIN
from ..document.model import Fields
from ..document.problems import InvalidDocument
from ..errors import DocumentRefused, sentence
from ..presenting.callers import Caller
from ..presenting.loader import Loader
from .drafts import MAX_CHARACTERS, Draft
from .examples import as_yaml, examples
from .previews import Previews

LOADER: HassKey[Loader] = HassKey(f"{DOMAIN}_loader")
PREVIEWS: HassKey[Previews] = HassKey(f"{DOMAIN}_previews")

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
        probatio.Optional("language", default="en"): probatio.All(str, probatio.Length(max=35)),
        probatio.Optional("page"): str,
    }
)
@callback
def _subscribe_preview(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    connection.send_result(message["id"])
    caller = Caller(hass, connection.context(message), connection.user)
    send = partial(connection.send_event, message["id"])
    preview = _async_preview(
        caller, message["yaml"], message["language"], message.get("page"), send
    )
    task = hass.async_create_background_task(preview, "composer preview")
    connection.subscriptions[message["id"]] = task.cancel


async def _async_preview(
    caller: Caller, draft: Draft, language: str, page: str | None, send: Callable[[Fields], None]
) -> None:
    """Runs until the panel unsubscribes."""
    hass, loader = caller.hass, caller.hass.data[LOADER]
    language = await loader.context.state_texts.async_add_language(language)
    try:
        raw = await draft.async_read(hass)
        document = await loader.async_read(caller, raw)
        caller.check_document(document)
        content = await loader.async_bind(document, page=page)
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
    with hass.data[PREVIEWS].follow(content, language, send):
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
