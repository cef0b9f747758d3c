"""One Home Assistant and one browser, on which both contenders are measured."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from script.harness import INTEGRATION, Chromium, Configuration, HomeAssistant

from .contenders import Ours, Stock

BUSY_HOUSE = Path(__file__).with_name("busy_house")


@dataclass(frozen=True)
class Stage:
    ha: HomeAssistant
    browser: Chromium
    stock: Stock
    ours: Ours


@asynccontextmanager
async def set_stage() -> AsyncIterator[Stage]:
    configuration = Configuration(yaml="busy_house:", custom_components=(INTEGRATION, BUSY_HOUSE))
    async with HomeAssistant(configuration) as ha, Chromium() as browser:
        yield Stage(ha, browser, await Stock.create(ha.api), await Ours.create(ha, browser))
        assert not browser.problems, browser.problems
