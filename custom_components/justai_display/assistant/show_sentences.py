"""Showing and clearing by voice, with no language model."""

from homeassistant.components.media_player.const import ATTR_MEDIA_ARTIST, ATTR_MEDIA_TITLE
from homeassistant.const import STATE_PLAYING, Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..displays.delivery import Status
from .assistant import Assistant, area_called
from .exposed import Exposed, async_list_unexposed, nearest
from .grammar import Meaning
from .reply import Replies
from .showable import MOST_CONTROLS, MOST_SHOWN, document_for, fits, spoken_names
from .unexposed import report_unexposed

_SHOWN_SECONDS = 120
_SHOPPING = ("shopping", "grocer", "einkauf", "spesa")


async def async_serve_showing(assistant: Assistant, replies: Replies, meaning: Meaning) -> str:
    if meaning.kind == "clear":
        assistant.close()
        return replies.say("cleared")
    if meaning.kind == "home":
        assistant.go_home()
        return replies.say("done")

    here = assistant.origin.room.area_id
    found = await _async_meant(assistant.hass, meaning, await assistant.async_exposed(), here)
    if meaning.kind == "playing":
        return await _async_serve_playing(assistant, replies, meaning, found)
    if found:
        return replies.say(await _async_show(assistant, meaning, found))
    await async_report_if_unexposed(assistant.hass, meaning, here)
    return replies.say("not_in_that_room" if meaning.room or not meaning.name else "not_allowed")


async def async_report_if_unexposed(
    hass: HomeAssistant, meaning: Meaning, here: str | None
) -> None:
    unexposed = await async_list_unexposed(hass)
    report_unexposed(hass, await _async_meant(hass, meaning, unexposed, here))


async def _async_meant(
    hass: HomeAssistant, meaning: Meaning, among: list[Exposed], here: str | None
) -> list[Exposed]:
    def is_meant(one: Exposed) -> bool:
        is_named = not meaning.name or meaning.name in spoken_names(one)
        return fits(hass, meaning.kind, one) and is_named

    found = await hass.async_add_executor_job(lambda: list(filter(is_meant, among)))
    if meaning.room or meaning.kind == "controls":
        area_id = area_called(hass, meaning.room).id if meaning.room else here
        # What is in no room, such as the weather, can be asked for with any.
        roomless = [one for one in found if one.area_id is None and _may_be_roomless(meaning)]
        found = [one for one in found if area_id and one.area_id == area_id] or roomless
    if meaning.kind in ("controls", "playing", "calendar"):
        return found[:MOST_CONTROLS] if meaning.kind == "controls" else found
    if meaning.kind == "shopping":
        names = {one: " ".join((one.entity_id, *one.names)).lower() for one in found}
        found = [one for one in found if any(word in names[one] for word in _SHOPPING)] or found
    # "The front door" is often a camera, a lock and a contact at once.
    found = [one for one in found if one.domain == Platform.CAMERA] or found
    return nearest(found, here)[: MOST_SHOWN if meaning.name or meaning.kind == "cameras" else 1]


def _may_be_roomless(meaning: Meaning) -> bool:
    return meaning.kind not in ("controls", "playing", "cameras")


async def _async_show(assistant: Assistant, meaning: Meaning, found: list[Exposed]) -> str:
    """Return the key of the reply."""
    # "Show the weather in the kitchen" names a screen, as the weather is in no room.
    names_a_screen = meaning.room and found[0].area_id is None
    area = meaning.screen or (meaning.room if names_a_screen else None)
    found = assistant.fit_for_the_room(found, area)
    response = await assistant.async_show(
        document_for(meaning.kind, meaning.name, found), duration_s=_SHOWN_SECONDS, area=area
    )
    if response.status is Status.FAILED:
        raise response.displays[0].as_error()
    return "shown" if response.status is Status.DISPLAYED else "covered"


async def _async_serve_playing(
    assistant: Assistant, replies: Replies, meaning: Meaning, players: list[Exposed]
) -> str:
    states = assistant.hass.states
    playing = [one for one in players if states.is_state(one.entity_id, STATE_PLAYING)]
    if not (playing := nearest(playing, assistant.origin.room.area_id)[:MOST_SHOWN]):
        return replies.say("nothing_plays")
    state = states.get(playing[0].entity_id)
    assert state is not None
    details = [state.attributes.get(name) for name in (ATTR_MEDIA_TITLE, ATTR_MEDIA_ARTIST)]
    title = ", ".join(str(one) for one in details if one)
    try:
        shown = await _async_show(assistant, meaning, playing)
    except HomeAssistantError:
        if not title:  # Otherwise the question has its answer, screen or not.
            raise
    return title or replies.say(shown)
