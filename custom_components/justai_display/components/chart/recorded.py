"""Keeps a chart of entities drawn, as their past arrives and their states change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from homeassistant.const import EVENT_RECORDER_5MIN_STATISTICS_GENERATED
from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ...backoff import growing_pauses
from ...document.model import Fields, Part
from ...document.series import Numbers, with_gaps
from ...house.attributes import unit_of_attribute
from ...house.history import STATE_PAIRS, Subject
from ...protocol.values import Value
from ..binding import BindingContext, Stop
from ..measurement import unit_of
from ..state_binding import StateBinding
from . import shapes
from .past import Past

_FIRST_FRAME_SECONDS = 3
_REDRAW_SECONDS = 1
# The recorder announces new statistics before it has committed them.
_COMMIT_SECONDS = 2
_QUICK_POINTS = 1000
_SLIDE_SECONDS = 60


class ChartBinding(StateBinding):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._span = timedelta(hours=part.fields.get("hours", 24))
        self._has_bars = part.fields["kind"] == "bar"
        live = [one for one in part.fields["series"] if "entity_id" in one]
        self._subjects = [Subject(str(one["entity_id"]), one.get("attribute")) for one in live]
        self._past = Past(self.hass, self._subjects, self._span, for_bars=self._has_bars)
        self._state_words: dict[str, list[Value]] = {}
        self._drawing: Fields = {}

    async def async_load(self) -> None:
        if not self.entity_ids:
            return
        reading = self._past.read()
        await super().async_load()
        await asyncio.wait([reading], timeout=_FIRST_FRAME_SECONDS)
        await self._async_redraw()

    def fields(self) -> Fields:
        return self.part.fields | self._drawing

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        if not self.entity_ids:
            return []
        has_news, may_be_outdated = asyncio.Event(), asyncio.Event()

        @callback
        def on_state(event: Event[EventStateChangedData]) -> None:
            entity_id, state = event.data["entity_id"], event.data["new_state"]
            self._past.note(entity_id, event.time_fired_timestamp, state)
            has_news.set()
            may_be_outdated.set()

        async def on_statistics(_: Event) -> None:
            await asyncio.sleep(_COMMIT_SECONDS)
            self._past.note_statistics()
            may_be_outdated.set()

        start = self.hass.async_create_background_task
        return [
            async_track_state_change_event(self.hass, self.entity_ids, on_state),
            self.hass.bus.async_listen(EVENT_RECORDER_5MIN_STATISTICS_GENERATED, on_statistics),
            start(self._async_keep_reading(may_be_outdated, has_news), "chart history").cancel,
            start(self._async_keep_drawing(has_news, changed), "chart drawing").cancel,
        ]

    async def _async_keep_reading(
        self, may_be_outdated: asyncio.Event, has_news: asyncio.Event
    ) -> None:
        while True:
            pauses = growing_pauses()
            while self._past.is_outdated:
                await asyncio.shield(self._past.read())
                has_news.set()
                await asyncio.sleep(next(pauses))
            may_be_outdated.clear()
            await may_be_outdated.wait()

    async def _async_keep_drawing(
        self, has_news: asyncio.Event, changed: Callable[[], None]
    ) -> None:
        if self._drawing["incomplete"]:  # The answer may have come since.
            has_news.set()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_SLIDE_SECONDS):
                    await has_news.wait()
            has_news.clear()
            await self._async_redraw()
            changed()
            await asyncio.sleep(_REDRAW_SECONDS)

    async def _async_redraw(self) -> None:
        past, end = self._past, dt_util.utcnow()
        start = end - self._span
        past.advance(start.timestamp())
        self.warning = self._what_is_lacking()
        is_incomplete = past.has_recorder and not past.is_complete
        tracks = [past.tracks[subject] for subject in self._subjects]
        draw = partial(shapes.lines, tracks, start, end)
        if self._has_bars:
            are_changes = list(map(past.holds_changes, self._subjects))
            draw = partial(shapes.bars, tracks, are_changes, start, end)
        is_quick = (
            sum(len(track.times) for track in tracks) <= _QUICK_POINTS
            and self._span <= shapes.LONGEST_IN_HOURLY_BARS
        )
        axis, rows = draw() if is_quick else await self.hass.async_add_executor_job(draw)
        series = list(map(self._series, self.part.fields["series"], rows, strict=True))
        self._drawing = axis | {"series": series, "incomplete": is_incomplete}

    def _what_is_lacking(self) -> str | None:
        if not self._past.has_recorder:
            return "no history, because the recorder is not running"
        if not self._past.is_complete:
            return "the history is still loading"
        if unrecorded := self._past.unrecorded():
            return f"no history, because the recorder excludes {', '.join(unrecorded)}"
        if wordy := self._past.without_numbers():
            return f"the state of {', '.join(wordy)} is no number"
        return None

    def _series(self, written: Fields, row: Numbers) -> Fields:
        entity_id = written["entity_id"]
        if attribute := written.get("attribute"):
            return self._series_of_attribute(written, attribute) | {"values": with_gaps(row)}
        label = written.get("label", self.name_of(entity_id))
        if not (words := self._words_for_0_and_1(entity_id)):
            unit = unit_of(self.hass.states.get(entity_id))
            return {"label": label, "values": with_gaps(row)} | unit
        if self._has_bars:  # The mean is the share of the time that it was on.
            return {"label": label, "values": with_gaps((row * 100).round(4)), "unit": "%"}
        return {"label": label, "values": with_gaps(row), "states": words}

    def _series_of_attribute(self, written: Fields, attribute: str) -> Fields:
        entity_id = written["entity_id"]
        state = self.hass.states.get(entity_id) or State(entity_id, "unknown")
        self.note_if_lacking(state, attribute)
        label = written.get("label", self.context.state_texts.name_of_attribute(state, attribute))
        unit = unit_of_attribute(self.hass, state, attribute)
        return {"label": label} | ({"unit": unit} if unit else {})

    def _words_for_0_and_1(self, entity_id: str) -> list[Value] | None:
        """They outlast a spell in which the entity has neither state."""
        if state := self.hass.states.get(entity_id):
            current = "off" if state.domain == "binary_sensor" else state.state
            if pair := next((one for one in STATE_PAIRS if current in one), None):
                states = (State(entity_id, one, state.attributes) for one in pair)
                self._state_words[entity_id] = list(map(self.context.state_texts.of, states))
        return self._state_words.get(entity_id)
