"""The one place where a client's messages go to those who handle them."""

from collections.abc import Awaitable
import time
from typing import assert_never

from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..devices.admission import Admission
from ..devices.directory import Directory
from ..displays.client import Client
from ..displays.display import Display
from ..displays.presentation import Ending
from ..home.idle_screen import SIGNAL_RESTING
from ..presenting.commands import Commands
from ..presenting.page_turns import PageTurns
from ..presenting.presenter import Presenter
from ..protocol.from_client import (
    Ack,
    ClientMessage,
    Command,
    DevicesChange,
    Dismiss,
    Finished,
    Interaction,
    Loading,
    MicrophoneReport,
    Motion,
    PlaybackReport,
    Renew,
    SensorsReport,
    SoundReport,
    Turn,
    Unlock,
    VoiceRequest,
    WakeWordReport,
    Woken,
)
from ..protocol.parsing import ProtocolError
from ..protocol.to_client import Outcome
from ..satellite.listening import SIGNAL_TALK, SIGNAL_WOKEN
from ..satellite.voice import Voice
from .webrtc import WebRtcSessions

_MADE_BY_A_PERSON = {
    *("interaction", "command", "turn", "dismiss", "unlock"),
    *("voice", "dial", "timer", "set_alarm", "alarm"),
}


class Dispatcher:
    """One for each client, from its `hello` on."""

    def __init__(
        self,
        directory: Directory,
        admission: Admission,
        presenter: Presenter,
        commands: Commands,
        voice: Voice,
        client: Client,
    ) -> None:
        self._hass = directory.hass
        self._directory = directory
        self._admission = admission
        self._presenter = presenter
        self._commands = commands
        self._timekeepers = voice.timekeepers
        self._intercom = voice.intercom
        self._client = client
        self._page_turns: PageTurns | None = None
        self._webrtc: WebRtcSessions | None = None

    @property
    def _display(self) -> Display:
        if display := self._admission.display_of(self._client.connection):
            return display
        raise ProtocolError("not_paired", "this message needs a paired display")

    async def async_dispatch(self, said: ClientMessage) -> None:  # noqa: C901, PLR0912
        client = self._client
        message = client.understand(said)
        is_paired = self._admission.display_of(client.connection) is not None
        if message["type"] in _MADE_BY_A_PERSON or (
            message["type"] == "awake" and message["awake"]
        ):
            self._display.presentations.waking.light_up()
        match message["type"]:
            case "hello":
                raise ProtocolError("out_of_order", "hello must come only once")
            case "ping":
                client.send({"type": "pong", "time": time.time()})
            case "view":
                client.update_view(message)
                if is_paired:
                    self._display.presentations.follow_view()
            case "language":
                await self._admission.async_change_language(client, message["language"])
            case "ack" | "loading" | "renew" | "finished":
                self._dispatch_about_content(message)
            case "awake":
                self._display.presentations.wake(is_awake=message["awake"])
            case "resting":
                resting = SIGNAL_RESTING.format(self._display.device_id)
                async_dispatcher_send(self._hass, resting, message["resting"])
            case "interaction" | "command" | "turn" | "dismiss" | "unlock":
                self._dispatch_press(message)
            case "playback" | "sound" | "devices" | "microphone" | "sensors" | "motion":
                self._dispatch_about_devices(message)
            case "voice" | "woken" | "wake_word":
                self._dispatch_about_voice(message)
            case "dial" | "call":
                self._intercom.obey(self._display, message)
            case "timer" | "set_alarm" | "alarm" | "alarm_answer":
                await self._timekeepers.of(self._display).async_obey(message)
            case "webrtc":
                if self._webrtc is None:
                    self._webrtc = WebRtcSessions(self._hass, self._display, client.connection)
                self._webrtc.receive(message)
            case _:
                assert_never(message)

    def _dispatch_about_content(self, message: Ack | Loading | Renew | Finished) -> None:
        presentations = self._display.presentations
        match message["type"]:
            case "ack":
                presentations.acknowledge(message)
            case "loading":
                presentations.note_loading(message)
            case "renew":
                presentations.redraw(message["presentation_id"])
            case "finished":
                presentations.finish(message)

    def _dispatch_press(self, message: Interaction | Command | Turn | Dismiss | Unlock) -> None:
        display = self._display
        match message["type"]:
            case "interaction":
                display.interact(message)
            case "command":
                self._answer(message, self._commands.async_run(display, message))
            case "turn":
                self._page_turns = self._page_turns or PageTurns(display)
                self._answer(message, self._page_turns.async_turn(message))
            case "dismiss":
                if seen := display.presentations.pressed(message):
                    self._presenter.close_everywhere(seen.options, Ending.DISMISSED)
            case "unlock":
                self._answer(message, self._commands.async_unlock(display, message["code"]))

    def _dispatch_about_devices(
        self,
        message: PlaybackReport
        | SoundReport
        | DevicesChange
        | MicrophoneReport
        | SensorsReport
        | Motion,
    ) -> None:
        display = self._display
        match message["type"]:
            case "playback":
                display.speaker.receive(message)
            case "sound":
                display.speaker.note_blocked(is_blocked=message["blocked"])
            case "devices":
                self._admission.change_capabilities(display, message["capabilities"])
            case "microphone":
                display.microphone.note_failure(has_failed=message["failed"])
            case "sensors":
                self._admission.change_sensors(display, message)
            case "motion":
                display.sensors.note_motion()

    def _dispatch_about_voice(self, message: VoiceRequest | Woken | WakeWordReport) -> None:
        display = self._display
        match message["type"]:
            case "woken":
                woken = SIGNAL_WOKEN.format(display.device_id)
                async_dispatcher_send(self._hass, woken, message["clarity"])
            case "wake_word":
                display.microphone.note_wake_word_failure(has_failed=message["failed"])
            case "voice" if message["command"] == "talk":
                async_dispatcher_send(self._hass, SIGNAL_TALK.format(display.device_id))
            case "voice":
                self._timekeepers.of(display).stop_ringing()

    def _answer(self, press: Command | Turn | Unlock, outcome: Awaitable[Outcome]) -> None:
        async def answer() -> None:
            self._client.send({"type": "pressed", "press": press["press"], **await outcome})

        entry = self._directory.entry_of(self._display)
        entry.async_create_background_task(self._hass, answer(), "display press")
