"""When the other end falls behind, old audio gives way to new."""

import asyncio
from unittest.mock import AsyncMock, Mock

from custom_components.justai_display.displays.connection import Connection, Peer
from custom_components.justai_display.displays.senses import Microphone

FRAMES = [index.to_bytes(2) * 320 for index in range(500)]


async def test_a_slow_pipeline_hears_the_last_two_seconds():
    microphone = Microphone(Mock(), Mock())
    microphone.mute(muted=False)
    microphone.open()
    for frame in FRAMES:
        microphone.hear(frame)

    assert [await microphone.read() for _ in range(100)] == FRAMES[-100:]


async def test_a_slow_link_gets_the_last_second_and_every_message():
    socket = AsyncMock()
    connection = Connection(socket, Peer("", is_local=True))
    connection.send({"type": "pong"})
    for frame in FRAMES:
        connection.send_audio(frame)

    writing = asyncio.create_task(connection.write())
    await asyncio.sleep(0)
    writing.cancel()

    sent = [call.args[0] for call in socket.send.await_args_list]
    assert sent == [b'{"type":"pong"}', *FRAMES[-50:]]
