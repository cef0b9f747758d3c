"""Ten displays that all listen and all film."""

import asyncio
from itertools import count
import random

from script.harness import INTEGRATION, Configuration, HomeAssistant, SocketDisplay, voice

from .cpu import cpu_percent
from .report import Row, against_limit
from .testbed import Testbed

SATELLITES = 10
CAPABILITIES = ("display.text", "audio.input", "audio.output", "video.input")
FRAME_S = 0.02
FRAMES_AT_ONCE = 3  # As the device app sends them.
FRAMES_PER_PICTURE = 25

_NOISE = random.Random(0).randbytes(60_000)  # noqa: S311
_AUDIO = b"\x01" + _NOISE[:640]
_PICTURE = b"\x02\xff\xd8\xff" + _NOISE


async def ten_satellites(_: Testbed) -> list[Row]:
    components = (INTEGRATION, voice.SCRIPTED_VOICE)
    async with HomeAssistant(Configuration(custom_components=components)) as ha:
        await voice.add_engines(ha.api, voice.SCRIPTED_VOICE)
        await voice.use_engines(ha.api)
        idle = await cpu_percent(ha)
        async with asyncio.TaskGroup() as group:
            streams = []
            for number in range(SATELLITES):
                display = await SocketDisplay.paired(
                    ha,
                    f"Satellite {number}",
                    capabilities=CAPABILITIES,
                    more_extensions=["microphone", "play"],
                )
                while not (await display.receive("microphone"))["streaming"]:
                    pass
                streams.append(group.create_task(_stream(display)))
            busy = await cpu_percent(ha)
            for stream in streams:
                stream.cancel()
    each = (busy - idle) / SATELLITES
    return [against_limit("Core for each of 10 satellites with cameras", "%", each, limit=2)]


async def _stream(display: SocketDisplay) -> None:
    loop = asyncio.get_running_loop()
    began = loop.time()
    for frame in count():
        await display.socket.send_bytes(_AUDIO)
        if frame % FRAMES_PER_PICTURE == 0:
            await display.socket.send_bytes(_PICTURE)
        if frame % FRAMES_AT_ONCE == 0:
            await asyncio.sleep(began + (frame + FRAMES_AT_ONCE) * FRAME_S - loop.time())
