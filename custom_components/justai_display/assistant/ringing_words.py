"""What people say to a timer or an alarm that rings."""

import re
from typing import Final

from ..timekeeping.timekeepers import Timekeeper
from .numerals import spoken_number

RINGING_TRIGGERS: Final = [
    "[please] (stop|snooze|dismiss) [[the|my] (alarm|reminder)] [please]",
    "[please] (turn|switch) (off [the|my] alarm|[the|my] alarm off) [please]",
    "[please] snooze [[the|my] alarm] for {minutes} minutes",
    "{minutes} more minutes",
    "(stopp|stoppe|schlummern|Wecker (aus|stopp|stoppen)|(stopp|stoppe) den Wecker)",
    "(basta|posponi|(ferma|spegni|posponi) la sveglia)",
]
"""For other satellites, and only while an alarm rings. `answer_ringing` takes them all."""

_STOP = {
    *("stop", "cancel", "dismiss", "silence", "quiet", "enough", "off", "thanks", "thank"),
    *("ok", "okay", "awake", "stopp", "stoppe", "stoppen", "halt", "aus", "ruhe", "danke"),
    *("abbrechen", "ab", "lösche", "lösch", "beende", "beenden", "basta", "ferma", "fermati"),
    *("spegni", "annulla", "cancella", "grazie", "delete"),
}
_SNOOZE = {
    "snooze",
    "add",
    "more",
    "schlummern",
    "schlummere",
    "noch",
    "posponi",
    "aggiungi",
    "ancora",
}
_TIMER = {"timer"}
_ALARM = {"alarm", "reminder", "wecker", "erinnerung", "sveglia", "promemoria"}
_MINUTES = {"minute", "minutes", "minuten", "minuto", "minuti"}
_FILLERS = {
    *(
        "please",
        "the",
        "my",
        "it",
        "that",
        "this",
        "now",
        "ringing",
        "turn",
        "switch",
        "you",
        "for",
    ),
    *("to", "i'm", "that's", "bitte", "den", "die", "das", "jetzt", "mach", "schalte", "brich"),
    *("il", "la", "lo", "al", "di", "per", "favore", "della", "del"),
}
_USUAL_TIMER_MINUTES = 1


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.casefold().replace("’", "'"))


def answer_ringing(timekeeper: Timekeeper, heard: str) -> bool:
    """Stop or snooze what rings, if that is all that was said. Say whether it was."""
    timers, alarms = timekeeper.timers.ringing, timekeeper.alarms.ringing
    words = set(_words(heard))
    if not (timers or alarms) or not words & (_STOP | _SNOOZE):
        return False
    rest = [one for one in _words(heard) if one not in _STOP | _SNOOZE | _TIMER | _ALARM | _FILLERS]
    minutes = None
    if words & _MINUTES and words & _SNOOZE:
        minutes = spoken_number(" ".join(one for one in rest if one not in _MINUTES))
        if not minutes:
            return False
    elif rest:
        timers = [one for one in timers if set(rest) <= set(_words(one.name or ""))]
        alarms = [one for one in alarms if set(rest) <= set(_words(one.label or ""))]
    # Any ringing is "the alarm", but "the timer" may be one that still runs.
    if words & _TIMER:
        alarms = []
    if words & _SNOOZE:
        timekeeper.timers.run_again(timers, 60 * (minutes or _USUAL_TIMER_MINUTES))
        timekeeper.alarms.snooze(alarms, minutes and 60 * minutes)
    else:
        timekeeper.timers.stop(timers)
        timekeeper.alarms.stop(alarms)
    return bool(timers or alarms)
