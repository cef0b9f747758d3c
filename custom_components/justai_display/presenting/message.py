"""The document that `message` and `title` stand for."""

from ..components import heading, text
from ..document.model import Fields


def message_document(message: object, title: object = None) -> list[Fields]:
    body = text.COMPONENT.written(text=message)
    return [body] if title is None else [heading.COMPONENT.written(text=title), body]
