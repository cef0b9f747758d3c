"""The parts of the demo house that YAML cannot describe."""

from pathlib import Path

from .api import Api
from .project import Json

YAML_FILE = Path(__file__).with_name("house.yaml")
INTEGRATION = Path(__file__).with_name("demo_house")

# Home Assistant derives an area's id from its name: living_room, kitchen, bedroom, hall.
ENTITIES_BY_AREA = {
    "Living room": ["light.living_room", "sensor.living_room_temperature"],
    "Kitchen": [
        *("light.kitchen", "light.ceiling", "light.worktop", "cover.blinds", "fan.extractor"),
        *("climate.thermostat", "media_player.kitchen_speaker", "sensor.kitchen_humidity"),
        *("sensor.kitchen_temperature", "binary_sensor.kitchen_window", "lock.back_door"),
        *("scene.cooking", "scene.dinner"),
    ],
    "Bedroom": ["sensor.bedroom_temperature"],
    "Hall": ["binary_sensor.front_door", "camera.front_door"],
}
_AIR_BY_AREA = {
    "Kitchen": {
        "temperature_entity_id": "sensor.kitchen_temperature",
        "humidity_entity_id": "sensor.kitchen_humidity",
    }
}
_AT_REST: dict[str, Json] = {
    "light.turn_off": {"entity_id": "all"},
    "fan.turn_off": {"entity_id": "fan.extractor"},
    "lock.lock": {"entity_id": "lock.back_door"},
    "cover.close_cover": {"entity_id": "cover.garage"},
    "cover.set_cover_position": {"entity_id": "cover.blinds", "position": 60},
}
_IN_USE: dict[str, Json] = {
    "light.turn_on": {"entity_id": ["light.ceiling", "light.worktop"], "brightness_pct": 70},
    "media_player.media_play": {"entity_id": "media_player.kitchen_speaker"},
    "input_boolean.turn_on": {"entity_id": "input_boolean.kitchen_window"},
}


async def furnish(api: Api) -> None:
    """Replace all areas by those of the house, and put its devices to rest."""
    for area in await api.ws("config/area_registry/list"):
        await api.ws("config/area_registry/delete", area_id=area["area_id"])
    for name, entity_ids in ENTITIES_BY_AREA.items():
        area_id = await api.create_area(name, **_AIR_BY_AREA.get(name, {}))
        for entity_id in entity_ids:
            await api.ws("config/entity_registry/update", entity_id=entity_id, area_id=area_id)
    for action, data in _AT_REST.items():
        await api.call(action, data, response=False)


async def liven_up(api: Api) -> None:
    """An evening in the kitchen, for people to look at."""
    for action, data in _IN_USE.items():
        await api.call(action, data, response=False)
