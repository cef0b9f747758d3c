"""The official MCP client drives the tools through Home Assistant's MCP server."""

import json

from tests.support.fakes.voice_house import mcp_client
from tests.support.observing import expect_text, stack_of
from tests.support.showing import show_message
from tests.support.using import choose

HELLO = {"type": "text", "text": "Hello"}


async def test_the_four_tools_with_a_claimed_device(api, satellite, browser_display):
    kitchen = await browser_display("Fridge", "kitchen")
    async with mcp_client(api, satellite.device_id) as client:
        shown = await client.show(HELLO, presentation_id="note")
        assert (shown["status"], shown["presentation_id"]) == ("displayed", "assistant:note")
        assert await kitchen.page.locator(".presentation").inner_text() == "Hello"

        later = json.dumps({"type": "text", "text": "Later"})
        updated = await client.tool("update", presentation_id="assistant:note", document=later)
        assert updated["status"] == "displayed"
        assert await kitchen.page.locator(".presentation").inner_text() == "Later"

        (listed,) = (await client.tool("list"))["displays"]
        assert listed["name"] == "Fridge"
        assert [one["presentation_id"] for one in listed["presentations"]] == ["assistant:note"]

        assert await client.tool("close", presentation_id="note") == {"closed": 1}
        await kitchen.page.locator(".presentation").wait_for(state="detached")


async def test_with_no_device_it_must_name_a_room_that_accepts_others(api, browser_display):
    kitchen = await browser_display("Fridge", "kitchen")
    for device_id in (None, "no-such-device", "light.kitchen"):
        async with mcp_client(api, device_id) as client:
            assert (await client.show(HELLO))["reason"] == "name_a_room"
            assert (await client.tool("list"))["reason"] == "name_a_room"
            assert (await client.tool("close"))["reason"] == "name_a_room"
            assert "Accept other rooms" in (await client.show(HELLO, area="Kitchen"))["message"]
    assert await stack_of(api, kitchen) == []

    await choose(api, kitchen, accept_other_rooms=True)
    async with mcp_client(api) as client:
        assert (await client.show(HELLO))["status"] == "failed"
        assert (await client.show(HELLO, area="Kitchen"))["status"] == "displayed"
    await expect_text(kitchen.page, "Hello")


async def test_a_read_only_user_may_only_list(api, satellite, browser_display):
    kitchen = await browser_display("Fridge", "kitchen")
    await choose(api, kitchen, accept_other_rooms=True)
    await show_message(api, kitchen, "Covered")
    await satellite.show(HELLO, presentation_id="note")
    before = await stack_of(api, kitchen)
    guest = await api.create_user("system-read-only")
    change = {"presentation_id": "note", "document": '{"type": "clock"}'}

    for device_id, room in ((satellite.device_id, {}), (None, {"area": "Kitchen"})):
        async with mcp_client(guest, device_id) as client:
            for tool, arguments in (("show", change), ("update", change), ("close", {})):
                assert (await client.tool(tool, **arguments, **room))["reason"] == "unauthorized"
            assert len((await client.tool("list", **room))["displays"]) == 1

    assert await stack_of(api, kitchen) == before
    await expect_text(kitchen.page, "Hello")
