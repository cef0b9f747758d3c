"""Every built-in component, each declared once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from . import blankness, finishing, limits
from .image_urls import IMAGE_URL
from .kinds import (
    ACTION,
    CHILDREN,
    FLAG,
    ICON,
    LABEL,
    NUMBER,
    TEXT,
    TIME_ZONE,
    Record,
    entity,
    list_of,
    one_of,
    whole_number,
)
from .markdown import MARKDOWN, finish_markdown
from .model import Node
from .series import finish_chart

TEXTUAL: Final = "display.text"
IMAGE: Final = "display.image"
DASHBOARD: Final = "display.dashboard"
VIDEO: Final = "display.video"
INTERACTIVE: Final = "display.interactive"


@dataclass(frozen=True)
class Component:
    """The one declaration from which validator, types, prompt, reference and gallery come."""

    type: str
    purpose: str
    capability: str | None
    record: Record
    example: Node
    is_blank: Callable[[Node], bool] = lambda _: False
    """Whether it draws nothing, apart from any children."""


_PRECISION = whole_number(0, 10)
_POINTS = list_of(NUMBER, limits.MAX_POINTS)
_CONDITION = one_of(
    *("sunny", "clear-night", "partlycloudy", "cloudy", "fog", "rainy", "pouring", "lightning"),
    *("lightning-rainy", "hail", "snowy", "snowy-rainy", "windy", "windy-variant", "exceptional"),
    *("unknown", "unavailable"),
)
_PAIR = Record(
    {"label?": LABEL, "value?": TEXT, "unit?": LABEL, "entity_id?": entity()},
    literal=("label", "value"),
    finish=finishing.finish_pair,
    adds={"precision?": "number"},
)
_SERIES = Record(
    {"label?": LABEL, "values?": _POINTS, "entity_id?": entity()},
    literal=("values",),
    adds={"unit?": "Value"},
)
_FORECAST = Record(
    {"label": LABEL, "condition?": replace(_CONDITION, shape=""), "temperature": NUMBER}
    | {"low?": NUMBER},
    finish=finishing.finish_forecast,
    adds={"icon?": "IconPath"},
)
_OPTION = Record({"label": LABEL, "value?": finishing.ANSWER}, finish=finishing.finish_option)

_COMPONENTS = (
    Component(
        "text",
        "Plain text",
        TEXTUAL,
        Record(
            {
                "text": TEXT,
                "size?": one_of("small", "medium", "large"),
                "align?": one_of("left", "center", "right"),
            }
        ),
        {"text": "Dinner is ready"},
        blankness.has_blank_text,
    ),
    Component(
        "heading",
        "A title",
        TEXTUAL,
        Record({"text": LABEL, "level?": whole_number(1, 6), "icon?": ICON}),
        {"text": "Good morning", "icon": "mdi:weather-sunset-up"},
        blankness.has_blank_heading,
    ),
    Component(
        "markdown",
        "CommonMark with tables, no HTML",
        TEXTUAL,
        Record(
            {"text": MARKDOWN},
            finish=finish_markdown,
            adds={"blocks": "Markup[]", "images": "Array<PictureSource & { alt: string }>"},
        ),
        {"text": "## Pancakes\n\n1. Whisk **2 eggs** and 300 ml milk\n2. Fold in *150 g* flour"},
        blankness.has_blank_markup,
    ),
    Component(
        "kv",
        "Labelled values",
        TEXTUAL,
        Record({"items": finishing.or_plain_mapping(list_of(_PAIR.as_kind(), limits.MAX_ITEMS))}),
        {
            "items": [
                {"label": "Door code", "value": 4711},
                {"label": "Solar today", "value": 12.4, "unit": "kWh"},
                {"label": "Bin day", "value": "Tuesday"},
            ]
        },
    ),
    Component(
        "stat",
        "One large value",
        TEXTUAL,
        Record(
            {
                "value?": LABEL,
                "entity_id?": entity(),
                "label?": LABEL,
                "unit?": LABEL,
                "precision?": _PRECISION,
                "icon?": ICON,
                "trend?": finishing.or_signed_number(one_of("up", "down", "flat")),
            },
            literal=("value",),
            finish=finishing.finish_measurement,
        ),
        {"label": "Solar power", "value": 3240, "unit": "W", "icon": "mdi:solar-power"}
        | {"trend": "up"},
    ),
    Component(
        "list",
        "A bulleted or numbered list",
        TEXTUAL,
        Record({"items": list_of(TEXT, limits.MAX_ITEMS), "ordered?": FLAG}),
        {"items": ["Milk", "Bread", "Apples", "Coffee"]},
        blankness.has_blank_items,
    ),
    Component(
        "table",
        "Rows and columns",
        TEXTUAL,
        Record(
            {
                "columns": list_of(LABEL, limits.MAX_COLUMNS, at_least_one=True),
                "rows": list_of(list_of(TEXT, limits.MAX_COLUMNS), limits.MAX_ITEMS),
            },
            finish=finishing.finish_table,
        ),
        {
            "columns": ["Bus", "To", "Minutes"],
            "rows": [["10A", "Hospital", 4], ["3", "Station", 11], ["201", "Airport", 26]],
        },
    ),
    Component(
        "clock",
        "The running time",
        TEXTUAL,
        Record({"time_zone?": TIME_ZONE, "date?": FLAG, "seconds?": FLAG}),
        {"date": True},
    ),
    Component(
        "notification",
        "A message with a level",
        TEXTUAL,
        Record(
            {
                "text": TEXT,
                "title?": LABEL,
                "level?": one_of("info", "success", "warning", "error"),
                "icon?": ICON,
            },
            finish=finishing.finish_notification,
        ),
        {"title": "Washing machine", "text": "The laundry is done.", "level": "success"},
        blankness.has_blank_text,
    ),
    Component(
        "image",
        "A picture",
        IMAGE,
        Record(
            {
                "url?": IMAGE_URL,
                "entity_id?": entity("image", "camera"),
                "alt?": LABEL,
                "fit?": one_of("contain", "cover"),
            },
            literal=("url",),
            adds={
                "src?": "string",
                "locating?": "boolean",
                "edition?": "string",
                "outlined?": "boolean",
            },
        ),
        {"url": "/api/media/mountains.jpg", "alt": "Mountains at dusk"},
    ),
    Component(
        "chart",
        "Lines or bars, from values or an entity's history",
        DASHBOARD,
        Record(
            {
                "kind?": one_of("line", "bar"),
                "x?": replace(list_of(LABEL, limits.MAX_POINTS), typescript=None),
                "series": list_of(_SERIES.as_kind(), limits.MAX_SERIES, at_least_one=True),
                "hours?": finishing.HOURS,
                "unit?": LABEL,
            },
            finish=finish_chart,
            adds={
                "axis": '"category" | "number" | "time"',
                "positions": "number[]",
                "categories?": "Value[]",
                "stepped?": "boolean",
            },
        ),
        {
            "kind": "bar",
            "x": ["Mon", "Tue", "Wed", "Thu", "Fri"],
            "series": [
                {"label": "Solar", "values": [12.4, 9.1, 14.8, 6.3, 11]},
                {"label": "Used", "values": [8.2, 8.9, 7.5, 10.1, 9.4]},
            ],
            "unit": "kWh",
        },
    ),
    Component(
        "weather",
        "Weather now and ahead",
        TEXTUAL,
        Record(
            {
                "entity_id?": entity("weather"),
                "condition?": _CONDITION,
                "temperature?": NUMBER,
                "unit?": LABEL,
                "forecast?": list_of(_FORECAST.as_kind(), limits.MAX_FORECASTS),
            },
            literal=("condition", "temperature"),
            adds={"icon?": "IconPath", "summary": "Value"},
        ),
        {
            "condition": "partlycloudy",
            "temperature": 21,
            "unit": "°C",
            "forecast": [
                {"label": "Mon", "condition": "sunny", "temperature": 24, "low": 13},
                {"label": "Tue", "condition": "rainy", "temperature": 18, "low": 12},
                {"label": "Wed", "condition": "cloudy", "temperature": 19, "low": 11},
            ],
        },
    ),
    Component(
        "stock-quote",
        "A price",
        TEXTUAL,
        Record(
            {
                "symbol": LABEL,
                "price": NUMBER,
                "currency?": LABEL,
                "change_percent?": NUMBER,
                "history?": _POINTS,
            },
            finish=finishing.finish_quote,
        ),
        {"symbol": "ACME", "price": 182.4, "currency": "EUR", "change_percent": 1.8}
        | {"history": [176, 178.5, 177.2, 180, 179.1, 181.6, 182.4]},
    ),
    Component(
        "camera",
        "Live video",
        VIDEO,
        Record(
            {"entity_id": entity("camera")},
            adds={
                "label": "Value",
                "still": "string",
                "src": "string",
                "stalled": "boolean",
                "webrtc?": "WebRtcSetup",
            },
        ),
        {"entity_id": "camera.front_door"},
    ),
    Component(
        "choice",
        "A question with one button for each answer",
        INTERACTIVE,
        Record(
            {
                "action": ACTION,
                "options": list_of(
                    _OPTION.as_kind(shorthand=lambda label: {"label": label, "value": label}),
                    limits.MAX_ITEMS,
                    at_least_one=True,
                ),
                "text?": TEXT,
            }
        ),
        {"text": "What's for dinner?", "action": "dinner", "options": ["Pasta", "Curry", "Soup"]},
    ),
    Component(
        "button",
        "One button",
        INTERACTIVE,
        Record({"label": LABEL, "action": ACTION, "value?": finishing.ANSWER, "icon?": ICON}),
        {"label": "Open the door", "action": "open_door", "icon": "mdi:door-open"},
    ),
    Component(
        "toggle",
        "A switch that people can flip",
        INTERACTIVE,
        Record(
            {"entity_id": entity("light", "switch", "fan", "input_boolean"), "label?": LABEL},
            adds={"icon?": "IconPath", "on": "boolean | null"},
        ),
        {"entity_id": "light.kitchen"},
    ),
    Component(
        "todo",
        "A to-do list that people can tick off",
        INTERACTIVE,
        Record(
            {"entity_id": entity("todo")},
            adds={
                "label": "Value",
                "items": "TodoItem[] | null",
                "editable": "boolean",
                "more": "number",
            },
        ),
        {"entity_id": "todo.shopping_list"},
    ),
    Component(
        "calendar",
        "An agenda of the next days (7)",
        TEXTUAL,
        Record(
            {"entity_id": entity("calendar"), "days?": whole_number(1, 31)},
            adds={
                "label": "Value",
                "agenda": "AgendaDay[] | null",
                "more": "number",
                "stale": "boolean",
            },
        ),
        {"entity_id": "calendar.family"},
    ),
    Component(
        "progress",
        "A bar from 0 to max (100)",
        TEXTUAL,
        Record(
            {"value?": NUMBER, "entity_id?": entity(), "max?": NUMBER, "label?": LABEL},
            literal=("value",),
            finish=finishing.finish_progress,
            adds={"unit?": "Value"},
        ),
        {"label": "Dishwasher", "value": 65},
    ),
    Component(
        "qr",
        "A QR code",
        TEXTUAL,
        Record(
            {"text": finishing.QR_TEXT}, finish=finishing.finish_qr, adds={"picture": "QrPicture"}
        ),
        {"text": "WIFI:T:WPA;S:Guests;P:welcome home;;"},
    ),
    Component(
        "card",
        "A framed group",
        None,
        Record({"children": CHILDREN, "title?": LABEL}),
        {
            "title": "Living room",
            "children": [
                {"type": "stat", "value": 21.5, "unit": "°C"},
                {"type": "text", "text": "Heating until 22:00"},
            ],
        },
        blankness.has_blank_text,
    ),
    Component(
        "row",
        "Side by side",
        None,
        Record({"children": CHILDREN}),
        {
            "children": [
                {"type": "stat", "label": "Inside", "value": 21.5, "unit": "°C"},
                {"type": "stat", "label": "Outside", "value": -3, "unit": "°C"},
            ]
        },
        blankness.has_blank_text,
    ),
    Component(
        "grid",
        "Tiles in columns",
        DASHBOARD,
        Record({"children": CHILDREN, "columns?": whole_number(1, limits.MAX_COLUMNS)}),
        {
            "children": [
                {"type": "stat", "label": "Solar", "value": 3240, "unit": "W"},
                {"type": "stat", "label": "House", "value": 870, "unit": "W"},
                {"type": "stat", "label": "Battery", "value": 82, "unit": "%"},
                {"type": "stat", "label": "Car", "value": 310, "unit": "km"},
            ]
        },
        blankness.has_blank_text,
    ),
)

CATALOG: Final = {component.type: component for component in _COMPONENTS}
