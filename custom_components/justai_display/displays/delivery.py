"""What became of content on one display."""

from dataclasses import dataclass
from enum import StrEnum


class Status(StrEnum):
    """From best to worst."""

    DISPLAYED = "displayed"
    QUEUED = "queued"
    FAILED = "failed"


class Reason(StrEnum):
    NOT_CONNECTED = "not_connected"
    HIDDEN = "hidden"
    RENDER_ERROR = "render_error"
    TIMEOUT = "timeout"
    UNSUPPORTED = "unsupported"
    SHARED_SPACE = "shared_space"
    WITHDRAWN = "withdrawn"
    LINE_FULL = "line_full"


_MESSAGES = {
    Reason.NOT_CONNECTED: "display not connected",
    Reason.HIDDEN: "display is not visible",
    Reason.RENDER_ERROR: "content could not be shown",
    Reason.TIMEOUT: "no confirmation from the display",
    Reason.UNSUPPORTED: "display lacks {}",
    Reason.SHARED_SPACE: "personal content is not shown in a shared room{}",
    Reason.WITHDRAWN: "replaced or closed before it was painted",
    Reason.LINE_FULL: "too many notifications are waiting",
}


@dataclass(frozen=True, slots=True)
class Delivery:
    status: Status
    reason: Reason | None = None
    detail: str = ""
    latency_ms: int | None = None
    missing: tuple[str, ...] = ()
    """Keys of the components whose picture failed."""
    loading: tuple[str, ...] = ()
    """Keys of those whose picture is still on its way."""

    @classmethod
    def failed(cls, reason: Reason, detail: str = "") -> Delivery:
        return cls(Status.FAILED, reason, detail)

    @property
    def message(self) -> str | None:
        return _MESSAGES[self.reason].format(self.detail) if self.reason else None


QUEUED = Delivery(Status.QUEUED)
WITHDRAWN = Delivery.failed(Reason.WITHDRAWN)
