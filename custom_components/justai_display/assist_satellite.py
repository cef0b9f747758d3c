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
    AssistSatelliteWakeWord,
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
from .errors import open_repair, refusal, sound_errors
from .media.sounds import SPEECH_FORMAT, async_find_sound, speech
from .protocol.capabilities import VOICE
from .protocol.to_client import Engine
from .protocol.values import Channel
from .runtime import RUNTIME
from .satellite.listening import SIGNAL_TALK, SIGNAL_WOKEN, Listening
from .satellite.turn import Turn
from .satellite.voice import Voice
from .satellite.wake_words.choice import DeviceModel, choose_model, chosen_model
from .satellite.wake_words.library import SIGNAL_WAKE_WORDS
from .select import SIGNAL_CHOICE

PARALLEL_UPDATES = 0

_SATELLITE = AssistSatelliteEntityDescription(key="satellite", translation_key="satellite")


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_while_capable(hass, entry, async_add_entities, VOICE.issubset, lambda: [Satellite(entry)])


class Satellite(DisplayEntity, AssistSatelliteEntity):
    entity_description: AssistSatelliteEntityDescription
    _attr_supported_features = (
        AssistSatelliteEntityFeature.ANNOUNCE | AssistSatelliteEntityFeature.START_CONVERSATION
    )
    _attr_tts_options = SPEECH_FORMAT
    _listening: Listening
    _model: DeviceModel

    def __init__(self, entry: DisplayEntry) -> None:
        super().__init__(entry, _SATELLITE)
        self._lacking: Engine | None = None

    @property
    def _voice(self) -> Voice:
        return self.hass.data[RUNTIME].voice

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
        hass, display = self.hass, self.display
        listening = self._listening = Listening(self._voice, display, self)
        self._model = DeviceModel(hass, self.entry, self._voice.wake_words)
        await self._voice.wake_words.async_reload()
        conditions = self._conditions()

        @callback
        def follow() -> None:
            nonlocal conditions
            self._model.follow(self._engines_word)
            self._voice.nearest.note(display, self._phrase_listened_for())
            current = self._conditions()
            if current != conditions:
                conditions = current
                listening.interrupt()

        choice_signal = SIGNAL_CHOICE.format(self.entry.entry_id)
        talk_signal = SIGNAL_TALK.format(display.device_id)
        woken_signal = SIGNAL_WOKEN.format(display.device_id)
        follow()
        task = self.entry.async_create_background_task(
            hass, listening.async_run(), f"{self.entity_id} listening", eager_start=False
        )
        for undo in (
            display.listen(follow),
            async_dispatcher_connect(hass, SIGNAL_WAKE_WORDS, follow),
            async_dispatcher_connect(hass, talk_signal, listening.talk),
            async_dispatcher_connect(hass, woken_signal, self._on_woken),
            async_dispatcher_connect(hass, choice_signal, listening.interrupt),
            partial(self._report_lacking, None),
            self._model.stop,
            partial(self._voice.nearest.note, display, None),
            partial(display.microphone.keep, is_keeping=False),
            task.cancel,
        ):
            self.async_on_remove(undo)  # type: ignore[arg-type]

    @callback
    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        wake_words = self._voice.wake_words
        available = [
            AssistSatelliteWakeWord(one.id, one.phrase, one.languages)
            for one in wake_words.models.values()
        ]
        chosen = chosen_model(wake_words, self.entry)
        return AssistSatelliteConfiguration(available, [chosen.id] if chosen else [], 1)

    async def async_set_configuration(self, config: AssistSatelliteConfiguration) -> None:
        choose_model(self.hass, self.entry, next(iter(config.active_wake_words), None))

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

    def needs_the_engine(self) -> bool:
        pipeline = pipeline_of(self.hass, self.entity_id)
        if pipeline is None or not self.hass.is_running:
            return False
        engines = self.hass.states.async_entity_ids(Platform.WAKE_WORD)
        has_engine = pipeline.wake_word_entity in engines if pipeline.wake_word_entity else engines
        wakes_itself = self._model.in_use is not None
        # One that is away may well listen for itself once it is back.
        will_wake_itself = not self.available and chosen_model(self._voice.wake_words, self.entry)
        lacking: Engine | None = None
        if not pipeline.stt_engine:
            lacking = "speech_to_text"
        elif not (has_engine or wakes_itself or will_wake_itself):
            lacking = "wake_word"
        self._report_lacking(lacking)
        return lacking is None and not wakes_itself

    async def async_run_pipeline(self, turn: Turn) -> None:
        pipeline = pipeline_of(self.hass, self.entity_id)
        end = PipelineStage.TTS if pipeline and pipeline.tts_engine else PipelineStage.INTENT
        stage, _, wake_word = turn.start
        await self.async_accept_pipeline_from_satellite(turn.audio(), stage, end, wake_word)

    def _phrase_listened_for(self) -> str | None:
        model = self._model.in_use
        return model.phrase if model and self._listening.can_hear else None

    def _engines_word(self) -> str | None:
        pipeline = pipeline_of(self.hass, self.entity_id)
        return pipeline.wake_word_id if pipeline else None

    @callback
    def _on_woken(self, clarity: float) -> None:
        phrase = self._phrase_listened_for()
        if phrase and self._lacking is None:
            waking = self._listening.async_wake(phrase, clarity)
            self.entry.async_create_background_task(self.hass, waking, "wake word")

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
        return self.display.client, self._listening.can_hear, self._model.in_use is None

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
        open_repair(self.hass, issue_id, f"no_{lacking}", {"display": self.display.name})
