"""Sentences about alarms, said on Friday 8 January 2027 at 14:00 in Rome."""

from datetime import datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from hassil import Intents, WildcardSlotList, recognize
from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display.assistant.alarm_sentences import alarm_triggers
from custom_components.justai_display.assistant.numerals import NUMERALS
from custom_components.justai_display.assistant.spoken_alarms import (
    Cancelling,
    Setting,
    understand_alarm,
)

NOW = datetime(2027, 1, 8, 14, tzinfo=ZoneInfo("Europe/Rome"))
WORKDAYS = ("mon", "tue", "wed", "thu", "fri")
TRIGGERS = Intents.from_dict(
    {"language": "en", "intents": {"trigger": {"data": [{"sentences": alarm_triggers()}]}}}
)
TRIGGERS.slot_lists |= {name: WildcardSlotList(name) for name in ("before", "after")}


def on(day, hour, minute=0):
    return datetime.combine(NOW.date().replace(day=day), time(hour, minute))


MEANINGS = {
    "Wake me up at 6:45.": Setting(time(6, 45)),
    "wake me up at 6.45 a.m.": Setting(time(6, 45)),
    "wake me at 645": Setting(time(6, 45)),
    "wake me up at six forty-five": Setting(time(6, 45)),
    "wake me up at six oh five": Setting(time(6, 5)),
    "Can you wake me at a quarter to seven, please?": Setting(time(6, 45)),
    "wake me at half past six in the evening": Setting(time(18, 30)),
    "wake me at three": Setting(time(15)),
    "wake me at 12 am": Setting(time(0)),
    "wake me at noon": Setting(time(12)),
    "wake me at midnight": Setting(time(0)),
    "set an alarm for 7pm": Setting(time(19)),
    "set an alarm for 19:30": Setting(time(19, 30)),
    "set an alarm for 20 minutes": Setting(NOW + timedelta(minutes=20)),
    "wake me in an hour and a half": Setting(NOW + timedelta(minutes=90)),
    "wake me up tomorrow at three": Setting(on(9, 3)),
    "wake me at 7 on Monday": Setting(on(11, 7)),
    "wake me on Friday at 7": Setting(on(15, 7)),
    "wake me at 7 on weekdays": Setting(time(7), WORKDAYS),
    "wake me every Monday and Thursday at 6:30": Setting(time(6, 30), ("mon", "thu")),
    "Remind me at five to call the dentist.": Setting(time(17), (), "Call the dentist"),
    "remind me at five to six to call Anna": Setting(time(17, 55), (), "Call Anna"),
    "remind me at five to tend the fire": Setting(time(17), (), "Tend the fire"),
    "remind me at nine to book for Friday": Setting(time(21), (), "Book for Friday"),
    "remind me to meet at the gate at 8 am": Setting(time(8), (), "Meet at the gate"),
    "remind me tomorrow to call one friend at nine": Setting(on(9, 9), (), "Call one friend"),
    "remind me in 10 minutes to stir": Setting(NOW + timedelta(minutes=10), (), "Stir"),
    "Weck mich um 6.45 Uhr": Setting(time(6, 45)),
    "Wecke mich morgen früh um halb sieben": Setting(on(9, 6, 30)),
    "Stell einen Wecker auf sechs Uhr fünfundvierzig": Setting(time(6, 45)),
    "Weck mich werktags um Viertel nach sechs": Setting(time(6, 15), WORKDAYS),
    "Erinnere mich um fünf an den Zahnarzt": Setting(time(17), (), "Den Zahnarzt"),
    "Erinnere mich um 17 Uhr daran, Anna anzurufen": Setting(time(17), (), "Anna anzurufen"),
    "Svegliami alle 6:45": Setting(time(6, 45)),
    "Svegliami domani alle sei e mezza": Setting(on(9, 6, 30)),
    "Svegliami alle sette meno un quarto": Setting(time(6, 45)),
    "Svegliami tra mezz’ora": Setting(NOW + timedelta(minutes=30)),
    "Ricordami alle cinque di chiamare il dentista": Setting(time(17), (), "Chiamare il dentista"),
    "cancel my alarm": Cancelling((), False, False),
    "delete all reminders": Cancelling((), True, True),
    "cancel the alarm at seven": Cancelling((time(7), time(19)), False, False),
    "Lösche alle Wecker": Cancelling((), True, False),
    "Cancella le sveglie": Cancelling((), True, False),
    "When is my next alarm?": "question",
    "wake me at 7 a.m.": Setting(time(7)),
    "set a 7 am alarm": Setting(time(7)),
    "set an alarm for eight a.m. tomorrow": Setting(on(9, 8)),
    "remind me at 5 to call the bank on Tuesday": Setting(on(12, 17), (), "Call the bank"),
    "remind me at 8 to say good night": Setting(time(20), (), "Say good night"),
    "remind me to call May the day after tomorrow at 5": Setting(on(10, 17), (), "Call May"),
    "Erinnere mich um 5 an Oma übermorgen": Setting(on(10, 17), (), "Oma"),
    "Weck mich von Montag bis Freitag um 6": Setting(time(6), WORKDAYS),
    "Wecker auf sieben": Setting(time(7)),
    "Ricordami di chiamare Luca dopodomani alle 10": Setting(on(10, 10), (), "Chiamare Luca"),
    "delete my 8 am alarm": Cancelling((time(8),), False, False),
    "cancel tomorrow's alarm": Cancelling((), False, False, on(9, 0).date()),
    "cancel my alarm for Monday": Cancelling((), False, False, on(11, 0).date()),
    "remind me to pay rent on May 3rd at 6 pm": None,
    "remind me to call mom on the third of May at 5": None,
    "remind me to go to the dentist in two weeks at 9": None,
    "Erinnere mich um 5 an Oma am dritten Mai": None,
    "Ricordami di chiamare Luca il tre maggio alle 10": None,
    "wake me at 25": None,
    "wake me at 6:75": None,
    "wake me at 7 on the 3rd of May": None,
    "wake me at 7 every other day": None,
}


@pytest.mark.parametrize("text", MEANINGS)
def test_meaning(text):
    assert understand_alarm(text, NOW) == MEANINGS[text]
    assert recognize(text, TRIGGERS) is not None


@pytest.mark.parametrize(
    "text",
    [
        "remind me when I get home",
        "remind me to pay at Aldi",
        "set the alarm to away",
        "set a timer for 5 minutes",
        "turn on the light in 5 minutes",
    ],
)
def test_other_sentences_go_to_the_agent(text):
    assert recognize(text, TRIGGERS) is None


def test_tomorrow_after_midnight_is_the_coming_morning():
    assert understand_alarm("wake me tomorrow at 7", NOW.replace(hour=1)) == Setting(on(8, 7))


@given(st.integers(13, 23), st.integers(1, 59))
def test_every_time_in_words(hour, minute):
    for language, form in (("de", "Weck mich um {} Uhr {}"), ("it", "Svegliami alle {} e {}")):
        words = {number: word for word, number in reversed(NUMERALS[language].items())}
        text = form.format(words[hour], words[minute])
        assert understand_alarm(text, NOW) == Setting(time(hour, minute))


PIECES = [
    "at",
    "for",
    "in",
    "to",
    "7",
    "99",
    "0",
    "half",
    "past",
    "minutes",
    "Friday",
    "İ",
    ",",
    "٣",
]


@given(
    st.sampled_from(["wake me", "remind me", "cancel the alarm"]), st.lists(st.sampled_from(PIECES))
)
def test_no_mix_of_words_breaks_it_or_lies_in_the_past(opening, words):
    meaning = understand_alarm(" ".join([opening, *words]), NOW)

    if isinstance(meaning, Setting) and isinstance(meaning.when, datetime):
        assert meaning.when.replace(tzinfo=meaning.when.tzinfo or NOW.tzinfo) > NOW


def test_every_sentence_of_the_manual_is_understood():
    manual = (Path(__file__).parents[3] / "docs/alarms.md").read_text()
    table = manual.split("| English | Deutsch | Italiano |")[1].split("\n\n")[0]
    rows = [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]

    assert rows
    for text in (text for row in rows for text in row):
        assert understand_alarm(text, NOW), text
        assert recognize(text, TRIGGERS), text
