"""Whether a satellite's conversations leave the house."""

from homeassistant.components.assist_pipeline import Pipeline, async_get_pipelines
from homeassistant.components.assist_pipeline.pipeline import async_get_pipeline
from homeassistant.components.assist_satellite.const import DATA_COMPONENT
from homeassistant.components.conversation.const import HOME_ASSISTANT_AGENT
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.loader import IntegrationNotLoaded, async_get_loaded_integration

from ..hub.settings import Values


def pipeline_of(hass: HomeAssistant, satellite_id: str) -> Pipeline | None:
    component = hass.data.get(DATA_COMPONENT)
    if component is None or (satellite := component.get_entity(satellite_id)) is None:
        return None
    chosen = hass.states.get(satellite.pipeline_entity_id or "select.none")
    pipelines = async_get_pipelines(hass)
    named = next((one for one in pipelines if chosen and one.name == chosen.state), None)
    return named or async_get_pipeline(hass)


def any_cloud(verdicts: list[bool | None]) -> bool | None:
    """One cloud engine decides. Local is claimed only if all are known to be."""
    return True if True in verdicts else None if None in verdicts else False


def uses_cloud(hass: HomeAssistant, satellite_id: str, settings: Values) -> bool | None:
    """Return None where it cannot be known."""
    if (pipeline := pipeline_of(hass, satellite_id)) is None:
        return None
    engines = (pipeline.stt_engine, pipeline.conversation_engine, pipeline.tts_engine)
    return any_cloud([_is_cloud(hass, engine, settings) for engine in engines if engine])


def _is_cloud(hass: HomeAssistant, engine: str, settings: Values) -> bool | None:
    if engine in settings.cloud_engines:
        return True
    if engine in settings.local_engines or engine == HOME_ASSISTANT_AGENT:
        return False
    # An engine is an entity, a config entry, or the name of an integration.
    entity = er.async_get(hass).async_get(engine)
    entry = hass.config_entries.async_get_entry(engine)
    domain = entity.platform if entity else entry.domain if entry else engine
    try:
        iot_class = async_get_loaded_integration(hass, domain).iot_class or ""
    except IntegrationNotLoaded:
        return None
    return {"cloud": True, "local": False}.get(iot_class.partition("_")[0])
