"""A repair that tells the admin how to expose what someone has asked to see."""

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..errors import open_repair
from ..presenting.callers import ASSIST
from .exposed import Exposed, async_list_unexposed
from .loose_names import entities_meant

_ISSUE = "not_exposed"
_MOST_LISTED = 20
_MOST_AT_ONCE = 4


def report_unexposed(hass: HomeAssistant, asked_for: list[Exposed]) -> None:
    """There is one repair, however much a model or a guest asks for."""
    if asked_for:
        _list(hass, [*_listed(hass), *(one.entity_id for one in asked_for)])


async def async_report_unknown(hass: HomeAssistant, names: list[str]) -> None:
    """For names that a model has used, and that nothing exposed has."""
    if not names:
        return
    unexposed = await async_list_unexposed(hass)
    for name in names[:_MOST_AT_ONCE]:
        meant = await hass.async_add_executor_job(entities_meant, name, unexposed, None)
        report_unexposed(hass, meant[:_MOST_AT_ONCE])


def forget_what_is_exposed(hass: HomeAssistant) -> None:
    if listed := _listed(hass):
        existing = filter(hass.states.get, listed)
        _list(hass, [one for one in existing if not async_should_expose(hass, ASSIST, one)])


def _listed(hass: HomeAssistant) -> list[str]:
    issue = ir.async_get(hass).async_get_issue(DOMAIN, _ISSUE)
    placeholders = issue.translation_placeholders if issue else None
    return placeholders["entities"].split(", ") if placeholders else []


def _list(hass: HomeAssistant, entity_ids: list[str]) -> None:
    if not entity_ids:
        ir.async_delete_issue(hass, DOMAIN, _ISSUE)
        return
    latest = list(dict.fromkeys(entity_ids))[-_MOST_LISTED:]
    open_repair(hass, _ISSUE, _ISSUE, {"entities": ", ".join(latest)})
