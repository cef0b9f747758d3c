"""A blueprint is ours only for as long as nobody touches it."""

from hashlib import sha256

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.justai_display.supplied_blueprints import copy_blueprints, supply_blueprints

NAMES = ("untouched", "edited", "deleted", "copied")


def test_an_update_reaches_only_what_is_untouched(tmp_path):
    ours, folder, supplied = tmp_path / "ours", tmp_path / "theirs", {}

    def release(text, names):
        for name in names:
            (ours / f"{name}.yaml").write_text(text)
        copy_blueprints(ours, folder, supplied)

    ours.mkdir()
    folder.mkdir()
    (folder / "copied.yaml").write_text("from before")
    release("first", NAMES)
    (folder / "edited.yaml").write_text("mine")
    (folder / "deleted.yaml").unlink()
    release("second", [*NAMES, "new"])
    release("third", [*NAMES, "new"])

    found = {file.stem: file.read_text() for file in folder.iterdir()}
    assert found == {
        "untouched": "third",
        "edited": "mine",
        "copied": "from before",
        "new": "third",
    }


@pytest.fixture
def reloads(hass, tmp_path):
    hass.config.config_dir = str(tmp_path)
    hass.config.components.add("automation")
    return async_mock_service(hass, "automation", "reload")


async def test_automations_are_reloaded_after_an_update(hass, hass_storage, reloads, tmp_path):
    file = tmp_path / "blueprints/automation/justai_display/doorbell.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("older")
    known = {file.name: sha256(b"older").hexdigest()}
    hass_storage["justai_display.blueprints"] = {"version": 1, "data": known}

    supply_blueprints(hass)
    await hass.async_block_till_done(wait_background_tasks=True)

    assert "Doorbell on a display" in file.read_text()
    assert len(reloads) == 1


async def test_a_folder_that_cannot_be_written_is_a_warning(hass, reloads, tmp_path, caplog):
    (tmp_path / "blueprints").write_text("a file")

    supply_blueprints(hass)
    await hass.async_block_till_done(wait_background_tasks=True)

    assert "Could not supply the blueprints" in caplog.text
    assert reloads == []
