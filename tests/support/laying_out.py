"""Seeded documents with a real house's content, and a look for faults in their layout."""

from pathlib import Path
from random import Random

SIZES = [(1920, 1080), (1280, 800), (800, 1280), (960, 480), (360, 740)]
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitän"

_WORDS = ("Milk", "the", "Waschmaschine", "upstairs", "Wärmepumpenzähler", "on", "terrace", "left")
_NUMBERS = (0, 7, -3.5, 21.4, 4711, 123456.78, 98765432.1)
_UNITS = ("°C", "%", "kWh", "m³", "µg/m³")
_DEVICES = (
    *("light.ceiling", "light.kitchen", "climate.thermostat", "cover.blinds", "fan.extractor"),
    *("lock.back_door", "scene.dinner", "media_player.kitchen_speaker", "cover.garage"),
    *("alarm_control_panel.alarm", "input_number.living_room_temperature"),
)


def control(entity_id, **fields):
    return {"type": "control", "entity_id": entity_id, **fields}


def pages(**children_by_title):
    children = [{"title": title, "children": one} for title, one in children_by_title.items()]
    return {"type": "pages", "children": children}


class _Writer(Random):
    def words(self, most):
        chosen = self.choices(_WORDS, k=self.randint(1, most))
        return " ".join([*chosen, LONG_WORD] if self.random() < 0.08 else chosen)[:200]

    def several(self, make, most):
        return [make() for _ in range(self.randint(1, most))]

    def reading(self):
        if self.random() < 0.2:
            return {"label": self.words(3), "value": self.words(20)}
        number = {"value": self.choice(_NUMBERS), "unit": self.choice(_UNITS)}
        return {"label": self.words(4), **number}

    def table(self):
        columns = self.several(lambda: self.words(2), 7)
        cells = [
            self.choice([lambda: self.words(2), lambda: self.choice(_NUMBERS)]) for _ in columns
        ]
        rows = self.several(lambda: [cell() for cell in cells], 12)
        return {"type": "table", "columns": columns, "rows": rows}

    def leaf(self):
        calendars = ["calendar.family", "calendar.work"]
        view = self.choice(["agenda", "days"])
        options = self.several(lambda: self.words(2), 5)
        return self.choice(
            [
                *[control(self.choice(_DEVICES))] * 3,
                control(self.choice(_DEVICES), label=self.words(5)),
                *[{"type": "stat", **self.reading()}] * 3,
                {"type": "kv", "items": self.several(self.reading, 6)},
                {"type": "list", "items": self.several(lambda: self.words(3), 14)},
                {"type": "text", "text": self.words(25)},
                {"type": "heading", "text": self.words(4)},
                {"type": "markdown", "text": "\n\n".join(self.several(lambda: self.words(20), 6))},
                {"type": "notification", "title": self.words(3), "text": self.words(12)},
                {"type": "progress", "label": self.words(3), "value": 1234.5, "max": 20000},
                {"type": "clock", "date": True, "seconds": self.random() < 0.3},
                {"type": "weather", "entity_id": "weather.home"},
                {"type": "calendar", "entity_id": calendars, "view": view},
                {"type": "todo", "entity_id": "todo.shopping_list"},
                {"type": "toggle", "entity_id": "light.kitchen", "label": self.words(4)},
                {"type": "button", "label": self.words(3), "action": "press"},
                {"type": "choice", "action": "pick", "options": options},
                {"type": "chart", "series": [{"label": self.words(3), "values": [1, 3, 2]}]},
                {"type": "image", "url": "/api/media/mountains.jpg"},
                {"type": "stock-quote", "symbol": "ACME", "price": 123456.7, "change_percent": -2},
                self.table(),
            ]
        )

    def component(self, depth):
        if depth == 0 or self.random() < 0.55:
            return self.leaf() | ({"span": 2} if self.random() < 0.1 else {})
        kind = self.choice(["row", "grid", "grid", "card"])
        children = self.several(lambda: self.component(depth - 1), 6 if kind == "grid" else 3)
        columns = {"columns": self.randint(1, 6)} if kind == "grid" and self.random() < 0.4 else {}
        return {"type": kind, "children": children, **columns}


def random_document(seed):
    writer = _Writer(seed)
    stack = writer.several(lambda: writer.component(2), 3)
    return pages(First=stack, Second=[writer.leaf()]) if writer.random() < 0.3 else stack
