"""A display's speaker."""

from typing import Any

from homeassistant.components import media_source
from homeassistant.components.media_player import MediaPlayerEntity, MediaPlayerEntityDescription
from homeassistant.components.media_player.browse_media import BrowseMedia
from homeassistant.components.media_player.const import (
    ATTR_MEDIA_ANNOUNCE,
    MediaPlayerEntityFeature as Feature,
    MediaPlayerState,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.restore_state import (
    ExtraStoredData,
    RestoredExtraData,
    RestoreEntity,
)

from .displays.playback import Channel, Phase
from .displays.protocol import SPEAKER
from .entity import DisplayEntity, add_while_capable
from .hub.errors import sound_errors
from .hub.hub import DisplayEntry
from .sources.sounds import async_find_sound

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
    add_while_capable(
        hass, entry, async_add_entities, {SPEAKER}.issubset, lambda: [Player(entry, _PLAYER)]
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
        | Feature.VOLUME_SET
        | Feature.VOLUME_STEP
        | Feature.VOLUME_MUTE
    )

    @property
    def available(self) -> bool:
        return self.display.connection is not None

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
    def extra_restore_state_data(self) -> ExtraStoredData:
        # Not from the last state, which has no attributes if the display was away.
        return RestoredExtraData(
            {"of": self.unique_id, "volume": self.volume_level, "muted": self.is_volume_muted}
        )

    def snapshot(self) -> object:
        return self.available, self.state, self.volume_level, self.is_volume_muted

    async def async_added_to_hass(self) -> None:
        stored = await self.async_get_last_extra_data()
        # It is stored by entity id, which a deleted display of the same name may have had.
        if stored and (last := stored.as_dict()).get("of") == self.unique_id:
            self.display.speaker.set_volume(last["volume"], muted=last["muted"])
        await super().async_added_to_hass()

    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        """Return once the sound has really started."""
        channel = Channel.ANNOUNCEMENT if kwargs.get(ATTR_MEDIA_ANNOUNCE) else Channel.MEDIA
        with sound_errors(self.display):
            sound = await async_find_sound(self.hass, media_id, self.entity_id)
            await self.display.speaker.play(sound, channel).started()

    async def async_media_pause(self) -> None:
        self.display.speaker.pause()

    async def async_media_play(self) -> None:
        with sound_errors(self.display):
            await self.display.speaker.resume()

    async def async_media_stop(self) -> None:
        for channel in Channel:
            self.display.speaker.stop(channel)

    async def async_set_volume_level(self, volume: float) -> None:
        self.display.speaker.set_volume(volume, muted=self.is_volume_muted)

    async def async_mute_volume(self, mute: bool) -> None:
        self.display.speaker.set_volume(self.volume_level, muted=mute)

    async def async_browse_media(
        self, media_content_type: str | None = None, media_content_id: str | None = None
    ) -> BrowseMedia:
        return await media_source.async_browse_media(
            self.hass,
            media_content_id,
            content_filter=lambda item: item.media_content_type.startswith("audio/"),
        )
