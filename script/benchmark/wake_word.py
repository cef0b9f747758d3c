"""What a display costs while it waits for its wake word, and how soon it or a call is heard."""

import asyncio
from pathlib import Path
from statistics import median

import numpy as np
from playwright.async_api import Page

from script.harness import (
    INTEGRATION,
    Chromium,
    Configuration,
    HomeAssistant,
    pair_page,
    until,
    voice,
)
from script.harness.chromium import BrowserDisplay
from script.harness.wake_word import RATE, model_files, okay_nabu

from .cpu import MEASURED_S, SETTLE_S, cpu_percent, percent_of
from .report import Row, against_limit
from .testbed import Testbed

SAMPLES = 11
_BEEP = (np.sin(np.arange(RATE // 10) / 3) * 16_000).astype("<i2").tobytes()
_WATCH_THE_SOCKET = """
window.traffic = { audio: 0, reported: 0, granted: 0 };
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      if (data.includes?.('"woken":true')) traffic.granted = performance.now();
    });
  }
  send(data) {
    if (typeof data !== "string") traffic.audio += data.byteLength;
    else if (data.includes('"woken"')) traffic.reported = performance.now();
    super.send(data);
  }
};
"""


async def waking_and_calling(_: Testbed | None = None) -> list[Row]:
    configuration = Configuration(
        yaml="assist_pipeline:",
        files=model_files("okay_nabu"),
        custom_components=(INTEGRATION, voice.SCRIPTED_VOICE),
    )
    async with HomeAssistant(configuration) as ha, Chromium(voice.FAKE_DEVICES) as browser:
        await voice.add_engines(ha.api, voice.SCRIPTED_VOICE)
        await voice.use_engines(ha.api, tts=None)
        idle = await cpu_percent(ha)
        hall = await _start(ha, browser, "hall", is_tapped=False)
        rows = await _waiting(ha, browser, hall.page, idle)
        alone = await _word_to_turn_ms(hall.page)
        kitchen = await _start(ha, browser, "kitchen", is_tapped=True)
        contested = await _word_to_turn_ms(hall.page)
        await (await ha.api.options_flow(kitchen.entry_id)).submit(accept_other_rooms=True)
        call = await _microphone_to_speaker_ms(hall.page, kitchen.page)
    return [
        *rows,
        Row("Wake word to its turn, alone", "ms", None, alone),
        against_limit("The same, waiting for another display", "ms", contested, limit=300),
        against_limit("A call, from microphone to speaker", "ms", call, limit=250),
    ]


async def _start(
    ha: HomeAssistant, browser: Chromium, area_id: str, *, is_tapped: bool
) -> BrowserDisplay:
    page = await browser.new_page()
    # The tap on the speaker works on the main thread, so the page that is measured has none.
    for script in [voice.SPOKEN_MICROPHONE, *([voice.SOUND_TAP] if is_tapped else [])]:
        await page.add_init_script(path=script)
    await page.add_init_script(_WATCH_THE_SOCKET)
    await page.goto(f"{ha.url}/display/app")
    await voice.choose(page)
    display = await pair_page(ha, page, area_id, area_id)
    await voice.satellite_of(ha.api, display.device_id)
    return display


async def _waiting(ha: HomeAssistant, browser: Chromium, page: Page, idle: float) -> list[Row]:
    noise = np.random.default_rng(0).normal(0, 500, RATE * (SETTLE_S + MEASURED_S + 2))
    await voice.say(page, noise.astype("<i2").tobytes())
    worker = _worker_thread(await browser.process_ids())
    main_thread = worker.with_name(worker.parent.parent.name)
    server, in_worker, in_page = await asyncio.gather(
        cpu_percent(ha), percent_of(worker), percent_of(main_thread)
    )
    return [
        against_limit(
            "Audio sent while waiting", "B", await page.evaluate("traffic.audio"), limit=0
        ),
        Row("Home Assistant's core for that display", "%", None, round(max(server - idle, 0), 2)),
        against_limit("Core used by the wake word's worker", "%", in_worker, limit=2),
        Row("The page's main thread meanwhile", "%", None, in_page),
    ]


def _worker_thread(process_ids: list[int]) -> Path:
    threads = [one for pid in process_ids for one in Path(f"/proc/{pid}/task").iterdir()]
    [worker] = [one for one in threads if (one / "comm").read_text().startswith("DedicatedWorker")]
    return worker


async def _word_to_turn_ms(page: Page) -> float:
    word, delays = await asyncio.to_thread(okay_nabu), []
    for _ in range(SAMPLES):
        await page.evaluate("traffic.granted = 0")
        await voice.say(page, word)
        await until(lambda: page.evaluate("traffic.granted"))
        delays.append(await page.evaluate("traffic.granted - traffic.reported"))
        await page.locator(".talk.active").click()
    return float(median(delays))


async def _microphone_to_speaker_ms(caller: Page, called: Page) -> float:
    for page, name in ((caller, "Call a room"), (caller, "Kitchen"), (called, "Answer")):
        await page.get_by_role("button", name=name, exact=True).click()
    await asyncio.sleep(2)
    delays = []
    for _ in range(SAMPLES):
        await called.evaluate("played.onsets.length = 0")
        began = await voice.say(caller, _BEEP)
        await asyncio.sleep(0.7)
        delays.append(await called.evaluate("played.onsets[0]") - began)
    return float(median(delays)) * 1000
