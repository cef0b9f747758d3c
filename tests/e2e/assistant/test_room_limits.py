"""A model reaches the rooms that the speaker could, and changes only its own content."""

import json

from tests.support.observing import stack_of
from tests.support.showing import show_message
from tests.support.using import choose

HELLO = {"type": "text", "text": "Hello"}
CHANGE = {"presentation_id": "note", "document": json.dumps(HELLO)}
EVERY_TOOL = (("show", CHANGE), ("update", CHANGE), ("close", {}), ("list", {}))


async def test_no_argument_chooses_the_origin(satellite, fridge, socket_display):
    tv = await socket_display("TV", "living_room")

    for name in ("origin", "device_id", "target", "cross_room", "priority", "author"):
        result = await satellite.show(HELLO, **{name: tv.device_id})
        assert (result["status"], result["reason"]) == ("failed", "unknown_field")

    assert tv.received("show") == fridge.received("show") == []


async def test_another_room_must_accept_every_tool(api, satellite, fridge, socket_display):
    tv = await socket_display("TV", "living_room")
    await satellite.move_to("living_room")
    await satellite.show(HELLO, presentation_id="note")
    await satellite.move_to("kitchen")

    for tool, arguments in EVERY_TOOL:
        result = await satellite.tool(tool, **arguments, area="Living room")
        assert result["reason"] == "room_refuses_others"
    assert (await satellite.tool("update", **CHANGE))["reason"] == "unknown_presentation"
    assert await satellite.tool("close", presentation_id="note") == {"closed": 0}
    assert await satellite.tool("close") == {"closed": 0}
    assert [one["name"] for one in (await satellite.tool("list"))["displays"]] == ["Fridge"]
    assert len(tv.received("show")) == len(await stack_of(api, tv)) == 1

    await choose(api, tv, accept_other_rooms=True)
    for tool, arguments in EVERY_TOOL:
        assert "reason" not in await satellite.tool(tool, **arguments, area="living room")
    assert len(tv.received("show")) == 3
    assert await stack_of(api, tv) == fridge.received("show") == []


async def test_area_takes_only_the_name_of_one_room(satellite, fridge):
    for area in ("all", "*", "Fridge", fridge.device_id, "Kitchen, Hall"):
        assert (await satellite.show(HELLO, area=area))["reason"] == "unknown_room"
    assert (await satellite.show(HELLO, area="kitchen"))["status"] == "displayed"


async def test_having_no_area_is_not_a_room(api, satellite, socket_display):
    stray = await socket_display("Stray")
    await show_message(api, stray)
    await satellite.move_to(None)

    for tool, arguments in EVERY_TOOL:
        assert (await satellite.tool(tool, **arguments))["status"] == "failed"

    assert len(stray.received("show")) == len(await stack_of(api, stray)) == 1


async def test_a_text_chat_has_no_room(api, model, fridge):
    model.turns = [("show", CHANGE)]

    await api.ws("conversation/process", text="Greet me", agent_id="conversation.model")

    assert model.last_result["reason"] == "name_a_room"
    assert fridge.received("show") == []


async def test_the_owners_content_cannot_be_replaced(api, satellite, fridge):
    unnamed = (await api.call("display.show", {"message": "Mine"}, target=fridge.target))[
        "presentation_id"
    ]
    await show_message(api, fridge, presentation_id="note")

    assert (await satellite.tool("update", **CHANGE))["reason"] == "unknown_presentation"
    await satellite.tool("show", **CHANGE)
    own = (await satellite.show(HELLO))["presentation_id"]

    assert own.startswith("assistant:")
    open_ids = [name for name, _ in await stack_of(api, fridge)]
    assert open_ids == [own, "assistant:note", "note", unnamed]


async def test_the_speaker_may_close_the_owners_content(api, satellite, fridge):
    await show_message(api, fridge, presentation_id="doorbell")

    assert await satellite.tool("close", presentation_id="doorbell") == {"closed": 1}
    assert await stack_of(api, fridge) == []


async def test_personal_content_cannot_be_slipped_in_by_an_update(satellite, fridge):
    await satellite.tool("show", **CHANGE)

    assert (await satellite.tool("update", **CHANGE, personal=True))["reason"] == "shared_space"
    assert len(fridge.received("show")) == 1


async def test_nothing_reveals_content_or_a_personal_id(api, satellite, fridge):
    await choose(api, fridge, shared_space=False)
    await show_message(api, fridge, "Secret text", presentation_id="secret-biopsy", personal=True)
    await satellite.show({"type": "text", "text": "Secret too"}, presentation_id="note")

    listed = await satellite.tool("list")
    guessed = await satellite.tool("close", presentation_id="secret-biopsy")
    closed = await satellite.tool("close")

    assert len(listed["displays"][0]["presentations"]) == 2
    assert "secret" not in json.dumps([listed, closed]).lower()
    assert guessed == {"closed": 0}


async def test_another_room_does_not_learn_the_id_of_personal_content(api, satellite, fridge):
    await choose(api, fridge, shared_space=False, accept_other_rooms=True)
    await satellite.show(HELLO, presentation_id="biopsy", personal=True)
    assert "biopsy" in json.dumps(await satellite.tool("list"))

    await satellite.move_to("hall")
    (listed,) = (await satellite.tool("list", area="Kitchen"))["displays"]

    assert [one["presentation_id"] for one in listed["presentations"]] == ["personal"]
