"""Home Assistant's translation files, from one file that has the languages side by side."""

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


def translation_files() -> dict[str, str]:
    texts = yaml.safe_load(Path(__file__).with_name("texts.yaml").read_bytes())
    del texts["shared"]
    texts["exceptions"] = {code: {"message": one} for code, one in texts["exceptions"].items()}
    files = {}
    for index, language in enumerate(LANGUAGES):
        content = json.dumps(_in_language(texts, index), indent=2, ensure_ascii=False)
        files[f"{_FOLDER}/translations/{language}.json"] = f"{content}\n"
    return files | {f"{_FOLDER}/strings.json": files[f"{_FOLDER}/translations/en.json"]}
