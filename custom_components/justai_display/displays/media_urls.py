"""Signed URLs for the media of one connection."""

import hmac
import time

from .connection import Connection
from .presentation import MediaLink

MEDIA_PATH = "/api/display/media"
URL_SECONDS = 300


def _signature(connection: Connection, media_id: str, expires: str) -> str:
    return hmac.digest(connection.secret, f"{expires}/{media_id}".encode(), "sha256").hex()


def sign(connection: Connection, device_id: str, link: object) -> str:
    assert isinstance(link, MediaLink)
    expires = str(int(time.time()) + URL_SECONDS)
    signature = _signature(connection, link.media_id, expires)
    return f"{MEDIA_PATH}/{device_id}/{link.media_id}?expires={expires}&signature={signature}"


def is_signed(connection: Connection, media_id: str, expires: str, signature: str) -> bool:
    if not (media_id + expires + signature).isascii():
        return False
    expected = _signature(connection, media_id, expires)
    return hmac.compare_digest(expected, signature) and time.time() < int(expires)
