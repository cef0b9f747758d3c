"""The entities that a model means by a name, a guess at an id, or just a kind of thing."""

import re

from .exposed import Exposed, nearest

_KIND_WORDS = {
    "weather": ("forecast",),
    "calendar": ("agenda", "schedule", "appointment", "event"),
    "todo": ("list", "task", "to", "do"),
    "climate": ("thermostat", "heating"),
    "media_player": ("music", "playing"),
    "cover": ("blind", "shutter", "curtain"),
    "light": ("lamp",),
    "camera": ("cam", "feed"),
}
_FILLERS = {
    *("the", "my", "our", "a", "of", "in", "current", "now", "today", "status", "state", "value"),
    *("entity", "id", "main", "default", "home", "control", "user", "level"),
}


def _words(text: str) -> set[str]:
    """In the singular, roughly: it only has to be the same on both sides."""
    words = set(re.findall(r"[^\W_]+", text.casefold())) - _FILLERS
    return {word.removesuffix("s") for word in words} - _FILLERS - {""}


def _kind_words(one: Exposed) -> set[str]:
    return _words(" ".join((one.domain, one.device_class or "", *_KIND_WORDS.get(one.domain, ()))))


def _name_words(one: Exposed) -> set[str]:
    return _words(" ".join((*one.names, one.entity_id.partition(".")[2])))


def entities_meant(written: str, among: list[Exposed], area_id: str | None) -> list[Exposed]:
    """Every word must belong to the entity, so a name that is unknown finds nothing."""
    text = written.strip().casefold()
    exact = [one for one in among if text == one.entity_id] or [
        one for one in among if text in map(str.casefold, one.names)
    ]
    if exact:
        return nearest(exact, area_id)
    # The domain of a guessed id is often wrong.
    readings = [text, text.partition(".")[2]] if re.fullmatch(r"\w+\.\w+", text) else [text]
    ranked = [
        (_surplus(wanted, one), rank, one)
        for rank, wanted in enumerate(filter(None, map(_words, readings)))
        for one in nearest(_having(wanted, among), area_id)
    ]
    best = min((score[:2] for score in ranked), default=None)
    return [score[2] for score in ranked if score[:2] == best]


def _having(wanted: set[str], among: list[Exposed]) -> list[Exposed]:
    of_that_kind = [one for one in among if wanted <= _kind_words(one)]
    return of_that_kind or [
        one
        for one in among
        if wanted <= _kind_words(one) | _name_words(one) | _words(one.area_name or "")
    ]


def _surplus(wanted: set[str], one: Exposed) -> int:
    """By "oven" the Oven is meant, and not the Oven door. By "lights", all of them."""
    implied = _kind_words(one) | _words(one.area_name or "")
    return 0 if wanted <= implied else len(_name_words(one) - wanted - implied)
