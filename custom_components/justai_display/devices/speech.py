"""Saying something on a display, in the voice of its assistant."""

from homeassistant.components import tts
from homeassistant.components.assist_pipeline import Pipeline, async_get_pipelines
from homeassistant.components.assist_pipeline.pipeline import async_get_pipeline
from homeassistant.components.assist_satellite.const import DATA_COMPONENT
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..displays.display import Display
from ..displays.playback import Playback
from ..errors import refusal, sound_errors
from ..media.sounds import SPEECH_FORMAT, Sound
from ..protocol.values import Channel


def pipeline_of(hass: HomeAssistant, satellite_id: str) -> Pipeline | None:
    component = hass.data.get(DATA_COMPONENT)
    if component is None or (satellite := component.get_entity(satellite_id)) is None:
        return None
    chosen = hass.states.get(satellite.pipeline_entity_id or "select.none")
    pipelines = async_get_pipelines(hass)
    named = next((one for one in pipelines if chosen and one.name == chosen.state), None)
    return named or async_get_pipeline(hass)


async def async_speak(hass: HomeAssistant, display: Display, text: str) -> Playback:
    """Return once it has begun."""
    pipeline = _pipeline_near(hass, display)
    if pipeline.tts_engine is None:
        raise refusal("no_text_to_speech", assistant=pipeline.name)
    voice = {tts.ATTR_VOICE: pipeline.tts_voice} if pipeline.tts_voice else {}
    stream = tts.async_create_stream(
        hass, pipeline.tts_engine, pipeline.tts_language, SPEECH_FORMAT | voice
    )
    stream.use_file_cache = False  # It may be personal.
    stream.async_set_message(text)
    with sound_errors(display):
        sound = Sound(hass, stream)
        playback = display.speaker.play(sound, Channel.ANNOUNCEMENT, at_once=True)
        await playback.started()
    return playback


def _pipeline_near(hass: HomeAssistant, display: Display) -> Pipeline:
    """That of its own satellite, or else of one in its room, or else the preferred one."""
    component = hass.data.get(DATA_COMPONENT)
    entries = [one.registry_entry for one in component.entities] if component else []
    satellites: list[er.RegistryEntry] = list(filter(None, entries))
    own = [one for one in satellites if one.device_id == display.device_id]
    area_id = display.room.area_id
    in_the_room = [
        one
        for one in satellites
        if area_id and er.async_get_effective_area_id(hass, one) == area_id
    ]
    pipelines = (pipeline_of(hass, one.entity_id) for one in own + in_the_room)
    return next(filter(None, pipelines), None) or async_get_pipeline(hass)
