"""The answer to `show` and `update`: waiting for each display, and putting it into words."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
import logging
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..components.live_document import LiveDocument
from ..const import DOMAIN
from ..devices.speech import async_speak
from ..displays.delivery import Delivery, Reason, Status
from ..displays.display import Display
from ..displays.playback import Playback
from ..errors import refusal, sound_errors
from ..media.sounds import CHIME, Sound
from ..protocol.values import Channel

_LOGGER = logging.getLogger(__name__)

_BEST_FIRST = list(Status)

type Pending = dict[Display, tuple[Delivery | asyncio.Future[Delivery], LiveDocument | None]]
"""For each display, its answer and what it was sent, if anything."""


@dataclass(frozen=True)
class DisplayResponse:
    display: Display
    delivery: Delivery
    warnings: list[str]
    speech: Playback | None = None

    def as_dict(self) -> dict[str, Any]:
        delivery = self.delivery
        result: dict[str, Any] = {
            "device_id": self.display.device_id,
            "name": self.display.name,
            "status": delivery.status.value,
        }
        if delivery.reason:
            result |= {"reason": delivery.reason.value, "message": delivery.message}
        if delivery.latency_ms is not None:
            result["latency_ms"] = delivery.latency_ms
        if self.warnings or not delivery.reason:
            result["warnings"] = list(self.warnings)
        return result

    def as_error(self) -> HomeAssistantError:
        detail = self.delivery.detail
        if self.delivery.reason is Reason.RENDER_ERROR and self.warnings:
            detail = f" ({self.warnings[-1]})"
        return HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key=f"failed_{self.delivery.reason}",
            translation_placeholders={"display": self.display.name, "detail": detail},
        )


@dataclass(frozen=True)
class Response:
    presentation_id: str
    displays: list[DisplayResponse]

    @property
    def status(self) -> Status:
        return min((one.delivery.status for one in self.displays), key=_BEST_FIRST.index)

    def as_dict(self) -> dict[str, Any]:
        return {
            "presentation_id": self.presentation_id,
            "status": self.status.value,
            "displays": [one.as_dict() for one in self.displays],
        }

    def raise_if_failed(self) -> None:
        """Content that a later call replaced or closed is not a failure worth stopping for."""
        reasons = {one.delivery.reason for one in self.displays}
        if self.status is Status.FAILED and Reason.WITHDRAWN not in reasons:
            raise self.displays[0].as_error()


async def async_await_response(presentation_id: str, pending: Pending) -> Response:
    """Every display is already being served, so waiting in turn delays none."""
    displays = []
    warnings: dict[object, list[str]] = {}
    for display, (answer, content) in pending.items():
        delivery = answer if isinstance(answer, Delivery) else await answer
        if delivery.reason:
            _LOGGER.debug("Not shown on %s: %s", display.name, delivery.message)
        key = (content, delivery.missing, delivery.loading, display.has_pin)
        if content and key not in warnings:
            warnings[key] = content.warnings(
                delivery.missing, delivery.loading, has_pin=display.has_pin
            )
        response = DisplayResponse(display, delivery, list(warnings.get(key, ())))
        if delivery.status is Status.DISPLAYED and content and content.has_sound:
            with _as_warning("sound", response), sound_errors(display):
                display.speaker.check_audible()
        displays.append(response)
    return Response(presentation_id, displays)


async def async_await_response_and_sound(
    hass: HomeAssistant, presentation_id: str, pending: Pending, *, chime: bool, speech: str | None
) -> Response:
    """Each display sounds as soon as it has painted, however long the others take."""

    async def await_one(display: Display) -> DisplayResponse:
        [own] = (await async_await_response(presentation_id, {display: pending[display]})).displays
        is_displayed = own.delivery.status is Status.DISPLAYED
        if chime and is_displayed:
            with _as_warning("chime", own), sound_errors(display):
                playback = display.speaker.play(Sound(hass, CHIME), Channel.CHIME)
                await (playback.started() if speech is None else playback.finished())
        if speech is not None and own.delivery.status is not Status.FAILED:
            with _as_warning("speak", own):
                if not is_displayed:
                    raise refusal("not_spoken_unseen")
                if not speech:
                    raise refusal("nothing_to_speak")
                return replace(own, speech=await async_speak(hass, display, speech))
        return own

    return Response(presentation_id, await asyncio.gather(*map(await_one, pending)))


@contextmanager
def _as_warning(field: str, response: DisplayResponse) -> Iterator[None]:
    try:
        yield
    except HomeAssistantError as error:
        response.warnings.append(f"{field}: {error}")
