"""A presentation shows nothing of the last, though a chart may take over its canvas."""

import pytest

from tests.support.observing import expect_text, takes_presses
from tests.support.showing import close, show

PIXELS = "document.querySelector('.chart canvas').toDataURL()"
BUTTON = {"type": "button", "label": "Open", "action": "open"}


async def test_a_picture_does_not_stand_in_for_the_next_presentations(api, browser_display):
    display = await browser_display()
    page = display.page
    await page.route("https://slow.test/*", lambda _route: None)
    await show(api, display, [BUTTON, {"type": "image", "url": "/api/media/mountains.jpg"}], "a")

    slow = {"type": "image", "url": "https://slow.test/a.jpg"}
    result = await show(api, display, [BUTTON, slow], "b")

    assert result["warnings"] == ["document[1]: the picture is still loading"]
    sources = await page.locator(".image img").evaluate_all("all => all.map(one => one.src)")
    assert sources == [slow["url"]]


async def test_focus_and_the_close_button_stay_with_their_presentation(api, browser_display):
    display = await browser_display()
    page = display.page
    await show(api, display, BUTTON, "a")
    await takes_presses(page)
    await page.mouse.click(600, 30)
    await page.get_by_text("Open").click()
    await page.locator(".dismiss").wait_for()

    await show(api, display, BUTTON | {"label": "Unlock"}, "b")

    assert await page.locator("button:focus, button.sent, .dismiss").count() == 0


async def test_the_next_presentation_starts_at_its_top(api, browser_display):
    display = await browser_display()
    frame = display.page.locator("ul")
    long = {"type": "list", "items": list(range(200))}
    await show(api, display, long, "a")
    assert await frame.evaluate("frame => frame.scrollTop = 500") == 500

    await show(api, display, long, "b")

    assert await frame.evaluate("frame => frame.scrollTop") == 0
    await show(api, display, {"type": "text", "text": "Short"}, "c")
    await expect_text(display.page, "Short")


@pytest.mark.parametrize("kind", ["line", "bar"])
async def test_a_chart_looks_the_same_on_a_used_canvas(api, browser_display, kind):
    def chart(x, values):
        return {"type": "chart", "kind": kind, "x": x, "series": [{"values": values}]}

    fresh, used = await browser_display("Fresh"), await browser_display("Used")
    await show(api, used, [BUTTON, chart([1, 2, 30, 40], [90_000, None, -5, 70_000])])
    await used.page.evaluate("void (window.first = document.querySelector('.chart canvas'))")
    await close(api)

    for display in (fresh, used):
        await show(api, display, [BUTTON, chart(["Mon", "Tue", "Wed"], [1, 3, 2])])

    assert await used.page.evaluate("first.isConnected")
    assert await used.page.evaluate(PIXELS) == await fresh.page.evaluate(PIXELS)


async def test_a_list_does_not_keep_the_numbers_of_the_one_before(api, browser_display):
    display = await browser_display()
    await show(api, display, {"type": "markdown", "text": "3. Whisk"})

    document = {"type": "markdown", "text": "1. Bake"}
    await api.call("display.update", {"presentation_id": "shown", "document": document})

    assert await display.page.locator("ol").evaluate("list => list.start") == 1
