"""One Home Assistant, one page behind a cable that can fail, and one satellite."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from script.harness import (
    INTEGRATION,
    BrowserDisplay,
    Chromium,
    Configuration,
    HomeAssistant,
    pair_page,
    until,
    voice,
)
from script.harness.cable import Cable
from script.harness.devtools import DevTools

from . import media
from .ledger import Ledger
from .satellite import Satellite

OBSERVER = Path(__file__).with_name("observer.js")
PROBE = Path(__file__).with_name("soak_probe")
YAML = "assist_pipeline:\nsoak_probe:\ncamera:\n  - platform: soak_probe"
RETURN_WITHIN_S = 45


@dataclass(frozen=True)
class Rig:
    ha: HomeAssistant
    browser: Chromium
    cable: Cable
    wall: BrowserDisplay
    devtools: DevTools
    satellite: Satellite
    ledger: Ledger

    async def audit(self) -> None:
        self.ledger.audit(await self.devtools.evaluate("takeSightings()"))

    async def wait_for_wall(self, *, connected: bool) -> None:
        async def is_so() -> bool:
            listed = await self.ha.api.call("display.list")
            there = {one["device_id"] for one in listed["displays"] if one["connected"]}
            return (self.wall.device_id in there) == connected

        await until(is_so, RETURN_WITHIN_S)


@asynccontextmanager
async def set_up_rig() -> AsyncIterator[Rig]:
    configuration = Configuration(
        yaml=YAML,
        files=await asyncio.to_thread(media.config_files),
        custom_components=(INTEGRATION, voice.SCRIPTED_VOICE, PROBE),
    )
    async with HomeAssistant(configuration) as ha, Cable(ha) as cable, Chromium() as browser:
        await voice.add_engines(ha.api, voice.SCRIPTED_VOICE)
        await voice.use_engines(ha.api)
        satellite = Satellite(ha)
        await satellite.pair()
        page = await browser.new_page()
        await page.goto(f"{cable.url}/display")
        wall = await pair_page(ha, page, "Wall", "kitchen")
        devtools = await DevTools.attach(page)
        rig = Rig(ha, browser, cable, wall, devtools, satellite, Ledger(ha, wall.target))
        # Added once, so a reload of the page, which would hide a leak, fails the next audit.
        await devtools.evaluate(OBSERVER.read_text())
        try:
            yield rig
        finally:
            await satellite.disconnect()
