"""Setting up a display, inside Home Assistant's real frontend."""

from playwright.async_api import expect
import pytest

from script.harness import until
from tests.support.browsing import button
from tests.support.showing import show_message
from tests.support.using import add_album, change, choose, photo


def section(page, name):
    return page.get_by_role("region", name=name, exact=True)


async def test_things_are_added_removed_ordered_and_ticked(api, open_panel, browser_display):
    tablet = await browser_display("Tablet", "living_room", size=(800, 1280), language="de-DE")
    page = await open_panel(api)
    preview, names = page.frame_locator("iframe"), tablet.page.locator(".device .name")
    await page.get_by_role("link", name="Tablet").click()

    await page.get_by_label("While nothing is shown").select_option("The room")
    await expect(names).to_have_text(["Living room"])
    await expect(preview.locator(".device .state")).to_have_text("Aus")
    assert await preview.locator("main").evaluate("[innerWidth, innerHeight]") == [800, 1280]

    await section(page, "Things").locator("ha-picker-field").click()
    await page.locator("ha-picker-combo-box input").press_sequentially("Back door")
    await page.locator("ha-picker-combo-box").get_by_text("Back door", exact=True).click()
    await expect(names).to_have_text(["Living room", "Back door"])
    await page.get_by_text("opens only with its own code or a PIN").wait_for()
    await button(page, "Move up: Back door").dblclick()
    await expect(names).to_have_text(["Back door", "Living room"])
    await button(page, "Remove: Living room").dblclick()
    await expect(preview.locator(".device .name")).to_have_text(["Back door"])
    await button(page, "Put back Living room").click()
    await expect(names).to_have_count(2)

    await page.get_by_label("New PIN").fill("2580")
    await button(page, "Set the PIN").click()
    await page.get_by_text("asks for a code").wait_for()

    for name in ("Family", "Work", "Shopping list"):
        await section(page, "More pages").get_by_label(name).check()
    await preview.get_by_role("tab", name="Familie").click()
    await preview.get_by_text("Work", exact=True).wait_for()
    await expect(tablet.page.get_by_role("tab", selected=True)).to_have_text("Living room")


@pytest.mark.slow
async def test_photos_by_browsing_and_a_night_that_is_refused(ha, api, open_panel, browser_display):
    tablet = await browser_display("Tablet", "kitchen")
    await add_album(ha, "Urlaub & Meer", {"one.jpg": photo("red")})
    await change(api, tablet, idle="room")
    page = await open_panel(api, f"/displays/{tablet.device_id}")

    await page.get_by_label("When nobody touches it").select_option("photos")
    for name in ("Browse", "My media", "Urlaub & Meer", "Use this folder", "At rest"):
        await button(page, name).click()
    await page.frame_locator("iframe").locator(".photo.shown").wait_for()
    await expect(section(page, "Photos").locator(".folder")).to_have_text("Urlaub & Meer")

    night = section(page, "Theme and night")
    await page.get_by_label("Dim at night").check()
    await night.get_by_label("From").fill("07:00")
    await expect(night.get_by_role("alert")).to_contain_text("begins and ends at the same time")
    await night.get_by_label("Until").fill("09:45")
    await expect(night.get_by_role("alert")).to_have_count(0)
    form = (await api.options_flow(tablet.entry_id)).step["data_schema"]
    (saved,) = [one["default"] for one in form if one["name"] == "appearance"]
    assert (saved["night_start"], saved["night_end"]) == ("07:00:00", "09:45:00")


@pytest.mark.slow
# Home Assistant's frontend minds the restart.
@pytest.mark.allow_problems("dynamically imported module", "Uncaught in a page: Object")
async def test_one_choice_for_all_displays(private_ha, open_panel, browser):
    ha = await private_ha()
    first, plain, own = [await browser.pair_display(ha, name) for name in ("First", "Plain", "Own")]
    await change(ha.api, own, theme="auto")
    page = await open_panel(ha.api, f"/displays/{first.device_id}")
    look = section(page, "Theme and night")
    await look.get_by_text("The house’s default").wait_for()

    await look.get_by_role("combobox").select_option("light")
    await look.get_by_text("Only this display").wait_for()
    await button(look, "Use for all displays").click()

    await expect(plain.page.locator("html")).to_have_attribute("data-theme", "light")
    await look.get_by_text("The house’s default").wait_for()
    await look.get_by_text("These keep what was chosen for them: Own.").wait_for()
    await button(look, "Change them too").click()
    await expect(button(look, "Change them too")).to_have_count(0)
    await expect(own.page.locator("html")).to_have_attribute("data-theme", "light")

    await ha.restart()
    await change(ha.api, first, theme="dark")
    await look.get_by_text("Only this display").wait_for(timeout=60_000)


async def test_the_list_says_what_is_shown_but_nothing_personal(api, socket_display):
    display = await socket_display("Desk", "bedroom")
    await choose(api, display, shared_space=False)
    roster = await api.follow("justai_display/displays/subscribe")

    await show_message(api, display, "Dinner is ready", layout="banner")
    await show_message(api, display, "Your pills", personal=True, presentation_id="pills")

    await until(lambda: set(roster[-1][0]["showing"]) == {"Dinner is ready", None})
    assert "pills" not in str(roster)
