"""What the displays say of the satellites in their room."""

import asyncio

from playwright.async_api import expect
import pytest

from script.harness import until
from tests.support.observing import caught_up, expect_text
from tests.support.showing import show_message

pytestmark = pytest.mark.slow


async def told(display, **expected):
    def is_latest():
        return any(expected.items() <= one.items() for one in display.received("indicator")[-1:])

    await until(is_latest)


async def test_a_browser_shows_each_stage(api, satellite, model, browser_display, tmp_path):
    kitchen = await browser_display("Fridge", "kitchen")
    page = kitchen.page
    await satellite.wake()
    await expect_text(page, "ListeningLocal", ".indicator")
    await page.screenshot(path=tmp_path / "listening.png")

    await show_message(api, kitchen, "Dinner is ready")
    model.may_answer.clear()
    answer = asyncio.create_task(satellite.hear("Good morning"))
    await expect_text(page, "ThinkingLocal", ".indicator")
    model.may_answer.set()
    await answer
    await expect_text(page, "SpeakingLocal", ".indicator")
    await satellite.finish()
    await expect(page.locator(".indicator")).to_have_count(0)

    for engine, text in (("stt.vague", "Listening"), ("stt.cloudy", "ListeningCloud")):
        await satellite.use(stt=engine)
        await satellite.wake()
        await expect_text(page, text, ".indicator")
        await expect(page.locator(".indicator")).to_be_in_viewport(ratio=1)
        await page.screenshot(path=tmp_path / f"{engine}.png")
        await satellite.finish()


@pytest.mark.parametrize(
    ("engines", "cloud"),
    [
        ({}, False),
        ({"agent": "conversation.home_assistant"}, False),
        ({"stt": "stt.cloudy"}, True),
        ({"tts": "tts.cloudy", "stt": "stt.vague"}, True),
        ({"tts": "tts.vague"}, None),
        ({"agent": "conversation.relayed"}, True),
    ],
)
async def test_a_basic_client_learns_of_the_cloud(satellite, fridge, engines, cloud):
    await satellite.use(**engines)

    await satellite.wake()
    await told(fridge, listening=True, cloud=cloud)

    await satellite.finish()
    await told(fridge, listening=False)


async def test_an_admin_can_correct_it(satellite, fridge, settings):
    await satellite.use(stt="stt.vague")
    await satellite.wake()
    await told(fridge, listening=True, cloud=None)

    await settings(fridge, local_engines=["stt.vague"])
    await told(fridge, listening=True, cloud=False)

    await settings(fridge, local_engines=["stt.vague"], cloud_engines=["conversation.model"])
    await told(fridge, listening=True, cloud=True)


async def test_it_follows_changes_of_area(api, satellite, fridge, socket_display):
    tv, stray = await socket_display("TV", "living_room"), await socket_display("Stray")
    await satellite.wake()
    await told(fridge, listening=True)
    await caught_up(tv)
    assert tv.received("indicator") == []

    await satellite.move_to("living_room")
    await told(tv, listening=True)
    await told(fridge, listening=False)

    await api.ws("config/device_registry/update", device_id=fridge.device_id, area_id="living_room")
    await told(fridge, listening=True)

    await satellite.move_to(None)
    await told(tv, listening=False)
    await caught_up(stray)
    assert stray.received("indicator") == []


async def test_a_display_that_connects_meanwhile_is_told(satellite, fridge, open_socket):
    await fridge.close()
    await satellite.wake()

    again = await open_socket()
    await again.hello(token=fridge.token)

    await told(again, listening=True, cloud=False)
