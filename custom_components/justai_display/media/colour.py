"""Colours that look the same on a browser that ignores profiles. Everything here blocks."""

from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms

_GREY_MODES = ("1", "L", "LA", "I;16")


def needs_conversion(image: Image.Image) -> bool:
    if getattr(image, "is_animated", False):
        return False
    return image.mode == "CMYK" or bool(image.info.get("icc_profile"))


def shrunk_to_srgb(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Return it as RGB or RGBA. It is shrunk first, in the colours that its profile describes."""
    is_transparent = image.has_transparency_data
    own_mode = "L" if image.mode in _GREY_MODES else "CMYK" if image.mode == "CMYK" else "RGB"
    if image.mode == "I;16":  # Converting would clip its greys to white.
        image = image.point(lambda grey: grey / 256)
    shrunk = image.convert("RGBA" if is_transparent else own_mode)
    shrunk.thumbnail(size, Image.Resampling.BICUBIC)
    converted = _by_profile(shrunk.convert(own_mode), image.info.get("icc_profile"))
    converted.info = shrunk.info
    if is_transparent:
        converted.putalpha(shrunk.getchannel("A"))
    return converted


def _by_profile(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        # Like a browser, ignore a profile that is damaged or of another kind than its picture.
        with suppress(ImageCms.PyCMSError, ImportError):  # Pillow can be built without them.
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB")
            assert converted is not None
            return converted
    return image.convert("RGB")
