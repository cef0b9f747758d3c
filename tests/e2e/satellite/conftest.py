"""The demo house with speech engines, a wrong internal_url, and browsers that have devices."""

from contextlib import AsyncExitStack

import pytest

from script.harness import INTEGRATION, Chromium, Configuration, HomeAssistant, voice
from script.harness.baseline import Baseline
from script.harness.socket_display import SCREEN_CAPABILITIES
from tests.e2e.conftest import SharedHomeAssistant
from tests.support.clients import EXTENSIONS, VOICE, Client, tone_file
from tests.support.fakes.house import FAKE_DEVICES

ENGINES = (
    voice.SCRIPTED_VOICE,
    voice.DEMO_VOICE,
    FAKE_DEVICES.with_name("fake_recognisers"),
)


@pytest.fixture(scope="session")
async def shared_ha():
    configuration = Configuration(
        yaml="assist_pipeline:\nfake_devices:\nimage_processing:\n  - platform: fake_recognisers",
        files={
            "media/short.wav": tone_file(1000, 0.5),
            "media/long.wav": tone_file(1000, 60),
            "media/garbage.mp3": b"not a sound" * 100,
            "www/short.wav": tone_file(1000, 0.5),
        },
        custom_components=(INTEGRATION, FAKE_DEVICES, *ENGINES),
    )
    async with HomeAssistant(configuration) as ha:
        # No sound may depend on it, so every test here runs with a wrong one.
        await ha.api.ws("config/core/update", internal_url="http://wrong.invalid:8123")
        await voice.add_engines(ha.api, *ENGINES)
        yield SharedHomeAssistant(ha, await Baseline.take(ha.api))


@pytest.fixture
async def api(ha):
    await voice.use_engines(ha.api)
    return ha.api


@pytest.fixture(scope="session")
async def shared_browser():
    async with Chromium(
        voice.FAKE_DEVICES, "--autoplay-policy=document-user-activation-required"
    ) as browser:
        yield browser


@pytest.fixture
async def client(ha, api):
    """`await client(name, area_id, capabilities, extensions)` pairs a socket that has devices."""
    async with AsyncExitStack() as cleanup:

        async def pair(name="Tablet", area_id="kitchen", devices=VOICE, extensions=EXTENSIONS):
            paired = Client(ha, extensions)
            cleanup.push_async_callback(paired.close)
            await paired.connect((*SCREEN_CAPABILITIES, *devices))
            await paired.pair(name, area_id)
            return paired

        yield pair
