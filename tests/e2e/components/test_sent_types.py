"""What the server sends is of the types from which the client's are generated."""

import asyncio

from custom_components.justai_display.components.registry import CATALOG, COMPONENTS
from custom_components.justai_display.protocol.to_client import ServerMessage, Show
from script.harness import until
from script.harness.socket_display import SCREEN_CAPABILITIES
from tests.support.clients import MEDIA, play
from tests.support.conformance import mismatches
from tests.support.showing import show
from tests.support.using import add_album, choose, photo

POWER = {"entity_id": "sensor.power"}
LIVE = [
    *({"type": name, **POWER} for name in ("stat", "progress")),
    {"type": "kv", "items": [POWER, {"entity_id": "light.kitchen"}]},
    *({"type": "chart", "kind": kind, "series": [POWER]} for kind in ("line", "bar")),
    {"type": "weather", "entity_id": "weather.home"},
    {"type": "image", "entity_id": "camera.front_door"},
    {"type": "markdown", "text": "![a](/api/media/mountains.jpg)\n\n7. b\n\n|c|\n|-:|"},
]


def types_in(nodes):
    return {one for node in nodes for one in (node["type"], *types_in(node.get("children", ())))}


def types_sent_to(display):
    lists = [sent.get(name, ()) for sent in display.messages for name in ("document", "nodes")]
    return types_in(node for nodes in lists for node in nodes)


async def test_every_component(ha, api, socket_display):
    display = await socket_display(
        capabilities=[*SCREEN_CAPABILITIES, "audio.output"],
        more_extensions=["play", "film"],
        keeps_idle_screen=True,
    )
    album = await add_album(ha, "typed", {"one.jpg": photo("red")})
    idle = {"idle": "photos", "photo_folder": album, "weather": "weather.home"}
    await choose(api, display, idle_screen=idle)
    await until(lambda: display.received("patch"))
    resting = {"idle": "room", "rest": "clock"}
    await choose(api, display, idle_screen=resting, room_screen={"calendars": ["calendar.family"]})
    await display.send("resting", resting=True)
    await until(lambda: "next-event" in types_sent_to(display))
    await display.send("resting", resting=False)
    failing = {"type": "list", "items": "{{ [1] if not is_state('sensor.flag', 'on') else 7 }}"}
    await choose(api, display, idle_screen={"idle": "document", "idle_document": failing})
    await api.set_state("sensor.flag", "on")
    await until(lambda: "stand-in" in types_sent_to(display))
    for document in [one.example_document for one in CATALOG.values()] + LIVE:
        assert (await show(api, display, document))["status"] == "displayed"
    playing = asyncio.create_task(play(api, display, f"{MEDIA}/waves.webm"))
    await display.send("playback", sound=(await display.receive("play"))["sound"], state="playing")
    await playing

    assert [one for sent in display.messages for one in mismatches(sent, ServerMessage)] == []
    assert types_sent_to(display) == COMPONENTS.keys()


async def test_the_check_can_fail(api, socket_display):
    display = await socket_display()
    await show(api, display, {"type": "text", "text": "Hi"})
    sent = await display.receive("show")
    sent["document"][0] = {"type": "text", "key": "0", "size": "huge", "entity_id": "a.b"}

    assert mismatches(sent, Show) == [
        "text.text: missing",
        "text.size: 'huge'",
        "text.entity_id: undeclared",
    ]
