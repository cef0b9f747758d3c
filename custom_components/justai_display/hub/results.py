"""The answer to `show` and `update`."""

from dataclasses import dataclass
from typing import Any

from homeassistant.exceptions import HomeAssistantError

from ..const import DOMAIN
from ..displays.display import Display
from ..displays.outcome import Outcome, Reason, Status

_BEST_FIRST = list(Status)


@dataclass(frozen=True)
class Delivery:
    display: Display
    outcome: Outcome
    warnings: list[str]

    def as_dict(self) -> dict[str, Any]:
        outcome = self.outcome
        result: dict[str, Any] = {
            "device_id": self.display.device_id,
            "name": self.display.name,
            "status": outcome.status.value,
        }
        if outcome.reason:
            result |= {"reason": outcome.reason.value, "message": outcome.message}
        if outcome.latency_ms is not None:
            result["latency_ms"] = outcome.latency_ms
        if self.warnings or not outcome.reason:
            result["warnings"] = list(self.warnings)
        return result

    def as_error(self) -> HomeAssistantError:
        return HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key=f"failed_{self.outcome.reason}",
            translation_placeholders={"display": self.display.name, "detail": self.outcome.detail},
        )


@dataclass(frozen=True)
class Result:
    presentation_id: str
    deliveries: list[Delivery]

    @property
    def status(self) -> Status:
        return min((one.outcome.status for one in self.deliveries), key=_BEST_FIRST.index)

    def as_dict(self) -> dict[str, Any]:
        return {
            "presentation_id": self.presentation_id,
            "status": self.status.value,
            "displays": [delivery.as_dict() for delivery in self.deliveries],
        }

    def raise_if_failed(self) -> None:
        """Content that a later call replaced or closed is not a failure worth stopping for."""
        reasons = {delivery.outcome.reason for delivery in self.deliveries}
        if self.status is Status.FAILED and Reason.WITHDRAWN not in reasons:
            raise self.deliveries[0].as_error()
