"""The rules that hold the code base together."""

import ast
import json
from pathlib import Path
import re

import pytest
import yaml

from custom_components.justai_display import action_fields
from custom_components.justai_display.components.registry import COMPONENTS
from custom_components.justai_display.displays.delivery import Reason

ROOT = Path(__file__).parents[2]
INTEGRATION = ROOT / "custom_components" / "justai_display"
MODULES = sorted(INTEGRATION.rglob("*.py"))
STRINGS = json.loads((INTEGRATION / "strings.json").read_text())
SERVICES = yaml.safe_load((INTEGRATION / "services.yaml").read_text())

FRONTEND = ROOT / "frontend"

# Imports run down this list. Any other name is an entry point, which stands above them all.
LAYERS = [
    *("runtime", "admin", "web", "satellite", "assistant", "home", "presenting", "timekeeping"),
    *(
        "devices",
        "settings",
        "components",
        "house",
        "media",
        "storage",
        "errors",
        "const",
        "backoff",
    ),
    *("displays", "document", "protocol"),
]
WITHOUT_HOME_ASSISTANT = LAYERS[LAYERS.index("displays") :]


def depth_of(name):
    return LAYERS.index(name) if name in LAYERS else -1


def imports_of(module):
    """Yield each import as a dotted name, those from the integration with a leading dot."""
    package = module.relative_to(INTEGRATION).parts[:-1]
    for node in ast.walk(ast.parse(module.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1]
            for alias in node.names:
                yield ".".join(["", *base, *filter(None, [node.module]), alias.name])


def test_every_package_is_a_layer():
    assert {one.parent.name for one in INTEGRATION.glob("*/__init__.py")} <= set(LAYERS)


@pytest.mark.parametrize("module", MODULES, ids=lambda one: str(one.relative_to(INTEGRATION)))
def test_imports_run_one_way(module):
    layer = module.relative_to(INTEGRATION).parts[0].removesuffix(".py")
    imports = list(imports_of(module))
    ours = [name.split(".")[1] for name in imports if name.startswith(".")]
    assert [name for name in ours if depth_of(name) < depth_of(layer)] == []
    if layer in WITHOUT_HOME_ASSISTANT:
        assert [name for name in imports if name.startswith("homeassistant")] == []


def test_the_repository_has_one_manifest():
    folders = (ROOT / name for name in ("custom_components", "script", "tests"))
    assert [one for folder in folders for one in folder.rglob("manifest.json")] == [
        INTEGRATION / "manifest.json"
    ]


def test_each_component_is_one_module_and_one_client_folder():
    folders = {one.name for one in (FRONTEND / "components").iterdir() if one.is_dir()}
    assert folders == COMPONENTS.keys()


def test_shared_client_code_names_no_component():
    names = "|".join(COMPONENTS)
    by_type = rf'\btype [!=]== "({names})"|case "({names})"|"({names})"\]\.includes'
    # A node's element has its type as a class.
    by_class = rf"(?<![\w)\]])\.({names})(?![\w(-])"
    found = []
    for folder in ("layout", "screens", "widgets", "input", "store", "connection", "styles"):
        for file in (FRONTEND / folder).rglob("*.*"):
            pattern = (
                by_class if file.suffix == ".css" else f"{by_type}|[\"'`][^\"'`\\n]*{by_class}"
            )
            found += [(file.name, hit[0]) for hit in re.finditer(pattern, file.read_text())]
    assert found == []


def test_shared_server_code_asks_no_part_for_its_type():
    comparison = re.compile(rf'\.type (==|!=|in|not in) \(?"({"|".join(COMPONENTS)})"')
    shared = [one for one in MODULES if one.parent.name != "markdown"]  # Its tokens have types too.
    assert [one.name for one in shared if comparison.search(one.read_text())] == []


@pytest.mark.parametrize("file", (INTEGRATION / "words").iterdir(), ids=lambda one: one.name)
def test_words_are_among_the_english_ones(file):
    english = json.loads(file.with_name("en.json").read_text())
    assert json.loads(file.read_text()).keys() <= english.keys()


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
    given_anyway = {"Problem": {"path"}, "unknown_name": {"path", "name", "valid"}}
    for module in MODULES:
        for call in ast.walk(ast.parse(module.read_text())):
            name = getattr(getattr(call, "func", None), "id", None)
            if name in {"Problem", "unknown_name", "NoRoute", "refusal"}:
                given = {keyword.arg for keyword in call.keywords} | given_anyway.get(name, set())
                for code in ast.walk(call.args[0]):
                    if isinstance(code, ast.Constant) and code.value != "_typo":
                        raised[code.value] = raised.get(code.value, given) & given
                        if name == "unknown_name":
                            raised[f"{code.value}_typo"] = given | {"nearest"}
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
    accepted = set(record.kinds) if record else set()
    assert fields_of(SERVICES[action]) == accepted
    assert set(STRINGS["services"][action].get("fields", {})) == accepted


def test_the_manifest_is_ordered_as_hassfest_wants():
    keys = list(json.loads((INTEGRATION / "manifest.json").read_text()))
    assert keys == ["domain", "name", *sorted(keys[2:])]
