"""What a client can list in the `extensions` of its `hello`."""

from typing import Final, NamedTuple


class Extension(NamedTuple):
    messages: tuple[str, ...]
    """The types of message that only a client with it gets."""
    without: str
    """What a client without it gets instead, for the manual."""


EXTENSIONS: Final = {
    "patch": Extension(("patch",), "The whole `show` again"),
    "priority": Extension(
        (), "A banner waits while content of a higher `priority` shows. With it, that makes room."
    ),
    "idle": Extension((), "It gets no `show` with `layout: idle` while nothing else is showing."),
    "waiting": Extension(("waiting",), ""),
    "settings": Extension(("settings",), ""),
    "appearance": Extension(("appearance",), ""),
    "timers": Extension(("timers",), "A timer rings as `0x11` frames, for up to five minutes."),
    "alarms": Extension(("alarms",), "An alarm rings as a timer does."),
    "home": Extension(("home",), ""),
    "play": Extension(
        ("play", "pause", "resume", "stop", "volume"), "All sound comes as `0x11` frames."
    ),
    "repeat": Extension(("repeat",), "The speaker entity refuses to repeat."),
    "stream": Extension(("stream", "drain", "stop"), "With `play`, speech is fetched too."),
    "microphone": Extension(("microphone",), ""),
    "conversation": Extension(("conversation",), ""),
    "wake_word": Extension((), "Home Assistant's engine listens for the wake word."),
    "intercom": Extension(("rooms", "call"), "It can neither call nor be called."),
    "wake": Extension(("wake",), "Content fails as `hidden` at once while its page is."),
    "film": Extension((), "Of a film that is sent to its speaker, it gets only the sound."),
}


def types_not_understood(listed: frozenset[str]) -> frozenset[str]:
    optional = {kind for one in EXTENSIONS.values() for kind in one.messages}
    brought = {kind for name in listed & EXTENSIONS.keys() for kind in EXTENSIONS[name].messages}
    return frozenset(optional - brought)
