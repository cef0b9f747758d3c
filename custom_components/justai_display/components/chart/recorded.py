"""Charts of entities: the recorder's past, extended as their states change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
import logging

from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
import numpy as np
from sqlalchemy.exc import SQLAlchemyError

from ...document.model import Fields, Part
from ...document.series import Numbers, reduce_series, with_gaps
from ...house.history import Track, number_in, read_track
from ..binding import Binding, BindingContext, Stop
from ..state_binding import unit_of

_LOGGER = logging.getLogger(__name__)

_QUERY_SECONDS = 3
_REDRAW_SECONDS = 1
_QUICK_POINTS = 1000
_SLIDE_SECONDS = 60
_LONGEST_IN_HOURLY_BARS = timedelta(hours=48)


def _bar_edges(start: datetime, end: datetime) -> tuple[Numbers, list[Fields]]:
    """Cut a span into whole hours or days of the house's clock, and label them."""
    if end - start <= _LONGEST_IN_HOURLY_BARS:
        first = dt_util.as_local(start).replace(minute=0, second=0, microsecond=0).timestamp()
        starts = [dt_util.utc_from_timestamp(t) for t in np.arange(first, end.timestamp(), 3600)]
        labels = [{"moment": hour.isoformat(), "style": "time"} for hour in starts]
    else:
        midnight = dt_util.start_of_local_day(dt_util.as_local(start))
        days = (midnight + timedelta(days=day) for day in range((end - start).days + 3))
        starts = [day for day in days if day < end]
        labels = [{"moment": day.date().isoformat()} for day in starts]
    # The first would be only partly covered.
    skip = 1 if len(starts) > 1 else 0
    return np.array([moment.timestamp() for moment in (*starts[skip:], end)]), labels[skip:]


class ChartBinding(Binding):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._span = timedelta(hours=part.fields.get("hours", 24))
        self._tracks = {entity_id: Track.of([]) for entity_id in self.entity_ids}
        self._news: dict[str, list[tuple[float, float]]] = {name: [] for name in self._tracks}
        self._drawing: Fields = {}

    async def async_load(self) -> None:
        if not self.entity_ids:
            return
        if "recorder" not in self.hass.config.components:
            self.warning = "no history, because the recorder is not running"
        else:
            try:
                async with asyncio.timeout(_QUERY_SECONDS):
                    self._tracks = await get_instance(self.hass).async_add_executor_job(
                        self._read_tracks, self._classes()
                    )
            except TimeoutError, SQLAlchemyError:
                _LOGGER.debug("The recorder did not answer", exc_info=True)
                self.warning = "no history, because the recorder did not answer"
        await self._async_redraw()

    def fields(self) -> Fields:
        return self.part.fields | self._drawing

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        if not self.entity_ids:
            return []
        has_news = asyncio.Event()

        @callback
        def on_state(event: Event[EventStateChangedData]) -> None:
            self._note(event.data["entity_id"], event.time_fired_timestamp, event.data["new_state"])
            has_news.set()

        async def keep_drawing() -> None:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_SLIDE_SECONDS):
                        await has_news.wait()
                has_news.clear()
                await self._async_redraw()
                changed()
                await asyncio.sleep(_REDRAW_SECONDS)

        task = self.hass.async_create_background_task(keep_drawing(), "display chart")
        stop = async_track_state_change_event(self.hass, self.entity_ids, on_state)
        return [stop, task.cancel]

    def _classes(self) -> dict[str, object]:
        states = {name: self.hass.states.get(name) for name in self._tracks}
        return {name: one and one.attributes.get("state_class") for name, one in states.items()}

    def _read_tracks(self, classes: dict[str, object]) -> dict[str, Track]:
        end = dt_util.utcnow()
        return {
            entity_id: read_track(self.hass, entity_id, state_class, end - self._span, end)
            for entity_id, state_class in classes.items()
        }

    def _note(self, entity_id: str, time: float, state: State | None) -> None:
        news = self._news[entity_id]
        if not news or time > news[-1][0]:
            news.append((time, number_in(state.state) if state else np.nan))

    async def _async_redraw(self) -> None:
        states = {name: self.hass.states.get(name) for name in self._tracks}
        for entity_id, state in states.items():
            if state:  # The recorder writes a few seconds late.
                self._note(entity_id, state.last_changed_timestamp, state)
        end = dt_util.utcnow()
        start = end - self._span
        for entity_id, news in self._news.items():
            self._tracks[entity_id] = self._tracks[entity_id].extended(news, start.timestamp())
            news.clear()
        tracks = [self._tracks[entity_id] for entity_id in self.entity_ids]
        draw = partial(_lines, tracks, start, end)
        if self.part.fields["kind"] == "bar":
            class_of = self._classes()
            classes = [class_of[entity_id] for entity_id in self.entity_ids]
            draw = partial(_bars, tracks, classes, start, end)
        is_quick = (
            sum(len(track.times) for track in tracks) <= _QUICK_POINTS
            and self._span <= _LONGEST_IN_HOURLY_BARS
        )
        axis, rows = draw() if is_quick else await self.hass.async_add_executor_job(draw)
        series = []
        for written, row in zip(self.part.fields["series"], rows, strict=True):
            state, label = states[written["entity_id"]], self.name_of(written["entity_id"])
            series.append({"label": written.get("label", label), "values": row} | unit_of(state))
        self._drawing = axis | {"series": series}


type _Rows = list[list[float | None]]


def _lines(tracks: list[Track], start: datetime, end: datetime) -> tuple[Fields, _Rows]:
    bounds = (start.timestamp(), end.timestamp())
    times = np.unique(np.concatenate([bounds, *(one.times for one in tracks)]).clip(*bounds))
    times, rows = reduce_series(times, np.array([track.at(times) for track in tracks]))
    axis = {"axis": "time", "positions": times.round(1).tolist(), "stepped": True}
    return axis, [with_gaps(row) for row in rows]


def _bars(
    tracks: list[Track], classes: list[object], start: datetime, end: datetime
) -> tuple[Fields, _Rows]:
    edges, labels = _bar_edges(start, end)
    rows = [
        track.increases(edges, resets=state_class == "total_increasing")
        if state_class in ("total", "total_increasing")
        else track.means(edges)
        for track, state_class in zip(tracks, classes, strict=True)
    ]
    axis = {"axis": "category", "positions": list(range(len(labels))), "categories": labels}
    return axis, [with_gaps(row.round(6)) for row in rows]
