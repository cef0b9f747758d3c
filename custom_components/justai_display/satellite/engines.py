"""Whether a satellite's conversations leave the house."""

from ipaddress import ip_address

from homeassistant.components.conversation.const import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.loader import IntegrationNotLoaded, async_get_loaded_integration
from yarl import URL

from ..devices.speech import pipeline_of
from ..settings.house import HouseSettings

_HOME_SUFFIXES = (
    ".local",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
    ".localdomain",
    ".fritz.box",
)


def any_cloud(verdicts: list[bool | None]) -> bool | None:
    """One cloud engine decides. Local is claimed only if all are known to be."""
    if True in verdicts:
        return True
    return None if None in verdicts else False


def uses_cloud(hass: HomeAssistant, satellite_id: str, settings: HouseSettings) -> bool | None:
    """Return None where it cannot be known."""
    if (pipeline := pipeline_of(hass, satellite_id)) is None:
        return None
    engines = (pipeline.stt_engine, pipeline.conversation_engine, pipeline.tts_engine)
    return any_cloud([_is_cloud(hass, engine, settings) for engine in engines if engine])


def _is_cloud(hass: HomeAssistant, engine: str, settings: HouseSettings) -> bool | None:
    if engine in settings.cloud_engines:
        return True
    if engine in settings.local_engines or engine == HOME_ASSISTANT_AGENT:
        return False
    # An engine is an entity, a config entry, or the name of an integration.
    entity = er.async_get(hass).async_get(engine)
    entry = hass.config_entries.async_get_entry((entity and entity.config_entry_id) or engine)
    domain = entity.platform if entity else entry.domain if entry else engine
    try:
        iot_class = async_get_loaded_integration(hass, domain).iot_class or ""
    except IntegrationNotLoaded:
        return None
    declared = {"cloud": True, "local": False}.get(iot_class.partition("_")[0])
    if declared is False and entry:
        return _leaves_anyway(entry, entity.config_subentry_id if entity else None)
    return declared


def _leaves_anyway(entry: ConfigEntry, subentry_id: str | None) -> bool | None:
    """Ollama and Wyoming call themselves local, wherever their server and its model are."""
    subentry = entry.subentries.get(subentry_id or "")
    config = {**entry.data, **entry.options, **(subentry.data if subentry else {})}
    if str(config.get("model")).endswith((":cloud", "-cloud")):
        return True
    address = config.get("url") or config.get("host")
    return False if not address or is_at_home(str(address)) else None


def is_at_home(address: str) -> bool:
    """Say whether a host or URL is sure to be on a private network."""
    try:
        host = (URL(address).host or "") if "://" in address else address.lower()
    except ValueError:
        return False
    try:
        return not ip_address(host).is_global
    except ValueError:
        return bool(host) and ("." not in host or host.rstrip(".").endswith(_HOME_SUFFIXES))
