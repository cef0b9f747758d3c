"""What outlasts a restart, and what is on disk meanwhile.

The files in `tests/support/samples` are what version 1 of each format looks like. They must keep
opening, so a new format gets new files beside them.
"""

import asyncio
from base64 import b64encode
from contextlib import suppress
from copy import deepcopy
import json
from pathlib import Path
import random
import time

import pytest

from script.harness import DOMAIN, Configuration, HomeAssistant, until
from script.harness.baseline import Baseline
from tests.e2e.conftest import SharedHomeAssistant
from tests.support.observing import entity_of, stack_of, takes_presses, wait_for_state
from tests.support.showing import close, show, show_message
from tests.support.using import (
    becomes,
    brightest,
    choose,
    night_now,
    reload,
    stack_becomes,
    switch_screen,
)

SAMPLES = Path(__file__).parents[2] / "support/samples"
SAMPLE_TOKEN = "the-token-of-the-stored-sample"
SECRET = "Dentist-at-nine"
LAMP = {"type": "toggle", "entity_id": "light.kitchen"}
QUESTION = {"message": "Well?", "options": ["Yes"], "presentation_id": "question"}

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
async def shared_ha():
    """With no recorder, which keeps the data of every action call by itself."""
    async with HomeAssistant(Configuration(recorder=False)) as ha:
        yield SharedHomeAssistant(ha, await Baseline.take(ha.api))


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text())


def is_on_disk(ha, text, name="*"):
    for file in (ha.config_dir / ".storage").rglob(name):
        with suppress(OSError):  # A folder, or a file that was just replaced.
            if text in file.read_text():
                return True
    return False


async def boot_from(ha, open_socket, **stores):
    """Restart with the sample's entry and these stores, and connect as its display."""
    await ha.stop()
    storage = ha.config_dir / ".storage"
    entries = json.loads((storage / "core.config_entries").read_text())
    entries["data"]["entries"].append(sample("config_entry"))
    (storage / "core.config_entries").write_text(json.dumps(entries))
    for name, content in stores.items():
        text = content if isinstance(content, str) else json.dumps(content)
        (storage / f"{DOMAIN}.{name}").write_text(text)
    await ha.start()
    socket = await open_socket()
    await socket.hello(token=SAMPLE_TOKEN)
    await socket.receive("ready")
    (listed,) = (await ha.api.call("display.list"))["displays"]
    socket.target = {"device_id": listed["device_id"]}
    return socket


async def test_a_restart(ha, api, browser_display, socket_display, open_socket):
    tablet, bedside = await browser_display("Fridge", "kitchen"), await browser_display("Bedside")
    away, desk = await socket_display("TV"), await socket_display("Desk", "bedroom")
    await choose(api, bedside, appearance=night_now(50))
    await switch_screen(api, bedside, "turn_off")
    await away.close()
    await show_message(api, away, "For later", presentation_id="later", queue=True, duration_s=600)
    await show_message(api, away, presentation_id="brief", queue=True, duration_s=2)
    live = {"presentation_id": "live", "document": {"type": "stat", "entity_id": "sensor.power"}}
    both = {"device_id": [tablet.device_id, away.device_id]}
    await api.call("display.show", live | {"queue": True, "priority": "low"}, target=both)

    users = {}
    for name in ("kept", "demoted", "deleted"):
        member = await api.create_user("system-users")
        users[name] = (await member.ws("auth/current_user"))["id"]
        data = {"presentation_id": name, "document": LAMP, "duration_s": 600}
        await member.call("display.show", data, target=desk.target)
    shown_at = time.time()
    await api.ws("config/auth/update", user_id=users["demoted"], group_ids=["system-read-only"])
    await api.ws("config/auth/delete", user_id=users["deleted"])

    await choose(api, desk, shared_space=False)
    button = {"type": "button", "label": SECRET, "action": SECRET}
    personal = {"presentation_id": SECRET, "document": button, "personal": True}
    await api.call("display.show", personal, target=desk.target)
    await desk.press(SECRET, SECRET)
    await show_message(api, desk, presentation_id="turned")
    await api.call("display.update", personal | {"presentation_id": "turned"})
    asking = asyncio.create_task(api.call("display.ask", QUESTION, target=tablet.target))
    await tablet.page.get_by_text("Well?").wait_for()

    await ha.stop()
    await asyncio.gather(asking, return_exceptions=True)
    files = [one for one in ha.config_dir.rglob("*") if one.is_file()]
    assert [one.name for one in files if b"For later" in one.read_bytes()]
    assert [one.name for one in files if SECRET.encode() in one.read_bytes()] == []
    await ha.start()

    await stack_becomes(api, tablet, ("live", "displayed"))
    await api.call("light.turn_on", target={"entity_id": "light.living_room"}, response=False)
    await tablet.page.get_by_text("290").wait_for()
    await bedside.page.locator(".offline").wait_for(state="detached")
    await becomes(lambda: brightest(bedside.page), 0)
    await takes_presses(tablet.page)
    await tablet.page.keyboard.press("Escape")
    await stack_becomes(api, away, ("later", "queued"))

    returned, passed = await open_socket(), time.time() - shown_at
    await returned.hello(token=desk.token)
    shown = await returned.receive("show")
    assert 0 < shown["remaining_s"] <= 600 - passed + 0.5
    await stack_becomes(api, desk, ("kept", "displayed"))
    lamp = shown["document"][0]["key"]
    assert await returned.command("kept", lamp, "set", on=True)
    await api.ws("config/auth/update", user_id=users["kept"], group_ids=["system-read-only"])
    assert not await returned.command("kept", lamp, "set", on=False)


async def test_a_reload_keeps_content_and_a_removal_wipes_it(ha, api, socket_display):
    display = await socket_display()
    await show_message(api, display, "Soon gone", presentation_id="p")
    await until(lambda: is_on_disk(ha, "Soon gone"))

    await reload(api, display)
    assert await stack_of(api, display) == [("p", "queued")]
    await api.remove_entry(display.entry_id)

    await until(lambda: not is_on_disk(ha, "Soon gone"))


async def test_the_stored_samples_open(ha, api, open_socket):
    stores = {name: sample(name) for name in ("rooms", "settings", "presentations")}

    display = await boot_from(ha, open_socket, **stores)

    await stack_becomes(api, display, ("note", "displayed"), ("board", "displayed"))
    assert "Back at six" in json.dumps(display.received("show"))
    assert "Swimming lesson" in json.dumps(display.received("show"))
    form = (await api.options_flow(sample("config_entry")["entry_id"])).step["data_schema"]
    values = {field["name"]: field["default"] for field in form}
    assert (values["shared_space"], values["accept_other_rooms"]) == (False, True)
    assert values["assistant"] == stores["settings"]["data"]
    added_since = {"rest": "first_page", "rest_seconds": 120}
    stored = sample("config_entry")["options"]
    assert values["idle_screen"] | values["appearance"] == stored | added_since


@pytest.mark.allow_problems("Skipped damaged", "Could not parse JSON", "Unrecoverable error")
async def test_unreadable_stores_let_a_display_connect_and_lift_no_rule(ha, api, open_socket):
    display = await boot_from(
        ha,
        open_socket,
        rooms=json.dumps(sample("rooms"))[:70],
        settings=sample("settings") | {"data": ["not", "a", "mapping"]},
        presentations=sample("presentations") | {"version": 99},
    )

    assert (await show_message(api, display))["status"] == "displayed"
    assert (await show_message(api, display, personal=True))["reason"] == "shared_space"
    display.entry_id = sample("config_entry")["entry_id"]
    await choose(api, display, assistant={"sentences": False})
    await until(lambda: is_on_disk(ha, "mapping", f"{DOMAIN}.settings.unreadable"))


@pytest.mark.allow_problems("Skipped damaged")
async def test_a_damaged_presentation_costs_only_itself(ha, api, open_socket):
    store, entry_id = sample("presentations"), sample("config_entry")["entry_id"]
    displays, documents = store["data"]["displays"], store["data"]["documents"]
    board, note = displays[entry_id]
    damaged = [None, 7, {}, *({**board, name: [[]]} for name in board)]
    for name in documents[board["document"]][0]:
        documents[name] = deepcopy(documents[board["document"]])
        documents[name][0][name] = 7
        damaged.append(board | {"document": name})
    store["data"]["displays"] = {"another": 7, entry_id: [*damaged, note]}

    display = await boot_from(ha, open_socket, presentations=store)

    await until(lambda: "Back at six" in json.dumps(display.received("show")))
    assert (await show_message(api, display, priority="high"))["status"] == "displayed"


async def test_an_alert_lights_a_black_page_after_a_restart_too(ha, api, browser_display):
    display = await browser_display()
    await switch_screen(api, display, "turn_off")
    await show_message(api, display, "Smoke", presentation_id="smoke", priority="high")

    await ha.restart()

    await stack_becomes(api, display, ("smoke", "displayed"))
    assert await brightest(display.page) > 100


async def test_waiting_notifications_outlast_a_restart(ha, api, browser_display):
    display = await browser_display()
    banner = {"entity_id": await entity_of(api, display, "banner")}
    await show_message(api, display, layout="banner", priority="high", presentation_id="alert")
    for message in ("First", "Second"):
        await api.call("notify.send_message", {"message": message}, target=banner, response=False)

    await ha.restart()
    await close(api, "alert")

    await display.page.get_by_text("First").wait_for()
    await display.page.get_by_text("1 more waiting").wait_for()


async def test_a_power_cut_keeps_a_new_displays_id_and_its_light(ha, api, browser_display):
    display = await browser_display("Bedside")
    await switch_screen(api, display, "turn_on", brightness=77)
    await until(lambda: is_on_disk(ha, '"brightness": 77', f"{DOMAIN}.levels"))
    await until(lambda: is_on_disk(ha, display.entry_id, "core.config_entries"))

    await ha.kill()
    await ha.start()

    assert (await wait_for_state(api, display, "screen", "on"))["attributes"]["brightness"] == 77


async def test_a_clock_that_boots_in_the_past_adds_no_time(ha, api, socket_display, open_socket):
    display = await socket_display()
    await show_message(api, display, duration_s=300)
    await ha.stop()
    file = ha.config_dir / f".storage/{DOMAIN}.presentations"
    stored = json.loads(file.read_text())
    stored["data"]["displays"][display.entry_id][0]["expires_at"] += 6 * 3600
    file.write_text(json.dumps(stored))

    await ha.start()

    returned = await open_socket()
    await returned.hello(token=display.token)
    assert 0 < (await returned.receive("show"))["remaining_s"] < 300


@pytest.mark.allow_problems("Saving file failed", "Could not save")
@pytest.mark.parametrize("recovery", ["in time for a retry", "just before the shutdown"])
async def test_a_failed_write_is_made_up_for(ha, api, socket_display, recovery):
    display = await socket_display("Desk", "bedroom")
    await choose(api, display, shared_space=False)
    await show_message(api, display, "Closed since", presentation_id="p")
    await until(lambda: is_on_disk(ha, '"p"', f"{DOMAIN}.presentations"))
    files = [ha.config_dir / f".storage/{DOMAIN}.{name}" for name in ("rooms", "presentations")]
    failures = ha.log.count("Could not save")
    for file in files:  # Nothing can be renamed onto a folder.
        file.rename(f"{file}.old")
        file.mkdir()

    await choose(api, display, shared_space=True)
    await close(api, "p")
    await until(lambda: ha.log.count("Could not save") >= failures + 2)
    for file in files:
        file.rmdir()
        Path(f"{file}.old").rename(file)
    if recovery == "in time for a retry":
        await until(lambda: not is_on_disk(ha, "Closed since"))
    await ha.restart()

    assert await stack_of(api, display) == []
    assert (await show_message(api, display, personal=True))["reason"] == "shared_space"


async def test_updates_write_little_whatever_else_is_open(ha, api, socket_display):
    frame, oven = await socket_display("Frame"), await socket_display("Oven")
    picture = b64encode(random.Random(1).randbytes(354_000)).decode()
    await show(api, frame, {"type": "image", "url": f"data:image/png;base64,{picture}"})
    await show(api, oven, {"type": "progress", "value": 0}, "baking")
    await until(lambda: is_on_disk(ha, "baking", f"{DOMAIN}.presentations"))
    folder = ha.config_dir / f".storage/{DOMAIN}.documents"
    large = max(folder.iterdir(), key=lambda file: file.stat().st_size)
    written_at = large.stat().st_mtime_ns

    await api.call("display.update", {"presentation_id": "baking", "message": "Done at last"})

    await until(lambda: is_on_disk(ha, "Done at last"))
    assert large.stat().st_mtime_ns == written_at
    assert (ha.config_dir / f".storage/{DOMAIN}.presentations").stat().st_size < 3000
