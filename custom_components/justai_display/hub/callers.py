"""Who is asking, and what they may see and do."""

from dataclasses import dataclass
from typing import Self

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized, UnknownUser
from homeassistant.helpers import entity_registry as er

from ..displays.display import Display
from ..document.model import Document, Located
from ..document.problems import InvalidDocument, Problem
from ..document.validation import Dialect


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

    def dialect(self, plain: Dialect) -> Dialect:
        """Say how this caller's documents are read."""
        return plain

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

    def problem_with(self, reference: Located) -> Problem | None:
        if reference.kind != "entity":
            return None
        if not self.may_access(POLICY_READ, reference):
            raise Unauthorized(context=self.context, entity_id=reference, permission=POLICY_READ)
        if self.hass.states.get(reference) is None:
            return Problem("unknown_entity", reference.path, entity_id=reference)
        return None
