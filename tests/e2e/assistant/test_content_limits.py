"""What a model's document may name: exposed entities, and pictures from allowed hosts."""

import json

from tests.support.fakes.voice_house import expose
from tests.support.observing import stack_of
from tests.support.using import choose, stack_becomes

CLOCK = {"type": "clock"}
AGENDA = {"type": "calendar", "entity_id": "calendar.family"}


def ways_to_name(entity_id):
    stat = {"type": "stat", "entity_id": entity_id}
    return [
        stat,
        {"type": "card", "children": [{"type": "row", "children": stat}]},
        {"type": "kv", "items": [{"entity_id": entity_id}]},
        {"type": "chart", "series": [{"entity_id": entity_id}]},
        {"type": "any-stat", "of": entity_id},
        {"type": "power-card"},
    ]


def ways_to_fetch(url):
    return [{"type": "image", "url": url}, {"type": "poster", "of": url}]


def ways_to_embed(url):
    texts = (f"![Cake](<{url}>)", f"|a|\n|-|\n|[![Cake][x]](y)|\n\n[x]: <{url}>")
    return [{"type": "markdown", "text": text} for text in texts]


async def assert_refused(satellite, document):
    result = await satellite.show(document)
    assert result.get("reason") == "invalid_document", (document, result)


async def test_a_model_cannot_read_the_house_through_a_condition(satellite, fridge):
    is_home = {"condition": "state", "entity_id": "binary_sensor.front_door", "state": "off"}

    await assert_refused(satellite, CLOCK | {"visibility": [is_home]})


async def test_only_exposed_entities_are_shown(api, satellite, fridge):
    for document in ways_to_name("sensor.power"):
        await assert_refused(satellite, document)
    for written in ("SENSOR.POWER", " sensor.power ", "Power"):
        await assert_refused(satellite, {"type": "stat", "entity_id": written})
    await assert_refused(satellite, {"type": "image", "entity_id": "image.picture_of_the_day"})
    assert fridge.received("show") == []

    await expose(api, "sensor.power")
    for document in ways_to_name("sensor.power"):
        assert (await satellite.show(document))["status"] == "displayed", document


async def test_an_update_is_held_to_the_same_rules(satellite, fridge):
    await satellite.show(CLOCK, presentation_id="note")

    for document in ({"type": "power-card"}, {"type": "image", "url": "https://other.test/a"}):
        text = json.dumps(document)
        result = await satellite.tool("update", presentation_id="note", document=text)
        assert result["reason"] == "invalid_document"

    assert len(fridge.received("show")) == 1


async def test_a_hidden_entity_looks_like_none(satellite, fridge):
    hidden = await satellite.show({"type": "stat", "entity_id": "sensor.power"})
    absent = await satellite.show({"type": "stat", "entity_id": "sensor.powex"})

    assert "sensor.power" not in json.dumps(absent)
    assert hidden["errors"][0]["message"].startswith(
        absent["errors"][0]["message"].replace("powex", "power").partition("Similar")[0]
    )


async def test_an_exposed_entity_is_found_by_name(satellite, fridge):
    for written in ("Bedroom temperature", "sensor.bedroom_temperature"):
        await satellite.show({"type": "stat", "entity_id": written})
        assert (await fridge.receive("show"))["document"][0]["label"] == "Bedroom temperature"


async def test_templates_are_never_evaluated(satellite, fridge):
    template = "{{ states('sensor.power') }}"

    await satellite.show({"type": "text", "text": template})

    assert (await fridge.receive("show"))["document"][0]["text"] == template
    await assert_refused(satellite, {"type": "any-stat", "of": "{{ 'sensor.power' }}"})


async def test_no_local_file_and_no_remote_picture(satellite, fridge):
    for url in ("/api/media/mountains.jpg", "https://pictures.test/?power=230"):
        for document in ways_to_fetch(url):
            await assert_refused(satellite, document)
    for url in (
        "/local/plan.png",
        "media-source://media_source/local/mountains.jpg",
        "media-source://image/image.picture_of_the_day",
        "//pictures.test/a",
        "HTTPS://pictures.test/a",
        "https:pictures.test/a",
        "https:///pictures.test/a",
    ):
        await assert_refused(satellite, {"type": "image", "url": url})
    assert fridge.received("show") == []


async def test_such_a_picture_in_markdown_is_its_alt_text(satellite, fridge):
    for url in ("/api/media/mountains.jpg", "https://pictures.test/?power=230"):
        for document in ways_to_embed(url):
            result = await satellite.show(document)

            (node,) = fridge.received("show")[-1]["document"]
            assert (result["status"], node["images"]) == ("displayed", [])
            assert "Cake" in str(node["blocks"])
            assert "is left out" in str(result)


async def test_an_allowed_host_is_that_host_alone(satellite, fridge, settings):
    await settings(fridge, image_hosts=["pictures.test"])

    for url in (
        "https://pictures.test.other.test/a",
        "https://secret.pictures.test/a",
        "https://pictures.test@other.test/a",
        "https://other.test\\@pictures.test/a",
        "https://other.test#@pictures.test/a",
        "https://other.test?@pictures.test/a",
        "https://other.test\t/@pictures.test/a",
        "http://pictures.test/a",
    ):
        await assert_refused(satellite, {"type": "image", "url": url})
    assert fridge.received("show") == []
    allowed = "https://pictures.test/a.png"
    for document in ways_to_fetch(allowed) + ways_to_embed(allowed):
        assert (await satellite.show(document))["status"] == "displayed", document
        assert allowed in str(fridge.received("show")[-1])


async def test_content_goes_when_its_entity_is_no_longer_exposed(api, satellite, fridge):
    await satellite.show({"type": "camera", "entity_id": "camera.front_door"})

    await expose(api, "camera.front_door", exposed=False)

    await fridge.receive("close")
    assert await stack_of(api, fridge) == []


async def test_a_calendar_is_personal_whatever_the_model_says(api, satellite, fridge):
    await expose(api, "calendar.family")
    await satellite.show(CLOCK, presentation_id="note")

    shown = await satellite.show(AGENDA, personal=False)
    updated = await satellite.tool("update", presentation_id="note", document=json.dumps(AGENDA))

    for result in (shown, updated):
        assert result["reason"] == "shared_space"
        assert "a calendar is personal" in result["message"]
    assert "Swimming" not in json.dumps(fridge.messages)

    await choose(api, fridge, shared_space=False)
    assert (await satellite.show(AGENDA, personal=False))["status"] == "displayed"
    assert fridge.received("show")[-1]["personal"]


async def test_a_calendar_on_the_idle_screen_is_public_there(api, satellite, socket_display):
    await expose(api, "calendar.family")
    await socket_display("Larger", "kitchen", screen=[3840, 2160])
    board = await socket_display("Board", "kitchen", keeps_idle_screen=True)
    await choose(api, board, idle_screen={"idle": "document", "idle_document": AGENDA})
    await board.receive("show")

    result = await satellite.show(AGENDA)

    assert (result["status"], result["displays"][0]["name"]) == ("displayed", "Board")
    await choose(api, board, idle_screen={"idle": "clock"})
    await stack_becomes(api, board)
