"""An engine counts as local only if that is known."""

import pytest

from custom_components.justai_display.satellite.engines import is_at_home, uses_cloud
from custom_components.justai_display.settings.house import HouseSettings


@pytest.mark.parametrize(
    "address", ["http://192.168.1.4:11434", "core-whisper", "NAS.local", "http://[::1]", "fd00::1"]
)
def test_at_home(address):
    assert is_at_home(address)


@pytest.mark.parametrize(
    "address", ["https://ollama.example", "local.example", "8.8.8.8", "2606:4700::1", "http://["]
)
def test_not_known_to_be_at_home(address):
    assert not is_at_home(address)


async def test_nothing_is_claimed_for_a_satellite_that_is_gone(hass):
    assert uses_cloud(hass, "assist_satellite.gone", HouseSettings()) is None
