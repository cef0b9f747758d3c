"""`entity_id` and `text`, as a small model fills them in."""

import json

import pytest

from tests.support.using import choose

pytestmark = pytest.mark.slow


async def shown_on(display):
    return (await display.receive("show"))["document"]


async def test_an_entity_is_shown_live_and_else_the_text(satellite, fridge):
    for arguments, component in (
        ({"entity_id": "weather", "text": "Sunny, 31 degrees"}, "weather"),
        ({"entity_id": "camera.front_door_camera"}, "camera"),
        ({"entity_id": "Shopping list"}, "todo"),
        ({"entity_id": "ceiling, worktop"}, "row"),
        ({"entity_id": "message", "text": "Dinner is **ready**"}, "markdown"),
        ({"document": "Dinner is ready"}, "markdown"),
        ({"document": json.dumps({"components": [{"type": "clock"}]})}, "clock"),
    ):
        result = await satellite.tool("show", presentation_id="it", **arguments)
        assert result["status"] == "displayed", arguments
        assert [one["type"] for one in await shown_on(fridge)] == [component], arguments

    assert (await satellite.tool("update", presentation_id="it", text="Cold"))[
        "status"
    ] == "displayed"
    assert "Cold" in str(await shown_on(fridge))
    assert (await satellite.tool("show"))["reason"] == "no_content_from_model"


async def test_an_area_that_is_only_the_entitys_place_sends_nothing_there(
    api, satellite, fridge, socket_display
):
    bedside = await socket_display("Bedside", "bedroom")
    await choose(api, bedside, accept_other_rooms=True)

    result = await satellite.tool("show", entity_id="temperature", area="Bedroom")
    assert [one["name"] for one in result["displays"]] == ["Fridge"]
    assert "Bedroom temperature" in str(await shown_on(fridge))

    result = await satellite.tool("show", entity_id="weather", area="Bedroom")
    assert [one["name"] for one in result["displays"]] == ["Bedside"]


async def test_the_api_for_small_models_is_short_steady_and_only_names_what_is_exposed(
    satellite, model, fridge
):
    await satellite.use(agent="conversation.small")

    result = await satellite.tool("show", entity_id="front_door_camera")

    assert (result["status"], (await shown_on(fridge))[0]["type"]) == ("displayed", "camera")
    request = model.requests[0]
    prompt = request["messages"][0]["content"]
    assert len(request["tools"]) == 5
    assert "- Front door camera" in prompt
    assert "Power" not in prompt
    assert "Current time" not in prompt


async def test_a_document_gives_way_only_to_an_entity_that_it_lacks(satellite, fridge):
    made_up = {"type": "text", "text": "21 degrees"}
    chart = {"type": "chart", "series": [{"entity_id": "Bedroom temperature"}]}

    for document, name, component in (
        (made_up, "bedroom temperature", "stat"),
        (chart, "bedroom temperature", "chart"),
        (made_up, "nothing of the kind", "text"),
    ):
        await satellite.show(document, entity_id=name)
        assert (await shown_on(fridge))[0]["type"] == component
