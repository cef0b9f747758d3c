"""`ask`: show a question, and wait for the first answer."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..devices.directory import Directory
from ..devices.events import SIGNAL_INTERACTION
from ..displays.display import Display
from ..displays.playback import Phase
from ..displays.presentation import RESERVED, Ending, Options, Presentation
from .presenter import Presenter
from .response import Response

ANSWER_ACTION = f"{RESERVED}answer"


@dataclass
class Reply:
    answer: object = None
    answered_by: str | None = None


async def async_ask(
    directory: Directory,
    presenter: Presenter,
    options: Options,
    show: Callable[[], Awaitable[Response]],
) -> tuple[Response, Reply]:
    """However it ends, a cancelled script included, the question leaves every screen."""
    assert options.closes_at is not None
    hass, reply = directory.hass, Reply()
    close = partial(presenter.close_everywhere, options)

    @callback
    def on_press(device_id: str, presentation: Presentation, action: str, value: object) -> None:
        if presentation.options.call == options.call and action == ANSWER_ACTION:
            reply.answer, reply.answered_by = value, device_id
            close(Ending.ANSWERED)

    with ExitStack() as cleanup:
        cleanup.callback(close, Ending.CLOSED)
        for device_id in directory.displays:
            signal = SIGNAL_INTERACTION.format(device_id)
            cleanup.callback(async_dispatcher_connect(hass, signal, partial(on_press, device_id)))
        on_stop = callback(lambda _: close(Ending.UNLOADED))
        cleanup.callback(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, on_stop))
        # A timer of its own, as one dead display can keep `show` waiting past the deadline.
        timer = hass.loop.call_at(options.closes_at, close, Ending.EXPIRED)
        cleanup.callback(timer.cancel)
        response = await show()
        for speech in filter(None, (one.speech for one in response.displays)):
            cleanup.callback(speech.enter, Phase.ENDED)
        with suppress(TimeoutError):
            async with asyncio.timeout_at(timer.when()):
                for display in (one.display for one in response.displays):
                    await display.until(partial(_is_rid_of, display, options))
        close(Ending.EXPIRED)
    return response, reply


def _is_rid_of(display: Display, options: Options) -> bool:
    return all(one.options.call != options.call for one in display.presentations.stack)
