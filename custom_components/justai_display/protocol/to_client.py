"""What the server may say. Each docstring is its row in docs/protocol.md."""

from typing import Any, Literal, NotRequired, TypedDict

from .values import Channel, Layout, Nodes, Priority, QrPicture, Weekday

type Theme = Literal["dark", "light", "night"]
type TimeFormat = Literal["auto", "12", "24"]
type NumberFormat = Literal[
    "auto", "comma_decimal", "decimal_comma", "space_comma", "quote_decimal"
]
type Engine = Literal["speech_to_text", "wake_word"]
type VoiceState = Literal["idle", "listening", "processing", "responding"]
type CallEnding = Literal[
    "hung_up",
    "declined",
    "unanswered",
    "missed",
    "taken",
    "busy",
    "lost",
    "muted",
    "muted_here",
    "unreachable",
    "refused",
]


class Pairing(TypedDict):
    """Show this code. It comes again when the code changes."""

    type: Literal["pairing"]
    code: str
    build: str


class PairingLink(TypedDict):
    """A QR code of the pairing form, for a client that had `origin` in `hello`."""

    type: Literal["pairing_link"]
    picture: QrPicture


class Paired(TypedDict):
    """Keep the token. `ready` follows."""

    type: Literal["paired"]
    token: str
    name: str


class Identity(TypedDict):
    name: str
    room: str | None
    time_zone: str
    language: str | None
    time_format: TimeFormat
    number_format: NumberFormat
    has_pin: bool
    rest_s: float | None


class Appearance(TypedDict):
    """For a client with the capability `display.dimmable`. A `brightness` of 0 is black."""

    type: Literal["appearance"]
    theme: Theme
    brightness: float


class Ready(Identity):
    """Reload if `build` has changed. Open content follows.

    A returning client may keep what `presentations` lists.
    """

    type: Literal["ready"]
    build: str
    time: float
    presentations: list[str]
    appearance: Appearance


class IdentityChange(Identity):
    """One of these has changed. A `language` overrides the client's own."""

    type: Literal["settings"]


class ErrorMessage(TypedDict):
    """Forget the token only on `unknown_token`, which `pairing` follows.

    On `replaced`, do not reconnect by yourself.
    """

    type: Literal["error"]
    code: str
    message: str


class Show(TypedDict):
    """Draw this, over what came before. The same id replaces.

    With `wakes` it lights a dim or black page. What is `restored` was on screen before, so a
    picture that fails now is no reason to drop it.
    """

    type: Literal["show"]
    presentation_id: str
    document: Nodes
    revision: int
    layout: Layout
    priority: Priority
    personal: bool
    remaining_s: float | None
    asks: bool
    wakes: bool
    update: bool
    restored: bool


class Change(TypedDict):
    nodes: Nodes
    document: NotRequired[Nodes]


class Patch(Change):
    """Replace nodes by `key`, with no `ack`.

    A node with `children` brings all of them, so children can come and go. `document` does the
    same for the top level.
    """

    type: Literal["patch"]
    presentation_id: str


class Close(TypedDict):
    """Remove it. It may be shown again later."""

    type: Literal["close"]
    presentation_id: str


class Outcome(TypedDict):
    accepted: bool
    reason: NotRequired[Literal["wrong_code"]]
    paused_s: NotRequired[float]


class Pressed(Outcome):
    """The answer to a `command`, `turn` or `unlock`, or to an `interaction` that had `press`.

    After too many wrong codes, none is looked at for `paused_s`.
    """

    type: Literal["pressed"]
    press: int


class Waiting(TypedDict):
    """So many notifications wait for their turn."""

    type: Literal["waiting"]
    count: int


class Indicator(TypedDict):
    """What the room's satellites are doing. `cloud` is null if unknown.

    After `ready`, assume that they are idle.
    """

    type: Literal["indicator"]
    listening: bool
    cloud: bool | None
    state: VoiceState


class Timer(TypedDict):
    """`ends_at` is in seconds since 1970, by Home Assistant's clock."""

    id: str
    name: str | None
    ends_at: NotRequired[float]
    paused_s: NotRequired[float]
    ringing: NotRequired[bool]
    own: NotRequired[bool]


class Timers(TypedDict):
    """Each has `id`, `name`, and `ends_at`, `paused_s` or `ringing`.

    One that is `own` is this display's to ring, also offline. The others are the room's.
    """

    type: Literal["timers"]
    timers: list[Timer]


class Alarm(TypedDict):
    id: str
    label: str | None
    hour: int
    minute: int
    weekdays: list[Weekday]
    on: bool
    rings_at: list[float]
    ringing: bool


class Alarms(TypedDict):
    """Ring each for `ring_s` from every time in its `rings_at`, also offline.

    If any has a time, answer with `sound`.
    """

    type: Literal["alarms"]
    alarms: list[Alarm]
    ring_s: float
    snooze_s: float
    most: int


class GoHome(TypedDict):
    """Someone has asked for the home screen, which counts as a touch."""

    type: Literal["home"]


class Wake(TypedDict):
    """Switch the screen on, and come to the front. Content follows once `view` says `visible`."""

    type: Literal["wake"]


class Reload(TypedDict):
    """Load the page again. For a client with the capability `display.reloadable`."""

    type: Literal["reload"]


class WakeWord(TypedDict):
    phrase: str
    url: str


class MicrophoneState(TypedDict):
    """Send audio only while `streaming`. `lacks` is what the assistant has no engine for.

    With `wake_word`, listen for its `phrase` with the program at its `url`.
    """

    type: Literal["microphone"]
    streaming: bool
    muted: bool
    lacks: NotRequired[Engine]
    wake_word: NotRequired[WakeWord]


class CallableRoom(TypedDict):
    id: str
    name: str


class Rooms(TypedDict):
    """The other rooms that have a device to call, each with `id` and `name`."""

    type: Literal["rooms"]
    rooms: list[CallableRoom]


class CallState(TypedDict):
    """A call with the room `name`. Keep it on screen until it has `ended`, with a `reason`.

    While it is `connected`, the other side comes as `0x13` frames of audio and `0x12` JPEGs.
    With `answers_itself`, send `answer` once the call has been painted.
    """

    type: Literal["call"]
    id: str
    state: Literal["calling", "ringing", "connected", "ended"]
    name: str
    answers_itself: NotRequired[bool]
    reason: NotRequired[CallEnding]


class Captions(TypedDict):
    heard: NotRequired[str]
    answer: NotRequired[str | None]
    error: NotRequired[str]
    woken: NotRequired[bool]


class Conversation(Captions):
    """Captions for the display's own satellite. `woken` comes just after the wake word."""

    type: Literal["conversation"]


class Play(TypedDict):
    """Fetch and play a sound, and report on it with `playback`.

    With `film`, its picture belongs in the `film` component, which a `show` brings.
    """

    type: Literal["play"]
    sound: str
    channel: Channel
    url: str
    film: NotRequired[bool]


class SoundControl(TypedDict):
    """Do so with a sound."""

    type: Literal["pause", "resume", "stop"]
    sound: str


class Volume(TypedDict):
    """From 0 to 1. `media` is lower while someone speaks."""

    type: Literal["volume"]
    level: float
    media: float


class Repeat(TypedDict):
    """Whether a `media` sound starts again at its end. After `ready`, it does not."""

    type: Literal["repeat"]
    repeat: bool


class Stream(TypedDict):
    """Speech comes as `0x11` frames between `stream` and `drain` or `stop`.

    Report on it with `playback`.
    """

    type: Literal["stream", "drain"]
    sound: str


class WebRtcReply(TypedDict):
    """The camera's `answer`, a `candidate`, or an `error`."""

    type: Literal["webrtc"]
    session: int
    signal: dict[str, Any]


class Pong(TypedDict):
    """`time` is Home Assistant's, in seconds since 1970."""

    type: Literal["pong"]
    time: float


type ServerMessage = (
    Pairing
    | PairingLink
    | Paired
    | Ready
    | IdentityChange
    | ErrorMessage
    | Show
    | Patch
    | Close
    | Pressed
    | Waiting
    | Appearance
    | Indicator
    | Timers
    | Alarms
    | GoHome
    | Wake
    | Reload
    | MicrophoneState
    | Rooms
    | CallState
    | Conversation
    | Play
    | SoundControl
    | Volume
    | Repeat
    | Stream
    | WebRtcReply
    | Pong
)
