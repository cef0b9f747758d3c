"""Satellites, pipelines and an MCP client, set up and used as their owner would."""

from contextlib import asynccontextmanager
from dataclasses import dataclass
import json
from pathlib import Path

import httpx
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client

from script.harness import Api, until
from tests.support.fakes.scripted_model import ScriptedModel

IOT_CLASSES = {
    "local_maker": "local_push",
    "cloud_maker": "cloud_push",
    "vague_maker": "calculated",
}


def satellite_integrations():
    """The files of fake_satellite, once for each thing that a maker can say of itself."""
    sources = list(Path(__file__).with_name("fake_satellite").glob("*.py"))
    files = {}
    for domain, iot_class in IOT_CLASSES.items():
        manifest = {"domain": domain, "name": domain, "iot_class": iot_class, "version": "1.0.0"}
        manifest |= {"config_flow": True, "dependencies": ["assist_pipeline"]}
        files[f"custom_components/{domain}/manifest.json"] = json.dumps(manifest)
        files |= {f"custom_components/{domain}/{one.name}": one.read_text() for one in sources}
    return files


async def add_entry(api, domain, **fields):
    step = await (await api.config_flow(domain)).submit(**fields)
    assert step["type"] == "create_entry", step
    return step["result"]["entry_id"]


async def add_agent(api, entry_id, name, model, api_id="assist"):
    """Add a conversation agent to an Ollama entry, and return its entity id."""
    flows = "/api/config/config_entries/subentries/flow"
    flow = await api.rest("POST", flows, {"handler": [entry_id, "conversation"]})
    fields = {"name": name, "model": model, "llm_hass_api": [api_id]}
    await api.rest("POST", f"{flows}/{flow['flow_id']}", fields)

    async def agent():
        states = await api.ws("get_states")
        ready = [one["entity_id"] for one in states if one["state"] != "unavailable"]
        return next((one for one in ready if one == f"conversation.{name.lower()}"), None)

    return await until(agent)


async def expose(api, *entity_ids, exposed=True):
    await api.ws(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=entity_ids,
        should_expose=exposed,
    )


async def until_taken(api, text, taken=True):
    """Sentences follow the house after a short delay."""

    async def is_so():
        debug = await api.ws("conversation/agent/homeassistant/debug", sentences=[text])
        return ((debug["results"][0] or {}).get("source") == "trigger") == taken

    await until(is_so)


@dataclass
class Satellite:
    api: Api
    model: ScriptedModel
    device_id: str
    entity_id: str
    pipeline_id: str

    async def move_to(self, area_id):
        await self.api.ws(
            "config/device_registry/update", device_id=self.device_id, area_id=area_id
        )

    async def use(self, **changes):
        """Change the pipeline that this satellite has selected. What is not named is reset."""
        await self.api.ws(
            "assist_pipeline/pipeline/update", pipeline_id=self.pipeline_id, **pipeline(**changes)
        )

    async def wake(self):
        await self._act("wake")

    async def hear(self, text):
        """Return the spoken answer. The satellite stays `responding`."""
        answer = await self._act("hear", response=True, text=text)
        events = answer[self.entity_id]["events"]
        assert "error" not in events, events["error"]
        return events["tts-start"]["tts_input"]

    async def finish(self):
        await self._act("finish")

    async def say(self, text):
        await self.wake()
        answer = await self.hear(text)
        await self.finish()
        return answer

    async def tool(self, name, /, **arguments):
        """Speak, have the model call one tool, and return what it is told."""
        self.model.turns = [(name, arguments)]
        await self.say("Do as you like")
        return self.model.last_result

    async def show(self, document, **arguments):
        return await self.tool("show", document=json.dumps(document), **arguments)

    async def _act(self, action, response=False, **data):
        target = {"entity_id": self.entity_id}
        return await self.api.call(f"local_maker.{action}", data, target=target, response=response)


def pipeline(language="en", agent="conversation.model", stt="stt.puck", tts="tts.puck"):
    return {
        "name": "Spoken",
        "conversation_engine": agent,
        "stt_engine": stt,
        "tts_engine": tts,
        **dict.fromkeys(("tts_voice", "wake_word_entity", "wake_word_id")),
        **dict.fromkeys(
            ("language", "conversation_language", "stt_language", "tts_language"), language
        ),
    }


@dataclass
class McpClient:
    session: ClientSession
    meta: dict | None

    async def tool(self, name, /, **arguments):
        answer = await self.session.call_tool(f"justai_display__{name}", arguments, meta=self.meta)
        result = json.loads(answer.content[0].text)
        assert answer.isError == (result.get("status") == "failed"), answer
        return result

    async def show(self, document, **arguments):
        return await self.tool("show", document=json.dumps(document), **arguments)


@asynccontextmanager
async def mcp_client(api, device_id=None):
    """The official client, as the user of `api`, claiming to be a device or none."""
    headers = {"Authorization": f"Bearer {api.tokens['access_token']}"}
    async with (
        httpx.AsyncClient(headers=headers, timeout=30, trust_env=False) as http,
        streamable_http_client(f"{api.url}/api/mcp/assist", http_client=http) as (read, write, _),
        ClientSession(read, write) as session,
    ):
        await session.initialize()
        yield McpClient(session, device_id and {"io.home-assistant/device_id": device_id})
