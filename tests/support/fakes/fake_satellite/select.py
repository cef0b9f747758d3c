from homeassistant.components.assist_pipeline import AssistPipelineSelect

from . import DOMAIN, PartOfSatellite


class Pipelines(PartOfSatellite, AssistPipelineSelect):
    pass


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Pipelines(entry, hass, DOMAIN, entry.entry_id)])
