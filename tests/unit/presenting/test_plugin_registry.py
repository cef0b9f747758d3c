"""Definitions that cannot be used are refused, and cost no other component."""

from pathlib import Path

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.justai_display.const import DOMAIN
from custom_components.justai_display.presenting.plugin_registry import PluginRegistry


def definition(template):
    return {"description": "Mine", "schema": {}, "template": template}


@pytest.fixture
async def registry(hass, tmp_path, enable_custom_integrations):
    hass.config.config_dir = str(tmp_path)
    return PluginRegistry(hass)


@pytest.mark.parametrize(
    ("name", "uses", "code"),
    [("mine", "clock", "name_taken"), ("other", "nothing", "unknown_type")],
)
async def test_an_integration_is_told_why_its_component_is_refused(registry, name, uses, code):
    registry.register("mine", definition({"type": "clock"}))

    with pytest.raises(ServiceValidationError) as caught:
        registry.register(name, definition({"type": uses}))

    assert caught.value.translation_key == code
    assert list(registry.plugins) == ["mine"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("#" * 70_000, "64 kB"), ("description: 2027-02-30", "day"), ("text: {{ t }}", "quotes")],
    ids=["too large", "impossible date", "unquoted expression"],
)
async def test_an_unreadable_file_raises_a_repair_that_names_the_cause(hass, registry, text, cause):
    folder = Path(hass.config.path(DOMAIN, "components"))
    folder.mkdir(parents=True)
    (folder / "mine.yaml").write_text(text)

    await registry.async_reload()

    repair = ir.async_get(hass).async_get_issue(DOMAIN, "broken_component_mine.yaml")
    assert cause in repair.translation_placeholders["problem"]
    assert list(registry.plugins) == ["weather-card"]
