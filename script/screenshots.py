"""Take the pictures in docs/images."""

import asyncio
from io import BytesIO
import sys

from PIL import Image
from playwright.async_api import Page

from script.harness import Chromium, HomeAssistant
from script.harness.project import ROOT
from script.tour import STOPS

IMAGES = ROOT / "docs" / "images"
FULL_SIZE = ("room", "dashboard", "doorbell")


async def save(page: Page, name: str, width: int) -> None:
    picture = Image.open(BytesIO(await page.screenshot())).convert("RGB")
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    file = IMAGES / f"{name}.jpg"
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.save(file, quality=85, optimize=True)


async def main() -> None:
    async with HomeAssistant() as ha, Chromium() as browser:
        display = await browser.pair_display(ha, "Tablet", "kitchen", language="en-GB")
        for name in sys.argv[1:] or STOPS:
            await ha.api.call("display.show", {"document": STOPS[name]}, target=display.target)
            if name in FULL_SIZE:
                await save(display.page, name, 1280)
            else:
                await save(display.page, f"components/{name}", 640)


if __name__ == "__main__":
    asyncio.run(main())
