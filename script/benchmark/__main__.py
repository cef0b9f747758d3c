"""Measure the display beside Home Assistant's own dashboard, and print a table."""

import argparse
import asyncio
import os
import platform
import sys

from . import fan_out, latency, loading, resources
from .report import Row, as_table
from .stage import Stage, set_stage

# A measure is an async function from the stage to rows of the table.
MEASURES = {
    "load": loading.cold_load,
    "bytes": loading.bytes_loaded,
    "latency": latency.action_to_painted,
    "idle": resources.idle,
    "growth": resources.growth,
    "fan-out": fan_out.fan_out,
}


async def describe(stage: Stage) -> str:
    version = (await stage.ha.api.ws("get_config"))["version"]
    return (
        f"Home Assistant {version}, Chromium {stage.browser.version}, "
        f"{os.process_cpu_count()} cores ({platform.machine()})"
    )


async def run(names: list[str]) -> list[Row]:
    rows = []
    async with set_stage() as stage:
        for name in names:
            print(f"Measuring {name}…", file=sys.stderr)
            rows += await MEASURES[name](stage)
        print(f"\n{await describe(stage)}\n\n{as_table(rows)}")
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(prog="script/bench", description=__doc__)
    parser.add_argument("measures", nargs="*", choices=MEASURES, help="default: all")
    rows = asyncio.run(run(parser.parse_args().measures or list(MEASURES)))
    return 1 if any(row.is_missed for row in rows) else 0


if __name__ == "__main__":
    sys.exit(main())
