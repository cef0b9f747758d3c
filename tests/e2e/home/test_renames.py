"""Entities in a display's settings are renamed, and go."""

import json

from playwright.async_api import expect
import pytest

from script.harness import DOMAIN
from tests.support.using import becomes, choose

POWER = {"type": "stat", "entity_id": "sensor.power"}


async def missing_entities(api):
    issues = (await api.ws("repairs/list_issues"))["issues"]
    return [
        one["translation_placeholders"]["entities"] for one in issues if one["domain"] == DOMAIN
    ]


@pytest.mark.parametrize("document", [[POWER], json.dumps(POWER)], ids=["data", "JSON text"])
async def test_the_idle_screen_follows_a_rename(api, browser_display, document):
    display = await browser_display()
    await choose(api, display, idle_screen={"idle": "document", "idle_document": document})
    rename = "config/entity_registry/update"

    await api.ws(rename, entity_id="sensor.power", new_entity_id="sensor.watts", name="Watts")
    try:
        await expect(display.page.locator(".stat")).to_have_text("Watts230 W")
        await becomes(lambda: missing_entities(api), [])
    finally:
        await api.ws(rename, entity_id="sensor.watts", new_entity_id="sensor.power", name=None)


async def test_an_entity_that_is_gone_raises_a_repair_and_blocks_nothing(api, browser_display):
    display = await browser_display()
    await api.set_state("sensor.pond", 5)
    document = [POWER, {"type": "stat", "entity_id": "sensor.pond"}]
    await choose(api, display, idle_screen={"idle": "document", "idle_document": document})

    await api.rest("DELETE", "/api/states/sensor.pond")
    await becomes(lambda: missing_entities(api), ["sensor.pond"])
    await choose(api, display, appearance={"theme": "light"})
    await expect(display.page.locator(".figure")).to_have_text(["230 W", "–"])

    await api.set_state("sensor.pond", 6)
    await becomes(lambda: missing_entities(api), [])
