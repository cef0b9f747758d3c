"""What a client can say that it is able to do."""

import re
from typing import Final

TEXTUAL: Final = "display.text"
IMAGE: Final = "display.image"
DASHBOARD: Final = "display.dashboard"
VIDEO: Final = "display.video"
INTERACTIVE: Final = "display.interactive"
DIMMABLE: Final = "display.dimmable"
RELOADABLE: Final = "display.reloadable"
MICROPHONE: Final = "audio.input"
SPEAKER: Final = "audio.output"
CAMERA: Final = frozenset({"video.input", "camera.snapshot"})
VOICE: Final = frozenset({MICROPHONE, SPEAKER})
DEVICES: Final = CAMERA | VOICE

_OF_A_SCREEN = re.compile(r"display\.[a-z0-9_.-]{1,40}")


def is_capability(claimed: str) -> bool:
    return claimed in DEVICES or bool(_OF_A_SCREEN.fullmatch(claimed))
