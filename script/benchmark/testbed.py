"""One Home Assistant and one browser, on which both contenders are measured."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from script.harness import INTEGRATION, Chromium, Configuration, HomeAssistant

from .contenders import Floor, Ours, Stock

FIXTURES = [Path(__file__).with_name(name) for name in ("bare_page", "busy_house", "loop_probe")]


@dataclass(frozen=True)
class Testbed:
    ha: HomeAssistant
    browser: Chromium
    stock: Stock
    ours: Ours
    floor: Floor


@asynccontextmanager
async def set_up_testbed(*others: Path) -> AsyncIterator[Testbed]:
    configuration = Configuration(
        yaml="bare_page:\nbusy_house:\nloop_probe:",
        custom_components=(INTEGRATION, *FIXTURES, *others),
    )
    async with HomeAssistant(configuration) as ha, Chromium() as browser:
        stock, ours = await Stock.create(ha.api), await Ours.create(ha, browser)
        yield Testbed(ha, browser, stock, ours, Floor(ha.api))
        assert not browser.problems, browser.problems
