"""The client's own words: one file for each language, with English for what is missing."""

from pathlib import Path
from typing import Any

import orjson

type Words = dict[str, Any]

_FOLDER = Path(__file__).parent.parent / "words"


def read_words() -> dict[str, Words]:
    """By language, English first. Blocks."""
    by_language = {
        file.stem: orjson.loads(file.read_bytes()) for file in sorted(_FOLDER.glob("*.json"))
    }
    english = by_language["en"]
    return {"en": english} | {language: english | words for language, words in by_language.items()}
