"""Every domain of `control`, against the entities of Home Assistant's own demo integration."""

from datetime import UTC, datetime
import sqlite3

import pytest

from custom_components.justai_display.components.control import ControlNode
from custom_components.justai_display.components.control.domains import DESCRIBERS
from script.harness import Configuration, HomeAssistant, until
from script.harness.baseline import Baseline
from tests.e2e.conftest import SharedHomeAssistant
from tests.support.conformance import mismatches
from tests.support.laying_out import control
from tests.support.operating import offers_in, operate
from tests.support.showing import close, first_node, show
from tests.support.using import becomes, choose, reload, state_of

YAML = """
demo:
diagnostics:
logbook:
input_button: {bell: {name: Bell}}
input_select: {cook: {options: [Anne, Paul]}}
script: {tidy: {sequence: [{event: tidied}]}}
cover:
  - {platform: group, name: All doors, entities: [cover.blinds, cover.garage]}
scene:
  - {name: Welcome, entities: {cover.all_doors: open}}
template:
  - lock:
      - name: Safe
        unique_id: safe
        code_format: "{{ '[0-9]{6}' }}"
        state: "{{ is_state('input_boolean.front_door', 'off') }}"
        lock: []
        unlock:
          - if: "{{ code == '918273' }}"
            then: [{action: input_boolean.turn_on, entity_id: input_boolean.front_door}]
"""
PIN = "864209"
DONE, REFUSED = {"accepted": True}, {"accepted": False}
WRONG = {"accepted": False, "reason": "wrong_code", "paused_s": 0}


@pytest.fixture(scope="module")
async def shared_ha():
    async with HomeAssistant(Configuration(yaml=YAML)) as ha:
        await until(lambda: has_state(ha.api, "water_heater.demo_water_heater"))
        yield SharedHomeAssistant(ha, await Baseline.take(ha.api))


async def has_state(api, entity_id):
    return any(one["entity_id"] == entity_id for one in await api.ws("get_states"))


@pytest.fixture
async def display(api, socket_display):
    display = await socket_display("Hall tablet")
    await choose(api, display, guard={"pin": PIN})
    return display


async def test_every_entity_has_a_well_formed_tile(api, display):
    states = [one for one in await api.ws("get_states") if domain_of(one) in DESCRIBERS]

    await show(api, display, [control(one["entity_id"]) for one in states])

    assert {domain_of(one) for one in states} == DESCRIBERS.keys()
    nodes = display.received("show")[-1]["document"]
    own = [{name: node[name] for name in node.keys() - {"type", "key", "live"}} for node in nodes]
    assert [fault for node in own for fault in mismatches(node, ControlNode)] == []
    keys = [one for node in nodes for one in offers_in(node).values() if one["kind"] == "key"]
    assert {one["name"] for one in keys if not one["icon"]} == {
        "run",
        "lock",
        "unlock",
        "open",
        "shut",
    }
    assert not any(one in str(nodes) for one in ("token", "youtube.com", "entity_id"))


def domain_of(state):
    return state["entity_id"].partition(".")[0]


@pytest.mark.parametrize(
    ("entity_id", "expected"),
    [
        ("light.kitchen", "power"),
        ("light.office_rgbw_lights", "power brightness colour saturation"),
        ("light.bed_light", "power brightness warmth colour saturation"),
        ("fan.preset_only_limited_fan", "power preset"),
        ("climate.ecobee", "lowest highest mode preset fan swing"),
        ("climate.heatpump", "target mode"),
        ("cover.kitchen_window", "open stop shut"),
        ("cover.living_room_window", "position open stop shut tilt"),
        ("cover.pergola_roof", "tiltOpen tiltShut tilt"),
        ("valve.orchard", "open shut"),
        ("media_player.browse", ""),
        ("vacuum.demo_vacuum_4_fourth_floor", ""),
        ("vacuum.demo_vacuum_2_second_floor", "start"),
        ("lock.openable_lock", "unlock unlatch"),
    ],
)
async def test_it_offers_what_is_supported(api, socket_display, entity_id, expected):
    node = await first_node(api, await socket_display(), control(entity_id))

    assert list(offers_in(node)) == expected.split()


# The entity, what is done, and the attribute (or the state) that Home Assistant then reports.
EFFECTS = [
    ("light.bed_light", "power", True, None, "on"),
    ("light.bed_light", "brightness", 40, "brightness", 102),
    ("light.bed_light", "warmth", 3010, "color_temp_kelvin", 3000),
    ("light.bed_light", "colour", 120, "hs_color", [120, 100]),
    ("light.bed_light", "saturation", 50, "hs_color", [120, 50]),
    ("switch.ac", "power", True, None, "on"),
    ("fan.living_room_fan", "speed", 66.67, "percentage", 66),
    ("fan.living_room_fan", "preset", "sleep", "preset_mode", "sleep"),
    ("humidifier.humidifier", "humidity", 43, "humidity", 45),
    ("humidifier.hygrostat", "mode", "eco", "mode", "eco"),
    ("climate.hvac", "target", 23.5, "temperature", 23.5),
    ("climate.hvac", "fan", "auto_low", "fan_mode", "auto_low"),
    ("climate.hvac", "mode", "dry", None, "dry"),
    ("climate.ecobee", "lowest", 19, "target_temp_low", 19),
    ("climate.ecobee", "highest", 26, "target_temp_high", 26),
    ("water_heater.demo_water_heater_celsius", "target", 50, "temperature", 50),
    ("water_heater.demo_water_heater", "mode", "gas", None, "gas"),
    ("cover.kitchen_window", "open", None, None, "open"),
    ("cover.blinds", "position", 25, "current_position", 25),
    ("cover.living_room_window", "tilt", 60, "current_tilt_position", 60),
    ("valve.front_garden", "shut", None, None, "closed"),
    ("media_player.walkman", "pause", None, None, "paused"),
    ("media_player.walkman", "next", None, "media_track", 2),
    ("media_player.walkman", "volume", 30, "volume_level", 0.3),
    ("media_player.walkman", "mute", True, "is_volume_muted", True),
    ("media_player.lounge_room", "source", "youtube", "source", "youtube"),
    ("media_player.kitchen_speaker", "seek", 200, "media_position", 200),
    ("media_player.bedroom", "power", False, None, "off"),
    ("media_player.bedroom", "power", None, None, "playing"),
    ("number.pwm_1", "value", 0.571, None, "0.57"),
    ("input_number.living_room_temperature", "value", 19.3, None, "19.3"),
    ("select.speed", "option", "light_speed", None, "light_speed"),
    ("input_select.cook", "option", "Paul", None, "Paul"),
    ("vacuum.demo_vacuum_0_ground_floor", "start", None, None, "cleaning"),
    ("vacuum.demo_vacuum_0_ground_floor", "pause", None, None, "paused"),
    ("vacuum.demo_vacuum_0_ground_floor", "dock", None, None, "returning"),
]


@pytest.mark.slow
async def test_each_offer_has_its_effect(api, socket_display):
    displays = [await socket_display(f"Display {number}") for number in range(2)]
    for number, (entity_id, offer, value, attribute, expected) in enumerate(EFFECTS):
        display = displays[number % 2]  # One alone would be too fast.
        await show(api, display, control(entity_id))

        assert await operate(display, offer, value) == DONE, (entity_id, offer)

        async def read(entity_id=entity_id, attribute=attribute):
            state = await api.state(entity_id)
            return state["attributes"].get(attribute) if attribute else state["state"]

        await becomes(read, expected)


@pytest.mark.parametrize("entity_id", ["scene.cooking", "script.tidy", "input_button.bell"])
async def test_run(api, socket_display, entity_id):
    display = await socket_display()
    await show(api, display, control(entity_id))
    before = await api.state(entity_id)

    assert await operate(display, "run") == DONE

    assert (await api.state(entity_id))["last_updated"] > before["last_updated"]


async def test_steps_limits_units_and_words_are_the_entitys(api, socket_display):
    display = await socket_display(language="de")
    names = ("water_heater.demo_water_heater", "number.temperature_setting", "climate.heatpump")
    await show(api, display, list(map(control, names)))

    heater, number, pump = display.received("show")[-1]["document"]
    ranges = [
        [one["steppers"][0][name] for name in ("min", "max", "step", "unit")]
        for one in (heater, number, pump)
    ]
    assert ranges == [[44, 60, 1, "°C"], [15, 35, 1, "°C"], [7, 35, 0.5, "°C"]]
    asked = {"language": "de", "category": "entity_component", "integration": "climate"}
    words = (await api.ws("frontend/get_translations", **asked))["resources"]
    modes = [words[f"component.climate.entity_component._.state.{one}"] for one in ("heat", "off")]
    assert [one["label"] for one in offers_in(pump)["mode"]["options"]] == modes


async def test_what_is_not_offered_reaches_nothing(api, socket_display):
    display = await socket_display()
    names = ("light.kitchen", "light.ceiling", "climate.ecobee", "select.speed", "fan.extractor")
    await show(api, display, list(map(control, names)))
    await api.set_state("fan.extractor", "unavailable")
    calls = await api.subscribe("call_service")

    for key, offer, value in [
        *(
            ("0", "brightness", 50),
            ("0", "power", "on"),
            ("0", "power", None),
            ("0", "unlock", None),
        ),
        *(("1", "brightness", 101), ("1", "brightness", 0), ("1", "brightness", True)),
        *(("2", "lowest", 30), ("2", "target", 20), ("3", "option", "warp"), ("4", "power", True)),
    ]:
        assert await operate(display, offer, value, key=key) == REFUSED, (key, offer, value)

    assert calls == []


async def test_a_flood_of_commands_is_cut_short(api, socket_display):
    display = await socket_display()
    await show(api, display, control("light.ceiling"))
    command = {"key": "0", "name": "operate", "args": {"offer": "brightness", "value": 50}}

    for press in range(90):
        await display.send("command", **display.seen("shown"), **command, press=press)

    accepted = [(await display.receive("pressed"))["accepted"] for _ in range(90)]
    assert 30 <= sum(accepted) < 90


async def test_the_logbook_names_the_display_once_for_a_drag(api, display):
    await show(api, display, control("light.worktop"))
    start = datetime.now(UTC).isoformat()
    for level in (20, 40, 60):
        assert await operate(display, "brightness", level) == DONE

    async def entries(**filters):
        found = await api.ws("logbook/get_events", start_time=start, **filters)
        return found if any(one.get("state") == "on" for one in found) else None

    of_the_lamp = await until(lambda: entries(entity_ids=["light.worktop"]))
    assert [one.get("context_name") for one in of_the_lamp if one.get("state") == "on"] == [
        "Hall tablet"
    ]
    own = [one for one in await entries() if one.get("domain") == "justai_display"]
    assert [(one["name"], one["message"]) for one in own] == [("Hall tablet", "operated Worktop")]


# Guarded


@pytest.mark.parametrize(
    ("entity_id", "offer", "value"),
    [
        ("lock.back_door", "unlock", None),
        ("lock.openable_lock", "unlatch", None),
        ("cover.garage", "open", None),
        ("valve.back_garden", "position", 80),
        ("cover.all_doors", "open", None),
        ("scene.welcome", "run", None),
    ],
)
async def test_opening_needs_the_pin(api, display, socket_display, entity_id, offer, value):
    without_pin = await socket_display("Guest room")
    warnings = (await show(api, without_pin, control(entity_id)))["warnings"]
    node = await first_node(api, display, control(entity_id))
    operated = await api.subscribe("display.operated")

    assert warnings == ["document: opening it needs a PIN, and this display has none"]
    assert offers_in(node)[offer]["guard"] == "pin"
    assert await operate(without_pin, offer, value, code=PIN) == REFUSED
    assert await operate(display, offer, value) == REFUSED
    assert await operate(display, offer, value, code="0000") == WRONG
    assert operated == []
    assert await operate(display, offer, value, code=PIN) == DONE
    assert [one["data"]["entity_id"] for one in await until(lambda: operated)] == [entity_id]


async def test_closing_needs_no_pin_and_a_removed_pin_opens_nothing(api, display):
    await api.call("lock.unlock", {"entity_id": "lock.back_door"}, response=False)
    await show(api, display, control("lock.back_door"))
    await choose(api, display, guard={"remove_pin": True})

    assert await operate(display, "lock") == DONE
    assert await operate(display, "unlock", code=PIN) == REFUSED
    assert display.received("settings")[-1]["has_pin"] is False


@pytest.mark.parametrize("pin", ["123", "12a4", "1" * 13, "١٢٣٤"])
async def test_a_pin_is_digits(api, socket_display, pin):
    flow = await api.options_flow((await socket_display()).entry_id)

    assert (await flow.submit(guard={"pin": pin}))["errors"] == {"base": "invalid_pin"}


async def test_an_alarm_takes_its_own_code_and_never_the_pin_or_its_default(api, display):
    alarm = "alarm_control_panel.alarm"
    options = {"options_domain": "alarm_control_panel", "options": {"default_code": "1234"}}
    await api.ws(
        "config/entity_registry/update", entity_id="alarm_control_panel.security", **options
    )
    await show(api, display, [control(alarm), control("alarm_control_panel.security")])

    for key in "01":
        assert await operate(display, "armAway", key=key) == DONE
        assert await operate(display, "armHome", key=key) == REFUSED
        assert await operate(display, "disarm", key=key, code="") == REFUSED
        assert await operate(display, "disarm", key=key, code=PIN) == WRONG
        assert await operate(display, "disarm", key=key, code="1234") == DONE

    assert await state_of(api, alarm) == "disarmed"


async def test_five_wrong_tries_pause_the_keypad_across_a_reconnect(api, display, open_socket):
    await show(api, display, control("lock.back_door"))
    for _ in range(4):
        assert await operate(display, "unlock", code="1111") == WRONG
    assert (await operate(display, "unlock", code="1111"))["paused_s"] == pytest.approx(60, abs=5)

    await reload(api, display)
    again = await open_socket()
    await again.hello(token=display.token)
    await again.receive("show")

    answer = await operate(again, "unlock", code=PIN)
    assert (answer["accepted"], answer["paused_s"] > 0) == (False, True)
    assert await state_of(api, "lock.back_door") == "locked"
    await show(api, display, control("alarm_control_panel.alarm"))
    assert await operate(again, "armHome") == DONE
    assert await operate(again, "disarm", code="1234") == DONE


async def test_guesses_made_at_once_are_not_all_looked_at(api, display):
    await show(api, display, control("lock.back_door"))
    command = {"key": "0", "name": "operate", "args": {"offer": "unlock"}}

    for press, code in enumerate([*map(str, range(1000, 1012)), PIN]):
        await display.send("command", **display.seen("shown"), **command, code=code, press=press)

    answers = [await display.receive("pressed") for _ in range(13)]
    assert not any(one["accepted"] for one in answers)
    assert sum("reason" in one for one in answers) <= 5


@pytest.mark.slow
async def test_a_code_that_a_lock_passes_over_in_silence_is_wrong(api, display):
    node = await first_node(api, display, control("lock.safe"))

    assert offers_in(node)["unlock"]["guard"] == "number"
    assert await operate(display, "unlock", code="111111") == WRONG


async def test_no_digit_is_kept_anywhere(ha, api, display):
    await show(api, display, [control("lock.safe"), control("lock.back_door")])
    events = await api.subscribe("*")

    assert await operate(display, "unlock", code="918273") == DONE
    assert await operate(display, "unlock", key="1", code=PIN) == DONE
    await close(api)

    def recorded():
        with sqlite3.connect(ha.config_dir / "home-assistant_v2.db") as database:
            rows = database.execute("SELECT shared_data FROM event_data").fetchall()
        database.close()
        return str(rows) if "REDACTED" in str(rows) else None

    def stored():
        texts = [one.read_text() for one in (ha.config_dir / ".storage").glob("core.config_e*")]
        return str(texts) if "scrypt$" in str(texts) else None

    diagnostics = await api.rest("GET", f"/api/diagnostics/config_entry/{display.entry_id}")
    form = (await api.options_flow(display.entry_id)).step
    places = [[one["data"] for one in events], await until(recorded), await until(stored), ha.log]
    assert not any(
        f"{quote}{digits}{quote}" in str(places) for digits in ("918273", PIN) for quote in "'\""
    )
    assert "scrypt" not in str([diagnostics, form, display.messages])
