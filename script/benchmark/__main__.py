"""Measure the display beside Home Assistant's own dashboard, and print a table."""

import argparse
import asyncio
import os
from pathlib import Path
import platform
import sys

from . import (
    away,
    fan_out,
    latency,
    limits,
    loading,
    promptness,
    resources,
    room,
    satellites,
    sentences,
    small_model,
    touching,
    video,
    voice,
    wake_word,
)
from .browser_mod import beside_browser_mod
from .device import CPU_SLOWDOWN
from .report import Row, as_table
from .testbed import Testbed, set_up_testbed

# A measure is an async function from the testbed to rows of the table.
MEASURES = {
    "load": loading.cold_load,
    "bytes": loading.bytes_loaded,
    "room": room.room_screen,
    "latency": latency.action_to_painted,
    "interfaces": latency.other_interfaces,
    "touch": touching.tab_tap_and_drag,
    "limits": limits.on_the_server,
    "large": limits.in_the_browser,
    "sentences": sentences.with_a_thousand_names,
    "camera": promptness.first_picture,
    "video": video.first_frame,
    "away": away.offline_displays,
    "unshown": promptness.unshown_changes,
    "idle": resources.idle,
    "growth": resources.growth,
    "fan-out": fan_out.fan_out,
    "voice": voice.speaking_and_listening,
    "wake-word": wake_word.waking_and_calling,
    "satellites": satellites.ten_satellites,
    "restart": promptness.after_a_restart,
}


async def describe(testbed: Testbed) -> str:
    version = (await testbed.ha.api.ws("get_config"))["version"]
    return (
        f"Home Assistant {version}, "
        f"Chromium {testbed.browser.version} slowed {CPU_SLOWDOWN:g} times, "
        f"{os.process_cpu_count()} cores ({platform.machine()})"
    )


async def run(names: list[str], browser_mod: Path | None) -> list[Row]:
    rows = []
    async with set_up_testbed() as testbed:
        for name in names:
            print(f"Measuring {name}…", file=sys.stderr)
            rows += await MEASURES[name](testbed)
        description = await describe(testbed)
    if browser_mod:
        print("Measuring Browser Mod…", file=sys.stderr)
        rows += await beside_browser_mod(browser_mod)
    print(f"\n{description}\n\n{as_table(rows)}")
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(prog="script/bench", description=__doc__)
    parser.add_argument("measures", nargs="*", choices=MEASURES, help="default: all")
    parser.add_argument("--browser-mod", type=Path, metavar="PATH", help="a copy to run beside us")
    parser.add_argument("--model", help="measure only this language model, which Ollama must have")
    parser.add_argument("--ollama", default="http://127.0.0.1:11434", metavar="URL")
    arguments = parser.parse_args()
    if arguments.model:
        rows = asyncio.run(small_model.first_tries(arguments.ollama, arguments.model))
        print(f"\n{as_table(rows)}")
    else:
        rows = asyncio.run(run(arguments.measures or list(MEASURES), arguments.browser_mod))
    return 1 if any(row.is_missed for row in rows) else 0


if __name__ == "__main__":
    sys.exit(main())
