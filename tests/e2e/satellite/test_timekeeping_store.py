"""What became of timers and alarms while Home Assistant was down."""

from datetime import datetime
import json
import time

import pytest

from script.harness import SocketDisplay, until
from tests.support.observing import caught_up
from tests.support.ringing import tell
from tests.support.using import HOUSE_ZONE

pytestmark = pytest.mark.slow

FILE = ".storage/justai_display.timekeeping"


def timer(name, **fields):
    """In version 1 of the store."""
    known = {"id": name, "id_in_manager": name, "name": name, "language": "en"}
    return known | {"length": [None, 10, None]} | fields


def alarm(name, seconds_ago, **fields):
    due = time.time() - seconds_ago
    return {
        "id": name,
        "time_of_day": f"{datetime.fromtimestamp(due, HOUSE_ZONE):%T}",
        "after": due - 60,
    } | fields


@pytest.mark.allow_problems("alarms")
async def test_each_comes_back_as_it_stands_now(private_ha):
    ha = await private_ha(yaml="conversation:")
    first = await SocketDisplay.paired(ha, "Bedside")
    await first.close()
    await ha.stop()
    stored = {
        "timers": [timer("ended", ends_at=time.time() - 60), timer("paused", paused_s=90)],
        "alarms": [
            alarm("due", 60),
            alarm("missed", 3600),
            alarm("daily", 3600, weekdays=["mon", "tue", "wed", "thu", "fri", "sat", "sun"]),
            alarm("damaged", 60, weekdays=["someday"]),
        ],
    }
    content = {"version": 1, "key": FILE.partition("/")[2], "data": {first.entry_id: stored}}
    (ha.config_dir / FILE).write_text(json.dumps(content))
    await ha.start()
    display = await SocketDisplay.connect(ha)
    await display.hello(token=first.token)

    async def alarms():
        await caught_up(display)
        return {one["id"]: one for one in display.received("alarms")[-1]["alarms"]}

    ended, paused = (await display.receive("timers"))["timers"]
    assert (ended["ringing"], paused["paused_s"]) == (True, 90)
    assert "paused" in await tell(ha.api, first, "timer status")
    assert {name: one["ringing"] for name, one in (await alarms()).items()} == {
        "due": True,
        "daily": False,
    }

    # The page had been snoozing this one all the while.
    snooze = {"rang_at": time.time() - 3500, "snoozed_until": time.time() + 300}
    await display.send("alarm_answer", id="missed", **snooze)
    await display.send("voice", command="silence")
    await display.send("timer", id="unknown", command="pause")
    assert (await alarms()).keys() == {"missed", "daily"}
    assert [one["id"] for one in display.received("timers")[-1]["timers"]] == ["paused"]

    for number in range(29):
        await display.send("set_alarm", id=f"{number}", hour=7, minute=number, weekdays=[])
    assert (await display.receive("error"))["code"] == "too_many_alarms"
    await display.close()
    await ha.api.remove_entry(first.entry_id)
    await until(lambda: json.loads((ha.config_dir / FILE).read_text())["data"] == {})
