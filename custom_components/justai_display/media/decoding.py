"""Any sound into the socket's PCM, through Home Assistant's ffmpeg."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from pathlib import Path

from homeassistant.components import ffmpeg
from homeassistant.core import HomeAssistant

from ..displays.playback import SoundFailed
from ..protocol.frames import SAMPLE_RATE

_CHUNK = 16 * 1024


async def to_pcm(hass: HomeAssistant, sound: Path | AsyncIterator[bytes]) -> AsyncGenerator[bytes]:
    is_file = isinstance(sound, Path)
    try:
        process = await asyncio.create_subprocess_exec(
            *(ffmpeg.get_ffmpeg_manager(hass).binary, "-loglevel", "quiet"),
            # A playlist must not send it to other files or hosts.
            *("-protocol_whitelist", "file" if is_file else "pipe"),
            *("-i", f"file:{sound}" if is_file else "pipe:0"),
            *("-vn", "-ac", "1", "-ar", str(SAMPLE_RATE), "-f", "s16le", "pipe:1"),
            stdin=asyncio.subprocess.DEVNULL if is_file else asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
        )
    except OSError as error:
        raise SoundFailed from error
    assert process.stdout is not None
    feeding = asyncio.create_task(_feed(process.stdin, sound))
    try:
        while chunk := await process.stdout.read(_CHUNK):
            yield chunk
        if await process.wait() or not await feeding:
            raise SoundFailed
    finally:
        feeding.cancel()
        with suppress(ProcessLookupError):
            process.kill()
        await asyncio.wait([feeding])  # It must let go of the source before that is closed.
        await process.stdout.read()
        await process.wait()


async def _feed(decoder: asyncio.StreamWriter | None, chunks: Path | AsyncIterator[bytes]) -> bool:
    """Say whether the whole sound could be read."""
    if decoder is None or isinstance(chunks, Path):
        return True
    try:
        async for chunk in chunks:
            decoder.write(chunk)
            await decoder.drain()
    except SoundFailed:
        return False
    except ConnectionError:
        pass
    finally:
        decoder.close()
    return True
