"""Any document fits any screen, and each tile keeps its troubles to itself."""

from playwright.async_api import expect
import pytest

from script.harness import pair_page, until
from tests.support.kitchen import KITCHEN
from tests.support.laying_out import LAYOUT_FAULTS, SIZES, control, random_document
from tests.support.observing import takes_presses
from tests.support.showing import show, show_message
from tests.support.using import choose

CLOCK = {"type": "clock"}
FONT_SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"
SCROLLS = "box => box.scrollHeight > box.clientHeight + 1"


def row(*children):
    return {"type": "row", "children": children}


def long_list(count):
    return {"type": "list", "items": [f"Item {number}" for number in range(count)]}


async def faults_of_random_documents(api, display, evaluate, seeds):
    faults = {}
    for seed in seeds:
        assert (await show(api, display, random_document(seed)))["status"] == "displayed"
        if found := await evaluate(LAYOUT_FAULTS):
            faults[seed] = found
    return faults


@pytest.mark.parametrize(
    "seeds", [range(8), pytest.param(range(8, 80), marks=pytest.mark.slow)], ids=["some", "many"]
)
@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_random_documents(api, browser_display, size, seeds):
    display = await browser_display(size=size, language="de-DE")
    await choose(api, display, guard={"pin": "2580"})

    assert await faults_of_random_documents(api, display, display.page.evaluate, seeds) == {}


@pytest.mark.slow
async def test_random_documents_on_chromium_56(ha, old_chromium):
    display = await old_chromium.pair(ha)
    await choose(ha.api, display, guard={"pin": "2580"})
    faults = {}
    for size in SIZES:
        await old_chromium.resize(*size)
        found = await faults_of_random_documents(ha.api, display, old_chromium.evaluate, range(30))
        faults |= {(size, seed): one for seed, one in found.items()}

    assert faults == {}


async def test_the_check_can_fail(api, browser_display):
    display = await browser_display()
    meter = {"type": "stat", "value": 123456.78, "unit": "kWh"}
    await show(api, display, [row(meter, meter), {"type": "button", "label": "A", "action": "a"}])

    await display.page.evaluate(
        """() => {
          const [first, second] = document.querySelectorAll(".figure");
          first.style.cssText = "width: 1em; white-space: normal; word-break: break-all";
          second.style.fontSize = "30em";
          document.querySelector(".button").style.cssText = "position: fixed; top: 200%";
        }"""
    )

    kinds = {fault.partition(":")[0] for fault in await display.page.evaluate(LAYOUT_FAULTS)}
    assert kinds >= {"broken figure", "cut off at the side", "out of reach"}


async def test_a_long_list_scrolls_in_its_tile_and_the_clock_stays(api, browser_display):
    display = await browser_display(size=(960, 480))
    page = display.page

    for document in ([CLOCK, long_list(14)], [CLOCK, row(long_list(14), long_list(2))]):
        await show(api, display, document)

        assert not await page.locator(".full").evaluate(SCROLLS)
        assert await page.locator("ul").first.evaluate(SCROLLS)
        await expect(page.locator("time")).to_be_in_viewport(ratio=1)


async def test_a_remote_scrolls_a_tile_to_its_end_and_then_moves_on(api, browser_display):
    display = await browser_display()
    page = display.page
    await show(api, display, [long_list(40), {"type": "button", "label": "Done", "action": "a"}])

    for _ in range(15):
        await page.keyboard.press("ArrowDown")

    await expect(page.get_by_text("Item 39")).to_be_in_viewport()
    await expect(page.get_by_role("button")).to_be_focused()


async def test_one_long_state_shrinks_nothing_else_and_grows_back(api, browser_display):
    display = await browser_display()
    await api.set_state("sensor.note", "Fine")
    note = {"type": "stat", "entity_id": "sensor.note"}
    await show(api, display, row(note, {"type": "stat", "value": 21}))
    own, neighbour = await display.page.locator(".figure").all()
    sizes = [await one.evaluate(FONT_SIZE) for one in (own, neighbour)]

    for state in ("The filter needs to be cleaned soon " * 7, "123456789012345"):
        await api.set_state("sensor.note", state)
        await expect(own).to_contain_text(state[:9])
        assert await own.evaluate(FONT_SIZE) < sizes[0]
        assert await neighbour.evaluate(FONT_SIZE) == sizes[1]
        assert await display.page.evaluate(LAYOUT_FAULTS) == []

    await api.set_state("sensor.note", "Fine")
    await expect(own).to_have_text("Fine")
    assert await own.evaluate(FONT_SIZE) == sizes[0]


async def test_a_table_keeps_its_header_and_fits_a_phone(api, browser_display):
    display = await browser_display()
    page = display.page
    columns = ["Line", "Destination", "Platform", "Departure", "Delay", "Operator"]
    rows = [
        [f"RE {n}", "Franzensfeste", n, "18:42", "cancelled", "Südtirolbahn"] for n in range(60)
    ]
    await show(api, display, {"type": "table", "columns": columns, "rows": rows})

    await page.get_by_text("RE 59").scroll_into_view_if_needed()
    await expect(page.get_by_text("Destination")).to_be_in_viewport()

    await page.set_viewport_size({"width": 360, "height": 740})
    await expect(page.locator("thead")).to_be_hidden()
    await page.locator("[data-scrolls]").evaluate("box => box.scrollTop = 0")
    assert await page.evaluate(LAYOUT_FAULTS) == []


@pytest.mark.parametrize("is_touched", [False, True])
async def test_a_recipe_pages_only_for_a_display_that_nobody_touched(api, browser, ha, is_touched):
    page = await browser.new_page()
    await page.clock.install()
    await page.goto(f"{ha.url}/display")
    display = await pair_page(ha, page)
    await show(api, display, long_list(60))
    if is_touched:
        await page.mouse.click(640, 400)

    positions = set()
    for _ in range(12):
        await page.clock.run_for(3500)
        positions.add(await page.locator("ul").evaluate("list => list.scrollTop"))

    assert (positions == {0}) is is_touched


@pytest.mark.parametrize("size", [SIZES[1], SIZES[4]], ids=str)
async def test_banner_and_status_have_places_of_their_own(api, browser_display, size):
    display = await browser_display(size=size)
    page = display.page
    await show(api, display, KITCHEN)
    height = (await page.locator(".full").bounding_box())["height"]

    await show_message(api, display, "The laundry is done", layout="banner")
    assert await page.evaluate(LAYOUT_FAULTS) == []
    await takes_presses(page)
    await page.locator(".banner").click()
    await expect(page.locator(".banner")).to_have_count(0)
    assert (await page.locator(".full").bounding_box())["height"] == height

    await api.ws("config_entries/disable", entry_id=display.entry_id, disabled_by="user")
    await page.locator(".offline").wait_for()
    assert await page.evaluate(LAYOUT_FAULTS) == []


async def test_tiles_fill_the_screen_but_are_no_slabs(api, browser_display):
    display = await browser_display()
    tiles = display.page.locator(".device")

    await show(api, display, [control("light.ceiling")] * 12)
    first, last = [await one.bounding_box() for one in (tiles.first, tiles.last)]
    assert (first["y"], last["y"] + last["height"]) == pytest.approx((40, 760), abs=3)

    await show(api, display, control("light.ceiling"))
    alone = await tiles.bounding_box()
    assert 1 < alone["width"] / alone["height"] < 2


async def test_span_and_the_names_of_cameras(api, browser_display):
    display = await browser_display()
    camera = {"type": "camera", "entity_id": "camera.front_door"}
    children = [camera | {"span": 2}, camera | {"label": "Garden"}]
    await show(api, display, {"type": "grid", "columns": 3, "children": children})
    names = display.page.locator(".nameplate:visible")

    await expect(names).to_have_text(["Front door", "Garden"])
    wide, narrow = [await one.bounding_box() for one in await display.page.locator(".cell").all()]
    assert wide["width"] == pytest.approx(2 * narrow["width"], abs=1)

    await show(api, display, camera)
    await until(lambda: display.page.locator(".nameplate").count())
    await expect(names).to_have_count(0)
