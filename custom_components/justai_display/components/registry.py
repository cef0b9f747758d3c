"""Every built-in component, in the order of the reference."""

from functools import cache
from importlib import import_module
from typing import Final

from .component import Component, Fit

_MODULES = (
    "text",
    "heading",
    "markdown",
    "kv",
    "stat",
    "badge",
    "list",
    "table",
    "clock",
    "notification",
    "image",
    "chart",
    "weather",
    "stock_quote",
    "camera",
    "video",
    "choice",
    "button",
    "control",
    "toggle",
    "todo",
    "calendar",
    "progress",
    "qr",
    "card",
    "row",
    "grid",
    "glance",
    "pages",
    "page",
    "stand_in",
    "idle_clock",
    "weather_line",
    "next_event",
    "photo_frame",
    "film",
)
_ALL: list[Component] = [import_module(f".{name}", __package__).COMPONENT for name in _MODULES]

COMPONENTS: Final = {component.type: component for component in _ALL}
CATALOG: Final = {component.type: component for component in _ALL if component.is_public}
"""Those that users and models may write."""


@cache
def component_for(domain: str) -> Component | None:
    """Return the one that best shows an entity of this domain, if any does."""
    best = max(CATALOG.values(), key=lambda component: component.suits(domain))
    return None if best.suits(domain) is Fit.NONE else best
