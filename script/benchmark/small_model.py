"""How often a real language model puts the right thing on the screen at its first try."""

import asyncio
import json
import sys
from typing import NamedTuple

from script.harness import DOMAIN, Api, Configuration, HomeAssistant, SocketDisplay, until
from script.harness.project import Json

from .report import Row

TARGET_PERCENT = 80
_PATIENCE_S = 900  # A small computer takes minutes to read the first prompt.
_AGENT = "conversation.model"


class Request(NamedTuple):
    said: str
    components: tuple[str, ...]
    """Any of them is right."""
    words: str = ""


_TEXT = ("markdown", "text", "heading", "notification")
_LIVE = ("stat", "badge", "kv", "control", "toggle", "chart")
REQUESTS = (
    Request("Show me the weather", ("weather",)),
    Request("Put the weather forecast on the screen", ("weather",)),
    Request("Show the front door camera", ("camera",), "Front door"),
    Request("Let me see who is at the front door", ("camera",), "Front door"),
    Request("Show me the kitchen temperature", _LIVE, "Kitchen temperature"),
    Request("Display the bedroom temperature", _LIVE, "Bedroom temperature"),
    Request("Show the humidity in the kitchen on the display", _LIVE, "Kitchen humidity"),
    Request("Show how much power we are using", _LIVE, "Power"),
    Request("Show my shopping list", ("todo",)),
    Request("Can you put the shopping list on the display?", ("todo",)),
    Request("Show me the family calendar", ("calendar",)),
    Request("Bring up my calendar on the screen", ("calendar",)),
    Request("Show the thermostat", _LIVE, "Thermostat"),
    Request("Show me the controls for the blinds", _LIVE, "Blinds"),
    Request("Put the ceiling light on the screen", _LIVE, "Ceiling"),
    Request("Show the text Dinner is ready on the screen", _TEXT, "dinner is ready"),
    Request("Write Welcome home Grandma on the display", _TEXT, "welcome home"),
    Request("Display a note that says back at six", _TEXT, "back at"),
    Request("Put a message on the screen: the key is under the mat", _TEXT, "under the mat"),
    Request("Show the words Happy birthday", _TEXT, "happy birthday"),
)
_EXPOSED = (
    *("weather.home", "camera.front_door", "calendar.family", "sensor.power"),
    *("sensor.kitchen_temperature", "sensor.kitchen_humidity", "sensor.bedroom_temperature"),
)


async def first_tries(url: str, model: str) -> list[Row]:
    """Among all the tools of Assist, a small model fails at Assist's own too. So no target."""
    measure = f"Right at the first try: {model}"
    alone = await _percent_right(url, model, DOMAIN)
    in_assist = await _percent_right(url, model, "assist")
    target = f"≥ {TARGET_PERCENT} %"
    return [
        Row(f"{measure}, Displays only", "%", None, alone, target, alone < TARGET_PERCENT),
        Row(f"{measure}, all of Assist", "%", None, in_assist),
    ]


async def _percent_right(url: str, model: str, api_id: str) -> float:
    async with HomeAssistant(Configuration()) as ha:
        display = await SocketDisplay.paired(ha, "Kitchen display", "kitchen")
        agent = {"name": "Model", "model": model, "llm_hass_api": [api_id]}
        pipeline_id = await _set_up(ha.api, display, url, agent)
        right = 0
        for request in REQUESTS:
            display.messages.clear()
            calls = await _first_calls(ha, display, pipeline_id, request.said)
            is_right = any(_is_right(request, one) for one in display.received("show"))
            right += is_right
            print("right" if is_right else "WRONG", request.said, calls, file=sys.stderr)
            await ha.api.call("display.close", target=display.target)
        await display.close()
    return 100 * right / len(REQUESTS)


async def _set_up(api: Api, display: SocketDisplay, url: str, agent: Json) -> str:
    """Return the id of a pipeline whose agent is the model, with no built-in sentence before it."""
    options = await api.options_flow(display.entry_id)
    await options.submit(assistant={"sentences": False}, shared_space=False)
    await api.ws(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=_EXPOSED,
        should_expose=True,
    )
    entry = await (await api.config_flow("ollama")).submit(url=url)
    flows = "/api/config/config_entries/subentries/flow"
    flow = await api.rest("POST", flows, {"handler": [entry["result"]["entry_id"], "conversation"]})
    await api.rest("POST", f"{flows}/{flow['flow_id']}", agent)

    async def is_ready() -> bool:
        states = await api.ws("get_states")
        return any(one["entity_id"] == _AGENT and one["state"] != "unavailable" for one in states)

    await until(is_ready)
    unused = ("stt_engine", "stt_language", "tts_engine", "tts_language", "tts_voice")
    pipeline = await api.ws(
        "assist_pipeline/pipeline/create",
        name="Model",
        language="en",
        conversation_engine=_AGENT,
        conversation_language="en",
        **dict.fromkeys((*unused, "wake_word_entity", "wake_word_id")),
    )
    return str(pipeline["id"])


async def _first_calls(
    ha: HomeAssistant, display: SocketDisplay, pipeline_id: str, said: str
) -> str:
    """Say it, and end the conversation once the model's first call has its result."""
    run = {
        "type": "assist_pipeline/run",
        "start_stage": "intent",
        "end_stage": "intent",
        "input": {"text": said},
        "pipeline": pipeline_id,
        "device_id": display.device_id,
        "timeout": _PATIENCE_S,
    }
    calls: list[Json] = []
    words = ""
    async with (
        asyncio.timeout(_PATIENCE_S),
        ha.session.ws_connect(f"{ha.url}/api/websocket") as socket,
    ):
        await socket.receive_json()
        await socket.send_json({"type": "auth", "access_token": ha.api.tokens["access_token"]})
        await socket.receive_json()
        await socket.send_json({"id": 1, **run})
        async for message in socket:
            event = message.json().get("event", {})
            delta = (event.get("data") or {}).get("chat_log_delta", {})
            calls += delta.get("tool_calls") or []
            words += delta.get("content") or ""
            if delta.get("role") == "tool_result" or event.get("type") in ("run-end", "error"):
                break
    return json.dumps([(one["tool_name"], one["tool_args"]) for one in calls] or words)


def _is_right(request: Request, show: Json) -> bool:
    shown = json.dumps(show["document"]).lower()
    has_component = any(f'"type": "{one}"' in shown for one in request.components)
    return has_component and request.words.lower() in shown
