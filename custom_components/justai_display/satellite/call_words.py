"""What people say to place, take or end a call.

These are no conversation triggers. Any client of the conversation API can claim to be a device,
and would open its microphone. Only what a display's own microphone has heard comes here.
"""

import re

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar

from ..displays.display import Display
from .intercom import Intercom

_POLITENESS = re.compile(r"\b(please|bitte|mal|per favore|^(can|could|would) you)\b")
_DIAL = re.compile(
    r"(call|ring|phone|dial|drop in on) (?P<en>.+)"
    r"|rufe? (?P<de>.+) an|(?P<de_verb_last>.+) anrufen"
    r"|chiama (?P<it>.+)"
)
_ARTICLE = re.compile(r"(the|my|our|in der|in die|im|ins|der|die|das|den|il|lo|la|l|in) ")
_THE_CALL = r"( (it|(the|this) (call|phone)|(la|alla) chiamata|al telefono))?"
_ANSWER = re.compile(
    rf"(answer|accept|pick up|take the call|rispondi|accetta){_THE_CALL}"
    r"|((den )?anruf )?(annehmen|abnehmen|abheben)|(nimm|heb|hebe) (den anruf )?(an|ab)|geh ran"
)
_HANG_UP = re.compile(
    rf"(hang up|decline|reject|ignore|end|riattacca|rifiuta|chiudi|termina){_THE_CALL}"
    r"|(stop|cancel) (the )?call|end call"
    r"|((den )?anruf )?(auflegen|ablehnen|beenden)|lege? auf|(beende|lehne) den anruf( ab)?"
)
_STOP = re.compile(r"stop|cancel|stopp|basta")


def _plain(text: str) -> str:
    words = " ".join(re.findall(r"[^\W_]+", text.casefold()))
    return " ".join(_POLITENESS.sub("", words).split())


def obey_in_a_call(intercom: Intercom, display: Display, heard: str) -> bool:
    """Answer or hang up, if that is all that was said. Say whether it was."""
    if (call := intercom.call_of(display)) is None:
        return False
    text = _plain(heard)
    if _ANSWER.fullmatch(text):
        call.answer(display)
    elif _HANG_UP.fullmatch(text) or _STOP.fullmatch(text):
        call.hang_up(display)
    else:
        return False
    return True


def dial_by_voice(hass: HomeAssistant, intercom: Intercom, display: Display, heard: str) -> bool:
    """Say whether it named a room. "Call a taxi" is for the assistant."""
    found = _DIAL.fullmatch(_plain(heard))
    if found is None:
        return False
    said = found["en"] or found["de"] or found["de_verb_last"] or found["it"]
    article = _ARTICLE.match(said)
    for name in (said, said[article.end() :] if article else said):
        if area := _area_called(hass, name):
            intercom.dial(display, area.id)
            return True
    return False


def _area_called(hass: HomeAssistant, said: str) -> ar.AreaEntry | None:
    """Speech has no apostrophes or hyphens to rely on, nor the spaces in a compound word."""

    def is_said(name: str) -> bool:
        return _plain(name).replace(" ", "") == said.replace(" ", "")

    areas = list(ar.async_get(hass).async_list_areas())
    by_name = [one for one in areas if is_said(one.name)]
    by_alias = [one for one in areas if any(map(is_said, one.aliases))]
    return next(iter(by_name + by_alias), None)
