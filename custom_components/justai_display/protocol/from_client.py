"""What a client may say. Each docstring is its row in docs/protocol.md."""

from typing import Annotated, Any, Final, Literal, NotRequired, TypedDict

from probatio import Clamp, Length, Match, Range

from .values import Weekday

DEFAULT_SCREEN: Final = (1920, 1080)

# Plain assignments, because the validator does not look into a `type` statement.
Id = Annotated[str, Length(max=255)]
Names = Annotated[list[Annotated[str, Length(max=200)]], Length(max=64)]
Keys = Annotated[list[Annotated[str, Length(max=40)]], Length(max=200)]
Size = Annotated[list[Annotated[int, Clamp(240, 4096)]], Length(2, 2)]
Seconds = Annotated[float, Clamp(0, 10**7)]
Timestamp = Annotated[float, Clamp(0, 2**32)]
LanguageTag = Annotated[str, Match(r"[A-Za-z0-9_-]{1,35}\Z")]
PageOrigin = Annotated[str, Length(max=200), Match(r"https?://[\w.:\[\]-]+\Z")]


class AboutContent(TypedDict):
    """Names exactly what was on the screen."""

    presentation_id: Id
    revision: NotRequired[int]


class Hello(TypedDict):
    """The first message. Pictures are scaled to `screen`, or else to 1920 × 1080.

    `viewport` is the same size in CSS pixels, for the panel's preview.
    """

    type: Literal["hello"]
    token: NotRequired[Annotated[str, Length(max=512)] | None]
    user_agent: NotRequired[str]
    capabilities: Names
    extensions: NotRequired[Names]
    language: NotRequired[LanguageTag]
    visible: NotRequired[bool]
    screen: NotRequired[Size]
    viewport: NotRequired[Size]
    origin: NotRequired[PageOrigin]


class Ack(AboutContent):
    """`displayed` after the paint, or `failed` with the reason `hidden` or `render_error`.

    `missing` and `loading` list the `key` of each node whose picture has failed, or is on its way.
    """

    type: Literal["ack"]
    status: Literal["displayed", "failed"]
    reason: NotRequired[Annotated[str, Length(max=200)] | None]
    missing: NotRequired[Keys]
    loading: NotRequired[Keys]


class Interaction(AboutContent):
    """A button or choice was pressed. With a number in `press`, `pressed` answers it."""

    type: Literal["interaction"]
    action: Id
    value: NotRequired[bool | int | float | Id | None]
    press: NotRequired[int]


class Command(AboutContent):
    """Operate the node with this `key`. Its component says which names and arguments it takes.

    `code` is what was typed for something that has a `guard`.
    """

    type: Literal["command"]
    key: Id
    name: Id
    args: dict[str, Any]
    press: int
    code: NotRequired[Annotated[str, Length(max=64)]]


class Turn(AboutContent):
    """Open the page with this `key`. A `patch` brings its content, and `pressed` follows."""

    type: Literal["turn"]
    key: Id
    press: int


class Dismiss(AboutContent):
    """Close this, also on the other displays that got it."""

    type: Literal["dismiss"]


class Finished(AboutContent):
    """Its video has played to the end. That closes it, if it has nothing else to show."""

    type: Literal["finished"]


class Unlock(TypedDict):
    """Ask whether this is the display's PIN. `pressed` answers."""

    type: Literal["unlock"]
    code: Annotated[str, Length(max=64)]
    press: int


class Loading(AboutContent):
    """Only placeholders can be drawn so far.

    After 8 s the caller is told `queued`, and the `ack` may come later.
    """

    type: Literal["loading"]
    loading: Keys


class Renew(TypedDict):
    """Send the `show` again, with fresh media URLs."""

    type: Literal["renew"]
    presentation_id: Id


class View(TypedDict):
    """Sent on every change by a client that had `visible` in `hello`.

    It gets no content while it is hidden.
    """

    type: Literal["view"]
    visible: bool
    screen: NotRequired[Size]
    viewport: NotRequired[Size]


class Awake(TypedDict):
    """A touch has lit the black page, so it gets content and the idle screen for now."""

    type: Literal["awake"]
    awake: bool


class Resting(TypedDict):
    """Nobody has touched it for the `rest_s` of `ready`, or now someone has."""

    type: Literal["resting"]
    resting: bool


class LanguageChoice(TypedDict):
    """Send what is on screen again, with states in this language."""

    type: Literal["language"]
    language: LanguageTag


class PlaybackReport(TypedDict):
    """What became of a sound from `play` or `stream`, and how far it has got."""

    type: Literal["playback"]
    sound: Id
    state: Literal["playing", "paused", "ended", "blocked", "failed"]
    position_s: NotRequired[Seconds]
    duration_s: NotRequired[Seconds]


class SoundReport(TypedDict):
    """Whether the browser would refuse to play until someone touches it."""

    type: Literal["sound"]
    blocked: bool


class DevicesChange(TypedDict):
    """Of microphone, speaker and camera, it now has those that `capabilities` names."""

    type: Literal["devices"]
    capabilities: Names


class MicrophoneReport(TypedDict):
    """Whether the browser has been refused the microphone, or has lost it."""

    type: Literal["microphone"]
    failed: bool


class Battery(TypedDict):
    percent: Annotated[int, Clamp(0, 100)]
    charging: bool


class SensorsReport(TypedDict):
    """All that the device can sense: a `battery` with `percent` and `charging`, and `motion`.

    Send it after `ready`, and on every change.
    """

    type: Literal["sensors"]
    battery: NotRequired[Battery]
    motion: bool


class Motion(TypedDict):
    """Something has moved in front of the device. Repeat it every few seconds while that lasts."""

    type: Literal["motion"]


class VoiceRequest(TypedDict):
    """`talk` starts or ends a turn, or cuts an announcement short. `silence` stops all ringing."""

    type: Literal["voice"]
    command: Literal["talk", "silence"]


class Woken(TypedDict):
    """It has heard its wake word, `clarity` dB above the noise. Audio may follow at once."""

    type: Literal["woken"]
    clarity: Annotated[float, Clamp(0, 200)]


class WakeWordReport(TypedDict):
    """Whether it cannot listen for its wake word, so that Home Assistant has to."""

    type: Literal["wake_word"]
    failed: bool


class Dial(TypedDict):
    """Call one of the `rooms`."""

    type: Literal["dial"]
    room: Id


class CallRequest(TypedDict):
    """`hang_up` also declines a call that rings."""

    type: Literal["call"]
    id: Id
    command: Literal["answer", "hang_up"]


class TimerRequest(TypedDict):
    """`extend` adds a minute. `cancel` also stops one that rings."""

    type: Literal["timer"]
    id: Id
    command: Literal["pause", "unpause", "extend", "cancel"]


class AlarmChange(TypedDict):
    """Set the alarm with this `id`, which may be new. With no `weekdays`, it rings once."""

    type: Literal["set_alarm"]
    id: Id
    hour: Annotated[int, Range(0, 23)]
    minute: Annotated[int, Range(0, 59)]
    weekdays: Annotated[list[Weekday], Length(max=7)]


class AlarmRequest(TypedDict):
    """Switch an alarm on or off, or delete it."""

    type: Literal["alarm"]
    id: Id
    command: Literal["on", "off", "delete"]


class AlarmAnswer(TypedDict):
    """The alarm that rang at this time was stopped, or snoozed. It may be told late, or twice."""

    type: Literal["alarm_answer"]
    id: Id
    rang_at: Timestamp
    snoozed_until: NotRequired[Timestamp]


class WebRtcRequest(TypedDict):
    """First `media` and `offer`, then each `candidate`, and only `session` to hang up."""

    type: Literal["webrtc"]
    session: int
    media: NotRequired[Id]
    offer: NotRequired[str]
    candidate: NotRequired[dict[str, Any]]


class Ping(TypedDict):
    """Answered by `pong`."""

    type: Literal["ping"]


type ClientMessage = (
    Hello
    | Ack
    | Interaction
    | Command
    | Turn
    | Dismiss
    | Finished
    | Unlock
    | Loading
    | Renew
    | View
    | Awake
    | Resting
    | LanguageChoice
    | PlaybackReport
    | SoundReport
    | DevicesChange
    | MicrophoneReport
    | SensorsReport
    | Motion
    | VoiceRequest
    | Woken
    | WakeWordReport
    | Dial
    | CallRequest
    | TimerRequest
    | AlarmChange
    | AlarmRequest
    | AlarmAnswer
    | WebRtcRequest
    | Ping
)
