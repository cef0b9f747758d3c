"""A document's own words, for `speak`."""

from collections.abc import Iterable, Iterator

from ..components.registry import COMPONENTS
from ..document.model import Document, Part

LONGEST_SPEECH = 2000


def spoken_form(document: Document) -> str:
    """Each text is a sentence of its own, so that the voice pauses after a heading."""
    texts = filter(None, (text.strip() for text in _texts(document.roots)))
    sentences = [f"{text}." if text[-1].isalnum() else text for text in texts]
    return " ".join(sentences)[:LONGEST_SPEECH]


def _texts(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        component = COMPONENTS[part.type]
        # What may be hidden must not be heard.
        if part.visibility or component.shows_one_child:
            continue
        for name in component.spoken:
            if isinstance(text := part.fields.get(name), str | int | float):
                yield str(text)
        yield from _texts(part.children or ())
