"""Pages: each display has its own, and only that one is sent, followed and operated."""

from playwright.async_api import expect
import pytest

from script.harness import ApiError
from tests.support.fakes.house import act, house_with_fake_devices
from tests.support.laying_out import control, pages
from tests.support.observing import takes_presses
from tests.support.operating import drag, operate
from tests.support.showing import show, status_of

METER = {"type": "stat", "entity_id": "sensor.meter"}
CAMERA = {"type": "camera", "entity_id": "camera.front_door"}
BUTTON = {"type": "button", "label": "Ring", "action": "ring"}


@pytest.fixture(scope="module")
async def shared_ha():
    async with house_with_fake_devices() as shared:
        yield shared


def text(words):
    return {"type": "text", "text": words}


async def turn(socket, key):
    """Return the children of the page that is open afterwards, or None if it was refused."""
    await socket.send("turn", **socket.seen("shown"), key=key, press=0)
    if not (await socket.receive("pressed"))["accepted"]:
        return None
    whole = [one["document"] for one in socket.received("patch") if "document" in one]
    return open_page(whole[-1])["children"]


def open_page(document):
    (page,) = [one for one in document[0]["children"] if one.get("open")]
    return page


async def followers_of(api, entity_id):
    return (await api.call("fake_devices.followers", {"of": entity_id}))["count"]


async def test_only_the_open_page_is_sent_followed_and_operated(ha, api, socket_display):
    display = await socket_display()
    await api.set_state("sensor.meter", 1)
    await show(api, display, pages(A=[control("light.kitchen"), CAMERA], B=[METER, BUTTON]))
    first = display.received("show")[-1]["document"]
    still = open_page(first)["children"][1]["still"]
    assert first[0]["children"][1]["children"] == []
    assert await followers_of(api, "sensor.meter") == 0
    assert not await display.press("shown", "ring")
    await api.set_state("sensor.meter", 2)

    assert (await turn(display, "0.1"))[0]["value"] == 2

    assert await followers_of(api, "sensor.meter") == 1
    assert await display.press("shown", "ring")
    assert await operate(display, "power", True, key="0.0.0") == {"accepted": False}
    assert await status_of(ha, still) == 404
    await turn(display, "0.0")
    assert await followers_of(api, "sensor.meter") == 0
    assert await turn(display, "0.7") is None


async def test_each_display_stays_on_its_page_through_updates(api, socket_display):
    one, other = await socket_display("One"), await socket_display("Other")
    target = {"device_id": [one.device_id, other.device_id]}

    def document(words):
        return pages(A=[text("First")], B=[text(words) | {"id": "note"}])

    await api.call(
        "display.show", {"presentation_id": "shown", "document": document("Old")}, target=target
    )
    await turn(one, "0.1")
    for update in (
        {"document": document("New")},
        {"document": text("New"), "component_id": "note"},
    ):
        await api.call("display.update", {"presentation_id": "shown", **update})

        shown = [open_page(each.received("show")[-1]["document"]) for each in (one, other)]
        assert [page["children"][0]["text"] for page in shown] == ["New", "First"]


async def test_a_page_that_gets_hidden_gives_way_to_the_first(api, browser_display):
    display = await browser_display()
    document = pages(A=[text("First")], B=[text("Second")], C=[text("Third")])
    shut = {"condition": "state", "entity_id": "input_boolean.front_door", "state": "off"}
    document["children"][1]["visibility"] = [shut]
    await show(api, display, document)
    await display.page.get_by_role("tab", name="B").click()
    await expect(display.page.locator(".full")).to_have_text("Second")

    await api.call("input_boolean.turn_on", {"entity_id": shut["entity_id"]}, response=False)

    await expect(display.page.get_by_role("tab")).to_have_text(["A", "C"])
    await expect(display.page.locator(".full")).to_have_text("First")


async def test_pages_turn_by_swipe_and_arrows(api, browser_display):
    display = await browser_display(has_touch=True)
    page, frame = display.page, display.page.locator(".full")
    await show(api, display, pages(A=[text("First")], B=[BUTTON], C=[text("Third")]))
    interactions = await api.subscribe("display.interaction")

    async def is_open(title):
        await expect(page.get_by_role("tab", selected=True)).to_have_text(title)

    for start, end, by, title in [
        (0.8, 0.4, "touch", "B"),
        (0.5, 0.2, "mouse", "C"),
        (0.2, 0.7, "touch", "B"),
    ]:
        await drag(frame, start, end, by=by)
        await is_open(title)
    await takes_presses(page)
    for key, title in [("Down", "B"), ("Right", "C"), ("Left", "B"), ("Left", "A"), ("Left", "A")]:
        await page.keyboard.press(f"Arrow{key}")
        await is_open(title)

    assert interactions == []


@pytest.mark.slow
async def test_a_slow_tile_does_not_hold_up_its_page(api, browser_display):
    display = await browser_display()
    calendar = {"type": "calendar", "entity_id": "calendar.moody"}
    await show(api, display, pages(A=[text("First")], B=[text("Second"), calendar]))
    await act(api, "set_calendar", mood="silent")

    await display.page.get_by_role("tab", name="B").click()

    await expect(display.page.locator(".full")).to_have_text("SecondLoading…")
    await act(api, "set_calendar", mood="well")
    await expect(display.page.locator(".calendar")).to_be_visible()


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"type": "page", "title": "A", "children": [BUTTON]}, "must be a child of pages"),
        ({"type": "pages", "children": [BUTTON]}, "must be a page"),
        ({"type": "pages", "children": [{"children": [BUTTON]}]}, "title"),
        ([pages(A=[BUTTON])] * 2, "at most 1"),
        (BUTTON | {"span": 13}, "span"),
        (BUTTON | {"visibilty": []}, "visibility"),
    ],
)
async def test_mistakes_are_named(api, socket_display, document, message):
    with pytest.raises(ApiError, match=message):
        await show(api, await socket_display(), document)
