"""Content that lies small over the rest."""

import asyncio

from playwright.async_api import expect
import pytest

from script.harness import until
from script.tour import DASHBOARD, DOORBELL
from tests.support.laying_out import SIZES
from tests.support.observing import stack_of, takes_presses
from tests.support.ringing import press
from tests.support.showing import close, show, show_message
from tests.support.using import stack_becomes

pytestmark = pytest.mark.slow

CAMERA = {"type": "camera", "entity_id": "camera.front_door"}
SCROLLS = "(box) => box.scrollHeight > box.clientHeight + 1"


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_it_is_whole_moves_nothing_and_leaves_a_banner_free(api, browser_display, size):
    display = await browser_display(size=size)
    page = display.page
    await show(api, display, DASHBOARD, "under")
    before = await page.locator(".full").bounding_box()

    assert (await show(api, display, DOORBELL, layout="corner"))["status"] == "displayed"
    box = await page.locator(".inset").bounding_box()
    assert await page.locator(".full").bounding_box() == before
    assert box["width"] * box["height"] < size[0] * size[1] * 0.45
    assert not await page.locator(".inset").evaluate(SCROLLS)

    await show_message(api, display, "The washing is done", layout="banner")
    banner, box = [await page.locator(one).bounding_box() for one in (".banner", ".inset")]
    assert banner["y"] + banner["height"] < box["y"]
    assert not await page.locator(".inset").evaluate(SCROLLS)
    assert [state for _, state in await stack_of(api, display)] == ["displayed"] * 3


async def test_it_hides_nothing_more_important(api, browser_display):
    display = await browser_display()
    await show(api, display, CAMERA, "corner", layout="corner")
    await show_message(api, display, "Smoke", presentation_id="alert", priority="high")

    await expect(display.page.locator(".inset")).to_have_count(0)
    await stack_becomes(api, display, ("alert", "displayed"), ("corner", "queued"))
    await close(api, "alert")
    await stack_becomes(api, display, ("corner", "displayed"))


async def test_only_its_cross_or_back_dismisses_it(api, browser_display):
    display = await browser_display()
    page = display.page
    await show_message(api, display, presentation_id="under")
    await show(api, display, CAMERA, "corner", layout="corner")

    await takes_presses(page)
    await page.locator(".inset").click()
    await press(page, "Close")
    await stack_becomes(api, display, ("under", "displayed"))

    await show(api, display, CAMERA, "corner", layout="corner")
    await takes_presses(page)
    await page.keyboard.press("Escape")
    await stack_becomes(api, display, ("under", "displayed"))


async def test_a_remote_answers_its_question_and_nothing_under_it(api, browser_display):
    display = await browser_display()
    page = display.page
    presses = await api.subscribe("display.interaction")
    await show(api, display, {"type": "button", "label": "Under", "action": "under"})
    await takes_presses(page)
    await page.keyboard.press("ArrowDown")
    question = {"message": "Open?", "options": ["No", "Yes"], "layout": "corner", "timeout_s": 30}
    asking = asyncio.create_task(api.call("display.ask", question, target=display.target))
    await page.locator(".inset").wait_for()
    await takes_presses(page)

    for key in ("Enter", "ArrowDown", "ArrowRight", "Enter"):
        await page.keyboard.press(key)

    assert (await asking)["answer"] == "Yes"
    assert len(await until(lambda: presses)) == 1
