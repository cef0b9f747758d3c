"""A voice assistant as a caller. It has no more power than whoever spoke to it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar, device_registry as dr, intent

from ..devices.directory import Directory
from ..devices.targets import origin_at
from ..displays.display import Display
from ..displays.presentation import Options, new_presentation_id
from ..displays.routing import Audience, Origin, Room
from ..document import image_urls
from ..document.model import Document, Reference
from ..document.problems import InvalidDocument, Problem
from ..document.rules import ValidationRules
from ..errors import refusal
from ..presenting.callers import Caller, Validation, calendars_beyond_the_idle_screen
from ..presenting.presenter import Presenter
from ..presenting.reach import Target
from ..presenting.response import Response
from ..presenting.updater import Updater
from ..settings.settings import Settings
from .entity_names import EntityNames
from .exposed import Exposed, async_list_exposed

PREFIX = "assistant:"


@dataclass(frozen=True)
class AssistantAccess:
    """What assistants act through."""

    directory: Directory
    settings: Settings
    presenter: Presenter
    updater: Updater


def speaker_at(directory: Directory, device_id: str | None) -> Origin:
    """A text chat has no device, and so no room."""
    if device_id and dr.async_get(directory.hass).async_get(device_id):
        return origin_at(directory, device_id)
    return Origin(None, Room())


@dataclass(frozen=True)
class _AssistantCaller(Caller):
    request: Assistant
    image_hosts: list[str]

    @property
    def may_read_the_whole_house(self) -> bool:
        return False

    async def async_validate(self, validate: Validation, rules: ValidationRules) -> Document:
        names = EntityNames(self.hass, self.request.async_exposed)
        rules = replace(rules, action_prefix=PREFIX, check_image=self.problem_with)
        try:
            document = await validate(replace(rules, find_entity=names.note))
        except InvalidDocument:
            if not names.has_noted_any:
                raise
        else:
            if not names.has_noted_any:
                return document
        await names.async_match(self.request.origin.room.area_id)
        return await validate(replace(rules, find_entity=names.find))

    def id_of(self, options: Options) -> str:
        """The id of personal content is told only to the device that asked for it."""
        origin = self.request.origin
        is_own = options.author and origin.device_id and options.audience.origin == origin
        return options.presentation_id if is_own else options.public_id

    def has_private_calendar(self, document: Document, display: Display) -> bool:
        return bool(calendars_beyond_the_idle_screen(document, display))

    def problem_with(self, reference: Reference) -> Problem | None:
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

    def __init__(
        self, access: AssistantAccess, caller: Caller, origin: Origin, assistant: str
    ) -> None:
        self.origin = origin
        self._access = access
        self._hass = caller.hass
        self._caller = caller
        self._assistant = assistant

    @classmethod
    async def async_create(
        cls, access: AssistantAccess, context: Context | None, device_id: str | None, assistant: str
    ) -> Assistant:
        caller = await Caller.async_of(access.directory.hass, context)
        return cls(access, caller, speaker_at(access.directory, device_id), assistant)

    async def async_exposed(self) -> list[Exposed]:
        exposed = await async_list_exposed(self._hass, self._assistant)
        return [one for one in exposed if self._caller.may_access(POLICY_READ, one.entity_id)]

    def is_exposed(self, entity_id: str) -> bool:
        return async_should_expose(self._hass, self._assistant, entity_id)

    async def async_show(
        self,
        document: object,
        *,
        presentation_id: str | None = None,
        duration_s: float | None = None,
        personal: bool = False,
        area: str | None = None,
    ) -> Response:
        audience, target = self._route(area, personal=personal)
        options = Options(
            _own(presentation_id or new_presentation_id()),
            named=presentation_id is not None,
            duration_s=duration_s,
            audience=audience,
            author=PREFIX,
        )
        return await self._access.presenter.async_show(
            self._author(), document, options, target, choose_one=True
        )

    async def async_update(
        self,
        presentation_id: str,
        document: object,
        *,
        personal: bool = False,
        area: str | None = None,
    ) -> Response:
        route = self._route(area, personal=personal)
        return await self._access.updater.async_update(
            self._author(), _own(presentation_id), document, None, *route
        )

    def close(self, presentation_id: str | None = None, area: str | None = None) -> int:
        """Whoever is in a room may clear its screens. Return how many presentations closed."""
        close = partial(self._access.presenter.close, self._caller)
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
        displays = self._access.presenter.describe(self._author(), *self._route(area))
        for display in displays:
            del display["device_id"]
        return displays

    def _author(self) -> Caller:
        caller, hosts = self._caller, self._access.settings.house.image_hosts
        return _AssistantCaller(caller.hass, caller.context, caller.user, self, hosts)

    def _route(self, area: str | None, *, personal: bool = False) -> tuple[Audience, Target]:
        room = self.origin.room if area is None else self._room_called(area)
        if room.area_id is None and self.origin.device_id is None:
            raise refusal("name_a_room")
        here = [
            one
            for one in self._access.directory.displays.values()
            if one.room.area_id == room.area_id
        ]
        if room.area_id and not here:
            raise refusal("no_display_in_room", room=str(room.name))
        if room == self.origin.room:
            return Audience(self.origin, personal=personal), None
        return Audience(self.origin, cross_room=True, personal=personal), here

    def _room_called(self, name: str) -> Room:
        areas = ar.async_get(self._hass)
        # One room's name may be another's alias.
        area = areas.async_get_area_by_name(name) or next(
            iter(intent.find_areas(name, areas)), None
        )
        if area is None:
            raise refusal("unknown_room", room=name)
        return self._access.directory.room(area.id)


def _own(presentation_id: str) -> str:
    return PREFIX + presentation_id.removeprefix(PREFIX)
