"""The cards that hold no others, each as one of our components."""

from collections.abc import Callable
import re
from typing import Final

from ...components.control.domains import DESCRIBERS
from ...components.registry import component_for
from ...document.model import Fields
from .config import Config, NotConvertible, as_config, listed, text_in

_PLAIN_ACTIONS = ("toggle", "more-info", "none")
_CARDS_OWN_VARIABLES = re.compile(r"\{[{%][^{}]*(?<![\w.'\"])(?:user|config)\b")


def _named(config: Config, *fields: str) -> Fields:
    found = {
        "label": text_in(config, "name", "title"),
        "icon": text_in(config, "icon"),
        "attribute": text_in(config, "attribute"),
    }
    named = {name: found[name] for name in fields if found[name]}
    return {"entity_id": text_in(config, "entity")} | named


def _reading(config: Config) -> Fields:
    return {"type": "stat"} | _named(config, "label", "icon", "attribute")


def _entity(config: Config) -> Fields:
    """A control acts at the first touch, so a card that asks first, or does more, is not one."""
    actions = [as_config(config.get(name)) for name in ("tap_action", "icon_tap_action")]
    kinds = [one.get("action", "more-info") for one in actions]
    if any(one.get("confirmation") for one in actions):
        raise NotConvertible("action")
    if config.get("type") == "button" and kinds[0] not in _PLAIN_ACTIONS:
        raise NotConvertible("action")
    domain = (text_in(config, "entity") or "").partition(".")[0]
    is_read_only = kinds == ["none", "none"] and not config.get("features")
    if domain in DESCRIBERS and not is_read_only:
        return {"type": "control"} | _named(config, "label", "icon")
    if domain in ("camera", "weather") and (component := component_for(domain)):
        return component.written(**_named(config))
    return _reading(config)


def _picture(config: Config) -> Fields:
    entity_id = text_in(config, "camera_image", "image_entity", "entity") or ""
    if entity_id.startswith("camera."):
        return {"type": "camera"} | _named(config, "label") | {"entity_id": entity_id}
    return {"type": "image", "entity_id": entity_id}


def _markdown(config: Config) -> Fields:
    title, text = text_in(config, "title"), text_in(config, "content") or ""
    if _CARDS_OWN_VARIABLES.search(text):
        raise NotConvertible
    return {"type": "markdown", "text": f"## {title}\n\n{text}" if title else text}


def _heading(config: Config) -> Fields:
    icon = {"icon": config["icon"]} if text_in(config, "icon") else {}
    return {"type": "heading", "text": text_in(config, "heading") or ""} | icon


def _calendar(config: Config) -> Fields:
    entity_ids = [as_config(one).get("entity") for one in listed(config.get("entities"))]
    view = {} if config.get("initial_view") == "listWeek" else {"view": "days"}
    return {"type": "calendar", "entity_id": entity_ids} | view


def _history(config: Config) -> Fields:
    series = [_named(as_config(one), "label") for one in listed(config.get("entities"))]
    hours = {"hours": config["hours_to_show"]} if "hours_to_show" in config else {}
    return {"type": "chart", "series": series} | hours


def _badge(config: Config) -> Fields:
    return {"type": "badge"} | _named(config, "label", "icon")


def _row(config: Config) -> Fields:
    return _entity(config | {"type": "tile"})


CARDS: Final[dict[str, Callable[[Config], Fields]]] = {
    **dict.fromkeys(("tile", "button", "light", "thermostat", "humidifier"), _entity),
    **dict.fromkeys(("media-control", "alarm-panel"), _entity),
    **dict.fromkeys(("entity", "sensor", "gauge"), _reading),
    **dict.fromkeys(("picture-entity", "picture-glance", "picture"), _picture),
    "markdown": _markdown,
    "heading": _heading,
    "weather-forecast": lambda config: {"type": "weather"} | _named(config),
    "calendar": _calendar,
    "todo-list": lambda config: {"type": "todo"} | _named(config),
    "shopping-list": lambda _: {"type": "todo", "entity_id": "todo.shopping_list"},
    "clock": lambda _: {"type": "clock"},
    "history-graph": _history,
}
ROWS: Final[dict[str, Callable[[Config], Fields]]] = {
    "entity": _row,
    "simple-entity": _reading,
    "attribute": _reading,
}
GLANCES: Final[dict[str, Callable[[Config], Fields]]] = {"entity": _reading}
BADGES: Final[dict[str, Callable[[Config], Fields]]] = {"entity": _badge, "state-label": _badge}
