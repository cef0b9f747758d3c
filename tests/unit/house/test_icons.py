"""Icons come from Home Assistant's frontend, and their absence breaks nothing."""

import sys

from custom_components.justai_display.house.icons import read_icon_paths


def test_every_icon_is_a_path():
    paths = read_icon_paths()
    assert len(paths) > 7000
    assert paths["doorbell"].startswith("M")


def test_without_the_frontend_there_are_none(monkeypatch):
    monkeypatch.setitem(sys.modules, "hass_frontend", None)
    assert read_icon_paths() == {}
