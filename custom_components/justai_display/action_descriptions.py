"""Descriptions for `display.*`, which as a foreign domain gets none from our files by itself."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
from homeassistant.helpers.service import async_set_service_schema
from homeassistant.helpers.translation import async_get_translations
from homeassistant.util.yaml import load_yaml_dict

from .const import DOMAIN, SHORT_DOMAIN


async def async_describe_aliases(hass: HomeAssistant) -> Callable[[str], None]:
    """Return a function that describes one action. Call it right after registering that action."""
    services = await hass.async_add_executor_job(
        load_yaml_dict, Path(__file__).with_name("services.yaml")
    )
    texts = await async_get_translations(hass, hass.config.language, "services", [DOMAIN])
    labels = await async_get_translations(hass, hass.config.language, "selector", [DOMAIN])

    def words(key: str) -> dict[str, str]:
        keys = {
            part: f"component.{DOMAIN}.services.{key}.{part}" for part in ("name", "description")
        }
        return {part: texts[key] for part, key in keys.items() if key in texts}

    def field(action: str, name: str, declared: dict[str, Any]) -> dict[str, Any]:
        if "fields" in declared:
            inner = {key: field(action, key, value) for key, value in declared["fields"].items()}
            return declared | words(f"{action}.sections.{name}") | {"fields": inner}
        config = declared["selector"]
        if select := config.get("select"):
            prefix = f"component.{DOMAIN}.selector.{select['translation_key']}.options"
            options = [
                {"value": one, "label": labels[f"{prefix}.{one}"]} for one in select["options"]
            ]
            config = {"select": {"options": options, "multiple": select.get("multiple", False)}}
        described = {"selector": selector.validate_selector(config)}
        return declared | words(f"{action}.fields.{name}") | described

    def describe(action: str) -> None:
        declared = services[action]
        fields = {
            name: field(action, name, one) for name, one in declared.get("fields", {}).items()
        }
        description = declared | words(action) | {"fields": fields}
        async_set_service_schema(hass, SHORT_DOMAIN, action, description)

    return describe
