"""The manual's examples are valid, and its links lead somewhere."""

from pathlib import Path
import re

import homeassistant
from homeassistant.helpers import config_validation as cv, selector
import pytest
import yaml

from custom_components.justai_display import action_fields
from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.plugins import compile_plugin
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import validate

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
EXAMPLES = {
    f"{page.name}-{index}": example
    for page in PAGES
    for index, example in enumerate(re.findall(r"```yaml\n(.*?)```", page.read_text(), re.DOTALL))
}
SHIPPED = ROOT / "custom_components/justai_display/plugins/weather-card.yaml"
RULES = ValidationRules(
    CATALOG,
    {SHIPPED.stem: compile_plugin(SHIPPED.stem, yaml.safe_load(SHIPPED.read_text()), CATALOG)},
)


def check_step(step):
    assert cv.script_action(dict(step))
    domain, _, action = step.get("action", "").partition(".")
    if domain == "display":
        fields = action_fields.read_fields(getattr(action_fields, action.upper()), step["data"])
        if "document" in fields:
            assert validate(fields["document"], RULES).roots


def check_against_its_description(step):
    domain, action = step["action"].split(".")
    file = Path(homeassistant.__file__).parent / "components" / domain / "services.yaml"
    described = yaml.safe_load(file.read_text())[action]
    fields, given = described.get("fields", {}), step.get("data", {})
    assert ("target" in step) == ("target" in described)
    assert given.keys() <= fields.keys()
    assert {name for name, field in fields.items() if field.get("required")} <= given.keys()
    for name, value in given.items():
        selector.selector(fields[name]["selector"])(value)


@pytest.mark.parametrize("name", EXAMPLES)
async def test_example(hass, name):
    example = yaml.safe_load(EXAMPLES[name])
    if "template" in example:
        assert compile_plugin("example", example, CATALOG)
    elif "action" in example and "type" not in example:
        check_step(example)
    elif "sequence" in example:
        for step in example["sequence"]:
            check_step(step)
            if "action" in step:
                check_against_its_description(step)
    elif "actions" in example:
        assert cv.TRIGGER_SCHEMA(example.get("triggers", [])) is not None
        for step in example["actions"]:
            check_step(step)
    else:
        assert validate(example, RULES).roots


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r'(?:\]\(|src=")(?!https:)([^)"#]*)(?:#([\w-]+))?', page.read_text())
    for file, anchor in links:
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
