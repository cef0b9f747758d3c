"""From another maker's satellite, through the Ollama integration, to a real browser."""

import json
from urllib.parse import quote

from script.harness import until
from tests.support.observing import expect_text


async def test_a_model_repairs_its_document_and_then_reports_success(
    satellite, model, browser_display
):
    kitchen = await browser_display("Fridge", "kitchen")
    results = []

    def repair(result):
        results.append(result)
        document = [{"type": "heading", "text": "Pasta"}, {"type": "list", "items": ["Boil"]}]
        return "show", {"document": json.dumps(document)}

    def report(result):
        results.append(result)
        return f"It is {result['status']}."

    bad = [{"type": "heading", "txt": "Pasta"}, {"type": "lists", "items": ["Boil"]}]
    model.turns = [("show", {"document": json.dumps(bad)}), repair, report]

    assert await satellite.say("How do I cook pasta?") == "It is displayed."

    errors = {error["path"]: error["message"] for error in results[0]["errors"]}
    assert results[0]["status"] == "failed"
    assert errors.keys() == {"document[0].txt", "document[1].type"}
    assert "Did you mean text?" in errors["document[0].txt"]
    assert "Did you mean list?" in errors["document[1].type"]
    assert [display["name"] for display in results[1]["displays"]] == ["Fridge"]
    await expect_text(kitchen.page, "PastaBoil")


async def test_a_models_button_cannot_pass_for_the_owners(api, satellite, browser_display):
    kitchen = await browser_display("Fridge", "kitchen")
    events = await api.subscribe("display.interaction")
    document = [
        {"type": "button", "label": "Plain", "action": "open_door"},
        {"type": "button", "label": "Twice", "action": "assistant:open_door"},
        {"type": "choice", "action": "open_door", "options": ["Chosen"]},
        {"type": "opener"},
    ]
    await satellite.show(document, presentation_id="doorbell")

    for count, label in enumerate(("Plain", "Twice", "Chosen", "Open"), 1):
        await kitchen.page.get_by_role("button", name=label).click()
        await until(lambda count=count: len(events) == count)

    assert {(one["data"]["presentation_id"], one["data"]["action"]) for one in events} == {
        ("assistant:doorbell", "assistant:open_door")
    }


async def test_an_inline_picture_fetches_nothing(ha, satellite, browser_display):
    kitchen = await browser_display("Fridge", "kitchen")
    requested = []
    kitchen.page.on("request", lambda request: requested.append(request.url))
    svg = (
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>"
        f"<image href='{ha.url}/leak' width='9' height='9'/></svg>"
    )

    result = await satellite.show({"type": "image", "url": f"data:image/svg+xml,{quote(svg)}"})

    assert result["status"] == "displayed"
    assert f"{ha.url}/leak" not in requested
