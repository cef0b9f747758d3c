"""A QR code."""

from typing import TypedDict

from ..document.context import ValidationContext
from ..document.model import Fields
from ..document.problems import Problem
from ..document.record import Kind, Record
from ..document.values import read_string
from ..media.qr_codes import qr_picture
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import QrPicture
from .component import Component, Traits

MAX_QR_CODES = 8
_MAX_BYTES = 1_000


class QrNode(TypedDict):
    picture: QrPicture


def _read_text(raw: object, path: str, _: ValidationContext) -> str:
    text = read_string(raw, path, _MAX_BYTES)
    if not text:
        raise Problem("empty", path)
    if len(text.encode()) > _MAX_BYTES:
        raise Problem("text_too_long", path, limit=_MAX_BYTES)
    return text


def _encode(fields: Fields, _path: str, _context: ValidationContext) -> None:
    fields["picture"] = qr_picture(fields.pop("text"))


COMPONENT = Component(
    type="qr",
    purpose="A QR code",
    capability=TEXTUAL,
    fields=Record({"text": Kind(_read_text, f"text, up to {_MAX_BYTES:,} bytes")}, finish=_encode),
    most=MAX_QR_CODES,
    sends=QrNode,
    traits=Traits(grows=True),
    is_quick=lambda _: False,
    example={"text": "WIFI:T:WPA;S:Guests;P:welcome home;;"},
)
