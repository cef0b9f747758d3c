"""A socket, a clock and content that a test can hold in its hand."""

import asyncio
from contextlib import contextmanager

import orjson

from custom_components.justai_display.displays.connection import Connection, Peer
from custom_components.justai_display.document.validation import Dialect, validate

LOCAL = Peer("192.168.1.2", is_local=True)


class Wire:
    """The client's end of a connection."""

    def __init__(self, peer=LOCAL, **hello):
        self.messages = []
        self.close_code = None
        self.connection = Connection(self, peer)
        self.connection.introduce(
            {"user_agent": "", "capabilities": frozenset({"display.text"}), "extensions": ["patch"]}
            | hello
        )
        self._writer = asyncio.get_running_loop().create_task(self.connection.write())

    async def send(self, data, *, binary):
        self.messages.append({"type": "binary", "data": data} if binary else orjson.loads(data))

    async def close(self, code):
        self.close_code = code

    def abort(self):
        self._writer.cancel()

    def of_type(self, kind):
        return [message for message in self.messages if message["type"] == kind]


class Words:
    """Content that is one line of text."""

    def __init__(self, text):
        self.text = text
        self.document = validate({"type": "text", "text": text}, Dialect())
        self.media = {}
        self.watchers = []

    def nodes(self):
        return self.text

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
