"""What a day of updates costs the disk."""

import asyncio
from unittest.mock import Mock, patch

from custom_components.justai_display.displays.call_order import CallOrder
from custom_components.justai_display.displays.display import Display
from custom_components.justai_display.displays.presentation import Options
from custom_components.justai_display.presenting.store import PresentationStore
from tests.support.fakes.stand_ins import Words, stepped_loop

BLOCK = 4096
HOURS = 2


def test_an_update_every_two_seconds_writes_under_20_mb_a_day(tmp_path):
    written = []

    def count(_file, content, *_, **__):
        written.append(-(-len(str(content)) // BLOCK) * BLOCK + BLOCK)

    async def run_here(job):
        job()

    with (
        stepped_loop() as loop,
        patch("custom_components.justai_display.storage.stored_file.save_json", count),
        patch("custom_components.justai_display.presenting.files.save_json", count),
    ):
        hass = Mock(loop=loop, is_stopping=False, data={}, async_add_executor_job=run_here)
        hass.config.config_dir = tmp_path
        hass.config.path = tmp_path.joinpath
        hass.async_create_task = lambda work, _name: asyncio.ensure_future(work)
        display = Display("device", "Oven", frozenset(), Mock())
        loop.run_until_complete(
            PresentationStore(hass, Mock(), Mock(), CallOrder()).async_restore("e", display)
        )
        options = Options("baking", queue=True)

        for second in range(0, HOURS * 3600, 2):
            loop.do(lambda second=second: display.presentations.show(options, Words(f"{second} s")))
            loop.pass_time(2)

    assert len(written) > 20
    assert sum(written) * 24 / HOURS < 20_000_000
