"""script/tour, against the demo house."""

import asyncio
from subprocess import PIPE
import sys

from custom_components.justai_display.components.registry import CATALOG
from script.harness import ROOT
from tests.support.using import choose

OTHER_STOPS = ("room", "dashboard", "doorbell")


async def test_the_tour_shows_everything_without_a_warning(ha, browser_display):
    display = await browser_display("Fridge")
    await choose(ha.api, display, guard={"pin": "2580"})

    command = (sys.executable, "-m", "script.tour", f"--port={ha.port}", "--seconds=0")
    tour = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdout=PIPE)
    output, _ = await tour.communicate()

    lines = [line.split(maxsplit=1) for line in output.decode().splitlines()]
    assert lines == [[name, "Fridge: displayed"] for name in (*CATALOG, *OTHER_STOPS)]
    assert tour.returncode == 0
    await display.page.locator(".presentation").wait_for(state="detached")
