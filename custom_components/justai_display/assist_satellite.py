"""A display with microphone and speaker, as a voice satellite."""

from functools import partial

from homeassistant.components.assist_pipeline import PipelineEvent
from homeassistant.components.assist_pipeline.models import PipelineStage
from homeassistant.components.assist_satellite import (
    AssistSatelliteAnnouncement,
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
    AssistSatelliteEntityDescription,
    AssistSatelliteEntityFeature,
)
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er, issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .devices.directory import DisplayEntry
from .devices.speech import pipeline_of
from .displays.playback import Phase
from .entity import DisplayEntity, add_while_capable
from .errors import refusal, sound_errors
from .media.sounds import SPEECH_FORMAT, async_find_sound, speech
from .protocol.capabilities import MICROPHONE, SPEAKER
from .protocol.to_client import Engine
from .protocol.values import Channel
from .runtime import RUNTIME
from .satellite.listening import SIGNAL_TALK, Listening
from .satellite.turn import Turn
from .select import SIGNAL_CHOICE

PARALLEL_UPDATES = 0

_SATELLITE = AssistSatelliteEntityDescription(key="satellite", translation_key="satellite")


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_while_capable(
        hass, entry, async_add_entities, {MICROPHONE, SPEAKER}.issubset, lambda: [Satellite(entry)]
    )


class Satellite(DisplayEntity, AssistSatelliteEntity):
    entity_description: AssistSatelliteEntityDescription
    _attr_supported_features = (
        AssistSatelliteEntityFeature.ANNOUNCE | AssistSatelliteEntityFeature.START_CONVERSATION
    )
    _attr_tts_options = SPEECH_FORMAT
    _listening: Listening

    def __init__(self, entry: DisplayEntry) -> None:
        super().__init__(entry, _SATELLITE)
        self._lacking: Engine | None = None

    @property
    def available(self) -> bool:
        return self.display.client is not None

    def snapshot(self) -> object:
        return self.available

    @property
    def pipeline_entity_id(self) -> str | None:
        return self._select("pipeline")

    @property
    def vad_sensitivity_entity_id(self) -> str | None:
        return self._select("vad_sensitivity")

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        display = self.display
        timekeeper = self.hass.data[RUNTIME].timekeepers.of(display)
        listening = self._listening = Listening(self.hass, display, self, timekeeper)
        conditions = self._conditions()

        def restart_if_changed() -> None:
            nonlocal conditions
            current = self._conditions()
            if current != conditions:
                conditions = current
                listening.interrupt()

        choice_signal = SIGNAL_CHOICE.format(self.entry.entry_id)
        talk_signal = SIGNAL_TALK.format(display.device_id)
        task = self.entry.async_create_background_task(
            self.hass, listening.async_run(), f"{self.entity_id} listening", eager_start=False
        )
        for undo in (
            display.listen(restart_if_changed),
            async_dispatcher_connect(self.hass, talk_signal, listening.talk),
            async_dispatcher_connect(self.hass, choice_signal, listening.interrupt),
            partial(self._report_lacking, None),
            task.cancel,
        ):
            self.async_on_remove(undo)  # type: ignore[arg-type]

    @callback
    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        """The wake word belongs to the pipeline, because Home Assistant listens for it."""
        return AssistSatelliteConfiguration([], [], 0)

    async def async_set_configuration(self, config: AssistSatelliteConfiguration) -> None:
        """There is nothing to set."""

    def on_pipeline_event(self, event: PipelineEvent) -> None:
        self._listening.handle(event)

    async def async_announce(self, announcement: AssistSatelliteAnnouncement) -> None:
        await self._listening.async_hold_for(partial(self._async_say, announcement), listen=False)

    async def async_start_conversation(
        self, start_announcement: AssistSatelliteAnnouncement
    ) -> None:
        if self.display.microphone.muted:
            raise refusal("microphone_muted", display=self.display.name)
        if self.display.microphone.has_failed:
            raise refusal("microphone_failed", display=self.display.name)
        say = partial(self._async_say, start_announcement)
        await self._listening.async_hold_for(say, listen=True)

    def can_wake(self) -> bool:
        pipeline = pipeline_of(self.hass, self.entity_id)
        if pipeline is None or not self.hass.is_running:
            return False
        engines = self.hass.states.async_entity_ids(Platform.WAKE_WORD)
        has_engine = pipeline.wake_word_entity in engines if pipeline.wake_word_entity else engines
        lacking: Engine | None = None
        if not pipeline.stt_engine:
            lacking = "speech_to_text"
        elif not has_engine:
            lacking = "wake_word"
        self._report_lacking(lacking)
        return lacking is None

    async def async_run_pipeline(self, turn: Turn, start: PipelineStage) -> None:
        pipeline = pipeline_of(self.hass, self.entity_id)
        end = PipelineStage.TTS if pipeline and pipeline.tts_engine else PipelineStage.INTENT
        await self.async_accept_pipeline_from_satellite(turn.audio(), start, end)

    async def _async_say(self, announcement: AssistSatelliteAnnouncement) -> None:
        hass, display = self.hass, self.display
        display.status.flash({"type": "conversation", "heard": "", "answer": announcement.message})
        with sound_errors(display):
            sounds = []
            if announcement.preannounce_media_id:
                sounds.append(await async_find_sound(hass, announcement.preannounce_media_id, None))
            if announcement.tts_token:
                sounds.append(speech(hass, announcement.tts_token))
            else:
                sounds.append(await async_find_sound(hass, announcement.media_id, None))
            # They get in line together, so that no other speech comes between chime and words.
            playbacks = [
                display.speaker.play(sound, Channel.ANNOUNCEMENT, at_once=True) for sound in sounds
            ]
            try:
                for playback in playbacks:
                    await playback.finished()
            finally:
                for playback in reversed(playbacks):
                    playback.enter(Phase.ENDED)

    def _conditions(self) -> object:
        """A run that began under other conditions has to end."""
        return self.display.client, self._listening.can_hear

    def _select(self, key: str) -> str | None:
        unique_id = f"{self.entry.entry_id}-{key}"
        entity_id = er.async_get(self.hass).async_get_entity_id(Platform.SELECT, DOMAIN, unique_id)
        state = self.hass.states.get(entity_id) if entity_id else None
        return entity_id if state and state.state != "unavailable" else None

    def _report_lacking(self, lacking: Engine | None) -> None:
        if lacking == self._lacking:
            return
        self._lacking = lacking
        self.display.microphone.note_lack(lacking)
        issue_id = f"voice_{self.entry.entry_id}"
        if lacking is None:
            ir.async_delete_issue(self.hass, DOMAIN, issue_id)
            return
        ir.async_create_issue(
            self.hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key=f"no_{lacking}",
            translation_placeholders={"display": self.display.name},
        )
