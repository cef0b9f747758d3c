"""Setting alarms and timers, and hearing them."""

from datetime import UTC, datetime, timedelta

from script.harness import until
from tests.support.browsing import SOUNDING, button
from tests.support.observing import takes_presses


def in_seconds(seconds):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()


async def set_alarm(api, display, time, **fields):
    answer = await api.call("display.set_alarm", {"time": time, **fields}, target=display.target)
    return answer["displays"][0]


async def tell(api, display, text, language="en"):
    """Say something to the built-in agent, as from a display. Return its answer."""
    said = {"text": text, "device_id": display.device_id, "language": language}
    answer = await api.ws("conversation/process", **said)
    return answer["response"]["speech"].get("plain", {}).get("speech")


async def loudness(page):
    """Wait for a sound, and return its volume."""
    return max(await until(lambda: page.evaluate(SOUNDING)))


async def press(within, name):
    await takes_presses(getattr(within, "page", within))
    await button(within, name).click()
