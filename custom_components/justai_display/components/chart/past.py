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
from ...house.history import Point, Subject, Track, number_in, read_changes, read_values

_LOGGER = logging.getLogger(__name__)

_METER_CLASSES = ("total", "total_increasing")


class _Query(NamedTuple):
    """What the recorder's answer depends on. It changes when an entity loads after us."""

    as_changes: bool
    unit: object


class Past:
    def __init__(
        self, hass: HomeAssistant, subjects: list[Subject], span: timedelta, *, for_bars: bool
    ) -> None:
        self.tracks = {subject: Track.of([]) for subject in subjects}
        self.is_complete = False
        """The recorder has answered the last time that it was asked."""
        self._hass = hass
        self._span = span
        self._for_bars = for_bars
        self._answered = dict.fromkeys(subjects, _Query(as_changes=False, unit=None))
        self._are_changes_due = False
        self._news: dict[Subject, list[Point]] = {subject: [] for subject in subjects}
        self._reading: asyncio.Task[None] | None = None

    @property
    def has_recorder(self) -> bool:
        return "recorder" in self._hass.config.components

    @property
    def is_outdated(self) -> bool:
        return not self.is_complete or self._are_changes_due or self._queries() != self._answered

    def holds_changes(self, subject: Subject) -> bool:
        """Whether its track says how far a meter advanced, and not what it read."""
        return self._answered[subject].as_changes

    def unrecorded(self) -> list[str]:
        unrecorded = []
        for entity_id, attribute in self.tracks:
            state = self._hass.states.get(entity_id)
            left_out = (
                state.state_info["unrecorded_attributes"] if state and state.state_info else ()
            )
            if not is_entity_recorded(self._hass, entity_id):
                unrecorded.append(entity_id)
            elif attribute in left_out:
                unrecorded.append(f"{attribute} of {entity_id}")
        return unrecorded

    def without_numbers(self) -> list[str]:
        """Those whose state is a word, such as a thermostat's mode."""
        of_states = [one.entity_id for one in self.tracks if one.attribute is None]
        states = filter(None, map(self._hass.states.get, of_states))
        words = (one for one in states if one.state not in NO_VALUE)
        return [one.entity_id for one in words if np.isnan(number_in(one.state))]

    def note_statistics(self) -> None:
        self._are_changes_due = any(map(self.holds_changes, self.tracks))

    def note(self, entity_id: str, time: float, state: State | None) -> None:
        for subject, news in self._news.items():
            if subject.entity_id == entity_id and (not news or time > news[-1][0]):
                number = subject.number_in(state.state, state.attributes) if state else np.nan
                news.append((time, number))

    def advance(self, start: float) -> None:
        """Take in what was noted, and forget what no longer matters from `start` on."""
        for subject, news in self._news.items():
            if state := self._hass.states.get(
                subject.entity_id
            ):  # The recorder writes seconds late.
                changed, updated = state.last_changed_timestamp, state.last_updated_timestamp
                self.note(subject.entity_id, updated if subject.attribute else changed, state)
            newer = Track.of([] if self.holds_changes(subject) else news)
            self.tracks[subject] = self.tracks[subject].followed_by(newer).since(start)
            news.clear()

    def read(self) -> asyncio.Task[None]:
        """Ask the recorder, unless that is under way. A slow answer is never given up on."""
        if self._reading is None or self._reading.done():
            self._reading = self._hass.async_create_background_task(self._async_read(), "history")
        return self._reading

    def _queries(self) -> dict[Subject, _Query]:
        queries = dict(self._answered)
        for subject in queries:
            state = self._hass.states.get(subject.entity_id)
            if state and state.attributes and subject.attribute is None:
                is_meter = state.attributes.get("state_class") in _METER_CLASSES
                unit = state.attributes.get("unit_of_measurement")
                queries[subject] = _Query(self._for_bars and is_meter, unit)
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
        for subject, track in tracks.items():
            has_readings = not (queries[subject].as_changes or self.holds_changes(subject))
            noted = self.tracks[subject] if has_readings else Track.of([])
            self.tracks[subject] = track.followed_by(noted)
        self._answered, self.is_complete = queries, True

    def _fetch(self, queries: dict[Subject, _Query]) -> dict[Subject, Track]:
        start = dt_util.utcnow() - self._span
        return {
            subject: (read_changes if query.as_changes else read_values)(self._hass, subject, start)
            for subject, query in queries.items()
        }
