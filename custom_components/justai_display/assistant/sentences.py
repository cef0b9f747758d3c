"""The built-in sentences, kept attached to Home Assistant as conversation triggers."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from datetime import timedelta
import logging
from typing import Any

from homeassistant.components.conversation.chat_log import async_subscribe_chat_logs
from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CALLBACK_TYPE, Context, callback
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import async_initialize_triggers

from ..const import DOMAIN
from ..devices.directory import SIGNAL_DISPLAYS
from ..errors import sentence
from ..presenting.callers import ASSIST
from ..settings.settings import SIGNAL_SETTINGS
from ..timekeeping.alarms import SIGNAL_ALARMS
from .alarm_sentences import alarm_triggers, async_serve_alarm, async_serve_ringing
from .assistant import Assistant, AssistantAccess
from .exposed import async_list_exposed, async_list_unexposed
from .grammar import Served, asks_to_see, trigger_sentences, understand
from .reply import Replies
from .ringing_words import RINGING_TRIGGERS
from .show_sentences import async_report_if_unexposed, async_serve_showing
from .showable import async_list_served
from .unexposed import forget_what_is_exposed

_LOGGER = logging.getLogger(__name__)

# Entities with no registry entry come and go without an event that we could afford to hear.
_RESCAN = timedelta(minutes=5)

type _Serve = Callable[[Assistant, Replies, str], Awaitable[str]]


class _Trigger:
    def __init__(self, access: AssistantAccess, serve: _Serve) -> None:
        self._access = access
        self._hass = access.directory.hass
        self._serve = serve
        self._sentences: list[str] = []
        self._detach: CALLBACK_TYPE | None = None
        self._lock = asyncio.Lock()

    async def async_take(self, sentences: list[str]) -> None:
        async with self._lock:
            if sentences == self._sentences:
                return
            self._sentences = sentences
            if self._detach:
                self._detach()
                self._detach = None
            if sentences:
                trigger = {"platform": "conversation", "command": sentences}
                self._detach = await async_initialize_triggers(
                    self._hass, [trigger], self._async_answer, DOMAIN, "sentences", _LOGGER.log
                )

    async def _async_answer(
        self, variables: Mapping[str, Any], _: object = None
    ) -> ScriptRunResult:
        hass, trigger = self._hass, variables["trigger"]
        spoken = trigger["user_input"]
        replies = await Replies.async_in(hass, str(spoken["language"]))
        context = Context(user_id=spoken["context"]["user_id"], parent_id=spoken["context"]["id"])
        try:
            assistant = await Assistant.async_create(
                self._access, context, trigger["device_id"], ASSIST
            )
            reply = await self._serve(assistant, replies, trigger["sentence"])
        except Unauthorized:
            reply = replies.say("not_allowed")
        except HomeAssistantError as error:
            code, placeholders = str(error.translation_key), error.translation_placeholders or {}
            reply = sentence(hass, code, placeholders, replies.language)
        return ScriptRunResult(reply, None, {})


class Sentences:
    def __init__(self, access: AssistantAccess) -> None:
        self._access = access
        self._hass = access.directory.hass
        self._served: Served = {}
        self._is_stale = False
        self._showing = _Trigger(access, self._async_serve_showing)
        self._alarms = _Trigger(access, async_serve_alarm)
        self._ringing = _Trigger(access, async_serve_ringing)

    @property
    def _is_on(self) -> bool:
        is_wanted = bool(self._access.directory.displays) and self._access.settings.house.sentences
        return is_wanted and ASSIST in self._hass.config.components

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
        hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, refresh)
        hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STARTED, refresh)
        async_dispatcher_connect(hass, SIGNAL_SETTINGS, refresh)
        async_dispatcher_connect(hass, SIGNAL_DISPLAYS, refresh)
        async_dispatcher_connect(hass, SIGNAL_ALARMS, self._async_follow_ringing)
        async_subscribe_chat_logs(hass, self._on_chat)
        async_listen_entity_updates(hass, ASSIST, refresh)
        async_track_time_interval(hass, refresh, _RESCAN, cancel_on_shutdown=True)

    async def _async_catch_up(self) -> None:
        """The debouncer drops a call that comes while this runs."""
        while self._is_stale:
            self._is_stale = False
            await self._async_attach()

    async def _async_attach(self) -> None:
        hass = self._hass
        forget_what_is_exposed(hass)
        await self._alarms.async_take(alarm_triggers() if self._is_on else [])
        await self._async_follow_ringing()
        served: Served = {}
        if self._is_on:
            served = await async_list_served(hass, await async_list_exposed(hass, ASSIST))
        if served != self._served:
            sentences = await hass.async_add_executor_job(trigger_sentences, served)
            self._served = served
            await self._showing.async_take(sentences)

    async def _async_follow_ringing(self) -> None:
        is_needed = self._is_on and self._access.timekeepers.is_an_alarm_ringing
        await self._ringing.async_take(RINGING_TRIGGERS if is_needed else [])

    async def _async_serve_showing(self, assistant: Assistant, replies: Replies, text: str) -> str:
        meaning = await self._hass.async_add_executor_job(understand, text, self._served)
        if meaning is None:
            return replies.say("not_allowed")
        return await async_serve_showing(assistant, replies, meaning)

    @callback
    def _on_chat(self, _id: str, _event: object, data: Mapping[str, Any]) -> None:
        """What is not exposed has no trigger, which would tell the speaker that it exists."""
        said = data["chat_log"]["content"][-1] if "chat_log" in data else data.get("content", {})
        if said.get("role") == "user" and self._is_on and asks_to_see(said["content"]):
            checking = self._async_check_exposure(said["content"])
            self._hass.async_create_background_task(checking, "sentence exposure")

    async def _async_check_exposure(self, text: str) -> None:
        hass = self._hass
        if await hass.async_add_executor_job(understand, text, self._served):
            return
        if_exposed = await async_list_served(hass, await async_list_unexposed(hass))
        if meaning := await hass.async_add_executor_job(understand, text, if_exposed):
            await async_report_if_unexposed(hass, meaning, None)
