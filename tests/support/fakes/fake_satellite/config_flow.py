from homeassistant.config_entries import ConfigFlow
import probatio

from . import DOMAIN


class SatelliteFlow(ConfigFlow, domain=DOMAIN):
    async def async_step_user(self, user_input=None):
        if user_input is None:
            return self.async_show_form(step_id="user", data_schema=probatio.Schema({"name": str}))
        return self.async_create_entry(title=user_input["name"], data={})
