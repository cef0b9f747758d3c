"""The main job on Chromium 56."""

from script.harness import until
from tests.support.showing import show_message


async def test_pair_show_and_confirm(ha, api, old_chromium):
    display = await old_chromium.pair(ha)
    assert "Chrome/56" in await old_chromium.evaluate("navigator.userAgent")
    assert await old_chromium.evaluate("typeof Object.values") == "undefined"

    delivery = await show_message(api, display, "Dinner is ready", title="Kitchen")

    assert delivery["status"] == "displayed"
    assert "Dinner is ready" in await old_chromium.text(".presentation")


async def test_pairing_and_content_outlast_a_reload(ha, api, old_chromium):
    await show_message(api, await old_chromium.pair(ha), "Dinner is ready")

    await old_chromium.evaluate("window.isOldPage = true; location.reload()")
    await until(lambda: old_chromium.evaluate("!window.isOldPage"))
    assert "Dinner is ready" in await old_chromium.text(".presentation")


async def test_a_remote_chooses_the_language(ha, old_chromium):
    await old_chromium.goto(f"{ha.url}/display")
    await old_chromium.text(".pairing-code")

    for key in ("Down", "Right", "Return"):
        await old_chromium.press(key)

    assert await until(lambda: old_chromium.evaluate("document.documentElement.lang == 'de'"))
