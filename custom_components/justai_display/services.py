"""The actions, as `justai_display.*` and as `display.*`."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
import logging
from typing import Any

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
import probatio

from . import action_fields
from .action_descriptions import async_describe_aliases
from .components import choice
from .const import DOMAIN, SHORT_DOMAIN
from .devices.targets import displays_in, origin_at
from .displays.display import Display
from .displays.presentation import RESERVED, Options, new_presentation_id
from .displays.routing import Audience
from .document.record import Record
from .errors import refusal
from .presenting.alarm_calls import async_set_alarm, clear_alarms
from .presenting.callers import Caller
from .presenting.message import message_document
from .presenting.questions import ANSWER_ACTION, async_ask
from .presenting.reach import Target
from .presenting.response import Response
from .protocol.values import Layout, Priority
from .runtime import Runtime
from .timekeeping.alarms import Wish

_LOGGER = logging.getLogger(__name__)

_ASK_SECONDS = 60
_TARGET_KEYS = tuple(str(key) for key in cv.TARGET_SERVICE_FIELDS)
# Left out, each would lift a rule or widen the call. A template that came out empty must not.
_NEVER_EMPTY = ("origin", "personal", "component_id", "alarm_id")
_SCHEMA = probatio.Schema(cv.TARGET_SERVICE_FIELDS, extra=probatio.ALLOW_EXTRA)


@dataclass(frozen=True)
class _Request:
    runtime: Runtime
    call: ServiceCall
    caller: Caller
    fields: dict[str, Any]
    audience: Audience
    target: Target

    def respond(self, result: Response) -> ServiceResponse:
        if self.call.return_response:
            return result.as_dict()
        result.raise_if_failed()
        return None


def _document(fields: dict[str, Any]) -> object:
    if "document" in fields:
        if "message" in fields or "title" in fields:
            raise refusal("document_and_message")
        return fields["document"]
    if "message" not in fields:
        raise refusal("nothing_to_show")
    return message_document(fields["message"], fields.get("title"))


def _presentation(request: _Request) -> tuple[object, Options]:
    fields = request.fields
    if fields.get("presentation_id", "").startswith(RESERVED):
        raise refusal("name_taken", path="presentation_id", name=RESERVED)
    options = Options(
        fields.get("presentation_id") or new_presentation_id(),
        named="presentation_id" in fields,
        priority=Priority(fields.get("priority", Priority.NORMAL)),
        layout=Layout(fields.get("layout", Layout.FULL)),
        duration_s=fields.get("duration_s"),
        queue=fields.get("queue", False),
        chime=fields.get("chime", False),
        audience=request.audience,
    )
    return _document(fields), options


async def _show(request: _Request) -> ServiceResponse:
    document, options = _presentation(request)
    presenter, caller = request.runtime.presenter, request.caller
    speak = request.fields.get("speak", False)
    result = await presenter.async_show(caller, document, options, request.target, speak=speak)
    return request.respond(result)


async def _ask(request: _Request) -> ServiceResponse:
    document, options = _presentation(request)
    timeout_s = request.fields.get("timeout_s", options.duration_s or _ASK_SECONDS)
    closes_at = request.call.hass.loop.time() + timeout_s
    # Named, so that it covers an unnamed message instead of replacing it.
    options = replace(options, named=True, asks=True, closes_at=closes_at)
    answers = choice.COMPONENT.written(action=ANSWER_ACTION, options=request.fields["options"])
    presenter, caller = request.runtime.presenter, request.caller
    speak = request.fields.get("speak", False)
    show = partial(
        presenter.async_show, caller, document, options, request.target, choice=answers, speak=speak
    )
    result, reply = await async_ask(request.runtime.directory, presenter, options, show)
    response = request.respond(result)
    return response and response | asdict(reply)


async def _update(request: _Request) -> ServiceResponse:
    fields = request.fields
    result = await request.runtime.updater.async_update(
        request.caller,
        fields["presentation_id"],
        _document(fields),
        fields.get("component_id"),
        request.audience,
        request.target,
    )
    return request.respond(result)


async def _close(request: _Request) -> ServiceResponse:
    presentation_id = request.fields.get("presentation_id")
    if presentation_id is None:
        # A template that came out empty must not clear the whole screen.
        if "presentation_id" in request.call.data:
            raise refusal("empty", path="presentation_id")
        if request.target is None and request.audience.origin is None:
            raise refusal("nothing_to_close")
    closed = request.runtime.presenter.close(
        request.caller, presentation_id, request.audience, request.target
    )
    return {"closed": list(closed)} if request.call.return_response else None


async def _list(request: _Request) -> ServiceResponse:
    displays = request.runtime.presenter.describe(request.caller, request.audience, request.target)
    return {"displays": list(displays)}


def _alarm_displays(request: _Request) -> Sequence[Display]:
    if request.target is None:
        raise refusal("no_alarm_target")
    if not request.target:
        raise refusal("no_display")
    return request.target


async def _set_alarm(request: _Request) -> ServiceResponse:
    fields, caller = request.fields, request.caller
    wish = Wish(
        fields["time"], fields.get("weekdays", ()), fields.get("label"), fields.get("alarm_id")
    )
    results = await async_set_alarm(
        request.runtime.timekeepers, caller, _alarm_displays(request), wish
    )
    if request.call.return_response:
        displays = [
            {"device_id": one.display.device_id} | one.as_dict(caller.hass) for one in results
        ]
        return {"displays": list(displays)}
    for warning in (warning for one in results for warning in one.warnings(caller.hass, "en")):
        _LOGGER.warning(warning)
    return None


async def _clear_alarm(request: _Request) -> ServiceResponse:
    alarm_id = request.fields.get("alarm_id")
    cleared = clear_alarms(
        request.runtime.timekeepers,
        request.caller,
        _alarm_displays(request),
        lambda alarm: alarm_id in (None, alarm.id),
    )
    return {"cleared": list(cleared)} if request.call.return_response else None


type _Handler = Callable[[_Request], Awaitable[ServiceResponse]]

_ACTIONS: dict[str, tuple[Record, _Handler, SupportsResponse]] = {
    "show": (action_fields.SHOW, _show, SupportsResponse.OPTIONAL),
    "ask": (action_fields.ASK, _ask, SupportsResponse.OPTIONAL),
    "update": (action_fields.UPDATE, _update, SupportsResponse.OPTIONAL),
    "close": (action_fields.CLOSE, _close, SupportsResponse.OPTIONAL),
    "list": (action_fields.LIST, _list, SupportsResponse.ONLY),
    "set_alarm": (action_fields.SET_ALARM, _set_alarm, SupportsResponse.OPTIONAL),
    "clear_alarm": (action_fields.CLEAR_ALARM, _clear_alarm, SupportsResponse.OPTIONAL),
}


async def _handle(
    runtime: Runtime, record: Record, handler: _Handler, call: ServiceCall
) -> ServiceResponse:
    directory = runtime.directory
    data = dict(call.data)
    target = {key: data.pop(key) for key in _TARGET_KEYS if key in data}
    fields = action_fields.read_fields(record, data)
    for name in _NEVER_EMPTY:
        if name in data and name not in fields:
            raise refusal("empty", path=name)
    audience = Audience(
        origin_at(directory, fields["origin"]) if "origin" in fields else None,
        cross_room=fields.get("cross_room", False),
        personal=fields.get("personal", False),
    )
    caller = await Caller.async_of(call.hass, call.context)
    displays = displays_in(directory, target) if target else None
    request = _Request(runtime, call, caller, fields, audience, displays)
    return await handler(request)


async def async_register_services(runtime: Runtime) -> None:
    async def reload(_: ServiceCall) -> None:
        await runtime.voice.wake_words.async_reload()
        await runtime.plugins.async_reload()

    hass = runtime.directory.hass
    async_register_admin_service(hass, DOMAIN, "reload", reload)
    describe_alias = await async_describe_aliases(hass)
    for name, (record, handler, response) in _ACTIONS.items():
        for domain in (DOMAIN, SHORT_DOMAIN):
            handle = partial(_handle, runtime, record, handler)
            hass.services.async_register(domain, name, handle, _SCHEMA, response)
        describe_alias(name)
