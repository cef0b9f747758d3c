"""Weather and image entities, and what happens when a source is missing. No recorder runs here."""

from playwright.async_api import expect
import pytest

from script.harness import until
from tests.support.fakes.house import house_with_fake_devices
from tests.support.showing import close, show

STATION = {"type": "weather", "entity_id": "weather.station"}
TEXT = {"type": "text", "text": "Still here"}


@pytest.fixture(scope="module")
async def shared_ha():
    async with house_with_fake_devices(recorder=False) as house:
        yield house


async def set_forecast(api, high):
    await api.call("fake_devices.set_forecast", {"high": high}, response=False)


async def test_weather_has_its_forecast_in_the_first_frame(api, browser_display):
    display = await browser_display(language="it")

    result = await show(api, display, {"type": "weather", "entity_id": "weather.home"})

    assert result["warnings"] == []
    assert await display.page.locator(".forecast .icon").count() == 5
    await expect(display.page.locator(".now .figure")).to_have_text("16,4 °C")
    await expect(display.page.locator(".now .caption")).to_have_text("Parzialmente nuvoloso")
    await expect(display.page.locator(".forecast > div").first).to_contain_text("19°9°")


@pytest.mark.parametrize("trouble", [None, "error", "silence"])
async def test_weather_does_without_a_forecast_until_one_comes(api, browser_display, trouble):
    display = await browser_display()
    await set_forecast(api, trouble)

    result = await show(api, display, [TEXT, STATION])

    assert result["status"] == "displayed"
    assert result["warnings"] == ["document[1]: no forecast is available"]
    await expect(display.page.locator(".now")).to_contain_text("Rainy")
    await set_forecast(api, 12)
    await expect(display.page.locator(".forecast")).to_contain_text("12°")


async def test_an_image_follows_its_entity(api, browser_display):
    display = await browser_display()
    picture = display.page.get_by_alt_text("Swatch")
    await api.call("fake_devices.set_image", {"width": 60}, response=False)
    await show(api, display, [TEXT, {"type": "image", "entity_id": "image.swatch"}])
    await expect(picture).to_have_js_property("naturalWidth", 60)

    await api.set_state("image.swatch", "unavailable")
    await expect(display.page.locator(".placeholder")).to_be_visible()

    await api.call("fake_devices.set_image", {"width": 70}, response=False)
    await expect(picture).to_have_js_property("naturalWidth", 70)
    await expect(display.page.locator(".image img")).to_have_count(1)


async def test_without_a_recorder_a_chart_starts_from_now(api, browser_display):
    display = await browser_display()
    chart = {"type": "chart", "series": [{"entity_id": "sensor.power"}]}

    result = await show(api, display, [TEXT, chart])

    assert result["status"] == "displayed"
    (warning,) = result["warnings"]
    assert warning.startswith("document[1]")
    assert "recorder" in warning
    await expect(display.page.locator(".chart canvas")).to_be_visible()


@pytest.mark.parametrize("ending", ["close", "replace", "update", "expiry", "removal"])
async def test_subscriptions_end_with_the_presentation(api, socket_display, ending):
    socket = await socket_display()
    await api.set_state("sensor.meter", 1)
    await set_forecast(api, 12)
    meter = {"entity_id": "sensor.meter"}
    document = [{"type": "stat", **meter}, {"type": "chart", "series": [meter]}, STATION]

    async def is_followed():
        followers = await api.call("fake_devices.followers", {"of": "sensor.meter"})
        return [followers["count"] > 0, (await api.call("fake_devices.forecast"))["is_followed"]]

    await show(api, socket, document)
    assert await is_followed() == [True, True]

    match ending:
        case "close":
            await close(api)
        case "replace":
            await show(api, socket, TEXT)
        case "update":
            await api.call("display.update", {"presentation_id": "shown", "document": TEXT})
        case "expiry":
            await show(api, socket, document, duration_s=0.1)
        case "removal":
            await api.remove_entry(socket.entry_id)

    async def is_let_go():
        return await is_followed() == [False, False]

    await until(is_let_go)
