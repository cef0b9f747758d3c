"""Home Assistant's translation files, from files that have the languages side by side."""

import json
from pathlib import Path
from typing import Any

import yaml

from custom_components.justai_display.displays.protocol import LANGUAGES

_FOLDER = "custom_components/justai_display"


def _in_language(texts: Any, index: int) -> Any:
    if isinstance(texts, dict):
        return {key: _in_language(value, index) for key, value in texts.items()}
    if len(texts) != len(LANGUAGES):
        raise ValueError(f"expected one text for each of {LANGUAGES}: {texts}")
    return texts[index]


def _merge(texts: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict):
            _merge(texts.setdefault(key, {}), value)
        else:
            texts[key] = value


def translation_files() -> dict[str, str]:
    texts: dict[str, Any] = {}
    for file in sorted(Path(__file__).with_name("texts").glob("*.yaml")):
        _merge(texts, yaml.safe_load(file.read_bytes()))
    del texts["shared"]  # It only holds YAML anchors.
    texts["exceptions"] = {code: {"message": one} for code, one in texts["exceptions"].items()}
    files = {}
    for index, language in enumerate(LANGUAGES):
        content = json.dumps(_in_language(texts, index), indent=2, ensure_ascii=False)
        files[f"{_FOLDER}/translations/{language}.json"] = f"{content}\n"
    return files | {f"{_FOLDER}/strings.json": files[f"{_FOLDER}/translations/en.json"]}
