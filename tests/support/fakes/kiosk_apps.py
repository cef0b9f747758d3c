"""A page inside the stand-in for a kiosk app."""

import json
from pathlib import Path

from script.harness import pair_page, until

APPS = ("fully", "satellite")
_SCRIPT = Path(__file__).with_suffix(".js").read_text()


async def put_in_kiosk(page, app, **device):
    """Call it before the page loads."""
    devtools = await page.context.new_cdp_session(page)

    async def run_from_outside(code):
        await devtools.send("Runtime.evaluate", {"expression": code})

    await page.expose_function("runFromOutside", run_from_outside)
    await page.add_init_script(
        f"{{ const app = {json.dumps(app)};\n{_SCRIPT}\n"
        f"Object.assign(device, {json.dumps(device)}); }}"
    )


async def pair_kiosk(ha, browser, app, url=None, **device):
    page = await browser.new_page()
    await put_in_kiosk(page, app, **device)
    await page.goto(f"{url or ha.url}/display")
    return await pair_page(ha, page, "Tablet", "kitchen")


async def device_is(display, condition):
    """Wait for a condition on the stand-in's `device`."""
    await until(lambda: display.page.evaluate(condition))
