"""Numbers as speech-to-text writes them: in digits or in words."""

from typing import Final

from unicode_rbnf import RbnfEngine

from .time_words import TIME_WORDS

_LARGEST = 90


def _numerals(language: str) -> dict[str, int]:
    engine = RbnfEngine.for_language(language)
    words = {
        word: number
        for number in range(_LARGEST + 1)
        for word in engine.format_number(number).text_by_ruleset.values()
    }
    unhyphened = {word.replace("-", " "): number for word, number in words.items()}
    return words | unhyphened | TIME_WORDS[language].amounts


# As the module loads, which is off the event loop: each language's rules are a file.
NUMERALS: Final = {language: _numerals(language) for language in TIME_WORDS}
_IN_ANY_LANGUAGE = {
    word.casefold(): number for words in NUMERALS.values() for word, number in words.items()
}


def spoken_number(text: str) -> int | None:
    if text.isdecimal() and len(text) <= len(str(_LARGEST)):
        return int(text)
    return _IN_ANY_LANGUAGE.get(text.casefold())
