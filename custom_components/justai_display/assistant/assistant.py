"""A voice assistant as a caller. It has no more power than whoever spoke to it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import area_registry as ar, device_registry as dr, intent
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..devices.directory import Directory
from ..devices.targets import origin_at
from ..displays.display import Display
from ..displays.presentation import Options, new_presentation_id
from ..displays.routing import Audience, Origin, Room, admits
from ..document import image_urls
from ..document.model import Document, Reference
from ..document.problems import InvalidDocument, Problem
from ..document.rules import ValidationRules
from ..errors import refusal
from ..home.idle_screen import SIGNAL_GO_HOME
from ..presenting.alarm_calls import AlarmResponse, async_set_alarm, clear_alarms
from ..presenting.callers import Caller, Validation, calendars_beyond_the_idle_screen
from ..presenting.presenter import Presenter
from ..presenting.reach import Target, within_reach
from ..presenting.response import Response
from ..presenting.updater import Updater
from ..protocol.capabilities import SPEAKER
from ..settings.settings import Settings
from ..timekeeping.alarm import Alarm
from ..timekeeping.alarms import Wish
from ..timekeeping.timekeepers import Timekeeper, Timekeepers
from .entity_names import EntityNames
from .exposed import Exposed, async_list_exposed
from .unexposed import async_report_unknown

PREFIX = "assistant:"


@dataclass(frozen=True)
class AssistantAccess:
    """What assistants act through."""

    directory: Directory
    settings: Settings
    presenter: Presenter
    updater: Updater
    timekeepers: Timekeepers


def area_called(hass: HomeAssistant, name: str) -> ar.AreaEntry:
    areas = ar.async_get(hass)
    # One room's name may be another's alias.
    area = areas.async_get_area_by_name(name) or next(iter(intent.find_areas(name, areas)), None)
    if area is None:
        raise refusal("unknown_room", room=name)
    return area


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
        await async_report_unknown(self.hass, names.unknown)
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
        self.hass = caller.hass
        self._caller = caller
        self._assistant = assistant

    @classmethod
    async def async_create(
        cls, access: AssistantAccess, context: Context | None, device_id: str | None, assistant: str
    ) -> Assistant:
        caller = await Caller.async_of(access.directory.hass, context)
        return cls(access, caller, speaker_at(access.directory, device_id), assistant)

    @property
    def has_a_display(self) -> bool:
        """In the room that was spoken from."""
        here = Audience(self.origin)
        displays = self._access.directory.displays.values()
        return any(admits(here, one.device_id, one.room) for one in displays)

    async def async_exposed(self) -> list[Exposed]:
        exposed = await async_list_exposed(self.hass, self._assistant)
        return [one for one in exposed if self._caller.may_access(POLICY_READ, one.entity_id)]

    def is_exposed(self, entity_id: str) -> bool:
        return async_should_expose(self.hass, self._assistant, entity_id)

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

    def go_home(self) -> None:
        self.close()
        for display in self._displays():
            async_dispatcher_send(self.hass, SIGNAL_GO_HOME.format(display.device_id))

    def fit_for_the_room(self, found: list[Exposed], area: str | None) -> list[Exposed]:
        """In a shared room, "the calendar" is what is on its home screen, if any of them is."""
        if len(found) == 1 or any(one.domain != "calendar" for one in found):
            return found
        shared = [one for one in self._displays(area) if one.room.shared_space]
        public = {entity_id for display in shared for entity_id in display.home_entities}
        return [one for one in found if one.entity_id in public] or found

    async def async_set_alarm(self, wish: Wish) -> AlarmResponse:
        """On the display that was spoken to, or else on the room's likeliest to be heard."""

        def merit(display: Display) -> tuple[bool, ...]:
            is_own = display.device_id == self.origin.device_id
            can_sound = SPEAKER in display.capabilities and not display.speaker.is_blocked
            return is_own, display.client is not None, can_sound, display.visible

        chosen = [max(self._displays(), key=merit)]
        [response] = await async_set_alarm(self._access.timekeepers, self._caller, chosen, wish)
        return response

    def clear_alarms(self, is_meant: Callable[[Alarm], bool]) -> int:
        return len(clear_alarms(self._access.timekeepers, self._caller, self._displays(), is_meant))

    def timekeepers(self) -> list[Timekeeper]:
        """Those of the room's displays, for someone who may control them."""
        displays = self._displays()
        for display in displays:
            self._caller.check_control(display)
        return [self._access.timekeepers.of(one) for one in displays]

    def _displays(self, area: str | None = None) -> list[Display]:
        return within_reach(self._access.directory, *self._route(area))

    def _author(self) -> Caller:
        caller, hosts = self._caller, self._access.settings.house.image_hosts
        return _AssistantCaller(caller.hass, caller.context, caller.user, self, hosts)

    def _route(self, area: str | None, *, personal: bool = False) -> tuple[Audience, Target]:
        room = self.origin.room if area is None else self.room_called(area)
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

    def room_called(self, name: str) -> Room:
        return self._access.directory.room(area_called(self.hass, name).id)


def _own(presentation_id: str) -> str:
    return PREFIX + presentation_id.removeprefix(PREFIX)
