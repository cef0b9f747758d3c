"""The satellite with Home Assistant's Wyoming integration, which Piper and openWakeWord use."""

from datetime import datetime
from itertools import pairwise
import re

import pytest

from script.harness import until, voice
from tests.support.fakes.voice_house import add_entry
from tests.support.fakes.wyoming_server import WyomingServer

SERVER_IS_DOWN = "Error processing audio stream"


@pytest.fixture
async def server(api):
    server = WyomingServer()
    await server.start()
    await add_entry(api, "wyoming", host="127.0.0.1", port=server.port)
    await voice.use_engines(api, wake_word="wake_word.waker", tts="tts.speaker")
    yield server
    await voice.use_engines(api)
    server.stop()


async def test_the_first_answer_after_a_quiet_while_is_streamed(api, server, client):
    tablet = await client()
    await until(lambda: tablet.latest("microphone").get("streaming"))
    await tablet.wake()
    await api.call("fake_devices.forget_speech", response=False)

    await tablet.say("story")

    await until(lambda: tablet.pcm)
    await api.remove_entry(tablet.entry_id)


@pytest.mark.allow_problems(SERVER_IS_DOWN)
@pytest.mark.slow
async def test_a_wake_word_server_that_is_down_is_asked_less_and_less(ha, server, client):
    server.stop()
    log_start = len(ha.log)
    tablet = await client()

    def times_of_tries():
        found = re.findall(
            rf"^(\S+ \S+) ERROR .*{SERVER_IS_DOWN}", ha.log[log_start:], re.MULTILINE
        )
        return [datetime.fromisoformat(one).timestamp() for one in found]

    await until(lambda: any(b - a > 3.9 for a, b in pairwise(times_of_tries())), timeout=30)
    assert len(times_of_tries()) <= 6
    await server.start()
    await tablet.converse("hello")
    await ha.api.remove_entry(tablet.entry_id)
