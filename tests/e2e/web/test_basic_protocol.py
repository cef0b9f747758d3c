"""A client that knows none of the protocol's extensions keeps working."""

import asyncio

import pytest

from script.harness import until
from tests.support.observing import listed
from tests.support.showing import show, show_message

BASIC_MESSAGES = {"pairing", "paired", "ready", "error", "show", "close", "indicator"}


async def test_the_whole_life_of_a_basic_client(api, open_socket):
    first = await open_socket()
    await first.hello(["display.text", "audio.output", "lock.open"], basic=True)
    await first.pair("Fridge", "kitchen")
    assert [message["type"] for message in first.messages] == ["pairing", "paired", "ready"]
    await first.close()

    client = await open_socket(auto_ack=False)
    await client.hello(["display.text", "lock.open"], token=first.token, basic=True)
    ready = await client.receive("ready")
    assert (ready["name"], ready["room"], bool(ready["build"])) == ("Fridge", "Kitchen", True)
    assert (await listed(api, first))["capabilities"] == ["display.text"]

    for action, text in (("show", "Hello"), ("update", "Again")):
        data = {"presentation_id": "note", "document": {"type": "text", "text": text}}
        call = asyncio.create_task(api.call(f"display.{action}", data, target=first.target))
        assert (await client.receive("show"))["document"][0]["text"] == text
        await client.send("ack", presentation_id="note", status="displayed")
        assert (await call)["status"] == "displayed"

    await api.call("display.close", target=first.target)
    assert (await client.receive("close"))["presentation_id"] == "note"
    assert {message["type"] for message in client.messages} <= BASIC_MESSAGES - {"error"}


@pytest.mark.parametrize("reason", ["hidden", "render_error"])
async def test_a_basic_client_can_fail_and_then_succeed(api, socket_display, reason):
    client = await socket_display(auto_ack=False, basic=True)

    async def answered(**ack):
        call = asyncio.create_task(show_message(api, client, presentation_id="note"))
        await client.receive("show")
        await client.send("ack", presentation_id="note", **ack)
        return await call

    assert (await answered(status="failed", reason=reason))["reason"] == reason
    assert (await answered(status="displayed"))["status"] == "displayed"


async def test_a_basic_client_can_press_only_what_is_on_offer(api, socket_display):
    client = await socket_display(basic=True)
    events = await api.subscribe("display.interaction")
    await show(api, client, {"type": "button", "label": "Open", "action": "open"})

    await client.send("interaction", presentation_id="shown", action="open", value=None)
    await client.send("interaction", presentation_id="shown", action="unlock", value=None)

    assert (await client.receive("error"))["code"] == "not_on_offer"
    assert [one["data"]["action"] for one in await until(lambda: events)] == ["open"]
    assert client.received("pressed") == []


async def test_a_basic_client_gets_a_live_change_as_a_whole_show(api, socket_display):
    client = await socket_display(basic=True)
    await api.set_state("sensor.basic", "1")
    await show(api, client, {"type": "stat", "entity_id": "sensor.basic"})
    await client.receive("show")

    await api.set_state("sensor.basic", "2")

    assert (await client.receive("show"))["document"][0]["value"] == 2
    assert {message["type"] for message in client.messages} <= BASIC_MESSAGES


async def test_a_client_like_ours_must_name_the_revision(api, socket_display):
    client = await socket_display()
    await show_message(api, client, presentation_id="p")

    await client.send("dismiss", presentation_id="p")

    assert (await client.receive("error"))["message"] == "dismiss: bad revision"
