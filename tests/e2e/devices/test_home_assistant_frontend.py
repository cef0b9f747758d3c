"""The integration as it looks in Home Assistant's own pages."""

import pytest

from script.harness import DOMAIN, pairing_code
from tests.support.observing import expect_text

FRONTEND_LOADS_MS = 60_000


def fields_of(description):
    """Every field by its name, those in sections included."""
    fields = {}
    for name, field in description.get("fields", {}).items():
        fields |= fields_of(field) if "fields" in field else {name: field}
    return fields


async def test_the_first_run_needs_no_yaml(private_ha, browser):
    ha = await private_ha(first_run=True)
    admin = await browser.open_frontend(
        ha.api, f"/config/integrations/dashboard/add?domain={DOMAIN}"
    )
    await admin.get_by_role("button", name="OK", exact=True).click(timeout=FRONTEND_LOADS_MS)
    form = admin.locator("step-flow-form")
    await form.get_by_text("/display").wait_for()
    await form.locator("ha-qr-code canvas").wait_for()

    page = await browser.open_display(ha)
    await form.locator("input[name=code]").fill(await pairing_code(page))
    await form.locator("input[name=name]").fill("Fridge")
    await admin.get_by_role("button", name="Submit").click()

    await page.locator(".idle").wait_for()
    (fridge,) = (await ha.api.call("display.list"))["displays"]
    target = {"device_id": fridge["device_id"]}
    result = await ha.api.call("display.show", {"message": "Hello"}, target=target)
    assert result["status"] == "displayed"
    await expect_text(page, "Hello")


async def test_the_short_names_are_described_like_the_long_ones(api):
    actions = await api.ws("get_services")

    assert actions["display"].keys() >= {"show", "update", "close", "list"}
    for name, short in actions["display"].items():
        long = actions[DOMAIN][name]
        assert short["name"]
        assert short["description"]
        assert short["target"] == long["target"]
        assert short["response"] == long["response"]
        assert fields_of(short).keys() == fields_of(long).keys()
        for field in fields_of(short).values():
            assert field.keys() >= {"name", "description", "selector"}


@pytest.mark.parametrize("domain", ["display", DOMAIN])
@pytest.mark.slow
async def test_the_action_editor_offers_a_form(api, browser, socket_display, domain):
    await socket_display("Fridge", "kitchen")
    page = await browser.open_frontend(
        api, f"/_my_redirect/developer_call_service?service={domain}.show"
    )
    editor = page.locator("ha-service-control")

    await editor.get_by_text("Message", exact=True).wait_for(timeout=FRONTEND_LOADS_MS)

    for label in ("Title", "Document", "Duration", "Presentation ID"):
        assert await editor.get_by_text(label, exact=True).first.is_visible()
    await editor.get_by_text("Add target").click()
    await page.get_by_text("Fridge", exact=True).first.wait_for()
    assert await page.get_by_text("Kitchen ▸ Fridge").count() == 1
