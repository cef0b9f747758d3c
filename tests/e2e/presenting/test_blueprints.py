"""Each blueprint, as it is supplied, run as an automation."""

import json

from playwright.async_api import expect
import pytest

from script.harness import DOMAIN, until
from tests.support.observing import entity_of, stack_of, wait_for_state
from tests.support.showing import show_message
from tests.support.using import becomes, house_time, stack_becomes, state_of

pytestmark = pytest.mark.slow

AUTOMATION = {"entity_id": "automation.made"}
LAMP_ON = [{"action": "light.turn_on", "target": {"entity_id": "light.kitchen"}}]
DOOR_OPENS = [{"trigger": "state", "entity_id": "binary_sensor.front_door", "to": "on"}]


@pytest.fixture
async def automate(ha, api):
    async def load(automations):
        package = ha.config_dir / "packages" / "automations.yaml"
        package.write_text(json.dumps({"automation": automations}))
        await api.call("automation.reload", response=False)

    async def create(name, **inputs):
        """Return a list that grows with each run."""
        runs = await api.subscribe("automation_triggered")
        path = f"{DOMAIN}/{name}.yaml"
        await until((ha.config_dir / "blueprints" / "automation" / path).exists)
        await load([{"alias": "Made", "use_blueprint": {"path": path, "input": inputs}}])
        assert await state_of(api, AUTOMATION["entity_id"]) == "on"
        return runs

    yield create
    await load([])


async def open_door(api):
    for state in ("off", "on"):
        await api.set_state("binary_sensor.front_door", state)


async def has_finished(api, runs):
    async def is_over():
        attributes = (await api.state(AUTOMATION["entity_id"]))["attributes"]
        return runs and attributes["current"] == 0

    await until(is_over)


async def test_the_doorbell_shows_the_camera_and_its_button_acts(
    api, automate, browser_display, socket_display
):
    tablet, television = await browser_display("A", "kitchen"), await socket_display("B", "hall")
    runs = await automate(
        "doorbell",
        doorbell="binary_sensor.front_door",
        camera="camera.front_door",
        displays={"area_id": ["kitchen", "hall"]},
        action_label="Light on",
        on_press=LAMP_ON,
    )

    await open_door(api)
    await stack_becomes(api, tablet, ("automation.made", "displayed"))
    await open_door(api)
    await until(lambda: len(television.received("show")) == 2)
    await stack_becomes(api, tablet, ("automation.made", "displayed"))
    await expect(tablet.page.locator(".camera")).to_be_visible()
    await expect(tablet.page.get_by_role("button", name="Close")).to_be_focused()
    await tablet.page.get_by_role("button", name="Light on").click()

    await has_finished(api, runs)
    assert await state_of(api, "light.kitchen") == "on"
    assert await stack_of(api, television) == []


async def test_an_event_rings_the_doorbell_but_its_return_does_not(api, automate, socket_display):
    display = await socket_display()
    runs = await automate(
        "doorbell", doorbell="event.bell", camera="camera.front_door", displays=display.target
    )
    for state in ("2026-01-01T08:00:00", "unavailable", "2026-01-01T08:00:00", "unknown"):
        await api.set_state("event.bell", state)

    await api.set_state("event.bell", "2026-01-01T09:00:00")

    choice = (await display.receive("show"))["document"][-1]
    assert [one["label"] for one in choice["options"]] == ["Close"]
    assert len(runs) == 1


async def test_the_briefing_comes_at_its_time_without_what_is_gone(api, automate, browser_display):
    display = await browser_display()

    await automate(
        "morning_briefing",
        displays=display.target,
        time=house_time(seconds=4),
        weather="weather.home",
        calendars=["calendar.family", "calendar.removed"],
        lists=["todo.shopping_list"],
    )

    for text in ("Good morning", "°", "Swimming lesson", "Milk"):
        await expect(display.page.locator(".presentation")).to_contain_text(text)
    await expect(display.page.get_by_text("Coffee")).to_be_in_viewport(ratio=1, timeout=1000)


async def test_the_briefing_needs_only_the_weather_and_waits_for_a_tv(
    api, automate, socket_display
):
    display = await socket_display()
    await display.close()
    await automate("morning_briefing", displays=display.target, weather="weather.home")

    await api.call("automation.trigger", target=AUTOMATION, response=False)

    assert await stack_of(api, display) == [("automation.made", "queued")]


@pytest.mark.allow_problems("Error executing script")
@pytest.mark.parametrize("display_is", ["there", "offline", "covered", "removed"])
async def test_a_reminder_goes_to_the_phone_unless_a_display_confirmed(
    api, automate, socket_display, display_is
):
    display, phone = await socket_display("Fridge"), await socket_display("Phone")
    runs = await automate(
        "reminder",
        when=DOOR_OPENS,
        message="Take the bins out",
        displays=display.target,
        phones=[await entity_of(api, phone, "banner")],
    )
    if display_is == "offline":
        await display.close()
        await wait_for_state(api, display, "connected", "off")
    elif display_is == "covered":
        await show_message(api, display, priority="high")
    elif display_is == "removed":
        await api.remove_entry(display.entry_id)

    await open_door(api)
    await has_finished(api, runs)

    reminded = [one for one in (display, phone) if "bins" in json.dumps(one.messages)]
    assert reminded == [display if display_is == "there" else phone]


@pytest.mark.parametrize("then", ["covered", "dismissed"])
async def test_a_reminder_that_is_covered_at_once_goes_to_the_phone(
    api, automate, socket_display, then
):
    display, phone = await socket_display("Fridge"), await socket_display("Phone")
    inputs = {"when": DOOR_OPENS, "message": "Take the bins out", "chime": False}
    phones = [await entity_of(api, phone, "banner")]
    runs = await automate("reminder", displays=display.target, phones=phones, **inputs)
    await open_door(api)
    reminder = (await display.receive("show"))["presentation_id"]
    await stack_becomes(api, display, (reminder, "displayed"))

    if then == "covered":
        await show_message(api, display, "Good morning", duration_s=1800)
    else:
        await display.dismiss(reminder)

    await has_finished(api, runs)
    assert ("bins" in json.dumps(phone.messages)) == (then == "covered")


async def test_the_doorbell_rings_without_its_camera(api, automate, socket_display):
    display = await socket_display()
    inputs = {"doorbell": "binary_sensor.front_door", "camera": "camera.old_name"}
    await automate("doorbell", displays=display.target, **inputs)

    await open_door(api)

    heading, notice, _ = (await display.receive("show"))["document"]
    assert (heading["text"], notice["text"]) == ("Someone is at the door", "camera.old_name")


@pytest.mark.allow_problems("Error executing script")
@pytest.mark.parametrize("display_is", ["disabled", "removed"])
async def test_a_question_that_no_display_can_take_has_no_answer(
    api, automate, socket_display, display_is
):
    display = await socket_display()
    inputs = {"when": DOOR_OPENS, "question": "Well?", "on_yes": [], "on_silence": LAMP_ON}
    runs = await automate("ask_before_acting", displays=display.target, **inputs)
    if display_is == "disabled":
        await api.ws("config_entries/disable", entry_id=display.entry_id, disabled_by="user")
    else:
        await api.remove_entry(display.entry_id)

    await open_door(api)

    await has_finished(api, runs)
    assert await state_of(api, "light.kitchen") == "on"


@pytest.mark.parametrize(
    ("label", "lit"), [("Yes", ["kitchen"]), ("No", []), (None, ["living_room"])]
)
async def test_it_acts_only_after_a_yes(api, automate, browser_display, label, lit):
    display = await browser_display()
    runs = await automate(
        "ask_before_acting",
        when=DOOR_OPENS,
        question="Light on?",
        displays=display.target,
        on_yes=LAMP_ON,
        on_silence=[{"action": "light.turn_on", "target": {"entity_id": "light.living_room"}}],
        seconds=60 if label else 1,
    )

    await open_door(api)
    if label:
        await display.page.get_by_role("button", name=label).click()
    await has_finished(api, runs)

    rooms = ("kitchen", "living_room")
    assert [one for one in rooms if await state_of(api, f"light.{one}") == "on"] == lit


async def test_a_cancelled_automation_takes_its_question_along(api, automate, socket_display):
    display = await socket_display()
    inputs = {"when": DOOR_OPENS, "question": "Light on?", "on_yes": LAMP_ON, "seconds": 600}
    await automate("ask_before_acting", displays=display.target, **inputs)
    await open_door(api)
    await display.receive("show")

    await api.call("automation.turn_off", target=AUTOMATION, response=False)

    await becomes(lambda: stack_of(api, display), [])
    await display.receive("close")
    await api.call("automation.turn_on", target=AUTOMATION, response=False)


async def test_the_doorbell_can_lie_in_a_corner_with_sound(api, automate, browser_display):
    display = await browser_display()
    await automate(
        "doorbell",
        doorbell="binary_sensor.front_door",
        camera="camera.front_door",
        displays=display.target,
        layout="corner",
        sound=True,
    )

    await open_door(api)

    await expect(display.page.locator(".inset .camera")).to_be_visible()
    await expect(display.page.locator(".idle")).to_be_visible()
