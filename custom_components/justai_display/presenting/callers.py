"""Who is asking, and what they may see and do."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Final, Self

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized, UnknownUser
from homeassistant.helpers import entity_registry as er

from ..displays.display import Display
from ..displays.presentation import Options
from ..document.model import Document, Reference
from ..document.problems import InvalidDocument, Problem
from ..document.rules import ValidationRules

ASSIST: Final = "conversation"

type Validation = Callable[[ValidationRules], Awaitable[Document]]


@dataclass(frozen=True)
class Caller:
    """An automation, which may do anything, or a user."""

    hass: HomeAssistant
    context: Context
    user: User | None

    @classmethod
    async def async_of(cls, hass: HomeAssistant, context: Context | None) -> Self:
        context = context or Context()
        if context.user_id is None:
            return cls(hass, context, None)
        if (user := await hass.auth.async_get_user(context.user_id)) is None:
            raise UnknownUser(context=context)
        return cls(hass, context, user)

    @property
    def user_ids(self) -> frozenset[str]:
        return frozenset([self.user.id] if self.user else [])

    @property
    def may_read_the_whole_house(self) -> bool:
        """As a condition can."""
        return self.user is None or self.user.is_admin

    async def async_validate(self, validate: Validation, rules: ValidationRules) -> Document:
        """A subclass can read its documents by other rules."""
        return await validate(rules)

    def has_private_calendar(self, document: Document, display: Display) -> bool:
        """Say whether a document is personal on a display, whatever the caller claims."""
        return False

    def id_of(self, options: Options) -> str:
        """Only automations, admins and its authors learn the id of personal content."""
        is_trusted = self.user is None or self.user.is_admin or self.user.id in options.users
        return options.presentation_id if is_trusted else options.public_id

    def may_access(self, permission: str, entity_id: str) -> bool:
        return self.user is None or self.user.permissions.check_entity(entity_id, permission)

    def may(self, permission: str, display: Display) -> bool:
        if self.user is None or self.user.permissions.access_all_entities(permission):
            return True
        entries = er.async_entries_for_device(er.async_get(self.hass), display.device_id, True)
        return any(self.may_access(permission, entry.entity_id) for entry in entries)

    def check_control(self, display: Display) -> None:
        if not self.may(POLICY_CONTROL, display):
            raise Unauthorized(context=self.context, permission=POLICY_CONTROL)

    def check_document(self, document: Document, already_shown: Document | None = None) -> None:
        """Refuse entities and pictures that are not there, or not this caller's to show."""
        problems = [
            problem
            for key, part in document.parts.items()
            if already_shown is None or already_shown.parts.get(key) is not part
            for reference in part.references
            if (problem := self.problem_with(reference))
        ]
        if problems:
            raise InvalidDocument(*problems)

    def problem_with(self, reference: Reference) -> Problem | None:
        if reference.kind != "entity":
            return None
        if not self.may_access(POLICY_READ, reference):
            raise Unauthorized(context=self.context, entity_id=reference, permission=POLICY_READ)
        if self.hass.states.get(reference) is None:
            return Problem("unknown_entity", reference.path, entity_id=reference)
        return None


def calendars_beyond_the_idle_screen(document: Document, display: Display) -> set[str]:
    calendars = {one for one in document.references("entity") if one.startswith("calendar.")}
    return {str(one) for one in calendars.difference(display.home_entities)}


async def _async_authors(hass: HomeAssistant, options: Options) -> list[Caller] | None:
    """Return None if one of them has lost their account."""
    users = [await hass.auth.async_get_user(user_id) for user_id in options.users]
    active = [Caller(hass, Context(), user) for user in users if user and user.is_active]
    return active if len(active) == len(users) else None


async def async_authors_may(
    hass: HomeAssistant, options: Options, permission: str, entity_ids: Sequence[str]
) -> bool:
    """Say whether those who showed a presentation have a permission now."""
    if options.author and not all(async_should_expose(hass, ASSIST, one) for one in entity_ids):
        return False
    authors = await _async_authors(hass, options)
    return authors is not None and all(
        author.may_access(permission, entity_id) for author in authors for entity_id in entity_ids
    )


async def async_still_allowed(
    hass: HomeAssistant, options: Options, display: Display, document: Document
) -> bool:
    entity_ids = [str(found) for found in document.references("entity")]
    if not await async_authors_may(hass, options, POLICY_READ, entity_ids):
        return False
    authors = await _async_authors(hass, options) or []
    # With several authors, any one of them may have written the conditions.
    has_an_admin = not authors or any(author.may_read_the_whole_house for author in authors)
    if document.has_conditions and not has_an_admin:
        return False
    return all(author.may(POLICY_CONTROL, display) for author in authors)
