"""QR codes, as a path that the client only has to fill."""

import re

import pyqrcode

from ..protocol.values import QrPicture


def qr_picture(text: str) -> QrPicture:
    """Encode text. It takes tens of milliseconds, so keep it off the event loop."""
    # Bytes passed as Latin-1: the library sizes the code by characters, not by UTF-8 bytes.
    code = pyqrcode.create(
        text.encode().decode("latin-1"), error="M", mode="binary", encoding="latin-1"
    )
    rows = code.text(quiet_zone=0).split()
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return QrPicture(size=len(rows), path=path)
