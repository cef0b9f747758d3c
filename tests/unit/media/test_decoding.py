"""A sound that ffmpeg cannot decode to its end is a failure."""

import threading

from homeassistant.setup import async_setup_component
import pytest

from custom_components.justai_display.displays.playback import SoundFailed
from custom_components.justai_display.media.decoding import to_pcm
from custom_components.justai_display.media.sounds import CHIME


@pytest.fixture(autouse=True)
def _no_thread_is_left():
    """Without pidfd, asyncio waits for a process in a thread that outlives it for a moment."""
    yield
    for thread in threading.enumerate():
        if thread.name.startswith("asyncio-waitpid"):
            thread.join()


async def whole():
    yield CHIME.read_bytes()


async def cut_off():
    yield CHIME.read_bytes()
    raise SoundFailed


async def endless_noise():
    while True:
        yield b"no sound" * 8192


async def decoded(hass, sound, program="ffmpeg"):
    assert await async_setup_component(hass, "ffmpeg", {"ffmpeg": {"ffmpeg_bin": program}})
    return b"".join([chunk async for chunk in to_pcm(hass, sound)])


async def test_a_stream_gives_what_its_file_gives(hass):
    assert await decoded(hass, whole()) == await decoded(hass, CHIME) != b""


@pytest.mark.parametrize("sound", [cut_off, endless_noise])
async def test_a_broken_stream_fails(hass, sound):
    with pytest.raises(SoundFailed):
        await decoded(hass, sound())


async def test_a_missing_ffmpeg_fails(hass, tmp_path):
    with pytest.raises(SoundFailed):
        await decoded(hass, CHIME, str(tmp_path / "ffmpeg"))
