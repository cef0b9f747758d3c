"""Pictures made fit for a screen. Everything here blocks."""

from dataclasses import dataclass
from io import BytesIO
import re

from pi_heif import register_heif_opener
from PIL import ExifTags, Image, ImageOps, ImageSequence

from .colour import needs_conversion, shrunk_to_srgb
from .legibility import JPEG_END, backing_for, is_cut_short

MAX_PIXELS = 64_000_000
MAX_FILE_BYTES = 50 * 1024 * 1024

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "AVIF", "HEIF")
_KNOWN_TO_OLD_BROWSERS = ("JPEG", "PNG", "GIF")
_SVG = re.compile(rb"(\xef\xbb\xbf)?\s*<(\?xml|!--|!DOCTYPE svg|svg)")
_JPEG_START = b"\xff\xd8"
_GIF_END = b"\x00;"
_TURNED_SIDEWAYS = (5, 6, 7, 8)

register_heif_opener()


class NoPicture(Exception):
    """A picture cannot be had. The text says why, and is safe to show to whoever asked."""


@dataclass(frozen=True)
class Encoded:
    data: bytes
    content_type: str
    is_upright: bool = False


def fit_to_screen(data: bytes, screen: tuple[int, int]) -> Encoded:
    """Turn a picture upright and shrink it until it just covers the screen."""
    if _SVG.match(data) and b"<svg" in data[:4096]:
        return Encoded(data, "image/svg+xml")
    try:
        ending = JPEG_END if data.startswith(_JPEG_START) else b""  # Some cameras leave it out.
        with Image.open(BytesIO(data + ending), formats=_FORMATS) as image:
            return _fit(image, data, screen)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except NoPicture:
        raise
    except Exception:  # noqa: BLE001 - Each decoder has its own errors for a damaged file.
        raise NoPicture("not a readable picture") from None


def too_large() -> NoPicture:
    return NoPicture(f"the file is larger than {MAX_FILE_BYTES // 2**20} MB")


def _too_many_pixels() -> NoPicture:
    return NoPicture(f"more than {MAX_PIXELS // 1_000_000} megapixels")


def _check_is_whole(image: Image.Image, data: bytes) -> None:
    """A browser would draw the part that is there, and call that loaded."""
    if image.format in ("JPEG", "MPO"):
        if is_cut_short(data):
            raise NoPicture("not a readable picture: the file is cut short")
        return
    if image.format == "GIF" and not data.endswith(_GIF_END):
        for frame in ImageSequence.Iterator(image):
            frame.load()
        image.seek(0)
    image.load()


def _fit(image: Image.Image, data: bytes, screen: tuple[int, int]) -> Encoded:
    if image.width * image.height > MAX_PIXELS:
        raise _too_many_pixels()
    _check_is_whole(image, data)
    backing = backing_for(image)
    exif = image.getexif()
    width, height = screen
    if exif.get(ExifTags.Base.Orientation) in _TURNED_SIDEWAYS:
        width, height = height, width
    across, down = width / image.width, height / image.height
    # A panorama would stay huge if it had to cover the screen.
    scale = min(max(across, down), 2 * min(across, down))
    is_small = scale >= 1 or getattr(image, "is_animated", False)
    # EXIF data is never passed on: old browsers ignore it, and it may say where a photo was taken.
    needs_changes = exif or backing or needs_conversion(image)
    if is_small and not needs_changes and image.format in _KNOWN_TO_OLD_BROWSERS:
        return Encoded(data, Image.MIME[image.format], image.height > image.width)
    size = (max(round(image.width * scale), 1), max(round(image.height * scale), 1))
    image.draft("RGB", size)
    fitted = shrunk_to_srgb(image, size)
    ImageOps.exif_transpose(fitted, in_place=True)
    if backing:
        fitted = Image.alpha_composite(Image.new("RGBA", fitted.size, backing), fitted)
    return _encode(fitted)


def _encode(image: Image.Image) -> Encoded:
    output, is_upright = BytesIO(), image.height > image.width
    if image.mode == "RGBA":
        image.save(output, "PNG", compress_level=1, exif=b"", icc_profile=None)
        return Encoded(output.getvalue(), "image/png", is_upright)
    image.save(output, "JPEG", quality=85)
    return Encoded(output.getvalue(), "image/jpeg", is_upright)
