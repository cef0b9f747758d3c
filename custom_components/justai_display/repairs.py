"""The one repair that can be made from here: downloading the makers' wake-word models."""

from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
import probatio

from .runtime import RUNTIME
from .satellite.wake_words.makers import DownloadFailed, async_download


class DownloadWakeWords(RepairsFlow):
    async def async_step_init(self, user_input: Any = None) -> RepairsFlowResult:
        return await self.async_step_confirm()

    async def async_step_confirm(self, user_input: Any = None) -> RepairsFlowResult:
        errors = {}
        if user_input is not None:
            wake_words = self.hass.data[RUNTIME].voice.wake_words
            try:
                await async_download(self.hass, wake_words.folder)
            except DownloadFailed as failure:
                errors["base"] = str(failure)
            else:
                await wake_words.async_reload()
                return self.async_create_entry(data={})
        return self.async_show_form(
            step_id="confirm", data_schema=probatio.Schema({}), errors=errors
        )


async def async_create_fix_flow(hass: HomeAssistant, issue_id: str, data: Any) -> RepairsFlow:
    return DownloadWakeWords()
