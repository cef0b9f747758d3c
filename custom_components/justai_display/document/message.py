"""The document that `message` and `title` stand for."""

from .model import Node


def message_document(message: object, title: object = None) -> list[Node]:
    heading = [] if title is None else [{"type": "heading", "text": title}]
    return [*heading, {"type": "text", "text": message}]
