"""The models in a folder: each is NAME.json and NAME.tflite, as ESPHome has them."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Final

import orjson
import probatio

from ...protocol.wake_word import WakeWordProgram
from .network import UnusableModel, read_network

MODEL_PATH: Final = "/api/display/wake-word"
MAX_FILE_BYTES: Final = 1024 * 1024

_FRAME_MS = 10
# The makers publish it beside their wake words. It would wake for any speech at all.
_SPEECH_DETECTOR = "vad"
_DESCRIPTION = probatio.Schema(
    {
        probatio.Required("wake_word"): probatio.All(str, probatio.Length(min=1, max=100)),
        probatio.Optional("trained_languages", default=list): [str],
        probatio.Required("micro"): {
            probatio.Required("probability_cutoff"): probatio.All(
                probatio.Coerce(float), probatio.Range(min=0, max=1, min_included=False)
            ),
            probatio.Required("sliding_window_size"): probatio.All(int, probatio.Range(1, 100)),
            probatio.Optional("feature_step_size"): _FRAME_MS,
        },
    },
    extra=probatio.ALLOW_EXTRA,
)


@dataclass(frozen=True)
class Model:
    id: str
    phrase: str
    languages: list[str]
    program: bytes
    """A `WakeWordProgram`, as JSON."""
    digest: str

    @property
    def url(self) -> str:
        return f"{MODEL_PATH}/{self.digest}"


def read_folder(folder: Path) -> dict[str, Model | UnusableModel]:
    """By id. Blocks."""
    files = [*folder.glob("*.json"), *folder.glob("*.tflite")]
    # A Mac leaves a hidden twin of each file that it copies.
    names = {one.stem for one in files if not one.name.startswith(".")} - {_SPEECH_DETECTOR}
    found: dict[str, Model | UnusableModel] = {}
    for name in sorted(names):
        try:
            description, network = _read(folder / f"{name}.json"), _read(folder / f"{name}.tflite")
            found[name] = read_model(name, description, network)
        except UnusableModel as refusal:
            found[name] = refusal
    return found


def _read(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise UnusableModel("too_large")
        return file.read_bytes()
    except OSError:
        raise UnusableModel("missing", file.name) from None


@lru_cache(maxsize=64)
def read_model(name: str, description: bytes, network: bytes) -> Model:
    try:
        written = orjson.loads(description.decode("utf-8-sig"))
    except ValueError as error:
        raise UnusableModel("description", str(error)) from None
    if not isinstance(written, dict) or written.get("type") != "micro":
        raise UnusableModel("not_streaming")
    if written.get("version") == 1:
        raise UnusableModel("old")
    try:
        described = _DESCRIPTION(written)
    except probatio.Invalid as error:
        raise UnusableModel("description", str(error)) from None
    program = orjson.dumps(
        WakeWordProgram(
            network=read_network(network),
            window=described["micro"]["sliding_window_size"],
            cutoff=described["micro"]["probability_cutoff"],
        )
    )
    phrase, languages = described["wake_word"], described["trained_languages"]
    return Model(name, phrase, languages, program, sha256(program).hexdigest())
