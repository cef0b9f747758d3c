import copy

import pytest

from script.harness.ports import LOOPBACK

FRONTEND_LOADS_MS = 60_000


@pytest.fixture
def open_panel(browser):
    async def open_at(api, path="", host="house.test", **page_options):
        # Unlike loopback, a name is an insecure origin, as in most homes.
        by_name = copy.copy(api)
        by_name.url = api.url.replace(LOOPBACK, host)
        page = await browser.open_frontend(by_name, f"/justai-display{path}", **page_options)
        await page.locator("justai-display-panel h2").first.wait_for(timeout=FRONTEND_LOADS_MS)
        return page

    return open_at
