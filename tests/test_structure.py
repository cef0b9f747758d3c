"""The rules that hold the code base together."""

import ast
import json
from pathlib import Path
import re

import pytest
import yaml

from custom_components.justai_display import action_fields
from custom_components.justai_display.displays.outcome import Reason

ROOT = Path(__file__).parent.parent
INTEGRATION = ROOT / "custom_components" / "justai_display"
MODULES = sorted(INTEGRATION.rglob("*.py"))
STRINGS = json.loads((INTEGRATION / "strings.json").read_text())
SERVICES = yaml.safe_load((INTEGRATION / "services.yaml").read_text())

MAY_IMPORT = {
    "document": set(),
    "displays": {"document"},
    "sources": {"document", "displays", "const"},
    "hub": {"document", "displays", "sources", "const"},
    "voice": {"document", "displays", "sources", "hub", "const"},
    "admin": {"document", "displays", "sources", "hub", "web", "const"},
    "web": {"document", "displays", "sources", "hub", "const"},
}


def imports_of(module):
    """Yield the top-level packages and sibling layers that a module in a layer imports."""
    for node in ast.walk(ast.parse(module.read_text())):
        if isinstance(node, ast.Import):
            yield from (("package", alias.name.partition(".")[0]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level != 1:
            names = [node.module] if node.module else [alias.name for alias in node.names]
            kind = "layer" if node.level else "package"
            yield from ((kind, name.partition(".")[0]) for name in names)


@pytest.mark.parametrize("layer", sorted({m.parent.name for m in MODULES} - {INTEGRATION.name}))
def test_imports_run_one_way(layer):
    found = {each for module in (INTEGRATION / layer).glob("*.py") for each in imports_of(module)}
    assert {name for kind, name in found if kind == "layer"} <= MAY_IMPORT[layer]
    if layer in {"document", "displays"}:
        assert ("package", "homeassistant") not in found


def test_the_client_never_writes_markup():
    sources = [
        file for file in (ROOT / "frontend").rglob("*.ts*") if "node_modules" not in file.parts
    ]
    assert sources
    markup = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", re.IGNORECASE)
    assert [file.name for file in sources if markup.search(file.read_text())] == []


def flattened(texts, prefix=""):
    if isinstance(texts, str):
        return {prefix: texts}
    return {k: v for key in texts for k, v in flattened(texts[key], f"{prefix}.{key}").items()}


@pytest.mark.parametrize("language", ["de", "it"])
def test_translations_have_the_same_keys_and_placeholders(language):
    def placeholders(texts):
        return {key: set(re.findall(r"{\w+}", text)) for key, text in flattened(texts).items()}

    translated = json.loads((INTEGRATION / "translations" / f"{language}.json").read_text())
    assert placeholders(translated) == placeholders(STRINGS)


def test_every_refusal_has_a_sentence_and_gets_its_placeholders():
    raised = {f"failed_{reason}": {"display", "detail"} for reason in Reason}
    given_anyway = {"Problem": {"path"}, "unknown_name": {"path", "name", "nearest", "valid"}}
    for module in MODULES:
        for call in ast.walk(ast.parse(module.read_text())):
            name = getattr(getattr(call, "func", None), "id", None)
            if name in {"Problem", "unknown_name", "NoRoute", "refusal"}:
                given = {keyword.arg for keyword in call.keywords} | given_anyway.get(name, set())
                for code in ast.walk(call.args[0]):
                    if isinstance(code, ast.Constant):
                        raised[code.value] = raised.get(code.value, given) & given
    for code, given in raised.items():
        assert set(re.findall(r"{(\w+)}", STRINGS["exceptions"][code]["message"])) <= given, code


def fields_of(described):
    return {
        inner
        for name, field in (described or {}).get("fields", {}).items()
        for inner in field.get("fields", [name])
    }


@pytest.mark.parametrize("action", SERVICES)
def test_actions_agree_with_their_descriptions(action):
    icons = json.loads((INTEGRATION / "icons.json").read_text())["services"]
    assert icons.keys() == SERVICES.keys() == STRINGS["services"].keys()
    record = getattr(action_fields, action.upper(), None)
    accepted = set(record.fields) if record else set()
    assert fields_of(SERVICES[action]) == accepted
    assert set(STRINGS["services"][action].get("fields", {})) == accepted


def test_the_manifest_is_ordered_as_hassfest_wants():
    keys = list(json.loads((INTEGRATION / "manifest.json").read_text()))
    assert keys == ["domain", "name", *sorted(keys[2:])]
