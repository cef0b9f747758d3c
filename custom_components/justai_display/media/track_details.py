"""What a piece of music is called, and its cover."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import av
from av.stream import Disposition
from homeassistant.core import HomeAssistant
from yarl import URL

from .sounds import Sound


@dataclass(frozen=True)
class TrackDetails:
    title: str | None = None
    artist: str | None = None
    cover: bytes | None = None
    cover_url: str | None = None


async def async_details_of(
    hass: HomeAssistant, sound: Sound, extra: Mapping[str, Any]
) -> TrackDetails:
    """What the caller says comes first, in the fields that Cast uses. Then a file's own tags."""
    origin, own = sound.origin, TrackDetails()
    if isinstance(origin, Path):
        own = await hass.async_add_executor_job(_read_tags, origin)
    elif isinstance(origin, URL):
        # Only the last part of the path: the rest of an address may hold a key.
        path = PurePosixPath(origin.path)
        own = TrackDetails(path.stem if path.suffix else origin.host)
    metadata = extra.get("metadata")
    said = {**extra, **(metadata if isinstance(metadata, Mapping) else {})}
    texts = {name: value for name, value in said.items() if value and isinstance(value, str)}
    return TrackDetails(
        texts.get("title", own.title),
        texts.get("artist", own.artist),
        own.cover,
        texts.get("thumb", texts.get("imageUrl")),
    )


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
    except av.FFmpegError:
        return TrackDetails(file.stem)
    return TrackDetails(tags.get("title") or file.stem, tags.get("artist"), cover)
