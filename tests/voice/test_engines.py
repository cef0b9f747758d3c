"""A server counts as local only if its address says so."""

import pytest

from custom_components.justai_display.voice.engines import is_at_home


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
