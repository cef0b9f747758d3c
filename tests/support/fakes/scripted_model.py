"""An Ollama server on loopback whose model says what a test tells it to."""

import asyncio
from contextlib import asynccontextmanager
import json

from aiohttp import web
from aiohttp.test_utils import TestServer

FALLBACK = "The model answered."


class ScriptedModel:
    def __init__(self):
        self.url = None
        self.reset()

    def reset(self):
        self.requests = []
        self.turns = []
        """Each is a text, a tool's name with its arguments, several of those, or a function."""
        self.may_answer = asyncio.Event()
        self.may_answer.set()

    @property
    def last_result(self):
        """What the last tool returned, as the model read it."""
        message = self.requests[-1]["messages"][-1]
        assert message["role"] == "tool", message
        content = json.loads(message["content"])
        return content.get("data", content)

    @asynccontextmanager
    async def serving(self):
        app = web.Application(client_max_size=2**24)
        app.add_routes([web.get("/api/tags", self._models), web.post("/api/chat", self._chat)])
        async with TestServer(app, host="127.0.0.1") as server:
            self.url = f"http://127.0.0.1:{server.port}"
            yield self

    async def _models(self, _request):
        return web.json_response({"models": [{"model": "scripted"}, {"model": "scripted:cloud"}]})

    async def _chat(self, request):
        self.requests.append(await request.json())
        await self.may_answer.wait()
        turn = self.turns.pop(0) if self.turns else FALLBACK
        turn = turn(self.last_result) if callable(turn) else turn
        message = {"role": "assistant", "content": turn}
        if not isinstance(turn, str):
            calls = [
                {"function": {"name": f"justai_display__{name}", "arguments": arguments}}
                for name, arguments in (turn if isinstance(turn, list) else [turn])
            ]
            message |= {"content": "", "tool_calls": calls}
        return web.json_response({"model": "scripted", "message": message, "done": True})
