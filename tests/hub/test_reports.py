"""Reports wait for a call's answers, but never for long, and keep their order."""

from functools import partial

from hypothesis import given, strategies as st

from custom_components.justai_display.hub.reports import Reports
from tests.displays.stand_ins import stepped_loop


def test_reports_wait_for_the_call_and_a_house_has_them_all_when_it_returns():
    reports, heard = Reports(), []

    def call():
        with reports.held():
            for number in range(40):
                reports.make(partial(heard.append, number))
            assert heard == []
        assert heard == list(range(40))
        reports.make(partial(heard.append, "later"))
        assert heard[-1] == "later"

    with stepped_loop() as loop:
        loop.do(call)


def test_a_display_that_never_answers_holds_them_for_a_moment_only():
    reports, heard = Reports(), []
    call = reports.held()
    with stepped_loop() as loop:
        loop.do(call.__enter__)
        loop.do(partial(reports.make, partial(heard.append, "first")))
        loop.pass_time(0.11)
        loop.do(partial(reports.make, partial(heard.append, "second")))

        assert heard == ["first", "second"]
        loop.do(partial(call.__exit__, None, None, None))


@given(st.lists(st.sampled_from(["begin", "end", "wait", "flush", 1, 70]), max_size=12))
def test_each_report_is_made_once_and_in_order(steps):
    reports, heard, made, calls = Reports(), [], [], []

    def take(step):
        if step == "begin":
            calls.append(reports.held())
            calls[-1].__enter__()
        elif step == "end" and calls:
            calls.pop(0).__exit__(None, None, None)
        elif step == "flush":
            reports.flush()
            assert heard == made
        elif isinstance(step, int):
            for _ in range(step):
                made.append(len(made))
                reports.make(partial(heard.append, made[-1]))

    with stepped_loop() as loop:
        for step in [*steps, *["end"] * len(steps), *["wait"] * 25]:
            loop.do(partial(take, step))
            loop.pass_time(0.011 if step == "wait" else 0)

    assert heard == made
