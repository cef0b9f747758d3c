"""Whatever profile a photo has, it reaches the display in sRGB."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageCms
import pytest

from custom_components.justai_display.media.scaling import fit_to_screen

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_MEANS_GREEN = SRGB.replace(b"rXYZ", b"....").replace(b"gXYZ", b"rXYZ").replace(b"....", b"gXYZ")
# Its curve is of the kind that has only a gamma, and that is 1.
LINEAR_GREY = (
    SRGB.replace(b"RGB XYZ ", b"GRAYXYZ ")
    .replace(b"rTRC", b"kTRC")
    .replace(b"para\0\0\0\0\0\3\0\0\0\2\x66\x66", b"para\0\0\0\0\0\0\0\0\0\1\0\0")
)


def fitted(data):
    return Image.open(BytesIO(fit_to_screen(data, (200, 200)).data))


@pytest.mark.parametrize("size", [(40, 30), (800, 600)], ids=["small", "shrunk"])
@pytest.mark.parametrize(
    ("kind", "mode", "colour", "profile", "expected"),
    [
        ("JPEG", "RGB", "red", RED_MEANS_GREEN, (0, 255, 0, 255)),
        ("PNG", "RGBA", (255, 0, 0, 200), RED_MEANS_GREEN, (0, 255, 0, 200)),
        ("PNG", "P", "red", RED_MEANS_GREEN, (0, 255, 0, 255)),
        ("WEBP", "RGB", "red", RED_MEANS_GREEN, (0, 255, 0, 255)),
        ("JPEG", "L", 128, LINEAR_GREY, (188, 188, 188, 255)),
        ("JPEG", "CMYK", (255, 0, 0, 0), None, (0, 255, 255, 255)),
        ("JPEG", "RGB", "red", b"damaged", (255, 0, 0, 255)),
        ("JPEG", "L", 128, SRGB, (128, 128, 128, 255)),
    ],
    ids=lambda one: "profile" if isinstance(one, bytes) else str(one),
)
def test_colours(size, kind, mode, colour, profile, expected):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, icc_profile=profile)

    picture = fitted(file.getvalue())

    assert picture.convert("RGBA").getpixel((5, 5)) == pytest.approx(expected, abs=6)
    assert "icc_profile" not in picture.info


def test_heic_is_turned_upright_once():
    """It is stored 320 × 240 with its left half red, and marked to be turned to the right."""
    picture = fitted((Path(__file__).parents[2] / "support/samples/turned.heic").read_bytes())

    assert (picture.format, picture.size) == ("JPEG", (200, 267))
    assert picture.getpixel((100, 20)) == pytest.approx((255, 0, 0), abs=12)
