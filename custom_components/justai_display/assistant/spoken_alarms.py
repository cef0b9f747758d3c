"""What a sentence about an alarm means."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
import re
from typing import Literal

from ..document.limits import MAX_LABEL
from ..protocol.values import Weekday
from ..timekeeping.alarm import WEEKDAYS
from .numerals import NUMERALS, spoken_number
from .time_words import TIME_WORDS

_LONGEST_SENTENCE = 300
_MINUTES_IN_AN_HOUR = 60
_HALF_DAY = 12
_LAST_HOUR_OF_A_NAP = 4
_USUAL_MORNING = time(7)
_LAST_HOUR_OF_THE_AFTERNOON = 6
_DAY_GROUPS = {"day", "today", "tomorrow", "overmorrow", "daily", "workdays", "weekends"}
# As in "my 8 am alarm".
_TIME_BEFORE_THE_NOUN = re.compile(
    r"(set|cancel|delete|remove) (?!all\b)(?:(?:an?|my|the) )?+"
    r"(\S+?(?: \S+?){0,2}?)(?:'s)? (alarm|reminder)",
    re.IGNORECASE,
)
# As in "book a table for Friday", which says nothing of when to ring.
_PART_OF_THE_LABEL = re.compile(r" (?:for|and|für|und|per|di|e) ", re.IGNORECASE)
_POLITENESS = re.compile(
    r"^(?:(?:please|can you|could you|would you)\W+)+|\W+(?:please|bitte|per favore)$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Setting:
    when: time | datetime
    weekdays: tuple[Weekday, ...] = ()
    label: str | None = None


@dataclass(frozen=True)
class Cancelling:
    times: tuple[time, ...]
    """Any of them may be meant. With none, no time was said."""
    is_about_all: bool
    is_about_reminders: bool
    day: date | None = None


type AlarmSentence = Setting | Cancelling | Literal["question"]


@dataclass
class _Said:
    """What the pieces of a time have said, by the names of their groups."""

    groups: dict[str, str] = field(default_factory=dict)
    days: list[Weekday] = field(default_factory=list)

    def __contains__(self, name: str) -> bool:
        return name in self.groups

    def number(self, name: str) -> int:
        return spoken_number(self.groups.get(name, "0")) or 0


@cache
def _pieces(language: str) -> list[re.Pattern[str]]:
    words = TIME_WORDS[language]
    spelled = "|".join(sorted(NUMERALS[language], key=len, reverse=True))
    # Digits may run together, as 645 for 6:45.
    number = rf"(?:[0-9]{{1,2}}(?![0-9])|[0-9]{{1,2}}(?=[0-9]{{2}}\b)|{spelled})"
    days = "|".join(words.days)
    return [
        re.compile(rf"[ ,]*{one.replace('#', number).replace('@', days)}(?![\w:'])", re.IGNORECASE)
        for one in words.pieces
    ]


def _read_time(text: str, language: str) -> tuple[_Said, str]:
    """Take the pieces at the start of a text. Return the rest too."""
    said = _Said()
    while found := next(filter(None, (piece.match(text) for piece in _pieces(language))), None):
        groups = {name: value for name, value in found.groupdict().items() if value}
        if day := groups.get("day"):
            days = [one.casefold() for one in TIME_WORDS[language].days]
            said.days.append(WEEKDAYS[days.index(day.casefold())])
        said.groups |= groups
        text = text[found.end() :]
    return said, text.strip(" ,.")


def _times_meant(said: _Said) -> list[time]:
    """Return two, the earlier first, if it did not say which half of the day."""
    if "midnight" in said:
        return [time(0)]
    hour, minute = said.number("hour"), said.number("minute")
    if (
        "hour" not in said
        or hour > 2 * _HALF_DAY
        or max(minute, said.number("before")) >= _MINUTES_IN_AN_HOUR
    ):
        return []
    early, late = hour % _HALF_DAY, hour % _HALF_DAY + _HALF_DAY
    if hour > _HALF_DAY or said.groups["hour"].startswith("0") or hour == 0:
        hours = [hour]
    elif "night" in said:
        hours = [early if early < _LAST_HOUR_OF_THE_AFTERNOON else late]
    elif "am" in said:
        hours = [early]
    elif "pm" in said or hour == _HALF_DAY:
        hours = [late]
    else:
        hours = [early, late]
    minutes = [(one * 60 + minute - said.number("before")) % (24 * 60) for one in hours]
    return [time(*divmod(one, 60)) for one in minutes]


def _likeliest(said: _Said, times: list[time], now: datetime, *, is_reminder: bool) -> time:
    """People wake in the morning, or from a nap. Nobody is reminded at three at night."""
    early, late = times[0], times[-1]
    hour = said.number("hour")
    if is_reminder and hour <= _LAST_HOUR_OF_THE_AFTERNOON:
        return late
    names_a_later_day = bool(_weekdays(said)) or _names_one_day(said)
    is_either = is_reminder or hour <= _LAST_HOUR_OF_A_NAP or "today" in said
    if is_either and not names_a_later_day and early <= now.time() < late:
        return late
    return early


def _weekdays(said: _Said) -> tuple[Weekday, ...]:
    for name, days in (("daily", WEEKDAYS), ("workdays", WEEKDAYS[:5]), ("weekends", WEEKDAYS[5:])):
        if name in said:
            return days
    repeats = "repeats" in said or "plural" in said or len(said.days) > 1
    return tuple(said.days) if repeats else ()


def _when(said: _Said, now: datetime, *, is_reminder: bool) -> time | datetime | None:
    if wait := timedelta(hours=said.number("in_hours"), minutes=said.number("in_minutes")):
        return None if "hour" in said else now.astimezone(UTC) + wait
    if not (times := _times_meant(said)):
        return None
    of_day = _likeliest(said, times, now, is_reminder=is_reminder)
    if _weekdays(said) or not _names_one_day(said):
        return of_day
    return datetime.combine(_day_named(said, of_day, now), of_day)


def _names_one_day(said: _Said) -> bool:
    return bool(said.days) or "tomorrow" in said or "overmorrow" in said


def _day_named(said: _Said, of_day: time, now: datetime) -> date:
    if said.days:
        days_ahead = (WEEKDAYS.index(said.days[0]) - now.weekday()) % 7
        days_ahead = days_ahead or (0 if of_day > now.time() else 7)
    elif "tomorrow" in said:
        # Whoever goes to bed after midnight means the coming morning.
        is_before_bed = now.hour < _LAST_HOUR_OF_A_NAP and now.time() < of_day < time(_HALF_DAY)
        days_ahead = 0 if is_before_bed else 1
    else:
        days_ahead = 2 if "overmorrow" in said else 0
    return now.date() + timedelta(days=days_ahead)


def _time_and_label(text: str, language: str) -> tuple[_Said, str]:
    """The time comes before the label or after it, or a part of it on each side."""
    said, label = _read_time(text, language)
    has_its_hour = bool(said.groups.keys() & {"hour", "midnight", "in_hours", "in_minutes"})
    for space in re.finditer(" ", label):
        ending, rest = _read_time(label[space.start() :], language)
        if rest:
            continue
        is_a_day = ending.groups.keys() & _DAY_GROUPS and "hour" not in ending
        if has_its_hour and (not is_a_day or _PART_OF_THE_LABEL.match(label, space.start())):
            break
        whole = _Said(said.groups | ending.groups, said.days + ending.days)
        return whole, label[: space.start()].rstrip(" ,")
    return said, label


def _setting(text: str, language: str, now: datetime, *, is_reminder: bool) -> Setting | None:
    words = TIME_WORDS[language]
    said, label = _time_and_label(text, language)
    when = _when(said, now, is_reminder=is_reminder)
    marker = re.match(rf"(?:{words.before_label})\b[ ,]*", label, re.IGNORECASE)
    # Words that are left over may have changed the meaning, and so may a date in the label.
    has_a_date = re.search(rf"\b(?:{words.dates})\b", label, re.IGNORECASE)
    if when is None or (label and marker is None) or has_a_date:
        return None
    label = label[marker.end() :] if marker else ""
    return Setting(when, _weekdays(said), (label[:1].upper() + label[1:MAX_LABEL]) or None)


def _cancelling(opening: re.Match[str], language: str, now: datetime) -> Cancelling | None:
    said, rest = _read_time(opening.string[opening.end() :], language)
    times = tuple(_times_meant(said))
    day = None
    if (_names_one_day(said) or "today" in said) and not _weekdays(said):
        day = _day_named(said, times[0] if times else _USUAL_MORNING, now)
    if rest or (said.groups and not times and not day):
        return None
    named = {name for name, value in opening.groupdict().items() if value}
    return Cancelling(times, bool(named & {"all", "plural", "every"}), "reminder" in named, day)


def _understand_in(text: str, language: str, now: datetime) -> AlarmSentence | None:
    words = TIME_WORDS[language]

    def opening(pattern: str) -> re.Match[str] | None:
        return re.match(rf"(?:{pattern})\b", text, re.IGNORECASE)

    if found := opening(words.wake) or opening(words.remind):
        is_reminder = opening(words.remind) is not None
        return _setting(text[found.end() :], language, now, is_reminder=is_reminder)
    if found := opening(words.cancel):
        return _cancelling(found, language, now)
    return "question" if opening(words.ask) else None


def understand_alarm(sentence: str, now: datetime) -> AlarmSentence | None:
    """`now` is by the house's clock."""
    if len(sentence) > _LONGEST_SENTENCE:
        return None
    text = " ".join(sentence.replace("’", "'").split()).strip(" .!?")
    text = _POLITENESS.sub("", text)
    if found := _TIME_BEFORE_THE_NOUN.fullmatch(text):
        text = found.expand(r"\1 the \3 for \2")
    meanings = (_understand_in(text, language, now) for language in TIME_WORDS)
    return next(filter(None, meanings), None)
