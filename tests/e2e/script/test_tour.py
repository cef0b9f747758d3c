"""script/tour, against the demo house."""

import asyncio
from subprocess import PIPE
import sys

import pytest

from custom_components.justai_display.components.registry import CATALOG
from script.harness import ROOT


@pytest.mark.slow
async def test_the_tour_shows_everything_without_a_warning(ha, browser_display):
    display = await browser_display("Fridge")

    command = (sys.executable, "-m", "script.tour", f"--port={ha.port}", "--seconds=0")
    tour = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdout=PIPE)
    output, _ = await tour.communicate()

    lines = [line.split(maxsplit=1) for line in output.decode().splitlines()]
    assert lines == [[name, "Fridge: displayed"] for name in (*CATALOG, "dashboard", "doorbell")]
    assert tour.returncode == 0
    await display.page.locator(".presentation").wait_for(state="detached")
