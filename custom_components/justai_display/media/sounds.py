"""Where a sound's bytes come from."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path

from aiohttp import ClientError, ClientTimeout
from homeassistant.components import media_source, tts
from homeassistant.components.media_player.browse_media import async_process_play_media_url
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.network import is_hass_url
from yarl import URL

from ..displays.playback import SoundFailed
from . import decoding, wav
from .downloads import Upstream
from .own_address import own_address

CHIME = Path(__file__).parent.parent / "www" / "chime.wav"
# Not the rate too: for that, Home Assistant always starts ffmpeg, which delays every answer.
SPEECH_FORMAT = {tts.ATTR_PREFERRED_FORMAT: "wav"}

_TTS_PATH = "/api/tts_proxy/"
_SOUND_TYPES = ("audio/", "video/", "application/ogg", "application/octet-stream")
_PATIENCE = ClientTimeout(sock_connect=10, sock_read=30)
_CHUNK = 16 * 1024


@dataclass
class Sound:
    """One of a file, Home Assistant's speech, or an address."""

    hass: HomeAssistant
    origin: Path | tts.ResultStream | URL
    is_ours: bool = False
    content_type: str = ""

    @property
    def upstream(self) -> Upstream:
        assert isinstance(self.origin, URL)
        # Our own certificate does not name the address that we reach ourselves at.
        return Upstream(
            self.origin, async_get_clientsession(self.hass, verify_ssl=not self.is_ours)
        )

    async def read(self) -> AsyncGenerator[bytes]:
        """Yield the bytes of anything but a file. `content_type` is right from the first on."""
        try:
            if isinstance(self.origin, tts.ResultStream):
                self.content_type = self.origin.content_type
                async for chunk in self.origin.async_stream_result():
                    yield chunk
                return
            url, session = self.upstream
            async with session.get(str(url), timeout=_PATIENCE) as response:
                if not response.ok or not response.content_type.startswith(_SOUND_TYPES):
                    raise ClientError(f"{response.status} {response.content_type}")
                self.content_type = response.content_type
                async for chunk in response.content.iter_chunked(_CHUNK):
                    yield chunk
        except Exception as error:  # Speech engines raise what they like.
            raise SoundFailed from error

    async def pcm(self) -> AsyncGenerator[bytes]:
        async with aclosing(self.read()) as rest:
            if isinstance(self.origin, Path):
                decoder = decoding.to_pcm(self.hass, self.origin)
            else:
                header, head = await wav.read_header(rest)
                chunks = _joined(head, rest)
                decoder = (
                    wav.to_pcm(header, chunks) if header else decoding.to_pcm(self.hass, chunks)
                )
            async with aclosing(decoder):
                async for pcm in decoder:
                    yield pcm


async def _joined(head: bytes, rest: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield head
    async for chunk in rest:
        yield chunk


def speech(hass: HomeAssistant, token: str) -> Sound:
    if (stream := tts.async_get_stream(hass, token)) is None:
        raise SoundFailed
    return Sound(hass, stream)


async def async_find_sound(hass: HomeAssistant, media_id: str, player: str | None) -> Sound:
    """Take a media source id, a path on Home Assistant, or an http or https URL."""
    content_type = ""
    if media_source.is_media_source_id(media_id):
        found = await media_source.async_resolve_media(hass, media_id, player)
        if found.path and _TTS_PATH not in found.url:
            return Sound(hass, found.path, content_type=found.mime_type)
        media_id, content_type = found.url, found.mime_type
    try:
        url = URL(media_id)
    except ValueError:
        raise SoundFailed from None
    if not media_id.startswith("/") and not is_hass_url(hass, media_id):
        if url.scheme not in ("http", "https"):
            raise SoundFailed
        return Sound(hass, url, content_type=content_type)
    if url.path.startswith(_TTS_PATH):
        return speech(hass, url.name)
    path = async_process_play_media_url(hass, url.raw_path_qs, allow_relative_url=True)
    return Sound(hass, URL(f"{own_address(hass)}{path}"), is_ours=True, content_type=content_type)
