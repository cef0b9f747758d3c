"""The keypad's pauses."""

from hypothesis import given, strategies as st

from custom_components.justai_display.displays.wrong_tries import WrongTries


def pause_after_five(tries, now):
    pauses = []
    for _ in range(5):
        tries.note_wrong(now)
        pauses.append(tries.paused_s(now))
    assert pauses[:4] == [0] * 4
    return pauses[4]


def test_each_pause_is_twice_the_last_until_the_code_was_right():
    tries = WrongTries()
    assert [pause_after_five(tries, now) for now in (0, 1000, 2000)] == [60, 120, 240]

    tries.note_right()

    assert pause_after_five(tries, 3000) == 60


@given(st.lists(st.floats(0, 600), max_size=300))
def test_a_day_allows_few_guesses_however_they_are_timed(waits):
    tries, now, guesses = WrongTries(), 0, 0
    for wait in waits:
        now += tries.paused_s(now) + wait
        tries.note_wrong(now)
        guesses += now < 24 * 3600

    assert guesses <= 55
