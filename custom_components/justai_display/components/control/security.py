"""Locks and alarms, and the codes that they have of their own."""

import re

from homeassistant.components.alarm_control_panel.const import (
    AlarmControlPanelEntityFeature as Alarm,
)
from homeassistant.components.lock.const import LockEntityFeature
from homeassistant.core import State
from homeassistant.helpers import entity_registry as er

from ...protocol.values import Colour, Guard
from .face import Device, Face
from .offers import Key, OfferName

_LOCK_COLOURS: dict[str, Colour | None] = {"locked": None, "unknown": None, "jammed": "red"}
_ALARM_COLOURS: dict[str, Colour | None] = {
    "disarmed": None,
    "unknown": None,
    "arming": "amber",
    "pending": "orange",
    "triggered": "red",
}
_ARMING: dict[Alarm, tuple[OfferName, str, str]] = {
    Alarm.ARM_HOME: ("armHome", "alarm_arm_home", "shield-home"),
    Alarm.ARM_AWAY: ("armAway", "alarm_arm_away", "shield-lock"),
    Alarm.ARM_NIGHT: ("armNight", "alarm_arm_night", "shield-moon"),
    Alarm.ARM_VACATION: ("armVacation", "alarm_arm_vacation", "shield-airplane"),
    Alarm.ARM_CUSTOM_BYPASS: ("armCustom", "alarm_arm_custom_bypass", "security"),
}
_LETTERS = re.compile(r"[a-zA-Z.]")


def own_code_of(state: State) -> Guard | None:
    """A lock describes its code by a regular expression."""
    code_format = state.attributes.get("code_format")
    if not code_format or state.domain not in ("lock", "alarm_control_panel"):
        return None
    if state.domain == "alarm_control_panel":
        return "number" if code_format == "number" else "text"
    return "text" if _LETTERS.search(str(code_format).replace("\\d", "")) else "number"


def describe_lock(lock: Device) -> Face:
    state = lock.state.state
    face = Face(state=[lock.said], colour=_LOCK_COLOURS.get(state, "orange"))
    if state not in ("locked", "locking"):
        face.keys.append(Key("lock", "lock", takes_code=not _has_default_code(lock)))
    if state not in ("unlocked", "unlocking", "open", "opening"):
        face.keys.append(Key("unlock", "unlock", opens=True))
    if lock.supports(LockEntityFeature.OPEN):
        face.details.append(Key("unlatch", "open", "door-open", opens=True))
    return face


def describe_alarm(alarm: Device) -> Face:
    state = alarm.state.state
    face = Face(state=[alarm.said], colour=_ALARM_COLOURS.get(state, "green"))
    # From one mode to another would be a way to switch sensors off without the code.
    if state != "disarmed":
        face.keys = [Key("disarm", "alarm_disarm", opens=True)]
        return face
    takes_code = bool(alarm.attributes.get("code_arm_required")) and not _has_default_code(alarm)
    face.details = [
        Key(*key, takes_code=takes_code) for mode, key in _ARMING.items() if alarm.supports(mode)
    ]
    return face


def _has_default_code(device: Device) -> bool:
    """Home Assistant then supplies it, which we allow only for locking and arming."""
    entry = er.async_get(device.context.hass).async_get(device.state.entity_id)
    return bool(entry and dict(entry.options.get(device.state.domain, {})).get("default_code"))
