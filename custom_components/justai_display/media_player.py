"""A display's speaker."""

from datetime import datetime
from typing import Any

from homeassistant.components import media_source
from homeassistant.components.media_player import MediaPlayerEntity, MediaPlayerEntityDescription
from homeassistant.components.media_player.browse_media import BrowseMedia
from homeassistant.components.media_player.const import (
    ATTR_MEDIA_ANNOUNCE,
    ATTR_MEDIA_EXTRA,
    MediaPlayerEntityFeature as Feature,
    MediaPlayerState,
    RepeatMode,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.restore_state import RestoreEntity

from .devices.directory import DisplayEntry
from .displays.playback import Phase, Playable, Playback, Progress
from .entity import DisplayEntity, add_while_capable
from .errors import refusal, sound_errors
from .media.sounds import async_find_sound
from .media.track_details import TrackDetails, async_details_of
from .presenting.films import async_play_film
from .protocol.capabilities import SPEAKER
from .protocol.values import Channel
from .runtime import RUNTIME
from .settings.levels import Levels
from .storage.damage import skipping_damage

PARALLEL_UPDATES = 0

_PLAYER = MediaPlayerEntityDescription(key="player", translation_key="player")
_STATES = {
    Phase.PLAYING: MediaPlayerState.PLAYING,
    Phase.LOADING: MediaPlayerState.BUFFERING,
    Phase.PAUSED: MediaPlayerState.PAUSED,
}


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    levels = hass.data[RUNTIME].levels
    add_while_capable(
        hass, entry, async_add_entities, {SPEAKER}.issubset, lambda: [Player(entry, levels)]
    )


class Player(DisplayEntity, MediaPlayerEntity, RestoreEntity):
    entity_description: MediaPlayerEntityDescription
    _attr_supported_features = (
        Feature.PLAY_MEDIA
        | Feature.BROWSE_MEDIA
        | Feature.MEDIA_ANNOUNCE
        | Feature.PLAY
        | Feature.PAUSE
        | Feature.STOP
        | Feature.REPEAT_SET
        | Feature.VOLUME_SET
        | Feature.VOLUME_STEP
        | Feature.VOLUME_MUTE
    )

    def __init__(self, entry: DisplayEntry, levels: Levels) -> None:
        super().__init__(entry, _PLAYER)
        self._levels = levels
        self._track: tuple[Playable, TrackDetails] | None = None

    @property
    def _music(self) -> Playback | None:
        return self.display.speaker.playing.get(Channel.MEDIA)

    @property
    def _shows_films(self) -> bool:
        return self.display.client is not None and "film" in self.display.client.extensions

    @property
    def _details(self) -> TrackDetails:
        music, track = self._music, self._track
        return track[1] if music and track and track[0] is music.sound else TrackDetails()

    @property
    def _progress(self) -> Progress | None:
        return self._music.progress if self._music else None

    @property
    def media_title(self) -> str | None:
        return self._details.title

    @property
    def media_artist(self) -> str | None:
        return self._details.artist

    @property
    def media_duration(self) -> int | None:
        return round(self._progress.duration_s) if self._progress else None

    @property
    def media_position(self) -> int | None:
        return round(self._progress.position_s) if self._progress else None

    @property
    def media_position_updated_at(self) -> datetime | None:
        return self._progress.at if self._progress else None

    @property
    def media_image_url(self) -> str | None:
        return self._details.cover_url

    @property
    def media_image_hash(self) -> str | None:
        details = self._details
        picture = details.cover_url or details.cover
        return f"{hash(picture) & 0xFFFFFFFF:08x}" if picture else None

    async def async_get_media_image(self) -> tuple[bytes | None, str | None]:
        if self._details.cover_url or not (cover := self._details.cover):
            return await super().async_get_media_image()
        return cover, "image/png" if cover.startswith(b"\x89PNG") else "image/jpeg"

    @property
    def available(self) -> bool:
        return self.display.client is not None

    @property
    def state(self) -> MediaPlayerState:
        playing = self.display.speaker.playing.values()
        phases = {one.phase for one in playing if one.channel is not Channel.CHIME}
        states = (state for phase, state in _STATES.items() if phase in phases)
        return next(states, MediaPlayerState.IDLE)

    @property
    def volume_level(self) -> float:
        return self.display.speaker.volume

    @property
    def is_volume_muted(self) -> bool:
        return self.display.speaker.muted

    @property
    def repeat(self) -> RepeatMode:
        return RepeatMode.ONE if self.display.speaker.repeats else RepeatMode.OFF

    def snapshot(self) -> object:
        volume = (self.volume_level, self.is_volume_muted)
        return self.available, self.state, volume, self.repeat, self._details, self._progress

    async def async_added_to_hass(self) -> None:
        stored = self._levels.get(self.entry.entry_id, "speaker")
        if stored := stored or await self._async_stored_by_release_1_0():
            with skipping_damage("volume"):
                self._set_volume(float(stored["volume"]), muted=bool(stored["muted"]))
        await super().async_added_to_hass()

    async def _async_stored_by_release_1_0(self) -> dict[str, Any] | None:
        # It is stored by entity id, which a deleted display of the same name may have had.
        stored = await self.async_get_last_extra_data()
        return stored.as_dict() if stored and stored.as_dict().get("of") == self.unique_id else None

    def _set_volume(self, volume: float, *, muted: bool) -> None:
        self.display.speaker.set_volume(volume, muted=muted)
        level = {"volume": volume, "muted": muted}
        self._levels.set(self.entry.entry_id, "speaker", level)

    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        """Return once the sound has really started, which for speech is when its turn comes."""
        channel = Channel.ANNOUNCEMENT if kwargs.get(ATTR_MEDIA_ANNOUNCE) else Channel.MEDIA
        with sound_errors(self.display):
            sound = await async_find_sound(self.hass, media_id, self.entity_id)
            if channel is Channel.MEDIA:
                extra = kwargs.get(ATTR_MEDIA_EXTRA) or {}
                details = await async_details_of(self.hass, sound, media_type, extra)
                self._track = (sound, details)
                if details.is_film and self._shows_films:
                    await async_play_film(self.hass.data[RUNTIME].loader, self.display, sound)
                    return
            playback = self.display.speaker.play(sound, channel)
            try:
                await playback.started()
            finally:
                if playback.phase is Phase.WAITING:  # Its script was stopped.
                    playback.enter(Phase.SKIPPED)

    async def async_media_pause(self) -> None:
        self.display.speaker.pause()

    async def async_media_play(self) -> None:
        with sound_errors(self.display):
            await self.display.speaker.resume()

    async def async_media_stop(self) -> None:
        self.display.speaker.stop_all()

    async def async_set_repeat(self, repeat: RepeatMode) -> None:
        """There is no queue, so all is one."""
        client = self.display.client
        if client and "repeat" not in client.extensions:
            raise refusal("cannot_repeat", display=self.display.name)
        self.display.speaker.set_repeat(repeats=repeat != RepeatMode.OFF)

    async def async_set_volume_level(self, volume: float) -> None:
        self._set_volume(volume, muted=self.is_volume_muted)

    async def async_mute_volume(self, mute: bool) -> None:
        self._set_volume(self.volume_level, muted=mute)

    async def async_browse_media(
        self, media_content_type: str | None = None, media_content_id: str | None = None
    ) -> BrowseMedia:
        playable = ("audio/", "video/") if self._shows_films else "audio/"
        return await media_source.async_browse_media(
            self.hass,
            media_content_id,
            content_filter=lambda item: item.media_content_type.startswith(playable),
        )
