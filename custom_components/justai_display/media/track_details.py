"""What a piece of music is called, its cover, and whether it is a film."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import av
from av.stream import Disposition
from homeassistant.core import HomeAssistant
from yarl import URL

from .sounds import Sound
from .videos import is_named_like_a_video

_IS_FILM = {"audio": False, "video": True, "movie": True, "episode": True, "tvshow": True}


@dataclass(frozen=True)
class TrackDetails:
    title: str | None = None
    artist: str | None = None
    cover: bytes | None = None
    cover_url: str | None = None
    is_film: bool = False


async def async_details_of(
    hass: HomeAssistant, sound: Sound, media_type: str, extra: Mapping[str, Any]
) -> TrackDetails:
    """What the caller says comes first, in the fields that Cast uses. Then a file's own tags."""
    origin, own = sound.origin, TrackDetails()
    if isinstance(origin, Path):
        own = await hass.async_add_executor_job(_read_tags, origin)
    elif isinstance(origin, URL):
        # Only the last part of the path: the rest of an address may hold a key.
        path = PurePosixPath(origin.path)
        is_film = _is_said_to_be_a_film(media_type, sound.content_type, path.name)
        own = TrackDetails(path.stem if path.suffix else origin.host, is_film=is_film)
    metadata = extra.get("metadata")
    said = {**extra, **(metadata if isinstance(metadata, Mapping) else {})}
    texts = {name: value for name, value in said.items() if value and isinstance(value, str)}
    return TrackDetails(
        texts.get("title", own.title),
        texts.get("artist", own.artist),
        own.cover,
        texts.get("thumb", texts.get("imageUrl")),
        own.is_film,
    )


def _is_said_to_be_a_film(media_type: str, source_type: str, name: str) -> bool:
    """The caller is believed first, then the media source, and then the name."""
    for said in (media_type, source_type):
        kind = said.lower().partition("/")[0]
        if kind in _IS_FILM:
            return _IS_FILM[kind]
    return is_named_like_a_video(name)


def _read_tags(file: Path) -> TrackDetails:
    try:
        with av.open(file) as container:
            # Ogg keeps its tags on the stream.
            places = [*(one.metadata for one in container.streams.audio), container.metadata]
            tags = {name.lower(): text for place in places for name, text in place.items()}
            covers = [
                one for one in container.streams.video if one.disposition & Disposition.attached_pic
            ]
            cover = bytes(next(container.demux(covers[0]))) if covers else None
            is_film = len(container.streams.video) > len(covers)
    except av.FFmpegError:
        return TrackDetails(file.stem, is_film=is_named_like_a_video(file.name))
    return TrackDetails(tags.get("title") or file.stem, tags.get("artist"), cover, is_film=is_film)
