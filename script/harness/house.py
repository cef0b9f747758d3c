"""The parts of the demo house that YAML cannot describe."""

from pathlib import Path

from .api import Api

YAML_FILE = Path(__file__).with_name("house.yaml")
INTEGRATION = Path(__file__).with_name("demo_house")

# Home Assistant derives an area's id from its name: living_room, kitchen, bedroom, hall.
ENTITIES_BY_AREA = {
    "Living room": ["light.living_room", "sensor.living_room_temperature"],
    "Kitchen": ["light.kitchen", "sensor.kitchen_humidity"],
    "Bedroom": ["sensor.bedroom_temperature"],
    "Hall": ["binary_sensor.front_door", "camera.front_door"],
}


async def furnish(api: Api) -> None:
    """Replace all areas by those of the house, and switch its lights off."""
    for area in await api.ws("config/area_registry/list"):
        await api.ws("config/area_registry/delete", area_id=area["area_id"])
    for name, entity_ids in ENTITIES_BY_AREA.items():
        area_id = await api.create_area(name)
        for entity_id in entity_ids:
            await api.ws("config/entity_registry/update", entity_id=entity_id, area_id=area_id)
    await api.call("light.turn_off", target={"entity_id": "all"}, response=False)
