"""Speech in any usual WAV becomes the socket's PCM, however it is cut into chunks."""

from io import BytesIO
import wave

import numpy as np
import pytest

from custom_components.justai_display.media import wav


def tone(hertz, rate):
    return np.sin(2 * np.pi * hertz * np.arange(rate // 5) / rate) * 16_000


def file_of(samples, rate, channels=1, width=2):
    output = BytesIO()
    with wave.open(output, "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes(samples.round().astype("<i2").repeat(channels).tobytes())
    return output.getvalue()


async def cut(data, size):
    for start in range(0, len(data), size):
        yield data[start : start + size]


async def decoded(data, size=4096):
    header, _ = await wav.read_header(cut(data, size))
    pcm = b"".join([chunk async for chunk in wav.to_pcm(header, cut(data, size))])
    return np.frombuffer(pcm, "<i2")


@pytest.mark.parametrize("size", [7, 100_000])
@pytest.mark.parametrize(
    ("rate", "channels"), [(8000, 1), (16_000, 1), (22_050, 1), (24_000, 1), (44_100, 2)]
)
async def test_a_tone_stays_that_tone(rate, channels, size):
    samples = await decoded(file_of(tone(1000, rate), rate, channels), size)

    assert len(samples) == 3200
    assert np.abs(samples - tone(1000, 16_000))[100:-100].max() < 10


@pytest.mark.parametrize("rate", [22_050, 48_000])
async def test_what_is_too_high_does_not_alias(rate):
    assert np.abs((await decoded(file_of(tone(9000, rate), rate)))[100:-100]).max() < 16


@pytest.mark.parametrize("length", [b"\0\0\0\0", b"\xff\xff\xff\xff"])
async def test_a_stream_need_not_know_its_length(length):
    data = file_of(tone(1000, 16_000), 16_000)

    assert len(await decoded(data[:40] + length + data[44:])) == 3200


async def test_tags_after_the_sound_are_not_played():
    data = file_of(tone(1000, 16_000), 16_000) + b"id3 \x04\0\0\0tags"

    assert len(await decoded(data)) == 3200


@pytest.mark.parametrize(
    "data", [b"", b"RIFF", b"ID3" * 50, file_of(tone(1000, 8000), 8000, width=4)], ids=len
)
async def test_anything_else_is_left_to_ffmpeg_with_nothing_lost(data):
    chunks = cut(data, 10)

    header, head = await wav.read_header(chunks)

    assert header is None
    assert head + b"".join([chunk async for chunk in chunks]) == data
