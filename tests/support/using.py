"""What the people of a household do with their displays."""

import asyncio
from datetime import datetime, timedelta
from io import BytesIO
from zoneinfo import ZoneInfo

from PIL import Image

from script.harness import DOMAIN, until
from tests.support.observing import entity_of, stack_of

HOUSE_ZONE = ZoneInfo("Europe/Rome")


def house_time(**offset):
    return (datetime.now(HOUSE_ZONE) + timedelta(**offset)).strftime("%H:%M:%S")


def night_now(brightness):
    hours = {"night_start": house_time(hours=-1), "night_end": house_time(hours=1)}
    return {"night": True, "night_brightness": brightness, **hours}


async def choose(api, display, **form):
    """Save a display's options."""
    step = await (await api.options_flow(display.entry_id)).submit(**form)
    assert step["type"] == "create_entry", step.get("errors")


async def change(api, display, **changes):
    """The same, as the panel does."""
    return await api.ws(f"{DOMAIN}/display/change", device_id=display.device_id, changes=changes)


async def accept_other_rooms(api, display, *, accepts=True):
    await choose(api, display, accept_other_rooms=accepts)


async def switch_screen(api, display, action, **data):
    entity_id = await entity_of(api, display, "screen")
    await api.call(f"light.{action}", {"entity_id": entity_id, **data}, response=False)


async def reload(api, display):
    await api.rest("POST", f"/api/config/config_entries/entry/{display.entry_id}/reload")


async def becomes(read, expected):
    """Wait until an async function returns what is expected."""
    seen = None

    async def is_reached():
        nonlocal seen
        seen = await read()
        return seen == expected

    try:
        await until(is_reached)
    except TimeoutError:
        raise AssertionError(f"Still {seen!r}, not {expected!r}") from None


async def state_of(api, entity_id):
    return (await api.state(entity_id))["state"]


async def stack_becomes(api, display, *expected):
    await becomes(lambda: stack_of(api, display), list(expected))


async def brightest(page):
    """The strongest colour value on the screen, from 0 to 255."""
    with Image.open(BytesIO(await page.screenshot())) as picture:
        return max(high for _, high in picture.convert("RGB").getextrema())


def photo(colour, size=(1600, 1000)):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, "JPEG")
    return file.getvalue()


async def add_album(ha, name, files):
    def write():
        for path, content in files.items():
            file = ha.config_dir / "media" / name / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)

    await asyncio.to_thread(write)
    return name
