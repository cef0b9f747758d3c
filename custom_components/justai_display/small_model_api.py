"""An API of its own for language models that are lost among the tools of Assist."""

from homeassistant.components.llm.llm import GetDateTimeTool
from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm

from .assistant.assistant import Assistant
from .assistant.prompt import build_short_prompt
from .const import DOMAIN
from .llm import SIMPLE_TOOLS
from .runtime import RUNTIME


class _SmallModelApi(llm.API):
    async def async_get_api_instance(self, llm_context: llm.LLMContext) -> llm.APIInstance:
        assistant = await Assistant.async_create(
            self.hass.data[RUNTIME].assistants,
            llm_context.context,
            llm_context.device_id,
            llm_context.assistant,
        )
        prompt = build_short_prompt(await assistant.async_exposed(), assistant.origin)
        # Without that tool, Home Assistant writes the time into the prompt, which defeats caching.
        return llm.APIInstance(self, prompt, llm_context, [*SIMPLE_TOOLS, GetDateTimeTool()])


def register_small_model_api(hass: HomeAssistant) -> None:
    llm.async_register_api(hass, _SmallModelApi(hass=hass, id=DOMAIN, name="Displays only"))
