"""Whisper and Piper, in a process of their own that answers one JSON line with another.

This file runs in .cache/speech, and imports nothing from the project.
"""

from base64 import b64decode, b64encode
from io import BytesIO
import json
from pathlib import Path
import sys
import wave

from huggingface_hub import snapshot_download  # type: ignore[import-not-found]
import numpy as np
from piper import PiperVoice  # type: ignore[import-not-found]
import transformers  # type: ignore[import-not-found]

MODELS = Path(sys.prefix) / "models"
VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


def download() -> None:
    files = ["*.json", "*.txt", "*.safetensors"]
    snapshot_download("openai/whisper-tiny", local_dir=MODELS / "whisper", allow_patterns=files)
    snapshot_download("rhasspy/piper-voices", local_dir=MODELS, allow_patterns=f"{VOICE}*")


def serve() -> None:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    processor = transformers.WhisperProcessor.from_pretrained(MODELS / "whisper")
    whisper = transformers.WhisperForConditionalGeneration.from_pretrained(MODELS / "whisper")
    piper = PiperVoice.load(MODELS / VOICE)

    def transcribe(pcm: bytes) -> bytes:
        samples = np.frombuffer(pcm, "<i2").astype(np.float32) / 32768
        features = processor(samples, sampling_rate=16_000, return_tensors="pt").input_features
        tokens = whisper.generate(features, language="en", max_new_tokens=60)
        return str(processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip().encode()

    def speak(text: bytes) -> bytes:
        output = BytesIO()
        with wave.open(output, "wb") as file:
            piper.synthesize_wav(text.decode(), file)
        return output.getvalue()

    tasks = {"transcribe": transcribe, "speak": speak}
    for line in sys.stdin:
        task, data = json.loads(line)
        print(json.dumps(b64encode(tasks[task](b64decode(data))).decode()), flush=True)


if __name__ == "__main__":
    download() if "--download" in sys.argv else serve()
