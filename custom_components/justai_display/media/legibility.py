"""Pictures that decode, yet would leave the screen blank. Everything here blocks."""

from io import BytesIO

from PIL import Image, ImageStat

JPEG_END = b"\xff\xd9"

_FILLER = (128, 128)
_SAMPLE = (64, 64)
# Ink whose lightness is beyond these is lost on the dark theme, or on the light one.
_DARK_INK = 60
_LIGHT_INK = 200


def is_cut_short(jpeg: bytes) -> bool:
    """A decoder fills what is missing with grey. Some cameras leave out only the end marker."""
    if jpeg.endswith(JPEG_END):
        return False
    with Image.open(BytesIO(jpeg + JPEG_END), formats=["JPEG"]) as image:
        image.draft("L", (1, 1))
        last_row = image.convert("L").crop((0, image.height - 1, image.width, image.height))
    return last_row.getextrema() == _FILLER


def backing_for(image: Image.Image) -> str | None:
    """Return a colour to put behind ink that one of the themes would swallow."""
    if not image.has_transparency_data or getattr(image, "is_animated", False):
        return None
    sample = image.convert("RGBA").resize(_SAMPLE, Image.Resampling.BOX)
    alpha = sample.getchannel("A")
    if alpha.getextrema() in ((0, 0), (255, 255)):
        return None
    [lightness] = ImageStat.Stat(sample.convert("L"), alpha).mean
    if lightness < _DARK_INK:
        return "white"
    return "black" if lightness > _LIGHT_INK else None
