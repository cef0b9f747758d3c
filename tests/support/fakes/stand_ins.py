"""A socket, a clock and content that a test can hold in its hand."""

import asyncio
from contextlib import contextmanager
from unittest.mock import AsyncMock, Mock

import orjson

from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.displays.connection import Connection, Peer
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import validate
from custom_components.justai_display.web.basic_client import client_for
from custom_components.justai_display.web.dispatch import Dispatcher
from script.harness.socket_display import EXTENSIONS

LOCAL = Peer("192.168.1.2", is_local=True)


class Wire:
    """The client's end of a connection."""

    def __init__(self, peer=LOCAL, **hello):
        self.messages = []
        self.close_code = None
        self.connection = Connection(self, peer)
        ours = {"capabilities": ["display.text"], "extensions": EXTENSIONS, "visible": True}
        hass = Mock(loop=asyncio.get_running_loop())
        self.client = client_for(hass, self.connection, ours | {"language": "en"} | hello, Mock())
        self._writer = asyncio.get_running_loop().create_task(self.connection.write())

    async def send(self, data, *, binary):
        self.messages.append({"type": "binary", "data": data} if binary else orjson.loads(data))

    async def close(self, code):
        self.close_code = code

    def abort(self):
        self._writer.cancel()

    def connect_to(self, display):
        display.connect(self.client, "build", {})
        admission = Mock(display_of=lambda _: display)
        timekeepers = Mock(of=lambda _: Mock(async_obey=AsyncMock()))
        voice = Mock(timekeepers=timekeepers)
        self._dispatcher = Dispatcher(Mock(), admission, Mock(), Mock(), voice, self.client)

    def say(self, message):
        """Its handlers do not wait, so the task ends at once."""
        dispatching = self._dispatcher.async_dispatch(message)
        asyncio.Task(dispatching, loop=asyncio.get_running_loop(), eager_start=True).result()

    def of_type(self, kind):
        return [message for message in self.messages if message["type"] == kind]


class Words:
    """Content that is one line of text."""

    def __init__(self, text):
        self.text = text
        self.document = validate({"type": "text", "text": text}, ValidationRules(CATALOG))
        self.media = {}
        self.watchers = []

    def nodes(self, _language):
        return self.text

    def offers(self, action, value):
        return any(part.can_send(action, value) for part in self.document.parts.values())

    def watch(self, listener):
        self.watchers.append(listener)
        return lambda: self.watchers.remove(listener)


class SteppedLoop(asyncio.SelectorEventLoop):
    """An event loop whose time passes only when it is told to."""

    now = 0.0

    def time(self):
        return self.now

    def do(self, step=lambda: None):
        """Run a function inside the loop, and everything that follows from it."""

        async def run():
            result = step()
            for _ in range(6):
                await asyncio.sleep(0)
            return result

        return self.run_until_complete(run())

    def pass_time(self, seconds):
        self.now += seconds
        self.do()

    def dispose(self):
        for task in asyncio.all_tasks(self):
            task.cancel()
        self.do()
        self.close()


@contextmanager
def stepped_loop():
    loop = SteppedLoop()
    try:
        yield loop
    finally:
        loop.dispose()


def fields_by_key(document):
    """All that a display would be sent of a document, as JSON would give it back."""
    parts = document.parts.items()
    return orjson.loads(orjson.dumps({key: [one.type, one.id, one.fields] for key, one in parts}))
