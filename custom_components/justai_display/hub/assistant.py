"""A voice assistant as a caller. It has no more power than whoever spoke to it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar, device_registry as dr

from ..displays.display import Display
from ..displays.presentation import Options, new_presentation_id
from ..displays.routing import Audience, Origin, Room
from ..document import image_urls
from ..document.model import Document, Located
from ..document.problems import Problem
from ..document.validation import Dialect, is_quick
from .callers import Caller, calendars_beyond_the_idle_screen
from .errors import refusal
from .exposed import ExposedEntities, async_list_exposed, name_key
from .hub import Hub
from .presenter import Presenter
from .reach import Target
from .results import Result
from .targets import origin_at
from .updater import Updater

PREFIX = "assistant:"


def speaker_at(hub: Hub, device_id: str | None) -> Origin:
    """A text chat has no device, and so no room."""
    if device_id and dr.async_get(hub.hass).async_get(device_id):
        return origin_at(hub, device_id)
    return Origin(None, Room())


@dataclass(frozen=True)
class _AssistantCaller(Caller):
    request: Assistant
    image_hosts: list[str]

    async def async_dialect(self, plain: Dialect, raw: object) -> Dialect:
        # Listing a large house takes milliseconds, which plain text need not wait for.
        is_plain = is_quick(raw) and "entity_id" not in str(raw)
        exposed = ExposedEntities(()) if is_plain else await self.request.async_exposed()
        find_entity = partial(exposed.find, self.request.origin.room.area_id)
        return replace(plain, action_prefix=PREFIX, find_entity=find_entity)

    def id_of(self, options: Options) -> str:
        """The id of personal content is told only to the device that asked for it."""
        origin = self.request.origin
        is_own = options.author and origin.device_id and options.audience.origin == origin
        return options.presentation_id if is_own else options.public_id

    def has_private_calendar(self, document: Document, display: Display) -> bool:
        return bool(calendars_beyond_the_idle_screen(document, display))

    def problem_with(self, reference: Located) -> Problem | None:
        if reference.kind == "entity" and not self.request.is_exposed(reference):
            return Problem("not_exposed", reference.path, name=reference, valid="–")
        if reference.kind != "image" or reference.startswith(image_urls.INLINE):
            return super().problem_with(reference)
        if (host := image_urls.remote_host(reference)) is None:
            return Problem("local_file_from_model", reference.path)
        # A URL can carry whatever the model knows of the house to whoever owns the host.
        if host not in self.image_hosts:
            return Problem("host_not_allowed", reference.path, host=host)
        return None


class Assistant:
    """One request's view of the displays. `area` is the name of a room that was asked for."""

    def __init__(self, hub: Hub, caller: Caller, origin: Origin, assistant: str) -> None:
        self.origin = origin
        self._hub = hub
        self._caller = caller
        self._assistant = assistant
        self._exposed: ExposedEntities | None = None

    @classmethod
    async def async_create(
        cls, hub: Hub, context: Context | None, device_id: str | None, assistant: str
    ) -> Assistant:
        caller = await Caller.async_of(hub.hass, context)
        return cls(hub, caller, speaker_at(hub, device_id), assistant)

    async def async_exposed(self) -> ExposedEntities:
        if self._exposed is None:
            exposed = await async_list_exposed(self._hub.hass, self._assistant)
            may_read = partial(self._caller.may_access, POLICY_READ)
            self._exposed = ExposedEntities(one for one in exposed if may_read(one.entity_id))
        return self._exposed

    def is_exposed(self, entity_id: str) -> bool:
        return async_should_expose(self._hub.hass, self._assistant, entity_id)

    async def async_show(
        self,
        document: object,
        *,
        presentation_id: str | None = None,
        duration_s: float | None = None,
        personal: bool = False,
        area: str | None = None,
    ) -> Result:
        audience, target = self._route(area, personal=personal)
        options = Options(
            _own(presentation_id or new_presentation_id()),
            named=presentation_id is not None,
            duration_s=duration_s,
            audience=audience,
            author=PREFIX,
        )
        presenter = Presenter(self._hub, self._author())
        return await presenter.async_show(document, options, target, choose_one=True)

    async def async_update(
        self,
        presentation_id: str,
        document: object,
        *,
        personal: bool = False,
        area: str | None = None,
    ) -> Result:
        route = self._route(area, personal=personal)
        updater = Updater(self._hub, self._author())
        return await updater.async_update(_own(presentation_id), document, None, *route)

    def close(self, presentation_id: str | None = None, area: str | None = None) -> int:
        """Whoever is in a room may clear its screens. Return how many presentations closed."""
        close = Presenter(self._hub, self._caller).close
        route = self._route(area)
        if presentation_id is None:
            return len(close(None, *route))
        if closed := close(_own(presentation_id), *route):
            return len(closed)
        # Only what `describe` tells, or closing would confirm a guess at a personal id.
        told = (one for display in self.describe(area) for one in display["presentations"])
        is_told = any(one["presentation_id"] == presentation_id for one in told)
        return len(close(presentation_id, *route)) if is_told else 0

    def describe(self, area: str | None = None) -> list[dict[str, Any]]:
        displays = Presenter(self._hub, self._author()).describe(*self._route(area))
        for display in displays:
            del display["device_id"]
        return displays

    def _author(self) -> Caller:
        caller, hosts = self._caller, self._hub.settings.values.image_hosts
        return _AssistantCaller(caller.hass, caller.context, caller.user, self, hosts)

    def _route(self, area: str | None, *, personal: bool = False) -> tuple[Audience, Target]:
        room = self.origin.room if area is None else self._room_called(area)
        if room.area_id is None and self.origin.device_id is None:
            raise refusal("name_a_room")
        here = [one for one in self._hub.displays.values() if one.room.area_id == room.area_id]
        if room.area_id and not here:
            raise refusal("no_display_in_room", room=str(room.name))
        if room == self.origin.room:
            return Audience(self.origin, personal=personal), None
        return Audience(self.origin, cross_room=True, personal=personal), here

    def _room_called(self, name: str) -> Room:
        areas = list(ar.async_get(self._hub.hass).async_list_areas())
        by_name = {name_key(alias): area for area in areas for alias in (area.id, *area.aliases)}
        by_name |= {name_key(area.name): area for area in areas}
        if (area := by_name.get(name_key(name))) is None:
            raise refusal("unknown_room", room=name)
        return self._hub.rooms.get(area.id)


def _own(presentation_id: str) -> str:
    return PREFIX + presentation_id.removeprefix(PREFIX)
