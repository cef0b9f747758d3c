"""The built-in sentences, in hassil's template language."""

from collections.abc import Iterable, Mapping
import re

from hassil import Intents, TextSlotList, recognize_all

_SHOW_EN = "[please] (show [me|us]|display) [the]"
_SHOW_DE = "(zeig|zeige) [mir|uns] [bitte] [den|die|das]"
_SHOW_IT = "(mostra|mostrami|mostraci|fammi vedere) [il |lo |la |i |gli |le |l']"
_OF_IT = "[di |del |della |dello |dell']"
_END_EN = "[on [the] (screen|display)] [please]"
_END_DE = "[auf dem (Bildschirm|Display)] [an]"
_END_IT = "[sullo schermo|sul display]"

# The first kind that matches wins.
_SENTENCES = {
    "clear": (
        "[please] clear [the] (screen|display) [please]",
        "(leere|lösche) [bitte] (den Bildschirm|das Display|die Anzeige)",
        "(Bildschirm|Display|Anzeige) leeren",
        "(pulisci|svuota|cancella) (lo schermo|il display)",
    ),
    "weather": (
        f"{_SHOW_EN} (weather [forecast]|forecast) {_END_EN}",
        f"{_SHOW_DE} (Wetter|Wettervorhersage|Wetterbericht) {_END_DE}",
        f"{_SHOW_IT}(meteo|previsioni [del tempo|meteo]) {_END_IT}",
    ),
    "entity": (
        f"{_SHOW_EN} {{entity}} {_END_EN}",
        f"{_SHOW_DE} {{entity}} {_END_DE}",
        f"{_SHOW_IT}{{entity}} {_END_IT}",
    ),
    "camera": (
        f"{_SHOW_EN} ({{camera}} camera|camera {{camera}}) {_END_EN}",
        f"{_SHOW_DE} ({{camera}}[ ]Kamera|Kamera [an der|am|im|in der] {{camera}}) {_END_DE}",
        f"{_SHOW_IT}(telecamera|videocamera) {_OF_IT}{{camera}} {_END_IT}",
    ),
    "history": (
        f"{_SHOW_EN} (history (of|for) [the] {{history}}|{{history}} history) {_END_EN}",
        f"{_SHOW_DE} Verlauf [von|vom|für] [der|des|die|den|das] {{history}} {_END_DE}",
        f"{_SHOW_IT}(storico|andamento|cronologia) {_OF_IT}{{history}} {_END_IT}",
    ),
}
_WORDS = re.compile(r"[^\W_]+(?:['’.-][^\W_]+)*")

type Served = Mapping[str, Iterable[str]]
"""The kinds of sentence that can be served, each with the names that it may mention."""


def _speakable(names: Iterable[str]) -> dict[str, str]:
    """Map each name, without anything that the template language would read, to the name."""
    spoken = {" ".join(_WORDS.findall(name)).replace("’", "'"): name for name in sorted(names)}
    return {words: name for words, name in spoken.items() if words}


def trigger_sentences(served: Served) -> list[str]:
    """Spell out every name. A wildcard would take sentences away from the real agent."""
    sentences = []
    for kind, names in served.items():
        choices = "|".join(_speakable(names))
        slot = f"{{{kind}}}"
        usable = (one for one in _SENTENCES[kind] if choices or slot not in one)
        sentences += [one.replace(slot, f"({choices})") for one in usable]
    return sentences


def understand(text: str, served: Served) -> tuple[str, str] | None:
    """Return the kind of a sentence, and the name in it."""
    data = {kind: {"data": [{"sentences": list(_SENTENCES[kind])}]} for kind in served}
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
