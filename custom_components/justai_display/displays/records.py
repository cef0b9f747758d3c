"""Presentations as plain data, for storage. A change here needs a new version of the store."""

import asyncio
from collections.abc import Callable
import time
from typing import Any

from ..document.model import Document, Located, Part
from .presentation import Layout, Lifetime, Options, Presentation, Priority
from .routing import Audience, Origin, Room

type Record = dict[str, Any]


def _seconds(stored: Any) -> float | None:
    return None if stored is None else float(stored)


def _names(stored: object) -> frozenset[str]:
    """Damage must not pass for an empty list: with no users, anything is permitted."""
    if not isinstance(stored, list):
        raise TypeError("not a list")
    return frozenset(map(str, stored))


def document_record(document: Document) -> list[Record]:
    """Keep it as validated. Its plugins may be gone, or not yet there, when it is read."""

    def record(part: Part) -> Record:
        return {
            "type": part.type,
            "key": part.key,
            "path": part.path,
            "fields": part.fields,
            "children": None if part.children is None else [record(one) for one in part.children],
            "capabilities": sorted(part.capabilities),
            "references": [[one.path, one.kind, str(one)] for one in part.references],
            "size": part.size,
        }

    return [record(root) for root in document.roots]


def read_document(records: list[Record], name: str) -> Document:
    def part(record: Record) -> Part:
        children = record["children"]
        return Part(
            str(record["type"]),
            str(record["key"]),
            str(record["path"]),
            dict(record["fields"]),
            None if children is None else tuple(map(part, children)),
            _names(record["capabilities"]),
            tuple(Located.at(*reference) for reference in record["references"]),
            int(record["size"]),
        )

    return Document(tuple(map(part, records)), name)


def wall_clock_offset() -> float:
    return time.time() - asyncio.get_running_loop().time()


def presentation_record(presentation: Presentation) -> Record:
    options, lifetime = presentation.options, presentation.lifetime
    origin = options.audience.origin
    deadline = None if options.takes_turns else lifetime.deadline
    return {
        "id": options.presentation_id,
        "named": options.named,
        "priority": options.priority.value,
        "layout": options.layout.value,
        "duration_s": options.duration_s,
        "origin": origin and {"device_id": origin.device_id, "area_id": origin.room.area_id},
        "cross_room": options.audience.cross_room,
        "author": options.author,
        "users": sorted(options.users),
        "call": options.call,
        "takes_turns": options.takes_turns,
        "expires_at": deadline and deadline + wall_clock_offset(),
        "remaining_s": deadline and deadline - asyncio.get_running_loop().time(),
        "painted": lifetime.painted,
        "wakes": lifetime.wakes,
        "shown_s": lifetime.shown_s,
    }


def read_presentation(
    record: Record, room_of: Callable[[str | None], Room]
) -> tuple[Options, Lifetime]:
    where = record["origin"]
    origin = where and Origin(where["device_id"], room_of(where["area_id"]))
    options = Options(
        str(record["id"]),
        named=bool(record["named"]),
        priority=Priority(record["priority"]),
        layout=Layout(record["layout"]),
        duration_s=_seconds(record["duration_s"]),
        queue=True,
        audience=Audience(origin, cross_room=bool(record["cross_room"])),
        author=str(record["author"]),
        users=_names(record["users"]),
        takes_turns=bool(record["takes_turns"]),
        call=str(record["call"]),
    )
    lifetime = Lifetime(
        _deadline(record),
        painted=bool(record["painted"]),
        wakes=bool(record["wakes"]),
        shown_before=float(record["shown_s"]),
    )
    return options, lifetime


def _deadline(record: Record) -> float | None:
    if (expires_at := _seconds(record["expires_at"])) is None:
        return None
    # A machine with no battery for its clock can boot in the past, which must not add time.
    left = min(expires_at - time.time(), float(record["remaining_s"]))
    return asyncio.get_running_loop().time() + left
