"""The corners of pairing that a real browser in tests/e2e does not reach."""

from unittest.mock import patch

from homeassistant.helpers.network import NoURLAvailableError
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.justai_display import config_flow
from custom_components.justai_display.const import DOMAIN


@pytest.fixture(autouse=True)
async def integration(hass, enable_custom_integrations):
    assert await async_setup_component(hass, "homeassistant", {})


async def open_form(hass):
    return await hass.config_entries.flow.async_init(DOMAIN, context={"source": "user"})


async def test_with_no_known_address_the_form_names_the_usual_one(hass):
    with patch.object(config_flow, "get_url", side_effect=NoURLAvailableError):
        form = await open_form(hass)
    assert form["description_placeholders"]["url"].startswith("http://homeassistant.local:")


@pytest.mark.parametrize(
    ("typed", "errors"),
    [
        ({"name": "  "}, {"name": "invalid_name"}),
        ({"name": "x" * 101}, {"name": "invalid_name"}),
        ({"name": "TV", "area_id": "nowhere"}, {"area_id": "unknown_area"}),
        ({"name": "TV"}, {"code": "invalid_code"}),
    ],
)
async def test_a_mistake_is_named_at_its_field(hass, typed, errors):
    form = await open_form(hass)
    answer = await hass.config_entries.flow.async_configure(form["flow_id"], {"code": "1"} | typed)
    assert answer["errors"] == errors


async def test_a_wrong_code_leaves_a_display_paired_as_it_was(hass):
    data = {"token_hash": "old", "capabilities": [], "muted": True}
    entry = MockConfigEntry(domain=DOMAIN, data=data)
    entry.add_to_hass(hass)
    form = await entry.start_reconfigure_flow(hass)
    answer = await hass.config_entries.flow.async_configure(form["flow_id"], {"code": "123456"})
    assert (answer["errors"], entry.data) == ({"code": "invalid_code"}, data)
