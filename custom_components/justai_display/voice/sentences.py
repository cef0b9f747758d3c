"""Show and clear by voice, with no language model."""

from collections.abc import Mapping
from datetime import timedelta
import logging
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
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
from ..displays.outcome import Status
from ..displays.protocol import LANGUAGES
from ..document.model import Node
from ..hub.assistant import Assistant
from ..hub.errors import sentence
from ..hub.exposed import ASSIST, Exposed, ExposedEntities, nearest
from ..hub.hub import SIGNAL_DISPLAYS, Hub
from ..hub.settings import SIGNAL_SETTINGS
from .grammar import Served, trigger_sentences, understand

_LOGGER = logging.getLogger(__name__)

_SHOWN_SECONDS = 120
_MOST_SHOWN = 4
_MOST_NAMES = 1000
# Entities with no registry entry come and go without an event that we could afford to hear.
_RESCAN = timedelta(minutes=5)
_COMPONENT_FOR = {"camera": "camera", "image": "image", "weather": "weather"}
# Their state is not what is meant by "show me the shopping list", so the agent gets the sentence.
_NOT_SHOWN = {"button", "calendar", "input_button", "scene", "script", "todo"}


class Sentences:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._served: Served = {}
        self._detach: CALLBACK_TYPE | None = None

    def start(self) -> None:
        hass = self._hub.hass
        debouncer = Debouncer(
            hass, _LOGGER, cooldown=0.5, immediate=False, function=self._async_attach
        )

        @callback
        def refresh(_: object = None) -> None:
            debouncer.async_schedule_call()

        hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, refresh)
        hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, refresh)
        hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STARTED, refresh)
        async_dispatcher_connect(hass, SIGNAL_SETTINGS, refresh)
        async_dispatcher_connect(hass, SIGNAL_DISPLAYS, refresh)
        async_listen_entity_updates(hass, ASSIST, refresh)
        async_track_time_interval(hass, refresh, _RESCAN, cancel_on_shutdown=True)

    def _what_can_be_served(self) -> Served:
        hub, hass = self._hub, self._hub.hass
        is_on = hub.displays and hub.settings.values.sentences
        if not is_on or ASSIST not in hass.config.components:
            return {}
        exposed = ExposedEntities(hass, ASSIST).by_id.values()
        showable = [one for one in exposed if self._fits("entity", one)]
        showable.sort(key=lambda one: (one.domain not in _COMPONENT_FOR, one.entity_id))
        kept = set([*dict.fromkeys(name for one in showable for name in one.names)][:_MOST_NAMES])
        served: dict[str, list[str]] = {"clear": []}
        for kind in ("weather", "entity", "camera", "history"):
            if fitting := [one for one in showable if self._fits(kind, one)]:
                served[kind] = sorted(kept & {name for one in fitting for name in one.names})
        return served

    def _fits(self, kind: str, exposed: Exposed) -> bool:
        hass = self._hub.hass
        if kind == "entity":
            return exposed.domain not in _NOT_SHOWN
        if kind != "history":
            return kind == exposed.domain
        state = hass.states.get(exposed.entity_id)
        is_measured = state is not None and "unit_of_measurement" in state.attributes
        return "recorder" in hass.config.components and (
            is_measured or exposed.domain in ("binary_sensor", "light", "switch")
        )

    async def _async_attach(self) -> None:
        if (served := self._what_can_be_served()) == self._served:
            return
        self._served = served
        if self._detach:
            self._detach()
            self._detach = None
        if served:
            trigger = {"platform": "conversation", "command": trigger_sentences(served)}
            self._detach = await async_initialize_triggers(
                self._hub.hass, [trigger], self._async_answer, DOMAIN, "sentences", _LOGGER.log
            )

    async def _async_answer(
        self, variables: Mapping[str, Any], _: object = None
    ) -> ScriptRunResult:
        hass, trigger = self._hub.hass, variables["trigger"]
        spoken = trigger["user_input"]
        language = str(spoken["language"])[:2]
        language = language if language in LANGUAGES else "en"
        await async_get_translations(hass, language, "exceptions", [DOMAIN])
        replies = await async_get_translations(hass, language, "common", [DOMAIN])
        context = Context(user_id=spoken["context"]["user_id"], parent_id=spoken["context"]["id"])
        try:
            assistant = await Assistant.async_create(
                self._hub, context, trigger["device_id"], ASSIST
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
        understood = await self._hub.hass.async_add_executor_job(understand, text, self._served)
        kind, name = understood or ("entity", "")
        if kind == "clear":
            assistant.close()
            return "cleared"
        exposed = assistant.exposed
        named = exposed.by_id.values() if kind == "weather" else exposed.named(name)
        found = [one for one in named if self._fits(kind, one)]
        # "The front door" is often a camera, a lock and a contact at once.
        found = [one for one in found if one.domain == "camera"] or found
        found = nearest(found, assistant.origin.room.area_id)[
            : 1 if kind == "weather" else _MOST_SHOWN
        ]
        if not found:
            return "not_allowed"
        result = await assistant.async_show(_document(kind, name, found), duration_s=_SHOWN_SECONDS)
        if result.status is Status.FAILED:
            raise result.deliveries[0].as_error()
        return "shown" if result.status is Status.DISPLAYED else "covered"


def _document(kind: str, name: str, found: list[Exposed]) -> Node | list[Node]:
    if kind == "history":
        series = [{"entity_id": one.entity_id} for one in found]
        return [{"type": "heading", "text": name}, {"type": "chart", "series": series}]
    nodes = [
        {"type": _COMPONENT_FOR.get(one.domain, "stat"), "entity_id": one.entity_id}
        for one in found
    ]
    return nodes[0] if len(nodes) == 1 else {"type": "row", "children": nodes}
