"""The tools pass through each provider's own converter with nothing lost."""

import json

import pytest

from tests.support.fakes.voice_house import mcp_client

GOOGLE = "google_generative_ai_conversation"
TYPES = {"duration_s": "number", "personal": "boolean"}
CONTENT = {"entity_id", "text", "document", "personal", "area"}
REQUIRED_AND_OPTIONAL = {
    "show": (set(), CONTENT | {"presentation_id", "duration_s"}),
    "update": ({"presentation_id"}, CONTENT),
    "set_alarm": ({"time"}, {"weekdays", "label"}),
    "clear_alarm": ({"time"}, set()),
    "close": (set(), {"presentation_id", "area"}),
    "list": (set(), {"area"}),
}


@pytest.mark.parametrize("provider", ["openai_conversation", "anthropic", GOOGLE, "ollama"])
async def test_names_types_and_descriptions_survive(api, fridge, provider):
    async with mcp_client(api) as client:
        originals = {tool.name: tool for tool in (await client.session.list_tools()).tools}

    converted = (await api.call("schema_converters.convert", {"provider": provider}))["tools"]

    tools = [one.get("function") or one.get("function_declarations", [one])[0] for one in converted]
    by_name = {tool["name"].removeprefix("justai_display__"): tool for tool in tools}
    assert by_name.keys() == REQUIRED_AND_OPTIONAL.keys()
    for name, (required, optional) in REQUIRED_AND_OPTIONAL.items():
        tool = by_name[name]
        original = originals[tool["name"]]
        schema = tool.get("parameters") or tool["input_schema"]
        assert tool["description"] == original.description != ""
        assert set(schema.get("required", ())) == required
        assert schema["properties"].keys() == required | optional
        for field, declared in schema["properties"].items():
            assert declared["type"].lower() == TYPES.get(field, "string")
            described = original.inputSchema["properties"][field]["description"]
            assert declared["description"] == described


async def test_a_document_survives_googles_unescaping(api, satellite, fridge):
    text = "Für 2:\n\tPasta"
    for ascii_only in (True, False):
        document = json.dumps({"type": "text", "text": text}, ensure_ascii=ascii_only)
        call = {"provider": GOOGLE, "arguments": {"document": document}}
        mangled = await api.call("schema_converters.unescape", call)

        await satellite.tool("show", **mangled)

        assert (await fridge.receive("show"))["document"][0]["text"] == text
