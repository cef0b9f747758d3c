"""Which of the loaded displays a call is about."""

from collections.abc import Sequence

from ..devices.directory import Directory
from ..displays.display import Display
from ..displays.routing import Audience, reach
from ..errors import translated_refusals

type Target = Sequence[Display] | None
"""The displays that a call names; None if it names none, and its origin decides."""


def loaded(directory: Directory, target: Target) -> list[Display]:
    """A display may be reloaded or removed while a call is under way."""
    if target is None:
        return list(directory.displays.values())
    return [
        directory.displays[one.device_id] for one in target if one.device_id in directory.displays
    ]


def within_reach(directory: Directory, audience: Audience, target: Target) -> list[Display]:
    """The target if the origin may reach it; else the origin's room; else everywhere."""
    candidates = [one.as_candidate("") for one in loaded(directory, target)]
    with translated_refusals(personal=False):
        reached = reach(audience, candidates, targeted=target is not None)
    return [directory.displays[one.device_id] for one in reached]
