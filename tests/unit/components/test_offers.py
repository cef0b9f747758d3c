"""Whatever an integration reports and a client sends, a control stays within its limits."""

from unittest.mock import Mock

from homeassistant.core import State
from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display.components.component import NotOffered
from custom_components.justai_display.components.control.domains import DESCRIBERS
from custom_components.justai_display.components.control.face import Device
from custom_components.justai_display.components.control.offers import Slider, setting
from custom_components.justai_display.components.control.security import own_code_of
from custom_components.justai_display.house.colours import colours_nearest, hue_of
from custom_components.justai_display.house.guarded import is_guarded

NUMBERS = st.floats(-1000, 1000)
CONTEXT = Mock(
    **{"hass.config.units.temperature_unit": "°F", "state_texts.of.return_value": "Word"}
)


def offers_of(entity_id, state, **attributes):
    device = Device(CONTEXT, State(entity_id, state, attributes))
    face = DESCRIBERS[device.state.domain](device)
    return {one.name: one for one in face.offers if one not in face.unseen}


@given(NUMBERS, st.floats(0.01, 500), st.floats(0.01, 50), NUMBERS)
def test_a_slider_sends_only_its_own_steps(lowest, length, step, chosen):
    slider = Slider("value", None, setting("set", "to"), min=lowest, max=lowest + length, step=step)
    if not slider.min <= chosen <= slider.max:
        with pytest.raises(NotOffered):
            slider.call(chosen)
        return

    sent = slider.call(chosen)[1]["to"]

    assert slider.min <= sent <= slider.max
    assert abs(sent - chosen) <= step / 2 + 1e-6
    steps = (sent - lowest) / step
    assert sent == slider.max or steps == pytest.approx(round(steps), abs=1e-4)


@pytest.mark.parametrize(
    ("entity_id", "state", "attributes", "expected"),
    [
        ("media_player.tv", "idle", {"supported_features": 16384 | 1024}, "play quieter louder"),
        ("media_player.tv", "playing", {"supported_features": 1 | 4096}, "pause stop"),
        ("water_heater.tank", "on", {"supported_features": 8}, "power"),
        ("cover.blind", "open", {"supported_features": 1 | 16}, "open tiltOpen"),
        ("climate.fan", "off", {"supported_features": 2}, ""),
    ],
)
def test_rare_features(entity_id, state, attributes, expected):
    assert list(offers_of(entity_id, state, **attributes)) == expected.split()


def test_fahrenheit_goes_in_whole_degrees():
    limits = {"min_temp": 44.6, "max_temp": 95, "temperature": 68, "supported_features": 1}

    target = offers_of("climate.hall", "heat", **limits)["target"]

    assert (target.min, target.max, target.step, target.unit) == (45, 95, 1, "°F")


@pytest.mark.parametrize(
    ("entity_id", "code_format", "expected"),
    [
        ("lock.a", r"^\d{4,6}$", "number"),
        ("lock.a", r"\w+", "text"),
        ("lock.a", ".+", "text"),
        ("lock.a", None, None),
        ("alarm_control_panel.a", "text", "text"),
        ("cover.a", "number", None),
    ],
)
def test_the_kind_of_a_code(entity_id, code_format, expected):
    assert own_code_of(State(entity_id, "on", {"code_format": code_format})) == expected


async def test_guarded_members_are_found_through_circles_and_before_they_load(
    hass, entity_registry
):
    gate = entity_registry.async_get_or_create("cover", "demo", "1", original_device_class="gate")
    hass.states.async_set("group.a", "on", {"entity_id": ["group.b", "light.a"]})
    hass.states.async_set("group.b", "on", {"entity_id": ["group.a", "cover.unknown"]})
    hass.states.async_set("cover.all", "open", {"group_entities": ["group.a", gate.entity_id]})

    assert [is_guarded(hass, one) for one in ("group.a", "cover.all")] == [False, True]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("deep-orange", "orange"),
        ("amber", "amber"),
        ("#f44336", "red"),
        ("purple", "violet"),
        ("pink", "pink"),
        ("teal", "cyan"),
    ],
)
def test_colours(written, expected):
    assert colours_nearest(hue_of(written))[0] == expected


def test_what_has_no_hue():
    assert [hue_of(one) for one in ("grey", "primary", None)] == [None] * 3
