"""The one router: which displays may get a piece of content."""

from collections.abc import Sequence
from dataclasses import dataclass

from .delivery import Delivery, Reason

_CALENDAR_RULE = ", and a calendar is personal unless an admin has put it on this home screen"


@dataclass(frozen=True)
class Room:
    """An area and its policy. The defaults are also those of a display with no area."""

    area_id: str | None = None
    name: str | None = None
    shared_space: bool = True
    accept_other_rooms: bool = False


@dataclass(frozen=True)
class Origin:
    """Where a request was made."""

    device_id: str | None
    room: Room


@dataclass(frozen=True)
class Audience:
    """Who content is for. It stays with the content, and is checked again when a room changes."""

    origin: Origin | None = None
    cross_room: bool = False
    personal: bool = False


@dataclass(frozen=True)
class Candidate:
    device_id: str
    name: str
    room: Room
    capabilities: frozenset[str]
    connected: bool
    reachable: bool
    """It can paint now, or can be woken."""
    preference: tuple[int, ...] = ()
    """Among the displays of one room, the highest is chosen."""
    has_private_calendar: bool = False
    """The content is personal on this display, whatever its audience says."""


class NoRoute(Exception):
    """The request as a whole is refused. `code` is the key of its translated sentence."""

    def __init__(self, code: str, **placeholders: str) -> None:
        super().__init__(code)
        self.code = code
        self.placeholders = placeholders


def route(
    audience: Audience,
    needs: frozenset[str],
    displays: Sequence[Candidate],
    *,
    targeted: bool,
    choose_one: bool = False,
) -> dict[str, Delivery | None]:
    """Map each display that the request concerns to its refusal, or to None if it may show it.

    `displays` are those that the target names, or all of them if there was no target.
    """
    if not targeted and audience.origin is None:
        raise NoRoute("no_target")
    reached = reach(audience, displays, targeted=targeted)
    if targeted and not choose_one:
        return {display.device_id: _refusal(audience, needs, display) for display in reached}
    assert audience.origin is not None
    room = reached[0].room if targeted else audience.origin.room
    return {_best_of(audience, needs, reached, room).device_id: None}


def reach(
    audience: Audience, displays: Sequence[Candidate], *, targeted: bool
) -> Sequence[Candidate]:
    """Return the target, if the origin may reach it; else the origin's room; else all."""
    if targeted:
        if not displays:
            raise NoRoute("no_display")
        for display in displays:
            if code := _border(audience, display.device_id, display.room):
                raise NoRoute(code, display=display.name, room=display.room.name or "–")
        return displays
    if (origin := audience.origin) is None:
        return displays
    here = [display for display in displays if _is_at(origin, display.device_id, display.room)]
    if not here and origin.room.area_id is None:
        raise NoRoute("origin_without_room")
    return here


def admits(audience: Audience, device_id: str, room: Room) -> bool:
    """Say whether content may be on this display while it is in this room."""
    return not _border(audience, device_id, room) and not _is_exposed(audience, room)


def _is_at(origin: Origin, device_id: str, room: Room) -> bool:
    """Having no area is not a room that two devices can share."""
    return device_id == origin.device_id or (
        room.area_id is not None and room.area_id == origin.room.area_id
    )


def _is_exposed(audience: Audience, room: Room) -> bool:
    return audience.personal and room.shared_space


def _exposes_calendar(display: Candidate) -> bool:
    return display.has_private_calendar and display.room.shared_space


def _border(audience: Audience, device_id: str, room: Room) -> str | None:
    if audience.origin is None or _is_at(audience.origin, device_id, room):
        return None
    if not audience.cross_room:
        return "cross_room_needed"
    if room.area_id is None:
        return "display_without_room"
    return None if room.accept_other_rooms else "room_refuses_others"


def _refusal(audience: Audience, needs: frozenset[str], display: Candidate) -> Delivery | None:
    if _is_exposed(audience, display.room):
        return Delivery.failed(Reason.SHARED_SPACE)
    if _exposes_calendar(display):
        return Delivery.failed(Reason.SHARED_SPACE, _CALENDAR_RULE)
    if lacking := needs - display.capabilities:
        return Delivery.failed(Reason.UNSUPPORTED, ", ".join(sorted(lacking)))
    return None


def _best_of(
    audience: Audience, needs: frozenset[str], displays: Sequence[Candidate], room: Room
) -> Candidate:
    """Choose one of a room's displays, or say why none will do."""
    if not displays:
        raise NoRoute("no_display_in_room", room=room.name or "–")
    name = room.name or displays[0].name
    if not (allowed := [one for one in displays if not _is_exposed(audience, one.room)]):
        raise NoRoute("room_is_shared", room=name)
    if not (allowed := [one for one in allowed if not _exposes_calendar(one)]):
        raise NoRoute("calendar_is_personal", room=name)
    if not (reachable := [one for one in allowed if one.reachable]):
        raise NoRoute(
            "room_hidden" if any(one.connected for one in allowed) else "room_offline", room=name
        )
    if not (capable := [one for one in reachable if needs <= one.capabilities]):
        lacking = min((needs - one.capabilities for one in reachable), key=len)
        raise NoRoute("room_unsupported", room=name, capability=", ".join(sorted(lacking)))
    own = audience.origin and audience.origin.device_id
    return max(capable, key=lambda one: (one.device_id == own, one.preference, one.device_id))
