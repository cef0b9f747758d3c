"""The photos and the video of a run."""

from io import BytesIO
from random import Random
import subprocess

from PIL import Image

PHOTO_HEIGHT = 3000
# The observer tells pictures apart by their shape: width over height.
PHOTO_SHAPES = (1.3, 1.4, 1.5)
CAMERA_SHAPES = {"camera.front_door": 1.8, "camera.garden": 2.0}


def config_files() -> dict[str, str | bytes]:
    photos = {f"media/{shape}.jpg": _photo(shape) for shape in PHOTO_SHAPES}
    return {**photos, "garden.ts": _video()}


def _photo(shape: float) -> bytes:
    """Enlarged noise, which compresses about as well as a real photo."""
    noise = Image.frombytes("RGB", (400, 300), Random(shape).randbytes(400 * 300 * 3))  # noqa: S311
    file = BytesIO()
    size = (round(PHOTO_HEIGHT * shape), PHOTO_HEIGHT)
    noise.resize(size, Image.Resampling.BILINEAR).save(file, "JPEG", quality=90)
    return file.getvalue()


def _video() -> bytes:
    source = ["-f", "lavfi", "-i", "testsrc=size=320x160:rate=15:duration=20"]
    return subprocess.check_output(["ffmpeg", "-v", "error", *source, "-f", "mpegts", "-"])
