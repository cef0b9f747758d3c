from homeassistant.components.timer_list import InMemoryTimerListEntity

from . import PartOfSatellite


class Timers(PartOfSatellite, InMemoryTimerListEntity):
    pass


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Timers(entry)])
