"""What a language model is told about the displays."""

from collections.abc import Mapping

from ..displays.display import Display
from ..displays.routing import Audience, Origin, admits
from ..document.plugins import Plugin
from ..settings.house import HouseSettings
from .description import describe_components
from .exposed import Exposed

# Small models follow examples, and what comes last.
_RULES = """\
## Displays
A document is JSON text, such as \
[{{"type":"heading","text":"Outside"}},{{"type":"stat","entity_id":"sensor.outside"}}]. \
In its strings, write “ ” for quotes. \
Types and their only fields (? is optional; entity_id replaces the value fields):
{components}
- Say that it is on screen only if the status is "displayed"; otherwise give the reason.
- Set personal to true for calendars, health, finances and messages.
- Give duration_s unless it should stay.
- {pictures}
- {rooms}
To show, display or see anything, call justai_display__show. Names work as entity_id. \
Most need no document:
Show the oven: {{"entity_id":"oven"}}
Display Good luck: {{"text":"Good luck"}}"""
_SHORT_RULES = """\
You put things on the user's screen with justai_display__show. These can be shown:
{names}
To show one of them, give only its name as entity_id. To show a message, give only text.
Say that it is on screen only if the status is "displayed"; otherwise give the reason."""
_MOST_NAMES = 40
_KINDS = {domain: domain for domain in ("camera", "calendar", "weather", "light", "scene")}
"""Those whose names seldom say what they are."""


def build_short_prompt(exposed: list[Exposed], origin: Origin) -> str:
    """What is not listed can still be shown, by the name that the user has said."""

    def likelihood(one: Exposed) -> tuple[bool, str]:
        return one.area_id not in (None, origin.room.area_id), one.entity_id

    listed = sorted(exposed, key=likelihood)[:_MOST_NAMES]
    names = dict.fromkeys(
        f"- {one.names[0]} {_KINDS.get(one.domain, '')}".rstrip() for one in listed
    )
    return _SHORT_RULES.format(names="\n".join(names))


def build_prompt(
    displays: Mapping[str, Display],
    house: HouseSettings,
    plugins: Mapping[str, Plugin],
    origin: Origin,
) -> str:
    """Nothing in it changes from turn to turn, so that providers can cache it."""

    def within(audience: Audience) -> set[str]:
        return {name for name, one in displays.items() if admits(audience, name, one.room)}

    here = within(Audience(origin))
    elsewhere = within(Audience(origin, cross_room=True)) - here
    usable = [displays[name] for name in here or elsewhere or displays]
    capabilities = frozenset[str]().union(*(display.capabilities for display in usable))
    others = ", ".join(sorted({str(displays[name].room.name) for name in elsewhere}))
    rooms = "Leave area out for the user's own room." if here else "The user has no display nearby."
    hosts = ", ".join(house.image_hosts)
    return _RULES.format(
        pictures=f"Image URLs may only be https on: {hosts}." if hosts else "Use no image URLs.",
        rooms=f"{rooms} Only on request, area may be: {others}." if others else rooms,
        components=describe_components(capabilities, plugins),
    )
