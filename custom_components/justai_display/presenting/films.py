"""A film on a display's media player: its sound and its picture begin and end together."""

from pathlib import Path

from homeassistant.exceptions import HomeAssistantError

from ..components import film
from ..const import DOMAIN
from ..displays.delivery import QUEUED, Reason
from ..displays.display import Display
from ..displays.playback import Phase, Playback, SoundFailed
from ..displays.presentation import RESERVED, Ending, Options, Presentation
from ..document.rules import ValidationRules
from ..document.validation import validate
from ..errors import refusal
from ..media.sounds import Sound
from ..protocol.values import Channel
from .loader import Loader
from .response import async_await_response

_ID = f"{RESERVED}film"


async def async_play_film(loader: Loader, display: Display, sound: Sound) -> None:
    """Return once it plays, or waits for a screen that is being switched on."""
    hass, origin = loader.context.hass, sound.origin
    if isinstance(origin, Path) and not await hass.async_add_executor_job(origin.is_file):
        raise refusal("no_such_film", name=origin.name)
    rules = ValidationRules({film.COMPONENT.type: film.COMPONENT})
    content = await loader.async_bind(validate(film.COMPONENT.written(), rules))
    options = Options(_ID)
    playback = display.speaker.play(sound, Channel.MEDIA, is_film=True)
    answer = display.presentations.show(options, content)
    hass.async_create_background_task(_Film(display, playback, options).async_follow(), "film")
    is_covered = display.visible and answer.done() and answer.result() is QUEUED
    if is_covered:
        playback.enter(Phase.SKIPPED)
        raise _failure("film_covered", display)
    response = await async_await_response(_ID, {display: (answer, content)})
    reason = response.displays[0].delivery.reason
    if playback.phase is Phase.FAILED or reason is Reason.RENDER_ERROR:
        raise _failure("film_failed", display)
    response.raise_if_failed()
    try:
        await playback.started()
    except SoundFailed as failure:
        if failure.phase is Phase.FAILED:
            raise _failure("film_failed", display) from None
        raise


def _failure(code: str, display: Display) -> HomeAssistantError:
    return HomeAssistantError(
        translation_domain=DOMAIN,
        translation_key=code,
        translation_placeholders={"display": display.name},
    )


class _Film:
    """It pauses while it cannot be seen, as under the doorbell."""

    def __init__(self, display: Display, playback: Playback, options: Options) -> None:
        self._display = display
        self._playback = playback
        self._options = options

    async def async_follow(self) -> None:
        display, speaker = self._display, self._display.speaker
        while True:
            await display.until(lambda: self._is_over() or not self._is_in_front())
            if self._is_over():
                break
            was_playing = self._playback.phase is not Phase.PAUSED
            speaker.pause(on_request=False)
            await display.until(lambda: self._is_over() or self._is_in_front())
            if was_playing and not self._playback.is_paused_on_request and not self._is_over():
                speaker.go_on()
        ending = Ending.FINISHED if self._playback.phase is Phase.ENDED else Ending.CLOSED
        self._playback.enter(Phase.ENDED)
        display.presentations.close(ending, self._is_ours)

    def _is_ours(self, presentation: Presentation) -> bool:
        return presentation.options.call == self._options.call

    def _is_in_front(self) -> bool:
        return any(map(self._is_ours, self._display.presentations.front))

    def _is_over(self) -> bool:
        stack = self._display.presentations.stack
        return not self._playback.is_open or not any(map(self._is_ours, stack))
