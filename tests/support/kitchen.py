"""A kitchen screen of three pages, as an owner would write it."""

from custom_components.justai_display.components.registry import CATALOG


def _controls(*entity_ids):
    return [{"type": "control", "entity_id": entity_id} for entity_id in entity_ids]


_OVERVIEW = [
    {"type": "clock", "date": True},
    {"type": "weather", "entity_id": "weather.home"},
]
_DEVICES = _controls(
    *("media_player.kitchen_speaker", "light.ceiling", "light.worktop", "climate.thermostat"),
    *("cover.blinds", "fan.extractor", "lock.back_door", "scene.cooking", "scene.dinner"),
)
_FAMILY = [
    {"type": "calendar", **CATALOG["calendar"].example, "days": 8, "span": 3},
    {"type": "todo", "entity_id": "todo.shopping_list"},
]
_HOUSE = [
    {"type": "camera", "entity_id": "camera.front_door"},
    {"type": "grid", "children": _controls("cover.garage", "alarm_control_panel.alarm")},
]
KITCHEN = {
    "type": "pages",
    "children": [
        {
            "title": "Kitchen",
            "icon": "mdi:home",
            "children": {
                "type": "row",
                "children": [
                    {"type": "grid", "columns": 1, "children": _OVERVIEW},
                    {
                        "type": "grid",
                        "columns": 3,
                        "span": 2,
                        "children": [_DEVICES[0] | {"span": 3}, *_DEVICES[1:]],
                    },
                ],
            },
        },
        {
            "title": "Family",
            "icon": "mdi:calendar",
            "children": {"type": "row", "children": _FAMILY},
        },
        {"title": "House", "icon": "mdi:cctv", "children": {"type": "row", "children": _HOUSE}},
    ],
}
