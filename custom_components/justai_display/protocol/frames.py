"""What travels on the socket besides JSON: binary frames and close codes."""

from enum import IntEnum
from typing import Final

MAX_BINARY_BYTES: Final = 2 * 1024 * 1024 + 1

# Audio is PCM16, little-endian and mono, both ways.
SAMPLE_RATE: Final = 16_000
FRAME_SECONDS: Final = 0.02
FRAME_BYTES: Final = 640


class Frame(IntEnum):
    """The first byte of a binary message."""

    MICROPHONE = 0x01
    CAMERA = 0x02
    SPEAKER = 0x11
    CALL_PICTURE = 0x12
    CALL_SOUND = 0x13


class CloseCode(IntEnum):
    GOING_AWAY = 1001
    POLICY_VIOLATION = 1008
    TRY_AGAIN_LATER = 1013
    REPLACED = 4001
