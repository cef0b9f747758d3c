"""A saved condition can stop being valid, as when its device is removed."""

import asyncio
from unittest.mock import Mock

from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.components.visibility import Visibility
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import validate


async def test_an_invalid_condition_hides_with_a_warning_and_is_tried_again(hass):
    written = {"type": "clock", "visibility": {"condition": "state"}}
    (part,) = validate(written, ValidationRules(CATALOG)).roots
    gate, changed = Visibility(Mock(hass=hass), part), Mock()

    await gate.async_load()
    assert "its condition fails" in gate.warning

    gate.warning = None
    (stop,) = gate.follow(changed)
    await asyncio.sleep(0)
    stop()
    assert "its condition fails" in gate.warning
    assert (gate.holds, changed.call_count) == (False, 0)
