"""A patch can add, remove and change children."""

import asyncio
from unittest.mock import Mock

import orjson
import pytest

from custom_components.justai_display.components.binding import BindingContext
from custom_components.justai_display.components.live_document import LiveDocument
from custom_components.justai_display.components.registry import COMPONENTS
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import validate
from custom_components.justai_display.house.icons import Icons
from custom_components.justai_display.house.state_texts import StateTexts

LINE = {"type": "weather-line", "entity_id": "weather.home"}
TEXT = {"type": "text", "text": "Hi"}


@pytest.fixture
async def follow(hass):
    stops = []

    async def follow(raw):
        context = BindingContext(hass, StateTexts(hass), Icons(hass), Mock())
        content = await LiveDocument.async_create(
            context, validate(raw, ValidationRules(COMPONENTS))
        )
        changes = asyncio.Queue()
        stops.append(content.watch(changes.put_nowait))
        return content, changes

    yield follow
    for stop in stops:
        stop()


def keys_of(nodes):
    return [
        (node["key"], keys_of(node["children"])) if "children" in node else node["key"]
        for node in nodes
    ]


async def test_a_child_comes_changes_and_goes(hass, follow):
    _, changes = await follow({"type": "row", "children": [TEXT, LINE]})

    hass.states.async_set("weather.home", "sunny", {"temperature": 20})
    assert keys_of((await changes.get())["nodes"]) == [("0", ["0.0", "0.1"])]
    hass.states.async_set("weather.home", "sunny", {"temperature": 21})
    assert keys_of((await changes.get())["nodes"]) == ["0.1"]
    hass.states.async_set("weather.home", "unavailable")
    assert keys_of((await changes.get())["nodes"]) == [("0", ["0.0"])]


async def test_so_does_a_component_at_the_top(hass, follow):
    _, changes = await follow([LINE, TEXT])

    hass.states.async_set("weather.home", "sunny", {"temperature": 20})
    change = await changes.get()

    assert (change["nodes"], keys_of(change["document"])) == ([], ["0", "1"])


async def test_each_language_gets_only_its_own_words(hass, follow):
    hass.states.async_set("weather.home", "sunny", {"temperature": 20})
    content, _ = await follow(LINE)
    texts = content._context.state_texts  # noqa: SLF001

    languages = [await texts.async_add_language(one) for one in ("de-AT", "fr", "klingon", None)]

    assert languages == ["de", "fr", "en", "en"]
    sent = [orjson.loads(orjson.dumps(content.nodes(one))) for one in languages[:3]]
    assert [nodes[0]["summary"] for nodes in sent] == ["Sonnig", "Ensoleillé", "Sunny"]
