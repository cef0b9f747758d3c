"""What a dim or black page means for content."""

from dataclasses import dataclass
from enum import Enum, auto

from ..protocol.values import Priority
from .presentation import Options


class Light(Enum):
    BRIGHT = auto()
    DIM = auto()
    BLACK = auto()


@dataclass
class Lighting:
    light: Light = Light.BRIGHT
    is_awake: bool = False
    """A touch, a conversation or a timer has lit the page for a moment."""

    @property
    def is_black(self) -> bool:
        return self.light is Light.BLACK and not self.is_awake

    def is_lit_by(self, options: Options) -> bool:
        """A dim page can be read, so only what is urgent or passing brightens it."""
        if self.light is Light.BRIGHT or options.priority is Priority.LOW:
            return False
        is_passing = options.asks or options.duration_s is not None
        return self.light is Light.BLACK or options.priority is Priority.HIGH or is_passing
