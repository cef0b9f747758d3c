"""Signed URLs for the media of one presentation on one connection."""

import hmac
import time

from ..protocol.values import MediaLink
from .connection import Connection
from .presentation import Presentation

MEDIA_PATH = "/api/display/media"
URL_SECONDS = 300


def _signature(connection: Connection, shown: Presentation, media_id: str, expires: str) -> str:
    # A position is kept by updates, and never given to another presentation.
    signed = f"{shown.position}/{expires}/{media_id}"
    return hmac.digest(connection.secret, signed.encode(), "sha256").hex()


def sign(connection: Connection, device_id: str, shown: Presentation, link: MediaLink) -> str:
    expires = str(int(time.time()) + URL_SECONDS)
    signature = _signature(connection, shown, link.media_id, expires)
    return f"{MEDIA_PATH}/{device_id}/{link.media_id}?expires={expires}&signature={signature}"


def is_signed(
    connection: Connection, shown: Presentation, media_id: str, expires: str, signature: str
) -> bool:
    if not (media_id + expires + signature).isascii():
        return False
    return hmac.compare_digest(_signature(connection, shown, media_id, expires), signature)


def has_expired(signed_expiry: str) -> bool:
    return time.time() >= int(signed_expiry)
