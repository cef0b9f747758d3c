"""What the owner chose for one display's screen."""

from dataclasses import dataclass
from datetime import time
from typing import Any


@dataclass(frozen=True)
class ScreenOptions:
    """The names are those of the config entry's options."""

    idle: str = "clock"
    weather: str | None = None
    photo_folder: str = ""
    photo_seconds: float = 60
    idle_document: Any = None
    theme: str = "dark"
    night: bool = False
    night_start: str = "22:00:00"
    night_end: str = "07:00:00"
    night_brightness: float = 50

    def is_night(self, now: time) -> bool:
        start, end = time.fromisoformat(self.night_start), time.fromisoformat(self.night_end)
        return self.night and (start <= now < end if start <= end else not end <= now < start)
