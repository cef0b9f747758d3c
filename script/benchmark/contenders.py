"""Two ways to put the same twelve sensors on a screen, and the floor under both."""

from dataclasses import dataclass
import json
from typing import ClassVar, Protocol, Self

from playwright.async_api import Page

from script.harness import DOMAIN, Api, Chromium, HomeAssistant
from script.harness.chromium import log_in
from script.harness.project import Json

from .busy_house import (
    CHARTED_SENSOR,
    SENSOR_COUNT,
    sensor_id,
    sensor_name,
)

# Spread evenly, so that any stretch of time has its fair share of their changes.
SHOWN_SENSORS = [position * SENSOR_COUNT // 12 for position in range(12)]
LAST_LABEL = sensor_name(SHOWN_SENSORS[-1])
NOTE = "input_text.note"
FIRST_NOTE = "Good morning"
TOKEN_KEY = f"{DOMAIN}.token"


class Contender(Protocol):
    @property
    def url(self) -> str: ...

    @property
    def content(self) -> tuple[str, ...]:
        """Texts that are on screen once the page has loaded."""

    async def prepare(self, page: Page) -> None:
        """Give a blank page its credentials, and put the content in place for it."""

    async def say(self, text: str) -> None:
        """Call the action that puts one line of text on the screen."""


@dataclass(frozen=True)
class Stock:
    """Home Assistant's own dashboard: a heading, tiles, and a card that follows a helper."""

    api: Api
    url: str
    content: ClassVar[tuple[str, ...]] = (LAST_LABEL, FIRST_NOTE)

    @classmethod
    async def create(cls, api: Api) -> Self:
        cards = [
            {"type": "heading", "heading": "Sensors"},
            *({"type": "tile", "entity": sensor_id(index)} for index in SHOWN_SENSORS),
            {"type": "markdown", "content": f"{{{{ states('{NOTE}') }}}}"},
        ]
        view = {"type": "sections", "sections": [{"type": "grid", "cards": cards}]}
        await api.ws("lovelace/dashboards/create", url_path="bench-stock", title="Stock")
        await api.ws("lovelace/config/save", url_path="bench-stock", config={"views": [view]})
        return cls(api, f"{api.url}/bench-stock/0")

    async def prepare(self, page: Page) -> None:
        await log_in(page, self.api)
        await self.say(FIRST_NOTE)

    async def say(self, text: str) -> None:
        data = {"entity_id": NOTE, "value": text}
        await self.api.call("input_text.set_value", data, response=False)


@dataclass(frozen=True)
class Ours:
    """A paired display with a grid of live stats."""

    api: Api
    url: str
    target: Json
    token: str
    content: ClassVar[tuple[str, ...]] = (LAST_LABEL,)

    @classmethod
    async def create(cls, ha: HomeAssistant, browser: Chromium) -> Self:
        display = await browser.pair_display(ha)
        token = await display.page.evaluate("key => localStorage[key]", TOKEN_KEY)
        await display.page.context.close()
        return cls(ha.api, f"{ha.url}/display", display.target, token)

    @property
    def document(self) -> Json:
        stats = [{"type": "stat", "entity_id": sensor_id(index)} for index in SHOWN_SENSORS]
        return {"type": "grid", "children": stats}

    async def prepare(self, page: Page) -> None:
        await page.add_init_script(f"localStorage['{TOKEN_KEY}'] = {json.dumps(self.token)}")
        await self.close()
        data = {"document": self.document, "queue": True}
        await self.api.call("display.show", data, target=self.target)

    async def say(self, text: str) -> None:
        await self._show(message=text)

    async def show_dashboard(self, heading: str) -> None:
        values = [{"entity_id": sensor_id(index)} for index in SHOWN_SENSORS[1:5]]
        await self._show(
            document=[
                {"type": "heading", "text": heading},
                {"type": "stat", "entity_id": sensor_id(SHOWN_SENSORS[0])},
                {"type": "kv", "items": values},
                {"type": "chart", "series": [{"entity_id": CHARTED_SENSOR}]},
            ]
        )

    async def close(self) -> None:
        await self.api.call("display.close", target=self.target, response=False)

    async def _show(self, **data: object) -> None:
        result = await self.api.call("display.show", data, target=self.target)
        assert result["status"] == "displayed", result


@dataclass(frozen=True)
class Floor:
    """A bare page on a bare socket: what the machine and the browser take by themselves."""

    api: Api
    content = ("Connected",)

    @property
    def url(self) -> str:
        return f"{self.api.url}/bare-page"

    async def prepare(self, page: Page) -> None:
        """It needs no credentials."""

    async def say(self, text: str) -> None:
        await self.api.call("bare_page.send", {"text": text}, response=False)
