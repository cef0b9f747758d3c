"""Streamed WAV into the socket's PCM, as it arrives. ffmpeg starts late, and holds some back."""

from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass
import struct
import sys

import av
import numpy as np

from ..protocol.frames import SAMPLE_RATE

_LONGEST_HEADER = 64 * 1024
_SLICE_BYTES = 16 * 1024  # Few enough not to hold up the event loop.
_RATES = (8000, 11_025, 16_000, 22_050, 24_000, 32_000, 44_100, 48_000)


@dataclass(frozen=True)
class Header:
    rate: int
    channels: int
    data_start: int
    data_bytes: int | None
    """None in a stream that does not know its length."""


async def read_header(chunks: AsyncIterator[bytes]) -> tuple[Header | None, bytes]:
    """Return the header if this is ordinary 16-bit WAV, and all the bytes that were read."""
    head, offset, layout = b"", len(b"RIFF....WAVE"), None
    async for chunk in chunks:
        head += chunk
        if not b"RIFF".startswith(head[:4]):
            break
        while len(head) >= offset + 8:
            name, size = struct.unpack_from("<4sI", head, offset)
            if name == b"data":
                length = size if 0 < size < 0x7FFF_0000 else None
                return layout and Header(*layout, offset + 8, length), head
            if name == b"fmt ":
                if len(head) < offset + 24:
                    break
                coding, channels, rate, bits = struct.unpack_from("<HHI6xH", head, offset + 8)
                is_plain = coding == 1 and bits == 16 and channels in (1, 2) and rate in _RATES
                layout = (rate, channels) if is_plain else None
            offset += 8 + size + size % 2
        if offset > _LONGEST_HEADER:
            break
    return None, head


async def to_pcm(header: Header, chunks: AsyncIterator[bytes]) -> AsyncGenerator[bytes]:
    """`chunks` is the whole file, with its header."""
    resampler = av.AudioResampler(format="s16", layout="mono", rate=SAMPLE_RATE)
    bytes_per_sample = 2 * header.channels
    waiting = b""
    async for chunk in _sound_data(header, chunks):
        waiting += chunk
        whole = len(waiting) // bytes_per_sample * bytes_per_sample
        for start in range(0, whole, _SLICE_BYTES):
            samples = waiting[start : min(start + _SLICE_BYTES, whole)]
            yield _joined(resampler.resample(_frame(header, samples)))
        waiting = waiting[whole:]
    yield _joined(resampler.resample(None))


async def _sound_data(header: Header, chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Leave out the header, and any tags after the sound."""
    end = sys.maxsize if header.data_bytes is None else header.data_start + header.data_bytes
    position = 0
    async for chunk in chunks:
        first = max(header.data_start - position, 0)
        last = max(end - position, 0)
        position += len(chunk)
        yield chunk[first:last]


def _frame(header: Header, samples: bytes) -> av.AudioFrame:
    layout = "mono" if header.channels == 1 else "stereo"
    interleaved = np.frombuffer(samples, np.int16).reshape(1, -1)
    frame = av.AudioFrame.from_ndarray(interleaved, format="s16", layout=layout)
    frame.sample_rate = header.rate
    return frame


def _joined(frames: list[av.AudioFrame]) -> bytes:
    return b"".join(frame.to_ndarray().tobytes() for frame in frames)
