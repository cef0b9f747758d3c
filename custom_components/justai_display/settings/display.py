"""What can be chosen for one display's screen."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any, Literal

from ..protocol.to_client import NumberFormat, TimeFormat
from ..storage.form import StoredForm


@dataclass(frozen=True)
class DisplaySettings(StoredForm):
    """The names are those of the config entry's options."""

    idle: str = "clock"
    weather: str | None = None
    photo_folder: str = ""
    photo_seconds: float = 60
    idle_document: Any = None
    theme: Literal["dark", "light", "auto"] = "dark"
    night: bool = False
    night_start: str = "22:00:00"
    night_end: str = "07:00:00"
    night_brightness: float = 50
    language: str | None = None
    """With none, the one that is chosen on the display."""
    time_format: TimeFormat = "auto"
    number_format: NumberFormat = "auto"
    pin_hash: str | None = None

    def differences_from(self, defaults: DisplaySettings) -> dict[str, Any]:
        given = defaults.to_dict()
        return {name: value for name, value in self.to_dict().items() if value != given[name]}

    def night_of(self, now: datetime) -> date | None:
        """Return the date on which this night began, or None by day."""
        start, end = time.fromisoformat(self.night_start), time.fromisoformat(self.night_end)
        hour = now.time()
        spans_midnight = start > end
        is_within = (hour >= start or hour < end) if spans_midnight else start <= hour < end
        if not self.night or not is_within:
            return None
        return now.date() if hour >= start else now.date() - timedelta(days=1)
