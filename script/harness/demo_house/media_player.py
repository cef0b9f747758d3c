"""A speaker with two songs and their artwork. It makes no sound."""

from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player.const import (
    MediaPlayerEntityFeature as Feature,
    MediaPlayerState,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.util import dt as dt_util

from .scenes import meadows, mountains

_SONGS = (("Evening Light", mountains), ("Over the Meadows", meadows))


async def async_setup_platform(
    hass: HomeAssistant, config: object, add_entities: AddEntitiesCallback, discovery_info: object
) -> None:
    add_entities([Speaker()])


class Speaker(MediaPlayerEntity):
    _attr_name = "Kitchen speaker"
    _attr_unique_id = "kitchen_speaker"
    _attr_should_poll = False
    _attr_media_artist = "The Demo Band"
    _attr_media_duration = 240
    _attr_supported_features = (
        Feature.PLAY
        | Feature.PAUSE
        | Feature.PREVIOUS_TRACK
        | Feature.NEXT_TRACK
        | Feature.SEEK
        | Feature.VOLUME_SET
        | Feature.VOLUME_MUTE
    )

    def __init__(self) -> None:
        self._song = 0
        self._attr_state = MediaPlayerState.PAUSED
        self._attr_volume_level = 0.4
        self._attr_is_volume_muted = False
        self._attr_media_position = 90
        self._attr_media_position_updated_at = dt_util.utcnow()

    @property
    def media_title(self) -> str:
        return _SONGS[self._song][0]

    @property
    def media_image_hash(self) -> str:
        return f"song{self._song}"

    async def async_get_media_image(self) -> tuple[bytes, str]:
        return await self.hass.async_add_executor_job(_SONGS[self._song][1]), "image/jpeg"

    async def async_media_play(self) -> None:
        self._attr_state = MediaPlayerState.PLAYING
        await self.async_media_seek(self.media_position or 0)

    async def async_media_pause(self) -> None:
        position, since = self.media_position or 0, self.media_position_updated_at
        if self.state is MediaPlayerState.PLAYING and since:
            position += (dt_util.utcnow() - since).seconds
        self._attr_state = MediaPlayerState.PAUSED
        await self.async_media_seek(position)

    async def async_media_next_track(self) -> None:
        self._song = (self._song + 1) % len(_SONGS)
        await self.async_media_seek(0)

    async def async_media_previous_track(self) -> None:
        await self.async_media_next_track()

    async def async_media_seek(self, position: float) -> None:
        self._attr_media_position = int(position)
        self._attr_media_position_updated_at = dt_util.utcnow()
        self.async_write_ha_state()

    async def async_set_volume_level(self, volume: float) -> None:
        self._attr_volume_level = volume
        self.async_write_ha_state()

    async def async_mute_volume(self, mute: bool) -> None:
        self._attr_is_volume_muted = mute
        self.async_write_ha_state()
