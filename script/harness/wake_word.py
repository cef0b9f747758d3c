"""Synthesised speech, and what our worker and the reference make of it."""

from collections.abc import Sequence
import json
from pathlib import Path
import random
import subprocess
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
import pymicro_wakeword
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures

from custom_components.justai_display.satellite.wake_words.folder import read_model

from .project import INTEGRATION

type Samples = NDArray[np.float64]

MODELS = Path(pymicro_wakeword.__file__).with_name("models")
RATE = 16_000

_RUNNER = Path(__file__).with_name("wake_word_runner.cjs")
_ESPEAK_RATE = 22_050
_ACCENTS = ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-029", "en-us-nyc")
_SPEAKERS = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "klatt", "klatt3")
_CLEAR_VOICE = 10
_DEAF_FRAMES = 100  # As in our worker.


class Waking(NamedTuple):
    second: float
    clarity: float


def model_files(*names: str) -> dict[str, bytes]:
    """For a `Configuration`."""
    files = [MODELS / f"{name}.{suffix}" for name in names for suffix in ("json", "tflite")]
    return {f"custom_wake_words/{file.name}": file.read_bytes() for file in files}


def spoken(text: str, chance: random.Random) -> Samples:
    """In one of 66 voices, at any pace and pitch."""
    voice = f"{chance.choice(_ACCENTS)}+{chance.choice(_SPEAKERS)}"
    pace, pitch = str(chance.randint(120, 190)), str(chance.randint(30, 70))
    command = ["espeak-ng", "-v", voice, "-s", pace, "-p", pitch, "--stdout", text]
    samples = np.frombuffer(subprocess.check_output(command)[44:], "<i2")
    return np.fft.irfft(np.fft.rfft(samples), len(samples) * RATE // _ESPEAK_RATE)


def in_noise(speech: Samples, chance: random.Random, decibels: float | None = None) -> bytes:
    """At any level, between seconds of white, pink or brown noise that is 0 to 30 dB weaker."""
    level = 10 ** chance.uniform(2.3, 3.4)
    padded = np.pad(speech * level / speech.std(), (2 * RATE, RATE))
    white = np.fft.rfft(np.random.default_rng(chance.getrandbits(32)).normal(size=len(padded)))
    hertz = np.maximum(np.fft.rfftfreq(len(padded), 1 / RATE), 50)
    noise = np.fft.irfft(white / hertz ** chance.choice((0, 0.5, 1)), len(padded))
    weaker = 10 ** ((chance.uniform(0, 30) if decibels is None else decibels) / 20)
    mixed = padded + noise * level / noise.std() / weaker
    return bytes(np.clip(mixed, -32768, 32767).astype("<i2").tobytes())


def okay_nabu(decibels: float = 30) -> bytes:
    """A clear one, this far above its noise. It ends just after the model knows it."""
    chance = random.Random(_CLEAR_VOICE)  # noqa: S311
    clip = in_noise(spoken("okay nabu", chance), chance, decibels)
    [[waking]] = our_wakings(MODELS / "okay_nabu.json", [clip])
    return clip[: 2 * round((waking.second + 0.06) * RATE)]


def our_wakings(description: Path, clips: Sequence[bytes]) -> list[list[Waking]]:
    network = description.with_suffix(".tflite").read_bytes()
    program = read_model(description.stem, description.read_bytes(), network).program
    with TemporaryDirectory() as folder:
        files = [Path(folder, str(number)) for number in range(1 + len(clips))]
        for file, data in zip(files, [program, *clips], strict=True):
            file.write_bytes(data)
        output = subprocess.check_output(
            ["node", _RUNNER, INTEGRATION / "www/wake-word.js", *files]
        )
    return [[Waking(*one) for one in wakings] for wakings in json.loads(output)]


def reference_wakings(description: Path, clip: bytes) -> int:
    model = MicroWakeWord.from_config(description)
    count, deaf_until = 0, 0
    for frame, features in enumerate(MicroWakeWordFeatures().process_streaming(clip)):
        if model.process_streaming(features):
            count += frame >= deaf_until
            deaf_until = frame + _DEAF_FRAMES
    return count
