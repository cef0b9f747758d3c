"""A short video drawn by code, so that the repository holds none. It blocks."""

import math
from pathlib import Path

import av
from PIL import Image, ImageDraw

_WIDTH, _HEIGHT = 640, 360
_PER_SECOND = 10
_FRAMES = 20
_SEAS = ("#5fa8d3", "#3d86b8", "#276590", "#184a6e")


def write_waves(file: Path) -> None:
    with av.open(file, "w") as container:
        stream = container.add_stream("vp8", _PER_SECOND, options={"deadline": "realtime"})
        stream.width, stream.height = _WIDTH, _HEIGHT
        for index in range(_FRAMES):
            picture = _waves(math.tau * index / _FRAMES)
            container.mux(stream.encode(av.VideoFrame.from_image(picture)))  # type: ignore[no-untyped-call]
        container.mux(stream.encode())


def _waves(phase: float) -> Image.Image:
    picture = Image.new("RGB", (_WIDTH, _HEIGHT), "#ffe3bd")
    draw = ImageDraw.Draw(picture)
    draw.circle((450, 110), 45, "#ffb55e")
    for row, colour in enumerate(_SEAS):
        crest = [
            (x, 170 + 45 * row + 10 * math.sin(x / 50 + phase + 2 * row))
            for x in range(0, _WIDTH + 1, 8)
        ]
        draw.polygon([*crest, (_WIDTH, _HEIGHT), (0, _HEIGHT)], colour)
    return picture
