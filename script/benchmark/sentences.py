"""How long the built-in sentences hold the event loop, with as many names as they serve."""

from itertools import product
import random
from statistics import median

from script.harness import SocketDisplay

from .limits import LONGEST_STEP_MS, SAMPLES
from .report import Row, against_limit
from .testbed import Testbed

_ROOMS = (
    "Attic, Balcony, Bathroom, Bedroom, Cellar, Dining room, Garage, Garden, Guest room, Gym, "
    "Hall, Kitchen, Landing, Laundry, Living room, Nursery, Office, Pantry, Porch, Workshop"
)
_DEVICES = (
    "air purifier, blind, ceiling light, door, fan, floor lamp, heater, humidifier, motion sensor, "
    "plug, radiator, smoke alarm, speaker, thermostat, window"
)
_MEASURES = (
    "battery, current, energy today, firmware, humidity, illuminance, last seen, power, "
    "signal strength, temperature, uptime, voltage"
)


def _names() -> list[str]:
    """As in a real house, few devices have the same sensors."""
    parts = (words.split(", ") for words in (_ROOMS, _DEVICES, _MEASURES))
    return random.Random(0).sample(list(map(" ".join, product(*parts))), 1000)  # noqa: S311


async def with_a_thousand_names(testbed: Testbed) -> list[Row]:
    api = testbed.ha.api
    display = await SocketDisplay.paired(testbed.ha, "Sentences")
    # These sort before the busy sensors, so it is their names that are served.
    named = {f"binary_sensor.named_{index}": name for index, name in enumerate(_names())}
    await api.call("busy_house.add", named, response=False)
    sentence = {"text": f"show {_names()[0]}", "device_id": display.device_id}

    listings, recognitions = [], []
    for sample in range(SAMPLES + 1):
        change = {"entity_id": "binary_sensor.named_1", "expose": bool(sample % 2)}
        listings.append((await api.call("loop_probe.expose", change))["step_ms"])
        recognitions.append((await api.call("loop_probe.say", sentence))["step_ms"])
    assert len(display.received("show")) == len(recognitions)

    await api.call("busy_house.remove", named, response=False)
    await api.remove_entry(display.entry_id)
    await display.close()
    listing, parsing = median(listings), median(recognitions)
    return [
        against_limit("Longest step: 3,000 exposed entities", "ms", listing, limit=LONGEST_STEP_MS),
        Row("Home Assistant's own step, parsing 1,000 names", "ms", None, parsing),
    ]
