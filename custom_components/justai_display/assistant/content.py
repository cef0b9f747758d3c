"""From a tool's `entity_id`, `text` and `document` to the one document that is shown."""

from typing import Any

from ..components import markdown
from ..document.problems import InvalidDocument, Problem, quoted
from ..errors import DocumentRefused, refusal
from .assistant import Assistant
from .exposed import Exposed
from .loose_names import entities_meant
from .showable import MOST_CONTROLS, MOST_SHOWN, document_for
from .unexposed import async_report_unknown

_ONE_IS_ENOUGH = ("weather", "todo")
_ONLY_TEXT = "no such entity is exposed, so only the text is shown"
_STAYS_HERE = (
    "area is only where the entity is, so the user's own room was used."
    " If they asked for that room's display, give a document"
)


async def async_content_of(
    assistant: Assistant,
    entity_id: list[str] | None = None,
    text: object = None,
    document: object = None,
    **fields: Any,
) -> tuple[dict[str, Any], str | None]:
    """Return the fields with their document, and what the model should know of the choice."""
    if document is not None and not entity_id:
        return fields | {"document": document}, None
    area = fields.get("area")
    room = assistant.origin.room if area is None else assistant.room_called(area)
    found = await _async_find(assistant, entity_id or [], room.area_id)
    if found:
        is_only_its_place = all(one.area_id == room.area_id for one in found)
        stays_here = room != assistant.origin.room and is_only_its_place and assistant.has_a_display
        if stays_here:
            del fields["area"]
        found = assistant.fit_for_the_room(found, fields.get("area"))
        # The text is dropped: small models make up the value.
        if "entity_id" not in str(document):
            document = document_for("entity", "", found)
        return fields | {"document": document}, _STAYS_HERE if stays_here else None
    if document is not None:
        return fields | {"document": document}, None
    if text is not None:
        document = markdown.COMPONENT.written(text=text)
        return fields | {"document": document}, _ONLY_TEXT if entity_id else None
    if not entity_id:
        raise refusal("no_content_from_model")
    # The same answer for what is hidden as for what does not exist.
    problem = Problem("not_exposed", "entity_id", name=quoted(entity_id[0]), valid="–")
    raise DocumentRefused(InvalidDocument(problem), personal=False)


async def _async_find(assistant: Assistant, names: list[str], area_id: str | None) -> list[Exposed]:
    if not names:
        return []
    hass = assistant.hass
    exposed = await assistant.async_exposed()
    found = await hass.async_add_executor_job(_all_meant, names, exposed, area_id)
    if not found:
        await async_report_unknown(hass, names)
    return found


def _all_meant(names: list[str], among: list[Exposed], area_id: str | None) -> list[Exposed]:
    found: list[Exposed] = []
    for name in names:
        parts = name.split(",")[:MOST_SHOWN] if "," in name else []
        meant = entities_meant(name, among, area_id) or _all_meant(parts, among, area_id)
        if meant and meant[0].domain in _ONE_IS_ENOUGH and not parts:
            meant = meant[:1]
        found += meant
    cameras = [one for one in found if one.domain == "camera"]
    return [one for one in dict.fromkeys(found) if one not in cameras[MOST_SHOWN:]][:MOST_CONTROLS]
