"""The past of a chart's entities: read from the recorder, and extended as their states change."""

import asyncio
from datetime import timedelta
import logging
from typing import NamedTuple

from homeassistant.components.recorder.entity_options import is_entity_recorded
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
import numpy as np
from sqlalchemy.exc import SQLAlchemyError

from ...document.values import NO_VALUE
from ...house.history import Point, Track, number_in, read_changes, read_values

_LOGGER = logging.getLogger(__name__)

_METER_CLASSES = ("total", "total_increasing")


class _Query(NamedTuple):
    """What the recorder's answer depends on. It changes when an entity loads after us."""

    as_changes: bool
    unit: object


class Past:
    def __init__(
        self, hass: HomeAssistant, entity_ids: list[str], span: timedelta, *, for_bars: bool
    ) -> None:
        self.tracks = {entity_id: Track.of([]) for entity_id in entity_ids}
        self.is_complete = False
        """The recorder has answered the last time that it was asked."""
        self._hass = hass
        self._span = span
        self._for_bars = for_bars
        self._answered = dict.fromkeys(entity_ids, _Query(as_changes=False, unit=None))
        self._are_changes_due = False
        self._news: dict[str, list[Point]] = {entity_id: [] for entity_id in entity_ids}
        self._reading: asyncio.Task[None] | None = None

    @property
    def has_recorder(self) -> bool:
        return "recorder" in self._hass.config.components

    @property
    def is_outdated(self) -> bool:
        return not self.is_complete or self._are_changes_due or self._queries() != self._answered

    def holds_changes(self, entity_id: str) -> bool:
        """Whether its track says how far a meter advanced, and not what it read."""
        return self._answered[entity_id].as_changes

    def unrecorded(self) -> list[str]:
        return [str(one) for one in self.tracks if not is_entity_recorded(self._hass, one)]

    def without_numbers(self) -> list[str]:
        """Those whose state is a word, such as a thermostat's mode."""
        states = filter(None, map(self._hass.states.get, self.tracks))
        words = (one for one in states if one.state not in NO_VALUE)
        return [one.entity_id for one in words if np.isnan(number_in(one.state))]

    def note_statistics(self) -> None:
        self._are_changes_due = any(map(self.holds_changes, self.tracks))

    def note(self, entity_id: str, time: float, state: State | None) -> None:
        news = self._news[entity_id]
        if not news or time > news[-1][0]:
            news.append((time, number_in(state.state) if state else np.nan))

    def advance(self, start: float) -> None:
        """Take in what was noted, and forget what no longer matters from `start` on."""
        for entity_id, news in self._news.items():
            if state := self._hass.states.get(entity_id):  # The recorder writes seconds late.
                self.note(entity_id, state.last_changed_timestamp, state)
            newer = Track.of([] if self.holds_changes(entity_id) else news)
            self.tracks[entity_id] = self.tracks[entity_id].followed_by(newer).since(start)
            news.clear()

    def read(self) -> asyncio.Task[None]:
        """Ask the recorder, unless that is under way. A slow answer is never given up on."""
        if self._reading is None or self._reading.done():
            self._reading = self._hass.async_create_background_task(self._async_read(), "history")
        return self._reading

    def _queries(self) -> dict[str, _Query]:
        queries = dict(self._answered)
        for entity_id in queries:
            if (state := self._hass.states.get(entity_id)) and state.attributes:
                is_meter = state.attributes.get("state_class") in _METER_CLASSES
                unit = state.attributes.get("unit_of_measurement")
                queries[entity_id] = _Query(self._for_bars and is_meter, unit)
        return queries

    async def _async_read(self) -> None:
        if not self.has_recorder:
            return
        queries, self._are_changes_due = self._queries(), False
        try:
            tracks = await get_instance(self._hass).async_add_executor_job(self._fetch, queries)
        except SQLAlchemyError, RuntimeError:  # The second: its database is not open.
            _LOGGER.debug("The recorder did not answer", exc_info=True)
            self.is_complete = False
            return
        for entity_id, track in tracks.items():
            has_readings = not (queries[entity_id].as_changes or self.holds_changes(entity_id))
            noted = self.tracks[entity_id] if has_readings else Track.of([])
            self.tracks[entity_id] = track.followed_by(noted)
        self._answered, self.is_complete = queries, True

    def _fetch(self, queries: dict[str, _Query]) -> dict[str, Track]:
        start = dt_util.utcnow() - self._span
        return {
            entity_id: (read_changes if query.as_changes else read_values)(
                self._hass, entity_id, start
            )
            for entity_id, query in queries.items()
        }
