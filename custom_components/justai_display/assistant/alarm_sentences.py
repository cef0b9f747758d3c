"""Setting, cancelling and asking for alarms by voice."""

from datetime import datetime

from homeassistant.util import dt as dt_util

from ..timekeeping.alarm import WEEKDAYS, Alarm
from ..timekeeping.alarms import Wish, alarm_time
from .assistant import Assistant
from .grammar import any_of
from .numerals import NUMERALS
from .reply import Replies
from .ringing_words import answer_ringing
from .spoken_alarms import Cancelling, Setting, understand_alarm
from .time_words import TIME_WORDS

_DAYS_IN_A_WEEK = 7
_OPENINGS = {
    "en": (
        "[can you|could you|would you] [please] (wake (me|us)|set [an|a|the|my] alarm"
        "|remind (me|us)|set a reminder|(cancel|delete|remove) [my|the|our] (alarm|reminder))"
    ),
    "de": (
        "((weck|wecke|erinner|erinnere) (mich|uns)|Wecker"
        "|(stell|stelle) [mir|uns] [bitte] (einen|den) Wecker"
        "|(lösch|lösche) [bitte] (den|meinen|die|meine) (Wecker|Erinnerung))"
    ),
    "it": (
        "(svegliami|svegliaci|ricordami|ricordaci|(imposta|metti|punta) (una|la) sveglia"
        "|(cancella|elimina|annulla|togli) (la sveglia|il promemoria))"
    ),
}
_BEFORE_A_TIME = {
    "en": "(at|for|in) ",
    "de": "(um|auf|für|in) ",
    "it": "(alle |delle |per le |all'|all’|a |tra |fra )",
}
_TIMES_WITH_NO_NUMBER = "midnight|Mitternacht|mezzanotte|un'ora|un’ora|mezz'ora|mezz’ora"
_DAYS = f"(today|tomorrow|{'|'.join(TIME_WORDS['en'].days)})"
_DIGIT = "(0|1|2|3|4|5|6|7|8|9)"
_OTHER_FORMS = [
    f"[please] (set (a|an)|(cancel|delete|remove) (my|the)) {_DIGIT}[{{before}}] alarm",
    f"[please] (cancel|delete|remove) ({_DAYS}('s|’s) alarm|(my|the) alarm (for|on) {_DAYS})",
    "(lösch|lösche) (den|meinen) Wecker für (heute|morgen)",
    "(cancella|elimina|annulla|togli) la sveglia di (oggi|domani)",
    "[please] (cancel|delete|remove) [all [of]] [my|the|our] (alarm[s]|reminder[s]) [please]",
    "((when|what time) is (my|the) [next] alarm|what alarms (are set|do I have))",
    "(lösch|lösche) [bitte] (den|meinen|die|meine|alle) (Wecker|Erinnerung|Erinnerungen)",
    "(wann klingelt (mein|der) [nächste] Wecker|welche Wecker sind gestellt)",
    "(cancella|elimina|annulla|togli) [tutte|tutti] (la sveglia|le sveglie|(il|i) promemoria)",
    "(quando|a che ora) suona la [prossima] sveglia",
]


def alarm_triggers() -> list[str]:
    """Each needs the start of a time, so that "remind me when I get home" goes to the agent."""
    sentences = []
    for language, opening in _OPENINGS.items():
        digits = f"{_DIGIT}[{{after}}]"
        words = f"({any_of(NUMERALS[language])}|{_TIMES_WITH_NO_NUMBER})[ {{after}}]"
        sentences.append(f"{opening} [{{before}} ]{_BEFORE_A_TIME[language]}({digits}|{words})")
    return sentences + _OTHER_FORMS


async def async_serve_alarm(assistant: Assistant, replies: Replies, text: str) -> str:
    meaning = await assistant.hass.async_add_executor_job(understand_alarm, text, dt_util.now())
    if meaning is None:
        return replies.say("time_not_understood")
    if isinstance(meaning, Setting):
        return await _async_set(assistant, replies, meaning)
    if isinstance(meaning, Cancelling):
        return _cancel(assistant, replies, meaning)
    times = [alarm_time(one) for keeper in assistant.timekeepers() for one in keeper.alarms.listed]
    soonest = min(filter(None, times), default=None)
    return (
        replies.say("next_alarm", when=_in_words(soonest, replies))
        if soonest
        else replies.say("no_alarm")
    )


async def async_serve_ringing(assistant: Assistant, replies: Replies, text: str) -> str:
    answered = [answer_ringing(keeper, text) for keeper in assistant.timekeepers()]
    return replies.say("done" if any(answered) else "nothing_rings")


async def _async_set(assistant: Assistant, replies: Replies, setting: Setting) -> str:
    response = await assistant.async_set_alarm(Wish(setting.when, setting.weekdays, setting.label))
    key = "reminder_set" if setting.label else "alarm_set"
    sentences = [replies.say(key, when=_in_words(response.rings_at, replies))]
    if setting.weekdays:
        days = ", ".join(replies.say(day) for day in setting.weekdays)
        is_daily = len(setting.weekdays) == _DAYS_IN_A_WEEK
        sentences.append(replies.say("repeats_daily" if is_daily else "repeats_on", days=days))
    return " ".join(sentences + response.warnings(assistant.hass, replies.language))


def _cancel(assistant: Assistant, replies: Replies, wish: Cancelling) -> str:
    every = [keeper.alarms for keeper in assistant.timekeepers()]
    is_vague = not (wish.times or wish.day or wish.is_about_all)
    # Whoever has just been woken means this morning, not every morning.
    if is_vague and any(alarms.ringing or alarms.snoozed for alarms in every):
        for alarms in every:
            alarms.stop(alarms.ringing)
            alarms.end_snoozes()
        return replies.say("done")

    meant = [(alarms, one) for alarms in every for one in alarms.listed if _is_meant(wish, one)]
    if not meant:
        return replies.say("no_such_alarm")
    first = meant[0][1]
    if is_vague and (len(meant) > 1 or first.weekdays):
        return replies.say("which_alarm")
    when = alarm_time(first)
    for alarms, alarm in meant:
        if wish.day and alarm.weekdays:
            alarms.skip_next(alarm)
        else:
            alarms.clear([alarm.id])
    if len(meant) > 1:
        return replies.say("alarms_cancelled", count=str(len(meant)))
    if when is None or (first.weekdays and not wish.day):
        return replies.say("alarm_deleted")
    return replies.say("alarm_cancelled", when=_in_words(when, replies))


def _is_meant(wish: Cancelling, alarm: Alarm) -> bool:
    when = alarm_time(alarm)
    is_on_that_day = wish.day is None or (when is not None and when.date() == wish.day)
    is_at_that_time = not wish.times or alarm.time_of_day.replace(second=0) in wish.times
    is_of_that_kind = alarm.label is not None or not wish.is_about_reminders
    return is_on_that_day and is_at_that_time and is_of_that_kind


def _in_words(moment: datetime, replies: Replies) -> str:
    days_ahead = (moment.date() - dt_util.now().date()).days
    day = {0: "today", 1: "tomorrow"}.get(days_ahead, WEEKDAYS[moment.weekday()])
    day = moment.date().isoformat() if days_ahead > _DAYS_IN_A_WEEK else replies.say(day)
    if days_ahead == _DAYS_IN_A_WEEK:
        day = replies.say("next_week", day=day)
    if replies.language == "en":
        half = "AM" if moment.hour < 12 else "PM"
        clock = f"{moment.hour % 12 or 12}:{moment:%M} {half}"
    else:
        clock = f"{moment.hour}:{moment:%M}"
    return replies.say("day_and_time", day=day, time=clock)
