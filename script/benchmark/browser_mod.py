"""Browser Mod on top of the stock dashboard, from a copy that the caller brings."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from playwright.async_api import Page

from . import latency, loading
from .contenders import Stock
from .report import Row
from .testbed import set_up_testbed

_BROWSER_ID = "bench"


@dataclass(frozen=True)
class BrowserMod(Stock):
    async def prepare(self, page: Page) -> None:
        await page.add_init_script(f"localStorage['browser_mod-browser-id'] = '{_BROWSER_ID}'")
        await Stock(self.api, self.url).prepare(page)

    async def say(self, text: str) -> None:
        data = {"browser_id": [_BROWSER_ID], "content": text}
        await self.api.call("browser_mod.popup", data, response=False)


async def beside_browser_mod(copy: Path) -> list[Row]:
    """It changes every dashboard, so it gets a Home Assistant of its own."""
    folder = copy if copy.name == "browser_mod" else copy / "custom_components" / "browser_mod"
    async with set_up_testbed(folder) as testbed:
        api = testbed.ha.api
        await api.config_flow("browser_mod")
        with suppress(TimeoutError):  # This command never sends a result.
            await asyncio.wait_for(api.ws("browser_mod/register", browserID=_BROWSER_ID), 1)
        rival = replace(testbed, stock=BrowserMod(api, testbed.stock.url))
        rows = [
            *await loading.cold_load(rival),
            (await loading.bytes_loaded(rival))[0],
            *(await latency.action_to_painted(rival))[:1],
        ]
        testbed.browser.problems.clear()  # Its errors are not ours to judge.
    return [
        Row(f"Browser Mod as stock: {row.measure}", row.unit, row.stock, row.ours) for row in rows
    ]
