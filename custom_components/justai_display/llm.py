"""The tools that a language model gets in Home Assistant's Assist API."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from typing import Any
from weakref import WeakValueDictionary

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import llm
import probatio

from .action_fields import ANYTHING, SECONDS, read_fields
from .assistant.assistant import Assistant, speaker_at
from .assistant.content import async_content_of
from .assistant.near_misses import put_right
from .assistant.prompt import build_prompt
from .assistant.showable import MOST_CONTROLS
from .const import DOMAIN
from .displays.delivery import Status
from .document.kinds import FLAG, NAME, one_or_list_of
from .document.record import Kind, Record
from .errors import DocumentRefused, sentence
from .presenting.response import Response
from .protocol.values import Weekday
from .runtime import RUNTIME, Runtime
from .timekeeping.alarm import Alarm
from .timekeeping.alarms import Wish
from .timekeeping.fields import TIME, WEEKDAY_LIST

_TURNS = WeakValueDictionary[int, asyncio.Lock]()
_REASONS = {
    "room_offline": "not_connected",
    "room_hidden": "hidden",
    "room_unsupported": "unsupported",
    "room_is_shared": "shared_space",
    "calendar_is_personal": "shared_space",
}


@dataclass(frozen=True)
class _Parameter:
    kind: Kind
    type: type
    description: str


# Flat, because unions and recursion do not survive the providers' schema converters.
_PARAMETERS = {
    "entity_id": _Parameter(
        one_or_list_of(NAME, MOST_CONTROLS),
        str,
        "What to show, as the user named it.",
    ),
    "text": _Parameter(ANYTHING, str, "A message to show, in Markdown."),
    "document": _Parameter(ANYTHING, str, "Only for a richer layout: components, as JSON text."),
    "presentation_id": _Parameter(NAME, str, "Names the content, to update or close it later."),
    "duration_s": _Parameter(SECONDS, float, "Seconds until it closes by itself."),
    "personal": _Parameter(FLAG, bool, "True keeps it out of shared rooms."),
    "area": _Parameter(NAME, str, "Another room's name, only if the user asked for that room."),
    "time": _Parameter(TIME, str, "HH:MM in 24 hours, or YYYY-MM-DD HH:MM."),
    "weekdays": _Parameter(WEEKDAY_LIST, str, "Only if it repeats, such as mon,tue."),
    "label": _Parameter(NAME, str, "What to remind the user of."),
}


def _delivered(result: Response, note: str | None) -> llm.ToolResult:
    data = result.as_dict()
    if note:
        data["note"] = note
    for display in data["displays"]:
        del display["device_id"]
    if result.status is Status.FAILED:
        data |= {key: data["displays"][0][key] for key in ("reason", "message")}
    elif result.status is Status.QUEUED:
        data["message"] = "not on screen now: it waits for the display, or for its picture"
    return llm.ToolResult(data, error=result.status is Status.FAILED)


async def _show(assistant: Assistant, **fields: Any) -> llm.ToolResult:
    fields, note = await async_content_of(assistant, **fields)
    return _delivered(await assistant.async_show(**fields), note)


async def _update(assistant: Assistant, **fields: Any) -> llm.ToolResult:
    fields, note = await async_content_of(assistant, **fields)
    return _delivered(await assistant.async_update(**fields), note)


async def _close(assistant: Assistant, **fields: Any) -> llm.ToolResult:
    return llm.ToolResult({"closed": assistant.close(**fields)})


async def _list(assistant: Assistant, **fields: Any) -> llm.ToolResult:
    return llm.ToolResult({"displays": list(assistant.describe(**fields))})


async def _set_alarm(
    assistant: Assistant,
    time: time | datetime,
    weekdays: Sequence[Weekday] = (),
    label: str | None = None,
) -> llm.ToolResult:
    response = await assistant.async_set_alarm(Wish(time, weekdays, label))
    return llm.ToolResult({"status": "set"} | response.as_dict(assistant.hass))


async def _clear_alarm(assistant: Assistant, time: time | datetime) -> llm.ToolResult:
    meant = time.time() if isinstance(time, datetime) else time

    def is_meant(alarm: Alarm) -> bool:
        return alarm.time_of_day.replace(second=0) == meant.replace(second=0)

    cleared = assistant.clear_alarms(is_meant)
    left = [one for keeper in assistant.timekeepers() for one in keeper.alarms.listed]
    return llm.ToolResult(
        {"cleared": cleared, "left": [f"{one.time_of_day:%H:%M}" for one in left]}
    )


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
        given = put_right(tool_input.tool_args, self._record.kinds)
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


def _failure(reason: str, message: str, **more: Any) -> llm.ToolResult:
    data = {"status": "failed", "reason": reason, "message": message, **more}
    return llm.ToolResult(data, error=True)


_SHOWS = (
    "Shows anything on the screen: the weather, a camera, a calendar, a list, a sensor, a device or"
    " a message. Use it for every request like 'show me', 'display', 'let me see' or 'put on the"
    """ screen'. Examples: {"entity_id": "oven"}, {"text": "Hi"}."""
)
_CONTENT = ("entity_id?", "text?", "document?")
_ALARM_TOOLS = [
    DisplayTool(
        "set_alarm",
        "Set an alarm or a reminder for a time of day.",
        ("time", "weekdays?", "label?"),
        _set_alarm,
    ),
    DisplayTool("clear_alarm", "Delete the alarm at a time of day.", ("time",), _clear_alarm),
]
SIMPLE_TOOLS = [
    DisplayTool("show", _SHOWS, ("entity_id?", "text?"), _show),
    DisplayTool("close", "Clear the screen.", (), _close),
    *_ALARM_TOOLS,
]
"""Each parameter that a small model is offered is one that it fills in by guessing."""
_TOOLS = [
    DisplayTool(
        "show", _SHOWS, (*_CONTENT, "presentation_id?", "duration_s?", "personal?", "area?"), _show
    ),
    DisplayTool(
        "update",
        "Replace something that you showed, and learn whether it appeared.",
        ("presentation_id", *_CONTENT, "personal?", "area?"),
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
    *_ALARM_TOOLS,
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
