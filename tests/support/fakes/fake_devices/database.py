"""Makes the real recorder slow, failing or early with its statistics, and gives it a past."""

import asyncio
from datetime import timedelta
from threading import Event

from homeassistant.components.recorder import history
from homeassistant.components.recorder.tasks import StatisticsTask
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
from sqlalchemy.exc import OperationalError


def register_recorder_actions(hass):
    read_states = history.get_significant_states
    is_mended = Event()

    async def trouble_recorder(call):
        def troubled(*arguments, **options):
            if call.data["how"] == "failing":
                raise OperationalError("SELECT", None, Exception("database is locked"))
            is_mended.wait(60)
            return read_states(*arguments, **options)

        is_mended.clear()
        history.get_significant_states = troubled

    async def mend_recorder(call):
        history.get_significant_states = read_states
        is_mended.set()

    async def compile_statistics(call):
        """Those of these five minutes, now instead of at their end."""
        now, recorder = dt_util.utcnow(), get_instance(hass)
        start = now.replace(minute=now.minute // 5 * 5, second=0, microsecond=0)
        await recorder.async_block_till_done()
        for period in (start - timedelta(minutes=5), start):
            recorder.queue_task(StatisticsTask(period, fire_events=True))
        await recorder.async_block_till_done()

    async def write_past(call):
        for seconds, state in call.data["seconds_ago"]:
            then = dt_util.utcnow().timestamp() - seconds
            hass.states.async_set(call.data["entity_id"], str(state), timestamp=then)
        await asyncio.sleep(0)
        await get_instance(hass).async_block_till_done()

    for action in (trouble_recorder, mend_recorder, compile_statistics, write_past):
        hass.services.async_register("fake_devices", action.__name__, action)
