"""The actions `wake`, `hear` and `finish` take a real pipeline run through its stages."""

from homeassistant.components.assist_satellite import AssistSatelliteEntity
from homeassistant.core import SupportsResponse
from homeassistant.helpers.entity_platform import async_get_current_platform

from . import UTTERANCE, PartOfSatellite


async def _silence():
    yield bytes(320)


class Satellite(PartOfSatellite, AssistSatelliteEntity):
    _run = None

    @property
    def pipeline_entity_id(self):
        return self.entity_id.replace("assist_satellite.", "select.")

    @property
    def tts_options(self):
        return {"preferred_format": "wav"}

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError

    def on_pipeline_event(self, event):
        self._events[event.type] = event.data

    async def wake(self):
        self._events = {}
        self._conversation_id = None
        self.hass.data[UTTERANCE] = self.hass.loop.create_future()
        run = self.async_accept_pipeline_from_satellite(_silence())
        self._run = self.hass.async_create_background_task(run, "fake satellite")

    async def hear(self, text):
        self.hass.data[UTTERANCE].set_result(text)
        await self._run
        return {"events": self._events}

    async def finish(self):
        if self._run:
            self._run.cancel()
        self.tts_response_finished()


async def async_setup_entry(hass, entry, add_entities):
    register = async_get_current_platform().async_register_entity_service
    register("wake", None, "wake")
    register("hear", {"text": str}, "hear", supports_response=SupportsResponse.ONLY)
    register("finish", None, "finish")
    add_entities([Satellite(entry)])
