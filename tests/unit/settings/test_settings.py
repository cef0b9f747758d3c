"""The house has defaults, and a display overrides only what it changes."""

from unittest.mock import Mock

from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.justai_display.settings.display import DisplaySettings
from custom_components.justai_display.settings.settings import Settings


def display_with(hass, **options):
    entry = MockConfigEntry(options=options)
    entry.add_to_hass(hass)
    return entry


async def test_a_display_follows_the_house_except_in_what_it_has_changed(hass):
    settings, heard = Settings(hass), {"plain": Mock(), "own": Mock()}
    entries = {"plain": display_with(hass), "own": display_with(hass, theme="auto")}
    for name, entry in entries.items():
        settings.follow_display(entry, heard[name])

    settings.change_house(display_defaults=DisplaySettings(theme="light"))
    await hass.async_block_till_done()

    assert [settings.of_display(one).theme for one in entries.values()] == ["light", "auto"]
    assert [one.call_count for one in heard.values()] == [1, 0]
    changes = {"night": True, "theme": "light"}
    assert settings.options_with(entries["plain"], changes) == {"night": True}


async def test_damaged_options_and_those_of_a_later_version_are_passed_over(hass):
    entry = display_with(hass, theme="light", night="no", night_brightness=[], hologram=True)

    assert Settings(hass).of_display(entry) == DisplaySettings(theme="light")
