"""The alarms of one display. Its page rings them by itself, from the times that it is told."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, time
import logging
import secrets
from time import time as now

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN, EVENT_ALARM
from ..devices.speech import async_speak
from ..displays.display import Display
from ..errors import refusal
from ..protocol import to_client
from ..protocol.capabilities import SPEAKER
from ..protocol.values import Weekday
from .alarm import WEEKDAYS, Alarm

_LOGGER = logging.getLogger(__name__)

SIGNAL_ALARMS = SignalType[()](f"{DOMAIN}_alarms")
"""An alarm of some display has changed, or has begun or ceased to ring."""

_MOST_ALARMS = 30
_RING_SECONDS = 15 * 60
_SNOOZE_SECONDS = 9 * 60
_DAY_SECONDS = 24 * 3600
_ANSWER_SECONDS = 3


@dataclass(frozen=True)
class Wish:
    """What an alarm is to be."""

    when: time | datetime
    """With a date, it rings once. With no zone, it is by the house's clock."""
    weekdays: Sequence[Weekday] = ()
    label: str | None = None
    alarm_id: str | None = None


class Alarms:
    def __init__(
        self,
        hass: HomeAssistant,
        display: Display,
        stored: Iterable[Alarm],
        save: Callable[[list[Alarm]], None],
    ) -> None:
        self._hass = hass
        self._display = display
        self._alarms = {one.id: one for one in stored}
        self._save = save
        self._described: list[to_client.Alarm] = []
        self._cancel_wake_up: CALLBACK_TYPE | None = None

    @property
    def listed(self) -> list[Alarm]:
        alarms = [one for one in self._alarms.values() if not one.is_spent or one.snoozed_until]
        return sorted(alarms, key=lambda one: one.time_of_day)

    @property
    def ringing(self) -> list[Alarm]:
        return [self._alarms[one["id"]] for one in self._described if one["ringing"]]

    @property
    def snoozed(self) -> list[Alarm]:
        return [one for one in self._alarms.values() if one.snoozed_until]

    @property
    def next_time(self) -> datetime | None:
        """While one rings, that is still the next."""
        times = [one["rings_at"][0] for one in self._described if one["rings_at"]]
        return dt_util.utc_from_timestamp(min(times)) if times else None

    def prepare(self, wish: Wish) -> Alarm:
        """Return the alarm for a wish, or refuse it. Asking twice makes no second alarm."""
        time_of_day, after = _schedule(wish)
        weekdays = [day for day in WEEKDAYS if day in wish.weekdays]
        alarm = Alarm(
            wish.alarm_id or secrets.token_hex(6), time_of_day, after, weekdays, wish.label
        )
        if wish.alarm_id is None:
            twins = (one for one in self.listed if _are_alike(one, alarm))
            alarm = replace(alarm, id=next(twins, alarm).id)
        if sum(one.id != alarm.id for one in self.listed) >= _MOST_ALARMS:
            raise refusal("too_many_alarms", display=self._display.name, limit=str(_MOST_ALARMS))
        return alarm

    def put(self, alarm: Alarm) -> None:
        self._alarms[alarm.id] = alarm
        self.refresh()

    async def async_set(self, alarm: Alarm) -> str | None:
        """Return the code of the reason why it may not be heard, if there is one."""
        display = self._display
        display.speaker.note_blocked(is_blocked=None)
        self.put(alarm)
        if display.client and "alarms" in display.client.extensions:
            # The page tries its sound whenever it gets the list, changed or not.
            display.status.flash(self._message())
            with suppress(TimeoutError):
                async with asyncio.timeout(_ANSWER_SECONDS):
                    await display.until(lambda: display.speaker.is_blocked is not None)
            if display.speaker.is_blocked is None:
                return "alarm_not_delivered"
        if SPEAKER not in display.capabilities:
            return "alarm_without_speaker"
        if display.client is None:
            return "alarm_not_delivered"
        return "alarm_sound_blocked" if display.speaker.is_blocked else None

    def change(self, alarm_id: str, when: time, weekdays: Sequence[Weekday]) -> None:
        """By touch, which can write neither a label nor a date, and so keeps them."""
        known = self._alarms.get(alarm_id)
        wish = Wish(when, weekdays, known.label if known else None, alarm_id)
        if known and not known.weekdays and not weekdays:
            due = alarm_time(replace(known, is_on=True))
            if due and due.timestamp() - now() > _DAY_SECONDS:
                wish = replace(wish, when=datetime.combine(due.date(), when))
        self.put(self.prepare(wish))

    def switch(self, alarm_id: str, *, is_on: bool) -> None:
        if alarm := self._alarms.get(alarm_id):
            # One that repeats forgets a day that was skipped. One for once keeps its date.
            after = now() if alarm.weekdays else max(alarm.after, now())
            self.put(replace(alarm, is_on=is_on, after=after, snoozed_until=None))

    def clear(self, alarm_ids: Iterable[str]) -> None:
        for alarm_id in list(alarm_ids):
            self._alarms.pop(alarm_id, None)
        self.refresh()

    def answer(self, alarm_id: str, rang_at: float, snoozed_until: float | None) -> None:
        """A page that was offline tells of this late, and maybe twice."""
        if alarm := self._alarms.get(alarm_id):
            alarm = alarm.past(rang_at, dt_util.get_default_time_zone())
            if snoozed_until is not None and snoozed_until > alarm.after:
                alarm = replace(alarm, snoozed_until=snoozed_until)
            self.put(alarm)

    def stop(self, ringing: Iterable[Alarm]) -> None:
        for alarm in ringing:
            self.answer(alarm.id, now(), None)

    def snooze(self, ringing: Iterable[Alarm], seconds: float | None) -> None:
        for alarm in ringing:
            self.answer(alarm.id, now(), now() + (seconds or _SNOOZE_SECONDS))

    def skip_next(self, alarm: Alarm) -> None:
        self.answer(alarm.id, _times(alarm)[0], None)

    def end_snoozes(self) -> None:
        for alarm in self.snoozed:
            self.put(replace(alarm, snoozed_until=None))

    @callback
    def refresh(self, _: object = None) -> None:
        """Bring each alarm up to the present, tell everyone, and wait for the next change."""
        self.close()
        moment = now()
        alarms = [self._caught_up(one, moment) for one in self._alarms.values()]
        self._alarms = {one.id: one for one in _worth_keeping(alarms, moment)}
        self._save(list(self._alarms.values()))

        before, self._described = self._described, [_describe(one, moment) for one in self.listed]
        self._display.status.post(self._message())
        if self._described != before:
            async_dispatcher_send(self._hass, SIGNAL_ALARMS)

        firsts = [one["rings_at"][0] for one in self._described if one["rings_at"]]
        if changes := [first if first > moment else first + _RING_SECONDS for first in firsts]:
            self._cancel_wake_up = async_track_point_in_utc_time(
                self._hass, self.refresh, dt_util.utc_from_timestamp(min(changes))
            )

    def close(self) -> None:
        if self._cancel_wake_up:
            self._cancel_wake_up()
            self._cancel_wake_up = None

    def _message(self) -> to_client.Alarms:
        return to_client.Alarms(
            type="alarms",
            alarms=self._described,
            ring_s=_RING_SECONDS,
            snooze_s=_SNOOZE_SECONDS,
            most=_MOST_ALARMS,
        )

    def _caught_up(self, alarm: Alarm, moment: float) -> Alarm:
        too_late = moment - _RING_SECONDS
        if (times := _times(alarm)) and times[0] <= too_late:
            alarm = alarm.past(too_late, dt_util.get_default_time_zone())
            times = _times(alarm)
        if not times or times[0] > moment or times[0] == alarm.announced:
            return alarm
        self._announce(alarm, is_snoozed=times[0] == alarm.snoozed_until)
        return replace(alarm, announced=times[0])

    def _announce(self, alarm: Alarm, *, is_snoozed: bool) -> None:
        display = self._display
        data = {
            "device_id": display.device_id,
            "area_id": display.room.area_id,
            "alarm_id": alarm.id,
            "label": alarm.label,
            "snoozed": is_snoozed,
        }
        # Later, because an automation may change the alarms at once.
        self._hass.loop.call_soon(self._hass.bus.async_fire, EVENT_ALARM, data)
        if alarm.label:
            self._hass.async_create_background_task(self._async_say(alarm.label), "alarm label")

    async def _async_say(self, label: str) -> None:
        try:
            await async_speak(self._hass, self._display, label)
        except HomeAssistantError as error:
            _LOGGER.info("The label of an alarm was not spoken: %s", error)


def alarm_time(alarm: Alarm) -> datetime | None:
    """Return when it rings next, by the house's clock."""
    times = _times(alarm)
    return dt_util.as_local(dt_util.utc_from_timestamp(times[0])) if times else None


def _times(alarm: Alarm) -> list[float]:
    return alarm.times(dt_util.get_default_time_zone())


def _schedule(wish: Wish) -> tuple[time, float]:
    """Return the time of day, and the moment after which it counts."""
    if isinstance(wish.when, time):
        return wish.when.replace(microsecond=0), now()
    if wish.weekdays:
        raise refusal("date_and_weekdays")
    local = dt_util.as_local(wish.when).replace(microsecond=0)
    if local.timestamp() <= now():
        raise refusal("alarm_in_the_past")
    # Half a day, so that it keeps its date if the house's time zone is corrected.
    lead = 1 if local.fold else _DAY_SECONDS / 2
    return local.time().replace(fold=0), max(now(), local.timestamp() - lead)


def _worth_keeping(alarms: list[Alarm], moment: float) -> list[Alarm]:
    """One that is spent stays for a day, as a page that was offline may still be snoozing it."""
    spent = [one for one in alarms if one.is_spent and moment - one.after < _DAY_SECONDS]
    spent.sort(key=lambda one: one.after)
    return [one for one in alarms if not one.is_spent] + spent[-_MOST_ALARMS:]


def _are_alike(known: Alarm, new: Alarm) -> bool:
    has_same_times = _times(known) == _times(new) or not known.is_on
    fields = [(one.time_of_day, one.weekdays, one.label) for one in (known, new)]
    return has_same_times and fields[0] == fields[1]


def _describe(alarm: Alarm, moment: float) -> to_client.Alarm:
    times = _times(alarm)
    return to_client.Alarm(
        id=alarm.id,
        label=alarm.label,
        hour=alarm.time_of_day.hour,
        minute=alarm.time_of_day.minute,
        weekdays=alarm.weekdays,
        on=alarm.is_on,
        rings_at=times,
        ringing=bool(times) and times[0] <= moment,
    )
