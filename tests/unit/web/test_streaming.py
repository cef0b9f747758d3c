"""A response with media ends when the display loses its right to it."""

import asyncio
from unittest.mock import Mock

import pytest

from custom_components.justai_display.web.streaming import stream_while


@pytest.mark.parametrize(("unread_bytes", "is_dropped"), [(0, False), (65_536, True)])
async def test_only_a_client_that_has_stopped_reading_is_dropped(unread_bytes, is_dropped):
    request, display = Mock(), Mock()
    request.transport.get_write_buffer_size.return_value = unread_bytes

    async def write_until_closed():
        display.listen.call_args.args[0]()
        await asyncio.Event().wait()

    await stream_while(request, display, lambda: False, write_until_closed())

    assert request.transport.abort.called == is_dropped
    display.listen.return_value.assert_called_once()
