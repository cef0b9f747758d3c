"""Waiting for the answers of the displays that a call reached."""

import asyncio
import logging

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..displays.display import Display
from ..displays.outcome import Outcome, Status
from ..displays.playback import Channel
from ..sources.live_document import LiveDocument
from ..sources.sounds import CHIME, Sound
from .errors import sound_errors
from .results import Delivery, Result

_LOGGER = logging.getLogger(__name__)

type Pending = dict[Display, tuple[Outcome | asyncio.Future[Outcome], LiveDocument | None]]
"""For each display, its answer and what it was sent, if anything."""


async def async_collect(presentation_id: str, pending: Pending) -> Result:
    """Every display is already being served, so waiting in turn delays none."""
    deliveries = []
    warnings: dict[object, list[str]] = {}
    for display, (answer, content) in pending.items():
        outcome = answer if isinstance(answer, Outcome) else await answer
        if outcome.reason:
            _LOGGER.debug("Not shown on %s: %s", display.name, outcome.message)
        key = (content, outcome.missing, outcome.loading)
        if key not in warnings:
            warnings[key] = content.warnings(outcome.missing, outcome.loading) if content else []
        deliveries.append(Delivery(display, outcome, warnings[key]))
    return Result(presentation_id, deliveries)


async def async_collect_with_chime(
    hass: HomeAssistant, presentation_id: str, pending: Pending
) -> Result:
    """Each display chimes as soon as it has painted, however long the others take."""

    async def collect(display: Display) -> Delivery:
        [delivery] = (await async_collect(presentation_id, {display: pending[display]})).deliveries
        if delivery.outcome.status is Status.DISPLAYED:
            try:
                with sound_errors(display):
                    await display.speaker.play(Sound(hass, CHIME), Channel.CHIME).started()
            except HomeAssistantError as error:
                delivery.warnings.append(f"chime: {error}")
        return delivery

    return Result(presentation_id, await asyncio.gather(*map(collect, pending)))
