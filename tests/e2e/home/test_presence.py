"""A display that is dark while its room is empty, and one that a script switches on."""

from functools import partial
import json

import pytest

from script.harness import DOMAIN, until
from script.harness.socket_display import SCREEN_CAPABILITIES
from tests.support.observing import caught_up, entity_of, expect_text, stack_of, takes_presses
from tests.support.ringing import in_seconds, set_alarm
from tests.support.showing import close, show_message
from tests.support.using import (
    becomes,
    brightest,
    change,
    choose,
    night_now,
    reload,
    stack_becomes,
    state_of,
    switch_screen,
)

pytestmark = pytest.mark.slow

SENSOR, OTHER = "binary_sensor.hall_motion", "binary_sensor.sofa_presence"
DIMMABLE = [*SCREEN_CAPABILITIES, "display.dimmable"]


async def is_lit(display):
    return await brightest(display.page) > 100


async def brightness_of(socket):
    await caught_up(socket)
    return (socket.received("appearance") or [{"brightness": 1}])[-1]["brightness"]


@pytest.fixture
async def watched(api, socket_display):
    """A display whose room has just become empty."""
    await api.set_state(SENSOR, "off")
    await api.set_state(OTHER, "off")
    display = await socket_display(capabilities=DIMMABLE)
    await choose(api, display, waking={"presence": [SENSOR, OTHER], "presence_seconds": 1})
    await becomes(partial(brightness_of, display), 0)
    return display


async def test_dark_while_empty_and_lit_by_a_person_a_touch_or_an_alarm(api, browser_display):
    await api.set_state(SENSOR, "off")
    display = await browser_display()
    light = await entity_of(api, display, "screen")
    await change(api, display, presence=[SENSOR], presence_seconds=2)
    goes_dark = partial(becomes, partial(brightest, display.page), 0)
    lights_up = partial(becomes, partial(is_lit, display), expected=True)
    await goes_dark()
    assert await state_of(api, light) == "on"

    await api.set_state(SENSOR, "on")
    await lights_up()
    await api.set_state(SENSOR, "off")
    await goes_dark()

    await takes_presses(display.page)
    await display.page.mouse.click(600, 100)
    await lights_up()
    await goes_dark()

    await set_alarm(api, display, in_seconds(1))
    await lights_up()


async def test_any_one_sensor_is_enough_and_dead_ones_leave_it_lit(api, watched):
    for states, brightness in (
        (("off", "on"), 1),
        (("off", "unavailable"), 0),
        (("unknown", "unavailable"), 1),
    ):
        for entity_id, state in zip((SENSOR, OTHER), states, strict=True):
            await api.set_state(entity_id, state)
        await becomes(partial(brightness_of, watched), brightness)


async def test_an_alert_keeps_it_lit_and_other_content_only_for_a_while(api, watched):
    assert (await show_message(api, watched, priority="low"))["status"] == "queued"

    assert (await show_message(api, watched, presentation_id="stays"))["status"] == "displayed"
    await becomes(partial(brightness_of, watched), 0)

    await show_message(api, watched, presentation_id="alert", priority="high", duration_s=2.5)
    closed = await api.subscribe("display.closed")
    await until(lambda: closed)
    assert closed[0]["data"]["shown_s"] >= 2.4
    await becomes(partial(brightness_of, watched), 0)


async def test_it_comes_back_to_the_level_that_was_chosen(api, watched):
    await change(api, watched, **night_now(20))
    await api.set_state(SENSOR, "on")
    await becomes(partial(brightness_of, watched), 0.2)

    await switch_screen(api, watched, "turn_off")
    await api.set_state(OTHER, "on")
    assert await brightness_of(watched) == 0


async def test_a_reload_leaves_it_dark_and_no_sensors_light_it(api, watched, open_socket):
    await reload(api, watched)
    again = await open_socket()
    await again.hello(DIMMABLE, token=watched.token)
    assert (await again.receive("ready"))["appearance"]["brightness"] == 0

    await change(api, watched, presence=[])
    await becomes(partial(brightness_of, again), 1)


@pytest.fixture
async def runs(ha, api):
    """The events of script.wake_tv."""

    async def load(scripts):
        (ha.config_dir / "packages" / "scripts.yaml").write_text(json.dumps({"script": scripts}))
        await api.call("script.reload", response=False)

    step = {"event": "tv_woken", "event_data": {"display": "{{ display }}"}}
    await load({"wake_tv": {"sequence": [step]}})
    yield await api.subscribe("tv_woken")
    await load({})


async def test_the_script_runs_once_and_the_content_waits(ha, api, browser_display, runs):
    display = await browser_display()
    await change(api, display, wake_script="script.wake_tv")
    await display.page.goto("about:blank")
    await becomes(partial(state_of, api, await entity_of(api, display, "connected")), "off")

    assert (await show_message(api, display, priority="low"))["reason"] == "not_connected"
    assert runs == []
    for text in ("First", "Second"):
        shown = await show_message(api, display, text, presentation_id="bell", duration_s=0.01)
        assert shown["status"] == "queued"
    await show_message(api, display, "Stays", presentation_id="stays", layout="banner")
    await until(lambda: runs)
    closed = await api.subscribe("display.closed")
    assert len(await stack_of(api, display)) == 2

    await display.page.goto(f"{ha.url}/display")
    await expect_text(display.page, "Stays", ".banner")
    await stack_becomes(api, display, ("stays", "displayed"))
    assert [one["data"]["presentation_id"] for one in closed] == ["bell"]
    assert [one["data"] for one in runs] == [{"display": display.device_id}]


async def test_it_runs_for_a_hidden_page_but_not_for_a_visible_one_or_an_update(
    api, socket_display, runs
):
    display = await socket_display()
    await change(api, display, wake_script="script.wake_tv")
    await show_message(api, display, presentation_id="shown")
    await display.send("view", visible=False)
    await caught_up(display)
    await api.call("display.update", {"presentation_id": "shown", "message": "Newer"})
    await close(api)
    assert runs == []

    assert (await show_message(api, display))["status"] == "queued"
    await until(lambda: runs)


async def test_nothing_is_queued_for_a_script_that_is_gone(api, socket_display):
    display = await socket_display(visible=False)
    await change(api, display, wake_script="script.gone")

    assert (await show_message(api, display))["reason"] == "hidden"
    issues = (await api.ws("repairs/list_issues"))["issues"]
    assert "missing_script" in [one["translation_key"] for one in issues if one["domain"] == DOMAIN]
