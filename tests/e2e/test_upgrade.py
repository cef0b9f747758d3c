"""Release 1.0.0 is used as a household would, and then replaced by this one."""

import asyncio
from contextlib import AsyncExitStack
from io import BytesIO
import json
import subprocess
import tarfile

import pytest

from script.harness import DOMAIN, INTEGRATION, SocketDisplay
from script.harness.project import ROOT
from script.harness.socket_display import SCREEN_CAPABILITIES
from script.harness.trust import turn_on_https
from tests.support.observing import wait_for_state
from tests.support.showing import show, show_message
from tests.support.using import choose, stack_becomes, switch_screen

RELEASE = "7a07a5d"
EXAMPLES = ROOT / "tests/support/samples/examples.json"
OPTIONS = {
    "shared_space": False,
    "accept_other_rooms": True,
    "idle_screen": {"idle": "clock", "weather": "weather.home", "photo_seconds": 30},
    "appearance": {"theme": "light", "night_start": "23:15:00", "night_brightness": 20},
    "assistant": {"sentences": False, "image_hosts": ["photos.example"]},
}
# Addresses are signed for one connection, and 1.0.0 also sent what only the server uses.
NOT_COMPARED = {"src", "still", "entity_id", "id", "days"}

pytestmark = pytest.mark.slow


def released_integration(folder):
    """It needs the repository's history."""
    path = INTEGRATION.relative_to(ROOT)
    archive = subprocess.check_output(["git", "archive", RELEASE, path], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder / path


async def upgrade(ha):
    await ha.stop()
    link = ha.config_dir / "custom_components" / DOMAIN
    link.unlink()
    link.symlink_to(INTEGRATION)
    await ha.start()


@pytest.fixture
async def ha(private_ha, tmp_path):
    released = await asyncio.to_thread(released_integration, tmp_path)
    return await private_ha(custom_components=[released])


def is_kept(before, after):
    """Whether all that was sent before is sent again. A later release may send more."""
    if isinstance(before, dict) and "words" in before:
        return before["words"]["en"] == after
    if isinstance(before, dict) and before.get("type") == "calendar":
        return is_kept(
            [before["label"], before["agenda"]], [after["calendars"][0]["label"], after["agenda"]]
        )
    if isinstance(before, dict):
        return all(is_kept(before[key], after.get(key)) for key in before.keys() - NOT_COMPARED)
    if isinstance(before, list):
        return len(before) == len(after) and all(map(is_kept, before, after, strict=True))
    return before == after


async def all_options(api, display):
    form = (await api.options_flow(display.entry_id)).step["data_schema"]
    return {field["name"]: field["default"] for field in form}


async def certificate_at(https):
    _, writer = await asyncio.open_connection("127.0.0.1", https.port, ssl=https.client_context())
    certificate = writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
    writer.transport.abort()
    return certificate


async def test_all_that_was_stored_opens(ha):
    api = ha.api
    examples = json.loads(EXAMPLES.read_text())
    async with AsyncExitStack() as cleanup:
        capabilities = [*SCREEN_CAPABILITIES, "display.dimmable"]
        old = await SocketDisplay.paired(ha, "Desk", "bedroom", capabilities=capabilities)
        cleanup.push_async_callback(old.close)
        await choose(api, old, **OPTIONS)
        await switch_screen(api, old, "turn_on", brightness=77)
        https = await turn_on_https(api)
        await show_message(api, old, "Below", presentation_id="below", duration_s=900)
        await show(api, old, examples, "every")
        sent = old.received("show")[-1]["document"]
        options, certificate = await all_options(api, old), await certificate_at(https)
        entities = {one["entity_id"] for one in await api.entities_of(old.device_id)}

        # The second start reads what the first has migrated.
        for restart in (upgrade, type(ha).restart):
            await restart(ha)
            new = await SocketDisplay.connect(ha)
            cleanup.push_async_callback(new.close)
            await new.hello(capabilities, token=old.token)

            again = (await new.receive("show"))["document"]
            pairs = zip(sent, again, strict=True)
            assert [pair for pair in pairs if not is_kept(*pair)] == []
            await stack_becomes(api, old, ("every", "displayed"), ("below", "queued"))
            assert is_kept(options, await all_options(api, old))
            assert await certificate_at(https) == certificate
            now = {one["entity_id"] for one in await api.entities_of(old.device_id)}
            added = {"sensor.bedroom_desk_next_alarm", "button.bedroom_desk_identify"}
            assert now == entities | added
            light = await wait_for_state(api, old, "screen", "on")
            assert light["attributes"]["brightness"] == 77


@pytest.mark.parametrize("message", [None, "Still here"], ids=["idle", "showing"])
async def test_a_page_of_that_release_reloads_by_itself(ha, browser, message):
    display = await browser.pair_display(ha)
    page = display.page
    await choose(ha.api, display, idle_screen={"idle": "clock", "weather": "weather.home"})
    if message:
        await show_message(ha.api, display, message, presentation_id="note")
    old_build = await page.locator("html").get_attribute("data-build")

    await upgrade(ha)

    await page.locator(f"html:not([data-build='{old_build}'])").wait_for(timeout=60_000)
    await (page.get_by_text(message) if message else page.locator(".weather-line")).wait_for()
    await stack_becomes(ha.api, display, *([("note", "displayed")] if message else []))
    assert (await show_message(ha.api, display))["status"] == "displayed"
