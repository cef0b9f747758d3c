"""What a model is told, and how forgiving the tools are."""

import asyncio
import json

import pytest

from script.harness import until
from tests.support.observing import listed
from tests.support.showing import show_message

HELLO = {"type": "text", "text": "Hello"}
TEXT = json.dumps(HELLO)


@pytest.mark.parametrize(
    ("ack", "expected"),
    [
        ({}, {"status": "displayed"}),
        ({"status": "failed", "reason": "hidden"}, {"message": "display is not visible"}),
        ({"status": "failed", "reason": "render_error"}, {"message": "content could not be shown"}),
    ],
)
async def test_the_tool_waits_for_the_display(satellite, model, fridge, ack, expected):
    fridge.auto_ack = False
    call = asyncio.create_task(satellite.show(HELLO))
    sent = await fridge.receive("show")
    assert len(model.requests) == 1

    await fridge.ack(sent, **ack)

    assert (await call).items() >= (ack | expected).items()


@pytest.mark.slow
async def test_a_silent_display_is_a_timeout(satellite, fridge):
    fridge.auto_ack = False

    result = await satellite.show(HELLO)

    assert (result["status"], result["reason"]) == ("failed", "timeout")


async def test_each_refusal_has_its_reason(api, satellite, socket_display):
    await socket_display("TV", "living_room")
    assert "no display in Kitchen" in (await satellite.show(HELLO))["message"]
    plain = await socket_display("Fridge", "kitchen", capabilities=["display.text"])
    assert (await satellite.show(HELLO, personal=True))["reason"] == "shared_space"
    camera = await satellite.show({"type": "camera", "entity_id": "camera.front_door"})
    assert camera["reason"] == "unsupported"
    assert "display.video" in camera["message"]

    await plain.close()

    async def is_offline():
        return not (await listed(api, plain))["connected"]

    await until(is_offline)
    offline = await satellite.show(HELLO)
    assert offline["reason"] == "not_connected"
    assert "display not connected" in offline["message"]
    assert plain.received("show") == []


async def test_covered_content_is_not_called_displayed(api, satellite, fridge):
    await show_message(api, fridge, "Smoke", priority="high")

    result = await satellite.show(HELLO)

    assert result["status"] == "queued"
    assert "not on screen" in result["message"]


async def test_at_most_five_paths_come_back(satellite, fridge):
    result = await satellite.show([{"type": "text"}] * 8)

    assert [one["path"] for one in result["errors"]] == [f"document[{n}].text" for n in range(5)]
    assert fridge.received("show") == []


async def test_a_document_is_taken_however_it_is_wrapped(satellite, fridge):
    for document in (
        HELLO,
        [HELLO],
        {"json": TEXT},
        f"```json\n{TEXT}\n```",
        f" ```\n[{TEXT}]\n```\n",
        f"```JSON {TEXT}```",
        {"json": f"```json\n{TEXT}\n```"},
    ):
        assert (await satellite.tool("show", document=document))["status"] == "displayed", document
        assert (await fridge.receive("show"))["document"][0]["text"] == "Hello"


async def test_line_breaks_that_a_provider_unescaped_are_kept(satellite, fridge):
    """Home Assistant's Google integration turns each \\n in an argument into a line break."""
    result = await satellite.tool("show", document='\n{"type": "text", "text": "One\nTwo"}\n')

    assert result["status"] == "displayed"
    assert fridge.received("show")[-1]["document"][0]["text"] == "One\nTwo"


async def test_blank_arguments_are_left_out(satellite, fridge):
    for blank in ("", " ", None, "null"):
        optional = dict.fromkeys(("presentation_id", "duration_s", "personal", "area"), blank)
        assert (await satellite.show(HELLO, **optional))["status"] == "displayed", blank
    assert (await satellite.show(HELLO, duration_s=0, personal="false"))["status"] == "displayed"
    assert len((await satellite.tool("list", area=" "))["displays"]) == 1


async def test_unusable_arguments_are_named(satellite, fridge):
    for arguments, named in (
        ({}, "document"),
        ({"document": "{Hello"}, "JSON"),
        ({"document": 7}, "component"),
        ({"document": "[" * 100_000 + "\n"}, "JSON"),
        ({"document": TEXT, "duration_s": -1}, "duration_s"),
        ({"document": TEXT, "personal": "perhaps"}, "personal"),
        ({"document": TEXT, "area": ["Kitchen"]}, "area"),
    ):
        result = await satellite.tool("show", **arguments)
        assert result["status"] == "failed"
        assert named in json.dumps(result)
    assert fridge.received("show") == []


async def test_the_calls_of_one_turn_run_in_order(satellite, model, fridge):
    weather = json.dumps({"type": "weather", "entity_id": "weather.home"})
    model.turns = [
        [
            ("show", {"presentation_id": "a", "document": weather}),
            ("update", {"presentation_id": "a", "document": TEXT}),
            ("close", {"presentation_id": "a"}),
        ]
    ]

    await satellite.say("Do as you like")

    assert [one["document"][0]["type"] for one in fridge.received("show")] == ["weather", "text"]
    assert model.last_result == {"closed": 1}
