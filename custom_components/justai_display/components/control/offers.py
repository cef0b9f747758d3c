"""What a control can offer. Each offer says what the client gets, and what using it does."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
import math
from typing import Literal, NotRequired, TypedDict

from ...document.model import Fields
from ...protocol.values import Guard, IconPath, Value
from ..component import NotOffered

type OfferName = Literal[
    "power", "brightness", "warmth", "colour", "saturation", "speed", "humidity", "target",
    "lowest", "highest", "mode", "preset", "fan", "swing", "source", "option", "value",
    "open", "stop", "shut", "position", "tilt", "tiltOpen", "tiltShut", "run", "start", "dock",
    "play", "pause", "previous", "next", "volume", "quieter", "louder", "mute", "seek",
    "lock", "unlock", "unlatch", "disarm", "armHome", "armAway", "armNight", "armVacation",
    "armCustom",
]  # fmt: skip
"""Each is also the key of its word in `words/`."""

type Call = tuple[str, Mapping[str, object]]
"""One of the entity's actions, and its data."""

type Given = bool | float | str | None
"""What a person chose."""


class OfferNode(TypedDict):
    name: OfferName
    guard: NotRequired[Guard]


class KeyNode(OfferNode):
    kind: Literal["key"]
    icon: IconPath


class SwitchNode(OfferNode):
    kind: Literal["switch"]
    on: bool | None


class SliderNode(OfferNode):
    kind: Literal["slider"]
    value: float | None
    min: float
    max: float
    step: float
    unit: NotRequired[Value]


class Option(TypedDict):
    value: str
    label: Value


class OptionsNode(OfferNode):
    kind: Literal["options"]
    value: str | None
    options: list[Option]


type AnyOfferNode = KeyNode | SwitchNode | SliderNode | OptionsNode


@dataclass(frozen=True)
class Offer:
    name: OfferName
    _: KW_ONLY
    opens: bool = False
    """On a guarded entity, it needs a code."""
    takes_code: bool = False
    """It closes, and the entity wants its own code for that too."""

    def fields(self) -> Fields:
        raise NotImplementedError

    def call(self, given: Given) -> Call:
        """Raises `NotOffered`."""
        raise NotImplementedError


@dataclass(frozen=True)
class Key(Offer):
    action: str
    icon: str | None = None
    """With none, it shows its word."""

    def fields(self) -> Fields:
        return {"kind": "key", "icon": self.icon}

    def call(self, given: Given) -> Call:
        return self.action, {}


def _turn(on: bool) -> Call:
    return ("turn_on" if on else "turn_off"), {}


@dataclass(frozen=True)
class Switch(Offer):
    on: bool | None
    switch: Callable[[bool], Call] = _turn

    def fields(self) -> Fields:
        return {"kind": "switch", "on": self.on}

    def call(self, given: Given) -> Call:
        if not isinstance(given, bool):
            raise NotOffered
        return self.switch(given)


@dataclass(frozen=True)
class Slider(Offer):
    value: float | None
    set: Callable[[float], Call]
    min: float = 0
    max: float = 100
    step: float = 1
    """Counted from `min`."""
    unit: str | None = "%"

    def fields(self) -> Fields:
        limits = {"min": self.min, "max": self.max, "step": self.step}
        unit = {"unit": self.unit} if self.unit else {}
        return {"kind": "slider", "value": self.value} | limits | unit

    def call(self, given: Given) -> Call:
        if isinstance(given, bool | str | None) or not self.min <= given <= self.max:
            raise NotOffered
        if given == self.max:
            return self.set(self.max)
        steps = math.floor((given - self.min) / self.step + 0.5)
        on_step = round(self.min + steps * self.step, 8)
        return self.set(min(max(on_step, self.min), self.max))


@dataclass(frozen=True)
class Options(Offer):
    value: str | None
    labels: Mapping[str, Value]
    choose: Callable[[str], Call]

    def fields(self) -> Fields:
        options = [{"value": value, "label": label} for value, label in self.labels.items()]
        return {"kind": "options", "value": self.value, "options": options}

    def call(self, given: Given) -> Call:
        if not isinstance(given, str) or given not in self.labels:
            raise NotOffered
        return self.choose(given)


def setting(action: str, name: str) -> Callable[[object], Call]:
    """For an action that takes the chosen value as it is."""
    return lambda value: (action, {name: value})
