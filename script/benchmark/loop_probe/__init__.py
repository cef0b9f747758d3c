"""An integration that calls us from inside Home Assistant, and watches its event loop."""

import asyncio
from collections.abc import Awaitable, Callable
import time
import tracemalloc
from typing import Any
from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import llm
from homeassistant.helpers.typing import ConfigType

DOMAIN = "loop_probe"


async def _call_tool(call: ServiceCall) -> ServiceResponse:
    """As a conversation agent does, without the prompt that it builds before."""
    context = llm.LLMContext(DOMAIN, call.context, "en", "conversation", call.data["device_id"])
    api = call.hass.data.get(DOMAIN) or await llm.async_get_api(call.hass, "assist", context)
    call.hass.data[DOMAIN] = api
    tool = llm.ToolInput("justai_display__show", {"document": call.data["document"]})
    return (await api.async_call_tool(tool)).data


async def _show(call: ServiceCall) -> Any:
    return await call.hass.services.async_call(
        "display", "show", dict(call.data), blocking=True, return_response=True
    )


async def _with_longest_step(work: Callable[[], Awaitable[dict[str, Any]]]) -> ServiceResponse:
    await asyncio.sleep(0.1)  # Past Home Assistant's own parsing of the request.
    longest = 0.0
    run = asyncio.Handle._run  # noqa: SLF001

    def run_timed(handle: asyncio.Handle) -> None:
        nonlocal longest
        began = time.thread_time()
        run(handle)
        longest = max(longest, time.thread_time() - began)

    with patch.object(asyncio.Handle, "_run", run_timed):
        await asyncio.sleep(0)
        result = await work()
        await asyncio.sleep(1.2)  # Storing what it changed is our work too.
    return result | {"step_ms": longest * 1000}


async def _time_show(call: ServiceCall) -> ServiceResponse:
    async def work() -> dict[str, Any]:
        began = time.perf_counter()
        result = await _show(call)
        return {"status": result["status"], "total_ms": (time.perf_counter() - began) * 1000}

    return await _with_longest_step(work)


async def _time_exposing(call: ServiceCall) -> ServiceResponse:
    async def work() -> dict[str, Any]:
        async_expose_entity(call.hass, "conversation", call.data["entity_id"], call.data["expose"])
        return {}

    return await _with_longest_step(work)


async def _time_sentence(call: ServiceCall) -> ServiceResponse:
    async def work() -> dict[str, Any]:
        said = await conversation.async_converse(
            call.hass, call.data["text"], None, call.context, device_id=call.data["device_id"]
        )
        return {"speech": said.response.speech["plain"]["speech"]}

    return await _with_longest_step(work)


async def _weigh_show(call: ServiceCall) -> ServiceResponse:
    tracemalloc.start()
    try:
        await _show(call)
        return {"peak_bytes": tracemalloc.get_traced_memory()[1]}
    finally:
        tracemalloc.stop()


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    actions = {
        "tool": _call_tool,
        "time": _time_show,
        "weigh": _weigh_show,
        "expose": _time_exposing,
        "say": _time_sentence,
    }
    for name, handler in actions.items():
        hass.services.async_register(DOMAIN, name, handler, supports_response=SupportsResponse.ONLY)
    return True
