"""Refusals and repairs, in Home Assistant's translated form."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.translation import async_get_cached_translations

from .const import DOMAIN
from .displays.display import Display
from .displays.playback import SoundFailed
from .displays.routing import NoRoute
from .document.problems import InvalidDocument, Problem

_QUOTED_FROM_THE_DOCUMENT = ("value", "name", "error", "entity_id")


def refusal(code: str, **placeholders: str) -> ServiceValidationError:
    return ServiceValidationError(
        translation_domain=DOMAIN, translation_key=code, translation_placeholders=placeholders
    )


def open_repair(
    hass: HomeAssistant,
    issue_id: str,
    code: str,
    placeholders: dict[str, str],
    *,
    is_error: bool = False,
    is_fixable: bool = False,
) -> None:
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        is_fixable=is_fixable,
        severity=ir.IssueSeverity.ERROR if is_error else ir.IssueSeverity.WARNING,
        translation_key=code,
        translation_placeholders=placeholders,
    )


def refusal_of(problem: Problem, *, personal: bool) -> ServiceValidationError:
    return refusal(problem.code, **_placeholders(problem, personal=personal))


def _placeholders(problem: Problem, *, personal: bool) -> dict[str, str]:
    placeholders = problem.placeholders | {"path": problem.path.removeprefix("data.")}
    if not personal:
        return placeholders
    # Home Assistant logs the message.
    placeholders |= dict.fromkeys(_QUOTED_FROM_THE_DOCUMENT, "…")
    if problem.code == "unknown_component":
        placeholders |= {"valid": "…"}
    return placeholders


def sentence(hass: HomeAssistant, code: str, placeholders: Mapping[str, str], language: str) -> str:
    """Word a refusal ourselves, in a language whose translations are loaded."""
    texts = async_get_cached_translations(hass, language, "exceptions", DOMAIN)
    return texts[f"component.{DOMAIN}.exceptions.{code}.message"].format_map(placeholders)


@contextmanager
def sound_errors(display: Display) -> Iterator[None]:
    """Sound that could not play is a failure for whoever asked."""
    try:
        yield
    except SoundFailed as failure:
        raise HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key=f"sound_{failure.phase}",
            translation_placeholders={"display": display.name},
        ) from failure


@contextmanager
def translated_refusals(*, personal: bool) -> Iterator[None]:
    try:
        yield
    except InvalidDocument as invalid:
        raise DocumentRefused(invalid, personal=personal) from None
    except NoRoute as error:
        raise refusal(error.code, **error.placeholders) from None


class DocumentRefused(ServiceValidationError):
    """Says the first problem, and carries all of them for a model to repair."""

    def __init__(self, invalid: InvalidDocument, *, personal: bool) -> None:
        self.problems = invalid.problems
        super().__init__(
            translation_domain=DOMAIN,
            translation_key=self.problems[0].code,
            translation_placeholders=_placeholders(self.problems[0], personal=personal),
        )
