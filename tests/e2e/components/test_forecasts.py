"""Home Assistant's own weather integrations, against stand-ins for their clouds."""

from playwright.async_api import expect
import pytest

from script.harness import until
from tests.support.fakes.house import house_with_fake_devices
from tests.support.fakes.weather_clouds import NationalWeatherService, OpenMeteo
from tests.support.showing import first_node, show


@pytest.fixture(scope="module")
async def shared_ha():
    async with house_with_fake_devices(recorder=False) as house:
        await house.ha.api.ws("config/core/update", time_zone="America/Sao_Paulo")
        yield house


async def test_open_meteos_days_keep_their_names_west_of_greenwich(api, browser_display):
    display = await browser_display(language="en-GB")
    async with OpenMeteo(["2027-01-04", "2027-01-05", "2027-01-06"]) as cloud:
        entity_id = await cloud.add_to(api)

        await show(api, display, {"type": "weather", "entity_id": entity_id})

        days = display.page.locator(".forecast > div")
        await expect(days).to_have_text(["Mon30°20°", "Tue30°20°", "Wed30°20°"])


async def test_the_nights_of_the_national_weather_service_are_the_lows(api, socket_display):
    async with NationalWeatherService([32, 50, 41, 68, 59]) as cloud:
        entity_id = await cloud.add_to(api)
        asked = {"entity_id": entity_id, "type": "twice_daily"}
        rows = (await until(lambda: api.call("weather.get_forecasts", asked)))[entity_id][
            "forecast"
        ]
        tonight, *rest = (row["temperature"] for row in rows)

        node = await first_node(
            api, await socket_display(), {"type": "weather", "entity_id": entity_id}
        )

    first, *days = node["forecast"]
    assert (first["tonight"], first["temperature"]) == (True, tonight)
    assert (
        [one for day in days for one in (day["temperature"], day["low"])] == rest == [10, 5, 20, 15]
    )
