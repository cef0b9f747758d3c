"""The last state is what stays on the disk, however slow that is."""

import asyncio
from functools import partial
import threading

from homeassistant.const import EVENT_HOMEASSISTANT_STOP

from custom_components.justai_display.storage.saver import Saver


async def test_a_slow_write_cannot_outlast_the_last_one_at_shutdown(hass):
    state, written = ["old"], []
    is_writing, disk_answers, has_written = threading.Event(), threading.Event(), threading.Event()

    def write(value):
        if value == "old":
            is_writing.set()
            disk_answers.wait(10)
        written.append(value)
        has_written.set()

    async def let_the_disk_answer(_):
        # Only a write that has overtaken the first can end this early.
        await asyncio.to_thread(has_written.wait, 0.1)
        disk_answers.set()

    saver = Saver(hass, lambda: partial(write, state[0]))
    saver.save_within()
    await asyncio.to_thread(is_writing.wait)
    state[0] = "new"
    saver.save_within()
    hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STOP, let_the_disk_answer)

    await hass.async_stop(force=True)

    assert written == ["old", "new"]
