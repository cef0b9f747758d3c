"""How soon speech sounds, and what listening costs, on a quiet Home Assistant of their own."""

import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.async_api import Page

from script.harness import INTEGRATION, Chromium, Configuration, HomeAssistant, pair_page, voice

from .cpu import cpu_percent
from .report import Row, against_limit
from .testbed import Testbed

SAMPLES = 11


async def speaking_and_listening(_: Testbed | None = None) -> list[Row]:
    engines = (voice.SCRIPTED_VOICE, voice.DEMO_VOICE)
    configuration = Configuration(
        yaml="assist_pipeline:", custom_components=(INTEGRATION, *engines)
    )
    with TemporaryDirectory() as folder:
        chatter = voice.record(Path(folder, "chatter.wav"), "what shall we have for dinner", 1)
        async with (
            HomeAssistant(configuration) as ha,
            Chromium(*voice.microphone_playing(chatter)) as browser,
        ):
            await voice.add_engines(ha.api, *engines)
            await voice.use_engines(ha.api)
            page = await voice.open_app(browser, f"{ha.url}/display/app")
            await voice.choose(page)
            satellite = await voice.satellite_of(ha.api, (await pair_page(ha, page)).device_id)
            latency = await _first_byte_to_sound_ms(ha, page, satellite)
            # The scripted engine only looks at the bytes, so this is all but the engine.
            listening = await cpu_percent(ha)
            await voice.use_engines(ha.api, wake_word="wake_word.okay_nabu")
            with_engine = await cpu_percent(ha)
            await page.close()
            idle = await cpu_percent(ha)
    return [
        against_limit("First speech byte to sound", "ms", latency, limit=100),
        against_limit("Core used by a listening display", "%", listening - idle, limit=2),
        Row("The same with microWakeWord", "%", None, with_engine - idle),
    ]


async def _first_byte_to_sound_ms(ha: HomeAssistant, page: Page, satellite: str) -> float:
    """From the engine's first byte, so with Home Assistant's share, to the end of Web Audio."""
    spoken = await ha.api.subscribe("scripted_speech")
    delays = []
    for index in range(SAMPLES):
        await page.evaluate("played.onsets.length = 0")
        data = {"entity_id": satellite, "message": f"Sample {index}", "preannounce": False}
        await ha.api.call("assist_satellite.announce", data, response=False)
        delays.append(await page.evaluate("played.onsets[0]") - spoken[-1]["data"]["time"])
        await asyncio.sleep(0.2)
    return float(median(delays)) * 1000
