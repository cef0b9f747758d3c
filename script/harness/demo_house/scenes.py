"""Pictures drawn by code, so that the repository holds no photos. Everything here blocks."""

from functools import cache
from io import BytesIO
import math
from random import Random

from PIL import Image, ImageDraw, ImageOps

type Size = tuple[int, int]

_DOOR_VIEW = (960, 540)
_OVERSAMPLING = 2  # Pillow's shapes have jagged edges.


def _jpeg(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "JPEG", quality=85)
    return file.getvalue()


def _sky(size: Size, top: str, middle: str, bottom: str) -> Image.Image:
    return ImageOps.colorize(Image.linear_gradient("L"), top, bottom, middle).resize(size)


def _ridge(size: Size, level: float, roughness: float, seed: int) -> list[tuple[float, float]]:
    """The outline of a range of hills, by midpoint displacement."""
    random = Random(seed)  # noqa: S311
    heights = [level + random.uniform(-roughness, roughness) for _ in range(6)]
    for _ in range(5):
        roughness /= 2.1
        for index in range(len(heights) - 1, 0, -1):
            middle = (heights[index - 1] + heights[index]) / 2
            heights.insert(index, middle + random.uniform(-roughness, roughness))
    step = size[0] / (len(heights) - 1)
    return [*((i * step, height * size[1]) for i, height in enumerate(heights)), size, (0, size[1])]


def _landscape(sky: tuple[str, str, str], ranges: tuple[str, ...], roughness: float) -> bytes:
    size = (2400, 1500)
    picture = _sky(size, *sky)
    draw = ImageDraw.Draw(picture)
    draw.circle((1620, 570), 130, "#fff1d0")
    for index, colour in enumerate(ranges):
        draw.polygon(_ridge(size, 0.47 + 0.11 * index, roughness / (1 + index / 3), index), colour)
    return _jpeg(picture.reduce(_OVERSAMPLING))


@cache
def mountains() -> bytes:
    ranges = ("#b9718a", "#885880", "#5a4370", "#353057", "#1b1d38")
    return _landscape(("#33407f", "#f9a878", "#ffd9a0"), ranges, 0.14)


@cache
def meadows() -> bytes:
    ranges = ("#9cc3cf", "#86b89a", "#69a56c", "#4a8c50", "#2f6f3e")
    return _landscape(("#4d9be0", "#d5ecf7", "#ffffff"), ranges, 0.05)


@cache
def _front_garden() -> Image.Image:
    size = width, height = _DOOR_VIEW[0] * _OVERSAMPLING, _DOOR_VIEW[1] * _OVERSAMPLING
    picture = _sky(size, "#58a6e6", "#dff0f8", "#ffffff")
    draw = ImageDraw.Draw(picture)
    draw.circle((1640, 190), 70, "#fff6cf")
    draw.polygon(_ridge(size, 0.42, 0.08, 7), "#a3bfd6")
    draw.polygon(_ridge(size, 0.51, 0.03, 3), "#8dba8f")
    draw.rectangle((0, 610, width, 700), "#8d939c")
    draw.rectangle((0, 700, width, height), "#6fae62")
    draw.polygon([(880, 700), (1040, 700), (1290, height), (630, height)], "#e2d3b8")
    for left, right in ((0, 860), (1066, width)):
        draw.rectangle((left, 728, right - 10, 740), "#e6e2d8")
        for x in range(left, right, 44):
            draw.rounded_rectangle((x, 700, x + 24, 790), 10, "#fbf8f0")
    for x, y, radius in ((250, 470, 170), (1700, 560, 125)):
        draw.rectangle((x - 18, y, x + 18, 880), "#7a5a41")
        for dx, dy, green in ((-0.5, 0.2, "#3d7f49"), (0.5, 0.25, "#448a4f"), (0, -0.3, "#529a58")):
            draw.circle((x + dx * radius, y + dy * radius), radius * 0.75, green)
    random = Random(1)  # noqa: S311
    for _ in range(110):
        spot = random.choice((random.uniform(0, 620), random.uniform(1300, width)))
        petals = random.choice(("#fff", "#ffd95a", "#f59ab5"))
        draw.circle((spot, random.uniform(890, height)), 7, petals)
    return picture.reduce(_OVERSAMPLING)


def front_door(seconds: float) -> bytes:
    """The view from the door at a moment: clouds drift, and a courier waves."""
    picture = _front_garden().copy()
    draw = ImageDraw.Draw(picture)
    for start, y, speed in ((100, 60, 14), (520, 110, 9), (850, 45, 19)):
        x = (start + seconds * speed) % (picture.width + 200) - 100
        draw.rounded_rectangle((x - 60, y, x + 60, y + 26), 13, "#fff")
        draw.circle((x - 16, y), 24, "#fff")
        draw.circle((x + 18, y + 5), 18, "#fff")
    _draw_courier(draw, 480 + 6 * math.sin(seconds * 1.5), seconds)
    return _jpeg(picture)


def _draw_courier(draw: ImageDraw.ImageDraw, x: float, seconds: float) -> None:
    skin, jacket, dark = "#e9b48f", "#e2603f", "#2e3a55"
    draw.ellipse((420, 496, 540, 518), "#c9b99d")
    for side in (-1, 1):
        draw.line((x + 17 * side, 400, 480 + 19 * side, 508), dark, 28)
    angle = 0.5 + 0.45 * math.sin(seconds * 6)
    hand = (x + 76 + 52 * math.sin(angle), 322 - 52 * math.cos(angle))
    draw.line([(x + 26, 310), (x + 76, 322), hand], jacket, 22, "curve")
    draw.circle(hand, 14, skin)
    draw.rounded_rectangle((x - 42, 292, x + 42, 412), 24, jacket)
    draw.rounded_rectangle((x - 88, 338, x - 8, 400), 4, "#c99a5b")
    draw.rectangle((x - 54, 338, x - 42, 400), "#ecd3a5")
    draw.circle((x - 70, 400), 12, skin)
    draw.circle((x, 256), 34, skin)
    draw.pieslice((x - 36, 216, x + 36, 276), 180, 360, dark)
    for side in (-1, 1):
        draw.circle((x + 12 * side, 257), 3, dark)
    draw.arc((x - 14, 256, x + 14, 278), 25, 155, dark, 3)
