"""Speech engines can only come from a config entry."""

from typing import Any

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult


class Flow(ConfigFlow, domain="fake_recognisers"):
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        return self.async_create_entry(title="Fake recognisers", data={})
