"""The two forms of script/soak, and proof that its checks can fail."""

import time

import pytest

from script.endurance.gauges import Gauge
from script.endurance.ledger import Ledger
from script.endurance.plan import FULL, SHORT
from script.endurance.rig import OBSERVER, set_up_rig
from script.endurance.run import soak
from script.endurance.workload import Workload

HIDE = """(selector) => {
  const [sheet] = document.styleSheets;
  sheet.insertRule(`${selector} {visibility: hidden}`, sheet.cssRules.length);
}"""


@pytest.mark.slow
async def test_a_short_soak():
    report = await soak(SHORT, seed=1, progress=print)

    assert report.problems == []
    assert report.outcomes["displayed"] >= SHORT.rounds * SHORT.presentations / 2


@pytest.mark.slow
@pytest.mark.timeout(FULL.limit_s + 60)
async def test_memory_levels_off_in_a_full_soak():
    assert (await soak(FULL, seed=1, progress=print)).problems == []


@pytest.mark.slow
async def test_a_busy_house_stops_as_fast_as_an_empty_one():
    async def seconds_to_stop():
        began = time.monotonic()
        await rig.ha.stop()
        return time.monotonic() - began

    async with set_up_rig() as rig:
        workload = Workload(seed=1)
        videos = [workload.camera()[0].data["document"][1] for _ in range(2)]
        assert await rig.ledger.call(workload.show(videos)) == "displayed"
        await rig.satellite.wake()
        busy = await seconds_to_stop()

        rig.cable.unplug()
        await rig.ha.start()

        # Whatever holds up Home Assistant does so for 10 s or more.
        assert busy < await seconds_to_stop() + 5


@pytest.mark.parametrize(("hidden", "unseen"), [("body", ["№1", "№1 1.8"]), ("img", ["№1 1.8"])])
async def test_the_observer_catches_a_false_confirmation(ha, browser_display, hidden, unseen):
    display = await browser_display()
    await display.page.evaluate(OBSERVER.read_text())
    await display.page.evaluate(HIDE, hidden)
    ledger = Ledger(ha, display.target)

    assert await ledger.call(Workload(seed=1).camera()[0]) == "displayed"
    ledger.audit(await display.page.evaluate("takeSightings()"))

    assert [problem.partition(" was")[0] for problem in ledger.problems] == unseen


@pytest.mark.parametrize(
    ("values", "grows"),
    [
        ([1, 3, 5, 7, 8, 9, 10, 10, 10, 10, 10, 10], False),
        ([10] * 11 + [99], False),
        ([10] * 7 + [1] + [10] * 4, False),
        (list(range(10, 22)), True),
    ],
    ids=["warm-up", "spike", "dip", "leak"],
)
def test_only_lasting_growth_counts(values, grows):
    assert Gauge("x", "X", allowance=1).grows([{"x": value} for value in values]) == grows
