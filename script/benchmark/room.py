"""The room screen, against the same entities as tiles with their features."""

from dataclasses import dataclass
import json
from typing import Self

from playwright.async_api import Page

from script.harness import Api
from script.harness.project import Json

from .contenders import TOKEN_KEY, Ours, Stock
from .device import switch_on
from .loading import kilobytes, load_seconds
from .report import Row, against_stock
from .resources import busy_percent_and_heap_mb
from .testbed import Testbed

PLAYER = "media_player.kitchen_speaker"
FEATURES = {
    PLAYER: ["media-player-playback"],
    "climate.thermostat": ["target-temperature"],
    "light.ceiling": ["light-brightness"],
    "light.kitchen": [],
    "light.worktop": ["light-brightness"],
    "cover.blinds": ["cover-open-close"],
    "fan.extractor": ["fan-speed"],
    "scene.cooking": [],
    "scene.dinner": [],
    "sensor.kitchen_temperature": [],
    "sensor.kitchen_humidity": [],
}
CONTENT = ("Thermostat", "Extractor", "Dinner")


class StockRoom(Stock):
    content = CONTENT

    @classmethod
    async def create(cls, api: Api) -> Self:
        cards: list[Json] = [
            {"type": "clock"},
            {"type": "weather-forecast", "entity": "weather.home", "forecast_type": "daily"},
            *(
                {"type": "tile", "entity": one, "features": [{"type": name} for name in names]}
                for one, names in FEATURES.items()
            ),
        ]
        view = {
            "type": "sections",
            "sections": [{"type": "grid", "cards": cards, "column_span": 2}],
        }
        await api.ws("lovelace/dashboards/create", url_path="bench-room", title="Room")
        await api.ws("lovelace/config/save", url_path="bench-room", config={"views": [view]})
        return cls(api, f"{api.url}/bench-room/0")


@dataclass(frozen=True)
class OurRoom(Ours):
    content = CONTENT

    async def prepare(self, page: Page) -> None:
        await page.add_init_script(f"localStorage['{TOKEN_KEY}'] = {json.dumps(self.token)}")


async def room_screen(testbed: Testbed) -> list[Row]:
    api, browser = testbed.ha.api, testbed.browser
    stock, ours = await StockRoom.create(api), await OurRoom.create(testbed.ha, browser)
    (device_id,) = ours.target.values()
    moved = await api.ws("config/device_registry/update", device_id=device_id, area_id="kitchen")
    await api.ws("justai_display/display/change", device_id=device_id, changes={"idle": "room"})
    await api.call("media_player.media_play", {"entity_id": PLAYER}, response=False)

    seconds = await load_seconds(browser, stock, ours)
    sizes = []
    for contender in (stock, ours):
        async with switch_on(browser, contender) as device:
            await device.settle()
            sizes.append(await kilobytes(device, with_charts=False))
    playing = [await busy_percent_and_heap_mb(browser, one) for one in (stock, ours)]
    await api.call("media_player.media_pause", {"entity_id": PLAYER}, response=False)
    busy, heap = zip(
        *[await busy_percent_and_heap_mb(browser, one) for one in (stock, ours)], strict=True
    )
    await api.remove_entry(moved["primary_config_entry"])
    return [
        against_stock("Empty cache to the room screen", "s", *seconds, factor=10),
        against_stock("Bytes loaded for the room screen", "kB", sizes[0], sizes[1], factor=18),
        against_stock("Room screen: main thread busy while idle", "%", busy[0], busy[1], factor=50),
        Row("The same while a song plays", "%", playing[0][0], playing[1][0]),
        against_stock("Room screen: JS heap", "MB", heap[0], heap[1], factor=8),
    ]
