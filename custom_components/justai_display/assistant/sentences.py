"""Show and clear by voice, with no language model."""

from collections.abc import Mapping
from datetime import timedelta
import logging
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED, Platform
from homeassistant.core import CALLBACK_TYPE, Context, callback
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.translation import async_get_translations
from homeassistant.helpers.trigger import async_initialize_triggers

from ..const import DOMAIN
from ..devices.directory import SIGNAL_DISPLAYS
from ..displays.delivery import Status
from ..errors import sentence
from ..presenting.callers import ASSIST
from ..settings.settings import SIGNAL_SETTINGS
from .assistant import Assistant, AssistantAccess
from .exposed import nearest
from .grammar import SPOKEN_LANGUAGES, Served, trigger_sentences, understand
from .showable import async_list_served, document_for, fits

_LOGGER = logging.getLogger(__name__)

_SHOWN_SECONDS = 120
_MOST_SHOWN = 4
# Entities with no registry entry come and go without an event that we could afford to hear.
_RESCAN = timedelta(minutes=5)


class Sentences:
    def __init__(self, access: AssistantAccess) -> None:
        self._access = access
        self._hass = access.directory.hass
        self._served: Served = {}
        self._is_stale = False
        self._detach: CALLBACK_TYPE | None = None

    def start(self) -> None:
        hass = self._hass
        debouncer = Debouncer(
            hass, _LOGGER, cooldown=0.5, immediate=False, function=self._async_catch_up
        )

        @callback
        def refresh(_: object = None) -> None:
            self._is_stale = True
            debouncer.async_schedule_call()

        hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, refresh)
        hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, refresh)
        hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STARTED, refresh)
        async_dispatcher_connect(hass, SIGNAL_SETTINGS, refresh)
        async_dispatcher_connect(hass, SIGNAL_DISPLAYS, refresh)
        async_listen_entity_updates(hass, ASSIST, refresh)
        async_track_time_interval(hass, refresh, _RESCAN, cancel_on_shutdown=True)

    async def _async_catch_up(self) -> None:
        """The debouncer drops a call that comes while this runs."""
        while self._is_stale:
            self._is_stale = False
            await self._async_attach()

    async def _async_attach(self) -> None:
        access, hass = self._access, self._hass
        is_wanted = access.directory.displays and access.settings.house.sentences
        is_on = is_wanted and ASSIST in hass.config.components
        served = await async_list_served(hass) if is_on else {}
        if served == self._served:
            return
        sentences = await hass.async_add_executor_job(trigger_sentences, served)
        self._served = served
        if self._detach:
            self._detach()
            self._detach = None
        if served:
            trigger = {"platform": "conversation", "command": sentences}
            self._detach = await async_initialize_triggers(
                hass, [trigger], self._async_answer, DOMAIN, "sentences", _LOGGER.log
            )

    async def _async_answer(
        self, variables: Mapping[str, Any], _: object = None
    ) -> ScriptRunResult:
        hass, trigger = self._hass, variables["trigger"]
        spoken = trigger["user_input"]
        language = str(spoken["language"])[:2]
        language = language if language in SPOKEN_LANGUAGES else "en"
        await async_get_translations(hass, language, "exceptions", [DOMAIN])
        replies = await async_get_translations(hass, language, "common", [DOMAIN])
        context = Context(user_id=spoken["context"]["user_id"], parent_id=spoken["context"]["id"])
        try:
            assistant = await Assistant.async_create(
                self._access, context, trigger["device_id"], ASSIST
            )
            reply = await self._async_serve(assistant, trigger["sentence"])
        except Unauthorized:
            reply = "not_allowed"
        except HomeAssistantError as error:
            code, placeholders = str(error.translation_key), error.translation_placeholders or {}
            return ScriptRunResult(sentence(hass, code, placeholders, language), None, {})
        return ScriptRunResult(replies[f"component.{DOMAIN}.common.{reply}"], None, {})

    async def _async_serve(self, assistant: Assistant, text: str) -> str:
        """Return the key of the reply."""
        understood = await self._hass.async_add_executor_job(understand, text, self._served)
        kind, name = understood or ("entity", "")
        if kind == "clear":
            assistant.close()
            return "cleared"
        # "The weather" names no entity.
        named = [one for one in await assistant.async_exposed() if not name or name in one.names]
        found = [one for one in named if understood and fits(self._hass, kind, one)]
        # "The front door" is often a camera, a lock and a contact at once.
        found = [one for one in found if one.domain == Platform.CAMERA] or found
        found = nearest(found, assistant.origin.room.area_id)[: _MOST_SHOWN if name else 1]
        if not found:
            return "not_allowed"
        response = await assistant.async_show(
            document_for(kind, name, found), duration_s=_SHOWN_SECONDS
        )
        if response.status is Status.FAILED:
            raise response.displays[0].as_error()
        return "shown" if response.status is Status.DISPLAYED else "covered"
