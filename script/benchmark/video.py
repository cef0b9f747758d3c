"""How soon a video has its first frame, by each way that leads to one."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median
import subprocess
import time

from .device import switch_on
from .report import Row
from .testbed import Testbed

SAMPLES = 9
REPEATS = {"10 s": 1, "an hour": 360}


def _make_films(folder: Path) -> None:
    """The index stands at the end, so a browser has to ask for ranges."""
    ffmpeg, part = ("ffmpeg", "-v", "error", "-y"), folder / "part.mp4"
    source = ("-f", "lavfi", "-i", "testsrc=1280x720:25:duration=10", "-pix_fmt", "yuv420p")
    subprocess.run([*ffmpeg, *source, "-preset", "ultrafast", part], check=True)
    for count in REPEATS.values():
        looped = ("-stream_loop", str(count - 1), "-i", str(part), "-c", "copy")
        subprocess.run([*ffmpeg, *looped, folder / f"{count}.mp4"], check=True)


async def first_frame(testbed: Testbed) -> list[Row]:
    api, target = testbed.ha.api, testbed.ours.target
    await asyncio.to_thread(_make_films, testbed.ha.config_dir / "media")

    async def as_component(url: str) -> None:
        data = {"document": {"type": "video", "url": url}}
        assert (await api.call("display.show", data, target=target))["status"] == "displayed"

    async def on_the_speaker(url: str) -> None:
        data = {"media_content_id": url, "media_content_type": "video"}
        await api.call("media_player.play_media", data, target=target, response=False)

    async def time_ms(play: Callable[[], Awaitable[None]]) -> float:
        await api.call("display.close", target=target, response=False)
        await asyncio.sleep(0.5)
        started = time.perf_counter()
        await play()
        return (time.perf_counter() - started) * 1000

    rows = []
    async with switch_on(testbed.browser, testbed.ours) as device:
        await device.settle()
        # A browser plays sound only once it has been touched.
        await device.session.send("Input.synthesizeTapGesture", {"x": 600, "y": 100})
        for length, count in REPEATS.items():
            url = f"media-source://media_source/local/{count}.mp4"
            for name, way in (("a video", as_component), ("a film", on_the_speaker)):
                times = [await time_ms(partial(way, url)) for _ in range(SAMPLES)]
                rows.append(Row(f"First frame: {name} of {length}", "ms", None, median(times)))
        await api.call("display.close", target=target, response=False)
    return rows
