"""How much a run does, and when each fault comes."""

from collections.abc import Mapping
from dataclasses import dataclass

from . import faults


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The four counts are for each round. Every round ends in a reload and in dropped sockets."""

    rounds: int
    presentations: int
    photos: int
    cameras: int
    voice_turns: int
    more_faults: Mapping[int, faults.Fault]
    """By the round that they precede. A restart would hide a leak, so none is in the middle."""

    last_faults: tuple[faults.Fault, ...]
    judges_memory: bool
    """Caches and compilers need some thousand presentations to warm up."""

    limit_s: float


FULL = Plan(
    rounds=20,
    presentations=250,
    photos=25,
    cameras=5,
    voice_turns=5,
    more_faults={2: faults.restart, 3: faults.kill_while_saving_content, 9: faults.silent_link},
    last_faults=(faults.kill_while_saving_pairings, faults.restart),
    judges_memory=True,
    limit_s=1800,
)
SHORT = Plan(
    rounds=4,
    presentations=15,
    photos=1,
    cameras=2,
    voice_turns=1,
    more_faults={},
    last_faults=(faults.kill_while_saving_content,),
    judges_memory=False,
    limit_s=150,
)
