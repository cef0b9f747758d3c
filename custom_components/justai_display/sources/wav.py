"""Streamed WAV into the socket's PCM, as it arrives. ffmpeg starts late, and holds some back."""

from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass
from math import ceil, gcd
import struct

import numpy as np

from ..displays.protocol import SAMPLE_RATE

_LONGEST_HEADER = 64 * 1024
_SLICE_SAMPLES = 1024  # Few enough not to hold up the event loop.
_LOBES = 16
_PASSBAND = 0.9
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
    resampler = _Resampler(header.rate)
    width = 2 * header.channels
    to_skip, left, rest = header.data_start, header.data_bytes, b""
    async for chunk in chunks:
        data, to_skip = chunk[to_skip:][:left], max(to_skip - len(chunk), 0)
        left = None if left is None else left - len(data)
        data = rest + data
        whole = len(data) - len(data) % width
        rest = data[whole:]
        samples = np.frombuffer(data, "<i2", whole // 2).reshape(-1, header.channels)
        for start in range(0, len(samples), _SLICE_SAMPLES):
            yield resampler.process(samples[start : start + _SLICE_SAMPLES].mean(axis=1))
    yield resampler.process(np.zeros(resampler.reach))


class _Resampler:
    """A windowed-sinc filter, with one kernel for each place where a new sample can fall."""

    def __init__(self, rate: int) -> None:
        common = gcd(rate, SAMPLE_RATE)
        self._step, self._phases = rate // common, SAMPLE_RATE // common
        cutoff = _PASSBAND * min(1, SAMPLE_RATE / rate)
        self.reach = 0 if rate == SAMPLE_RATE else ceil(_LOBES / cutoff)
        self._taps = np.arange(1 - self.reach, self.reach + 1)
        distances = self._taps - np.arange(self._phases)[:, None] / self._phases
        angles = np.pi * distances / max(self.reach, 1)
        blackman = 0.42 + 0.5 * np.cos(angles) + 0.08 * np.cos(2 * angles)
        self._kernels = cutoff * np.sinc(cutoff * distances) * blackman
        self._held = np.zeros(self.reach)
        self._position = self.reach * self._phases
        """Of the next new sample among those held, in phases."""

    def process(self, samples: np.ndarray) -> bytes:
        if self.reach:
            held = np.concatenate([self._held, samples])
            end = (len(held) - self.reach) * self._phases
            places = np.arange(self._position, end, self._step)
            whole, phase = np.divmod(places, self._phases)
            samples = (held[whole[:, None] + self._taps] * self._kernels[phase]).sum(axis=1)
            self._position += len(places) * self._step
            used = self._position // self._phases - self.reach
            self._held = held[used:]
            self._position -= used * self._phases
        return bytes(samples.round().clip(-32768, 32767).astype("<i2").tobytes())
