"""Media players: what is playing, and the keys for it."""

from datetime import datetime
from typing import NotRequired, TypedDict

from homeassistant.components.media_player.const import MediaPlayerEntityFeature as Player

from ...document.limits import shortened
from ...protocol.values import MediaLink
from .face import Device, Face
from .offers import Key, Offer, Slider, Switch, setting

_PLAYING = ("playing", "buffering")
_ACTIVE = (*_PLAYING, "paused")


class Playing(TypedDict):
    title: str | None
    artist: str | None
    artwork: NotRequired[MediaLink]
    duration_s: NotRequired[float]
    position_s: NotRequired[float]
    since: NotRequired[float]
    """It has been running from that position since then, in seconds since 1970."""


def describe(player: Device) -> Face:
    state = player.state.state
    face = Face(state=[player.said], colour="pink" if state in _PLAYING else None)
    can_switch = player.supports(Player.TURN_ON if state == "off" else Player.TURN_OFF)
    if state == "off":
        face.keys = [Key("power", "turn_on", "power")] if can_switch else []
        return face

    keys = {
        Player.PREVIOUS_TRACK: Key("previous", "media_previous_track", "skip-previous"),
        Player.PLAY: Key("play", "media_play", "play"),
        Player.PAUSE: Key("pause", "media_pause", "pause"),
        Player.STOP: Key("stop", "media_stop", "stop"),
        Player.NEXT_TRACK: Key("next", "media_next_track", "skip-next"),
    }
    offered = [key for feature, key in keys.items() if player.supports(feature)]
    if state not in _ACTIVE:
        useful = {"play"}
    else:
        useful = {"previous", "pause" if state in _PLAYING else "play", "next"}
        if not (player.supports(Player.PAUSE) and player.supports(Player.NEXT_TRACK)):
            useful.add("stop")
    face.keys = [key for key in offered if key.name in useful]
    face.unseen = [key for key in offered if key.name not in useful]
    face.details = _volume(player) + _position(player)
    if player.supports(Player.SELECT_SOURCE):
        face.details += player.options("source", "source_list", "source", "select_source", "source")
    if can_switch:
        face.details.append(Switch("power", on=True))
    return face


def _volume(player: Device) -> list[Offer]:
    offers: list[Offer] = []
    if player.supports(Player.VOLUME_SET):
        level = player.number("volume_level")
        shown = None if level is None else round(level * 100)
        offers.append(
            Slider("volume", shown, lambda new: ("volume_set", {"volume_level": new / 100}))
        )
    elif player.supports(Player.VOLUME_STEP):
        offers.append(Key("quieter", "volume_down", "volume-minus"))
        offers.append(Key("louder", "volume_up", "volume-plus"))
    if player.supports(Player.VOLUME_MUTE):
        is_muted = bool(player.attributes.get("is_volume_muted"))
        offers.append(Switch("mute", is_muted, setting("volume_mute", "is_volume_muted")))
    return offers


def _position(player: Device) -> list[Offer]:
    playing = playing_on(player)
    if not player.supports(Player.SEEK) or "position_s" not in playing:
        return []
    seek = setting("media_seek", "seek_position")
    return [Slider("seek", playing["position_s"], seek, max=playing["duration_s"], unit=None)]


def playing_on(player: Device) -> Playing:
    """Some players keep their last title long after it has ended."""
    if player.state.state in ("off", "idle"):
        return Playing(title=None, artist=None)
    playing = Playing(
        title=_first_text(player, "media_title", "media_channel"),
        artist=_first_text(player, "media_artist", "media_series_title", "app_name"),
    )
    duration, position = player.number("media_duration"), player.number("media_position")
    if duration and duration > 0 and position is not None:
        playing["duration_s"], playing["position_s"] = duration, position
        since = player.attributes.get("media_position_updated_at")
        if player.state.state == "playing" and isinstance(since, datetime):
            playing["since"] = since.timestamp()
    return playing


def _first_text(player: Device, *attributes: str) -> str | None:
    texts = filter(None, map(player.attributes.get, attributes))
    return next((shortened(str(text)) for text in texts), None)
