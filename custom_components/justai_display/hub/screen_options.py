"""What the owner chose for one display's screen."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import date, datetime, time, timedelta
from typing import Any, Self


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

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> Self:
        """After a downgrade, an entry holds options that this version does not know."""
        return cls(**{one.name: options[one.name] for one in fields(cls) if one.name in options})

    def night_of(self, now: datetime) -> date | None:
        """Return the date on which this night began, or None by day."""
        start, end = time.fromisoformat(self.night_start), time.fromisoformat(self.night_end)
        hour = now.time()
        if self.night and (start <= hour < end if start <= end else not end <= hour < start):
            return now.date() - timedelta(days=hour < start)
        return None
