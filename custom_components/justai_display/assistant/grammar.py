"""The built-in sentences, in hassil's template language."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
import re

from hassil import Intents, TextSlotList, recognize_all

_SHOW_EN = "[please] (show [me|us]|display) [the] "
_SHOW_DE = "(zeig|zeige) [mir|uns] [bitte] [den|die|das] "
_SHOW_IT = "(mostra|mostrami|mostraci|fammi vedere) [il |lo |la |i |gli |le |l'|l’]"
_OF_IT = "[di |del |della |dello |dell'|dell’]"
_END_EN = "[on [the] (screen|display)] [please]"
_END_DE = "[auf dem (Bildschirm|Display)] [an]"
_END_IT = "[sullo schermo|sul display]"
_END = f"({_END_EN}|{_END_DE}|{_END_IT})"

# The first kind that matches wins. Home Assistant parses triggers on its event loop, so each kind
# has one sentence for all languages, and the last two include the plain one: a name is spelled out
# once instead of seven times.
_SENTENCES = {
    "clear": (
        "([please] clear [the] (screen|display) [please]"
        "|(leere|lösche) [bitte] (den Bildschirm|das Display|die Anzeige)"
        "|(Bildschirm|Display|Anzeige) leeren"
        "|(pulisci|svuota|cancella) (lo schermo|il display))"
    ),
    "weather": (
        f"({_SHOW_EN}(weather [forecast]|forecast) {_END_EN}"
        f"|{_SHOW_DE}(Wetter|Wettervorhersage|Wetterbericht) {_END_DE}"
        f"|{_SHOW_IT}(meteo|previsioni [del tempo|meteo]) {_END_IT})"
    ),
    "entity": f"({_SHOW_EN}|{_SHOW_DE}|{_SHOW_IT}){{entity}} {_END}",
    "camera": (
        f"({_SHOW_EN}[camera ]"
        f"|{_SHOW_DE}[Kamera [an der|am|im|in der] ]"
        f"|{_SHOW_IT}[(telecamera|videocamera) {_OF_IT}])"
        f"{{camera}}[ camera| Kamera|-Kamera|Kamera] {_END}"
    ),
    "history": (
        f"({_SHOW_EN}[history (of|for) [the] ]"
        f"|{_SHOW_DE}[Verlauf [von|vom|für] [der|des|die|den|das] ]"
        f"|{_SHOW_IT}[(storico|andamento|cronologia) {_OF_IT}])"
        f"{{history}} [history] {_END}"
    ),
}
KINDS_ABOUT_ENTITIES = tuple(kind for kind in _SENTENCES if kind != "clear")
SPOKEN_LANGUAGES = ("en", "de", "it")
_WORDS = re.compile(r"[^\W_]+(?:['’.-][^\W_]+)*")

type Served = Mapping[str, Iterable[str]]
"""The kinds of sentence that can be served, each with the names that it may mention."""


def _speakable(names: Iterable[str]) -> dict[str, str]:
    """Map each name, without anything that the template language would read, to the name."""
    spoken = {}
    for name in sorted(names):
        if words := " ".join(_WORDS.findall(name)):
            spoken[words.replace("’", "'")] = spoken[words.replace("'", "’")] = name
    return spoken


def _any_of(phrases: Iterable[str]) -> str:
    """Write a shared first word once, so that a wrong one rules out all its names in one step."""
    endings = defaultdict[str, list[str]](list)
    for phrase in phrases:
        first, _, rest = phrase.partition(" ")
        endings[first].append(rest)
    choices = []
    for first, rests in endings.items():
        if len(rests) == 1:
            choices.append(f"{first} {rests[0]}".rstrip())
        else:
            group = f"({'|'.join(filter(None, rests))})"
            choices.append(f"{first}[ {group}]" if "" in rests else f"{first} {group}")
    return f"({'|'.join(choices)})"


def trigger_sentences(served: Served) -> list[str]:
    """Spell out every name. A wildcard would take sentences away from the real agent."""
    included = {*served.get("camera", ()), *served.get("history", ())}
    sentences = []
    for kind, names in served.items():
        phrases = _speakable(set(names) - included if kind == "entity" else names)
        if phrases or f"{{{kind}}}" not in _SENTENCES[kind]:
            sentences.append(_SENTENCES[kind].replace(f"{{{kind}}}", _any_of(phrases)))
    return sentences


def understand(text: str, served: Served) -> tuple[str, str] | None:
    """Return the kind of a sentence, and the name in it."""
    data = {kind: {"data": [{"sentences": [_SENTENCES[kind]]}]} for kind in served}
    intents = Intents.from_dict({"language": "en", "intents": data})
    for kind, names in served.items():
        intents.slot_lists[kind] = TextSlotList.from_tuples(
            _speakable(names).items(), allow_template=False
        )
    results = {result.intent.name: result for result in recognize_all(text, intents)}
    for kind in filter(results.__contains__, _SENTENCES):
        slot = results[kind].entities.get(kind)
        return kind, str(slot.value) if slot else ""
    return None
