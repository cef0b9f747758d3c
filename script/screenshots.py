"""Take the pictures in docs/images."""

import asyncio
from io import BytesIO
import sys

from PIL import Image
from playwright.async_api import Page

from custom_components.justai_display.components.registry import CATALOG
from script.harness import DOMAIN, Chromium, HomeAssistant
from script.harness.house import liven_up
from script.harness.project import ROOT

IMAGES = ROOT / "docs" / "images"
PAGES = {
    "calendars": ["calendar.family", "calendar.work"],
    "todo_lists": ["todo.shopping_list"],
    "cameras": ["camera.front_door"],
}


async def save(page: Page, name: str, width: int) -> None:
    picture = Image.open(BytesIO(await page.screenshot())).convert("RGB")
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    file = IMAGES / f"{name}.jpg"
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.save(file, quality=85, optimize=True)


async def main() -> None:
    async with HomeAssistant() as ha, Chromium() as browser:
        display = await browser.pair_display(ha, "Tablet", "kitchen", language="en-GB")
        api, page = ha.api, display.page
        await liven_up(api)
        for name in sys.argv[1:] or CATALOG:
            document = CATALOG[name].example_document
            await api.call("display.show", {"document": document}, target=display.target)
            await save(page, f"components/{name}", 640)
        await api.call("display.close", target=display.target, response=False)

        changes = {"idle": "room", **PAGES}
        await api.ws(f"{DOMAIN}/display/change", device_id=display.device_id, changes=changes)
        await page.locator(".artwork img").wait_for()
        await page.wait_for_load_state("networkidle")
        await save(page, "room", 1280)

        path = f"/justai-display/displays/{display.device_id}"
        panel = await browser.open_frontend(api, path, size=(1500, 900))
        await panel.frame_locator("iframe").locator(".artwork img").wait_for()
        await panel.get_by_text("Add an entity").wait_for()
        await save(panel, "panel", 1280)


if __name__ == "__main__":
    asyncio.run(main())
