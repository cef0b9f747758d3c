"""Speech engines for Home Assistant, and a browser that hears a recording and is listened to."""

from base64 import b64encode
from pathlib import Path
import re
import subprocess
from typing import Any
import wave

from playwright.async_api import Page

from .api import Api
from .chromium import Chromium
from .project import ROOT
from .waiting import until

DEMO_VOICE = Path(__file__).with_name("demo_voice")
SCRIPTED_VOICE = ROOT / "tests/support/fakes/scripted_voice"
SOUND_TAP = Path(__file__).with_name("sound_tap.js")
SPOKEN_MICROPHONE = Path(__file__).with_name("spoken_microphone.js")
FAKE_DEVICES = "--use-fake-device-for-media-stream"

_ESPEAK_RATE = 22_050


async def add_engines(api: Api, *folders: Path) -> None:
    for folder in folders:
        entry = (await api.config_flow(folder.name)).step["result"]
        assert entry["state"] == "loaded", entry


async def use_engines(
    api: Api,
    *,
    wake_word: str | None = "wake_word.scripted",
    stt: str | None = "stt.scripted",
    agent: str = "conversation.scripted",
    tts: str | None = "tts.scripted",
) -> None:
    """Make these the engines of the preferred pipeline."""
    await api.ws(
        "assist_pipeline/pipeline/update",
        pipeline_id=(await api.ws("assist_pipeline/pipeline/list"))["preferred_pipeline"],
        name="Home Assistant",
        wake_word_entity=wake_word,
        stt_engine=stt,
        conversation_engine=agent,
        tts_engine=tts,
        **dict.fromkeys(("tts_voice", "wake_word_id")),
        **dict.fromkeys(
            ("language", "conversation_language", "stt_language", "tts_language"), "en"
        ),
    )


def record(file: Path, *parts: str | float) -> Path:
    """Write a WAV of texts spoken by espeak-ng, and of seconds of silence."""
    with wave.open(str(file), "wb") as recording:
        recording.setparams((1, 2, _ESPEAK_RATE, 0, "NONE", ""))
        for part in parts:
            if isinstance(part, str):
                command = ["espeak-ng", "-v", "en-us", "-s", "150", "--stdout", part]
                recording.writeframes(subprocess.check_output(command)[44:])
            else:
                recording.writeframes(bytes(2 * round(part * _ESPEAK_RATE)))
    return file


def microphone_playing(recording: Path) -> tuple[str, str]:
    """Chromium's arguments for a microphone that hears this, over and over."""
    return FAKE_DEVICES, f"--use-file-for-fake-audio-capture={recording}"


async def open_app(browser: Chromium, url: str, **page_options: Any) -> Page:
    """The device app's start screen, with microphone and camera allowed."""
    page = await browser.new_page(**{"permissions": ["microphone", "camera"], **page_options})
    await page.add_init_script(path=SOUND_TAP)
    await page.goto(url)
    return page


async def open_app_to_speak_to(browser: Chromium, url: str, **page_options: Any) -> Page:
    """The same, with a microphone that hears only what is given to `say`."""
    page = await open_app(browser, "about:blank", **page_options)
    await page.add_init_script(path=SPOKEN_MICROPHONE)
    await page.goto(url)
    return page


async def say(page: Page, pcm: bytes, at: float = 0) -> float:
    """Return when it begins, in seconds since 1970: `at`, or else now."""
    return float(await page.evaluate("(given) => say(...given)", [b64encode(pcm).decode(), at]))


async def choose(page: Page, **choices: str) -> None:
    """On the start screen, press such as `camera="Front"`, and then Start."""
    for setting, option in choices.items():
        group = page.get_by_role("group", name=setting.capitalize(), exact=True)
        await group.get_by_role("button", name=option, exact=True).click()
    await page.get_by_role("button", name=re.compile("^(Start|Done)$")).click()


async def satellite_of(api: Api, device_id: str) -> str:
    """Wait until a display's satellite is idle, and return its entity id."""

    async def find() -> str | None:
        states = {one["entity_id"]: one["state"] for one in await api.ws("get_states")}
        ids = (one["entity_id"] for one in await api.entities_of(device_id))
        idle = (one for one in ids if states.get(one) == "idle")
        return next((one for one in idle if one.startswith("assist_satellite.")), None)

    return await until(find)
