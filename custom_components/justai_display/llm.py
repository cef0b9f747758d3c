"""The tools that a language model gets in Home Assistant's Assist API."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
import json
import re
from typing import Any
from weakref import WeakValueDictionary

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import llm
import probatio

from .action_fields import SECONDS, read_fields
from .assistant.assistant import Assistant, speaker_at
from .assistant.prompt import build_prompt
from .const import DOMAIN
from .displays.delivery import Status
from .document.kinds import FLAG, NAME
from .document.record import Kind, Record
from .document.validation import BYTE_ORDER_MARK
from .errors import DocumentRefused, sentence
from .presenting.response import Response
from .runtime import RUNTIME, Runtime

_FENCE = re.compile(r"\A```[a-zA-Z]*|```\Z")
_MOST_REPAIRED = 100_000  # Characters. It happens on the event loop.
_TURNS = WeakValueDictionary[int, asyncio.Lock]()
_REASONS = {
    "room_offline": "not_connected",
    "room_hidden": "hidden",
    "room_unsupported": "unsupported",
    "room_is_shared": "shared_space",
    "calendar_is_personal": "shared_space",
}


def _read_document(raw: object, *_: object) -> object:
    """Take a document however a model or its provider has wrapped it."""
    if isinstance(raw, dict) and raw.keys() == {"json"}:
        raw = raw["json"]
    if not isinstance(raw, str):
        return raw
    text = _FENCE.sub("", raw.removeprefix(BYTE_ORDER_MARK).strip()).strip()
    # The Google integration unescapes arguments, which leaves line breaks inside JSON strings.
    if ("\n" in text or "\t" in text) and len(text) <= _MOST_REPAIRED:
        with suppress(ValueError, RecursionError):
            return json.dumps(json.loads(text, strict=False))
    return text


@dataclass(frozen=True)
class _Parameter:
    kind: Kind
    type: type
    description: str


# Flat, because unions and recursion do not survive the providers' schema converters.
_PARAMETERS = {
    "document": _Parameter(Kind(_read_document, ""), str, "The components, as JSON text."),
    "presentation_id": _Parameter(NAME, str, "Names the content, to update or close it later."),
    "duration_s": _Parameter(SECONDS, float, "Seconds until it closes by itself."),
    "personal": _Parameter(FLAG, bool, "True keeps it out of shared rooms."),
    "area": _Parameter(NAME, str, "Another room's name, only if the user asked for that room."),
}


def _delivered(result: Response) -> llm.ToolResult:
    data = result.as_dict()
    for display in data["displays"]:
        del display["device_id"]
    if result.status is Status.FAILED:
        data |= {key: data["displays"][0][key] for key in ("reason", "message")}
    elif result.status is Status.QUEUED:
        data["message"] = "not on screen now: it waits for the display, or for its picture"
    return llm.ToolResult(data, error=result.status is Status.FAILED)


async def _show(assistant: Assistant, **fields: Any) -> llm.ToolResult:
    return _delivered(await assistant.async_show(**fields))


async def _update(assistant: Assistant, **fields: Any) -> llm.ToolResult:
    return _delivered(await assistant.async_update(**fields))


async def _close(assistant: Assistant, **fields: Any) -> llm.ToolResult:
    return llm.ToolResult({"closed": assistant.close(**fields)})


async def _list(assistant: Assistant, **fields: Any) -> llm.ToolResult:
    return llm.ToolResult({"displays": list(assistant.describe(**fields))})


class DisplayTool(llm.Tool):
    integration = DOMAIN

    def __init__(
        self,
        name: str,
        description: str,
        declared: tuple[str, ...],
        run: Callable[..., Awaitable[llm.ToolResult]],
    ) -> None:
        self.name = f"{DOMAIN}__{name}"
        self.title = f"Display: {name}"
        self.description = description
        self.annotations = llm.ToolAnnotations(
            read_only=name == "list", destructive=False, idempotent=name != "show", open_world=False
        )
        parameters = {one: _PARAMETERS[one.removesuffix("?")] for one in declared}
        self.parameters = probatio.Schema(
            {
                (probatio.Optional if one.endswith("?") else probatio.Required)(
                    one.removesuffix("?"), description=parameter.description
                ): parameter.type
                for one, parameter in parameters.items()
            }
        )
        self._record = Record({one: parameter.kind for one, parameter in parameters.items()})
        self._run = run

    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        """Home Assistant starts the calls of one turn together. Each may build on the last."""
        async with _TURNS.setdefault(id(llm_context), asyncio.Lock()):
            return await self._async_answer(hass, tool_input, llm_context)

    async def _async_answer(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        given = {
            name: value for name, value in tool_input.tool_args.items() if not _blank(name, value)
        }
        try:
            assistant = await Assistant.async_create(
                hass.data[RUNTIME].assistants,
                llm_context.context,
                llm_context.device_id,
                llm_context.assistant,
            )
            return await self._run(assistant, **read_fields(self._record, given))
        except DocumentRefused as refused:
            errors = [
                {"path": one.path, "message": sentence(hass, one.code, one.placeholders, "en")}
                for one in refused.problems
            ]
            return _failure("invalid_document", "repair the document and call again", errors=errors)
        except ServiceValidationError as error:
            code = str(error.translation_key)
            return _failure(_REASONS.get(code, code), str(error))
        except Unauthorized:
            return _failure("unauthorized", "this user may not do that")


def _blank(name: str, value: object) -> bool:
    """Some models fill in every parameter, with an empty text or a zero."""
    text = value.strip().lower() if isinstance(value, str) else value
    return text in (None, "", "null", "none") or (name == "duration_s" and text in (0, "0"))


def _failure(reason: str, message: str, **more: Any) -> llm.ToolResult:
    data = {"status": "failed", "reason": reason, "message": message, **more}
    return llm.ToolResult(data, error=True)


_TOOLS: list[llm.Tool] = [
    DisplayTool(
        "show",
        "Show a document on the display in the user's room, and learn whether it appeared.",
        ("document", "presentation_id?", "duration_s?", "personal?", "area?"),
        _show,
    ),
    DisplayTool(
        "update",
        "Replace the document of something that you showed, and learn whether it appeared.",
        ("presentation_id", "document", "personal?", "area?"),
        _update,
    ),
    DisplayTool(
        "close",
        "Close one presentation in the user's room, or without presentation_id all of them.",
        ("presentation_id?", "area?"),
        _close,
    ),
    DisplayTool(
        "list",
        "List the displays in the user's room, and the ids of what is open on them.",
        ("area?",),
        _list,
    ),
]


@callback
def async_get_tools(
    hass: HomeAssistant, llm_context: llm.LLMContext, api_id: str
) -> LLMTools | None:
    runtime = hass.data.get(RUNTIME)
    # While it starts, something else stands in its place.
    if api_id != llm.LLM_API_ASSIST or not isinstance(runtime, Runtime):
        return None
    directory = runtime.directory
    if not directory.displays:
        return None
    origin = speaker_at(directory, llm_context.device_id)
    house, plugins = runtime.settings.house, runtime.plugins.plugins
    return LLMTools(list(_TOOLS), build_prompt(directory.displays, house, plugins, origin))
