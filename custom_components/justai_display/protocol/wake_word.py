"""A wake-word model as a browser runs it: layers of sums over one memory of 8-bit numbers."""

from typing import TypedDict


class WakeWordLayer(TypedDict):
    """Each output has its row of `weights`, and is kept at the next address from `writes` on.

    `reads` has the addresses that it weighs: a row for each output too, or one for all.
    The sum is multiplied and then divided, and rounded after each, as TFLite does.
    """

    reads: list[int]
    weights: list[int]
    biases: list[int]
    multipliers: list[float]
    divisors: list[float]
    zero: int
    lowest: int
    writes: int


class WakeWordNetwork(TypedDict):
    """After each step, address `n` takes the value at `carried[n]`: that is what it remembers.

    `probabilities` has one entry for each value at `score`, from -128 on.
    """

    memory: list[int]
    carried: list[int]
    input: int
    input_length: int
    input_scale: float
    input_zero: int
    layers: list[WakeWordLayer]
    score: int
    probabilities: list[float]


class WakeWordProgram(TypedDict):
    """The word was said if the mean probability of `window` steps is above `cutoff`."""

    network: WakeWordNetwork
    window: int
    cutoff: float
