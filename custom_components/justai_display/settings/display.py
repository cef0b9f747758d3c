"""What can be chosen for one display's screen."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any, Literal

from ..protocol.to_client import NumberFormat, TimeFormat
from ..storage.form import StoredForm

type Rest = Literal["first_page", "clock", "photos", "never"]


@dataclass(frozen=True)
class DisplaySettings(StoredForm):
    """The names are those of the config entry's options."""

    idle: str = "clock"
    weather: str | None = None
    photo_folder: str = ""
    photo_seconds: float = 60
    idle_document: Any = None
    screen: str | None = None
    """The id of a saved one."""
    room_added: list[str] = field(default_factory=list)
    room_removed: list[str] = field(default_factory=list)
    room_order: list[str] = field(default_factory=list)
    calendars: list[str] = field(default_factory=list)
    todo_lists: list[str] = field(default_factory=list)
    cameras: list[str] = field(default_factory=list)
    rest: Rest = "first_page"
    rest_seconds: float = 120
    theme: Literal["dark", "light", "auto"] = "dark"
    night: bool = False
    night_start: str = "22:00:00"
    night_end: str = "07:00:00"
    night_brightness: float = 50
    presence: list[str] = field(default_factory=list)
    """Entities that are on while someone is in the room."""
    presence_seconds: float = 120
    wake_script: str | None = None
    language: str | None = None
    """With none, the one that is chosen on the display."""
    time_format: TimeFormat = "auto"
    number_format: NumberFormat = "auto"
    pin_hash: str | None = None

    @property
    def added(self) -> list[str]:
        """All that an admin has put on the room screen."""
        return [*self.room_added, *self.calendars, *self.todo_lists, *self.cameras]

    @property
    def is_always_at_rest(self) -> bool:
        return self.idle in ("clock", "photos")

    @property
    def rests_after_s(self) -> float | None:
        return None if self.is_always_at_rest or self.rest == "never" else self.rest_seconds

    @property
    def has_photos(self) -> bool:
        return (self.idle if self.is_always_at_rest else self.rest) == "photos"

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
