"""The kinds of field that components are declared with."""

import re
from typing import Any
from zoneinfo import ZoneInfo

from .context import ValidationContext
from .limits import MAX_LABEL, MAX_POINTS, MAX_TEXT
from .problems import Problem, quoted, unknown_name
from .record import Kind
from .values import LARGEST_EXACT_IN_BROWSERS, read_flag, read_number, read_string, read_value


def _text(limit: int) -> Kind:
    return Kind(lambda raw, path, _: read_value(raw, path, limit), f"text, up to {limit:,}")


def one_of(*choices: str) -> Kind:
    def read(raw: object, path: str, _: ValidationContext) -> str:
        choice = read_string(raw, path, MAX_LABEL).strip().lower().replace("_", "-")
        if choice not in choices:
            raise unknown_name("unknown_choice", path, raw, choices)
        return choice

    words = ", ".join(f"`{choice}`" for choice in choices)
    return Kind(read, words, "|".join(choices))


def whole_number(lowest: int, highest: int) -> Kind:
    def read(raw: object, path: str, _: ValidationContext) -> int:
        number = read_number(raw, path)
        if number is None or not number.is_integer() or not lowest <= number <= highest:
            raise Problem("out_of_range", path, lowest=lowest, highest=highest)
        return int(number)

    return Kind(read, f"{lowest} to {highest:,}")


def list_of(item: Kind, limit: int, *, at_least_one: bool = False) -> Kind:
    def read(raw: object, path: str, context: ValidationContext) -> list[Any]:
        if not isinstance(raw, list | tuple):
            raise Problem("expected_list", path)
        if len(raw) > limit:
            raise Problem("too_many_items", path, limit=limit)
        if at_least_one and not raw:
            raise Problem("empty", path)
        context.containers.add(path)
        return [item.read(value, f"{path}[{index}]", context) for index, value in enumerate(raw)]

    words = f"list of up to {limit:,} ({item.words})"
    return Kind(read, words, f"[{item.shape}]")


_ENTITY_ID = re.compile(r"([a-z0-9_]+)\.[a-z0-9_]+")


def entity(*domains: str) -> Kind:
    def read(raw: object, path: str, context: ValidationContext) -> str:
        written = read_string(raw, path, 255).strip()
        find = context.find_entity
        entity_id = find(written, domains, path) if find else written.lower()
        if not (match := _ENTITY_ID.fullmatch(entity_id)):
            raise Problem("unknown_entity", path, entity_id=quoted(raw))
        if domains and match[1] not in domains:
            raise Problem("wrong_domain", path, entity_id=entity_id, valid=", ".join(domains))
        context.resolved[path] = entity_id
        return context.refer(path, "entity", entity_id)

    return Kind(read, f"{', '.join(f'`{d}`' for d in domains) or 'any'} entity")


def one_or_list_of(item: Kind, limit: int) -> Kind:
    """It always reads as a list."""
    several = list_of(item, limit, at_least_one=True)

    def read(raw: object, path: str, context: ValidationContext) -> object:
        if isinstance(raw, list | tuple):
            return several.read(raw, path, context)
        return [item.read(raw, path, context)]

    return Kind(read, f"{item.words}, or a list of up to {limit}")


def _read_name(raw: object, path: str, _: ValidationContext) -> str:
    if raw is None or not (name := read_string(raw, path, MAX_LABEL).strip()):
        raise Problem("empty", path)
    return name


def _read_action(raw: object, path: str, context: ValidationContext) -> str:
    prefix = context.action_prefix
    context.resolved[path] = prefix + _read_name(raw, path, context).removeprefix(prefix)
    return context.resolved[path]


def _read_answer(raw: object, path: str, _: ValidationContext) -> object:
    """An answer goes back to automations as it was given, so `unknown` is a word here."""
    if isinstance(raw, int | float) and abs(raw) < LARGEST_EXACT_IN_BROWSERS:
        return raw
    return read_string(raw, path, MAX_LABEL)


def _read_icon(raw: object, path: str, context: ValidationContext) -> str:
    name = _read_name(raw, path, context).lower().replace("_", "-")
    return context.refer(path, "icon", name.removeprefix("mdi:").removeprefix("hass:"))


def _read_attribute(raw: object, path: str, context: ValidationContext) -> str:
    name = _read_name(raw, path, context)
    # These hold the key to a camera or player, which would outlast the presentation.
    if name.startswith(("access_token", "entity_picture")):
        raise Problem("secret_attribute", path, name=name)
    return name


def _read_time_zone(raw: object, path: str, context: ValidationContext) -> str:
    name = _read_name(raw, path, context)
    try:
        return ZoneInfo(name).key
    except KeyError, ValueError, OSError:
        raise Problem("unknown_time_zone", path, name=quoted(name)) from None


TEXT = _text(MAX_TEXT)
LABEL = _text(MAX_LABEL)
NUMBER = Kind(lambda raw, path, _: read_number(raw, path), "number")
FLAG = Kind(lambda raw, path, _: read_flag(raw, path), "`true` or `false`")
NAME = Kind(_read_name, "name")
ACTION = Kind(_read_action, "name, sent with `display.interaction`")
ANSWER = Kind(_read_answer, "text or number")
ICON = Kind(_read_icon, "`mdi:` icon")
ATTRIBUTE = Kind(_read_attribute, "name of an attribute, to show instead of the state")
TIME_ZONE = Kind(_read_time_zone, "time zone, such as `Europe/Rome`")
# The validator reads children itself, because it counts them and expands plugins.
CHILDREN = Kind(lambda raw, _path, _context: raw, "list of components", "[]")

POINTS = list_of(NUMBER, MAX_POINTS)
