"""Runs the Assist tools through a provider's own converter, in whichever Home Assistant this is."""

from importlib import import_module

from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv, llm

DOMAIN = "schema_converters"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)


async def async_setup(hass, config):
    async def provider_of(call):
        name = f"homeassistant.components.{call.data['provider']}.entity"
        return vars(await hass.async_add_import_executor_job(import_module, name))

    async def convert(call):
        format_tool = (await provider_of(call))["_format_tool"]
        context = llm.LLMContext(DOMAIN, call.context, "en", "conversation", None)
        api = await llm.async_get_api(hass, llm.LLM_API_ASSIST, context)
        ours = [tool for tool in api.tools if tool.integration == "justai_display"]
        return {"tools": [_plain(format_tool(tool, api.custom_serializer)) for tool in ours]}

    async def unescape(call):
        return (await provider_of(call))["_escape_decode"](call.data["arguments"])

    for action in (convert, unescape):
        hass.services.async_register(DOMAIN, action.__name__, action, None, SupportsResponse.ONLY)
    return True


def _plain(tool):
    return tool if isinstance(tool, dict) else tool.model_dump(mode="json", exclude_none=True)
