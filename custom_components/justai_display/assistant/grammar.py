"""The built-in sentences, in hassil's template language."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
import re
from typing import NamedTuple

from hassil import Intents, TextSlotList, recognize_all

_SHOW_EN = (
    "[(can|could|would|will) you] [please] "
    "(show [me|us]|display|bring up|pull up|let (me|us) see|(can|could) (I|we) see) [the|my|our] "
)
_SHOW_DE = (
    "((zeig|zeige)|kannst du) [mir|uns] [bitte|mal] [den|die|das|meinen|meine|unseren|unsere] "
)
_SHOW_IT = (
    "(mostra|mostrami|mostraci|fammi vedere|puoi mostrarmi|mi mostri|mi fai vedere) "
    "[il |lo |la |i |gli |le |l'|l’][mio |mia ]"
)
_SHOW = f"({_SHOW_EN}|{_SHOW_DE}|{_SHOW_IT})"
_OF_IT = "[di |del |della |dello |dell'|dell’]"
_IN_ROOM = "[(in [the] |im |in der |nel |nella |nello |nell'|nell’|del |della |dello ){room}]"
_END = (
    f"{_IN_ROOM} "
    "[on [the] [{screen}] (screen|display)|auf dem (Bildschirm|Display) [(im|in der) {screen}]"
    "|(sullo schermo|sul display) [(in|del|della) {screen}]] [an|zeigen|anzeigen|please|per favore]"
)


def _showing(words: str) -> str:
    return f"{_SHOW}[{{room}} ]({words}) {_END}"


# What may follow "show me". That of a camera includes its plain name, as history does below.
_THINGS = {
    "weather": (
        "weather [forecast]|forecast|Wetter|Wettervorhersage|Wetterbericht"
        "|meteo|previsioni [del tempo|meteo]"
    ),
    "entity": "{entity}",
    "camera": (
        f"[camera |Kamera [an der|am|im|in der] |(telecamera|videocamera) {_OF_IT}]"
        "{camera}[ camera| Kamera|-Kamera|Kamera]"
    ),
    "cameras": "camera|cameras|Kamera|Kameras|telecamera|telecamere",
    "calendar": "calendar|agenda|schedule|Kalender|Termine|calendario|appuntamenti",
    "shopping": "(shopping|grocery) list|Einkaufsliste|lista della spesa",
    "todo": "[to do|to-do|todo] list|Liste|Aufgaben|lista|cose da fare",
    "controls": "[room|room's|room’s] controls|Steuerung|Geräte|comandi|controlli",
}
# The first kind that matches wins. Each has one sentence for all languages.
_SENTENCES = {
    "clear": (
        "([please] clear [the] (screen|display) [please]"
        "|(leere|lösche) [bitte] (den Bildschirm|das Display|die Anzeige)"
        "|(Bildschirm|Display|Anzeige) leeren"
        "|(pulisci|svuota|cancella) (lo schermo|il display))"
    ),
    "home": (
        f"([please] (go [back] home|[go] back to [the] home [screen]|go to [the] home screen)"
        f"|{_SHOW}(home screen|Startbildschirm|Startseite|schermata iniziale) [an|please]"
        "|[geh|gehe] [zurück] (zum Startbildschirm|zur Startseite)"
        "|(torna|vai) alla (schermata iniziale|home))"
    ),
    **{kind: _showing(words) for kind, words in _THINGS.items()},
    "history": (
        f"{_SHOW}[history (of|for) [the] |Verlauf [von|vom|für] [der|des|die|den|das] "
        f"|(storico|andamento|cronologia) {_OF_IT}][{{room}} ]{{history}} [history] {_END}"
    ),
    "playing": (
        f"([{_SHOW_EN}](what is|what's|what’s) playing|was läuft [gerade]"
        f"|(cosa|che cosa) sta suonando) {_END}"
    ),
}
KINDS_ABOUT_ENTITIES = tuple(kind for kind in _SENTENCES if kind not in ("clear", "home"))
ROOMS = "room"
_LONGEST_SENTENCE = 300
_VERBS = re.compile(r"\b(show|display|bring|pull|see|zeig|kannst|mostr|vedere)", re.IGNORECASE)
_WORDS = re.compile(r"[^\W_]+(?:['’.-][^\W_]+)*")

type Served = Mapping[str, Iterable[str]]
"""The kinds of sentence that can be served, each with the names that it may mention.

Under `ROOMS` are the names of the rooms.
"""


class Meaning(NamedTuple):
    kind: str
    name: str = ""
    room: str = ""
    """Where the thing is."""
    screen: str = ""
    """The room on whose display it is wanted."""


def _speakable(names: Iterable[str]) -> dict[str, str]:
    """Map each name, without anything that the template language would read, to the name."""
    spoken = {}
    for name in sorted(names):
        if words := " ".join(_WORDS.findall(name)):
            spoken[words.replace("’", "'")] = spoken[words.replace("'", "’")] = name
    return spoken


def any_of(phrases: Iterable[str]) -> str:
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
    """Spell out every name. A wildcard would take sentences away from the real agent.

    Home Assistant parses them on its event loop, so names and rooms are written out seldom.
    """
    included = {*served.get("camera", ()), *served.get("history", ())}
    slots = dict.fromkeys(("room", "screen"), any_of(_rooms(served)))
    things, sentences = [], []
    for kind in filter(served.__contains__, _SENTENCES):
        phrases = _speakable(set(served[kind]) - included if kind == "entity" else served[kind])
        if not phrases and f"{{{kind}}}" in _SENTENCES[kind]:
            continue
        slots[kind] = any_of(phrases)
        if kind in _THINGS:
            things.append(_THINGS[kind])
        else:
            sentences.append(_SENTENCES[kind])
    if things:
        sentences.append(_showing("|".join(things)))
    return [sentence.format_map(slots) for sentence in sentences]


def _rooms(served: Served) -> dict[str, str]:
    """A choice of nothing would match anywhere."""
    return _speakable(served.get(ROOMS, ())) or {"room": "room"}


def asks_to_see(text: str) -> bool:
    """A quick look, which lets through every sentence that shows an entity."""
    return len(text) <= _LONGEST_SENTENCE and _VERBS.search(text) is not None


def understand(text: str, served: Served) -> Meaning | None:
    kinds = [kind for kind in _SENTENCES if kind in served]
    data = {kind: {"data": [{"sentences": [_SENTENCES[kind]]}]} for kind in kinds}
    intents = Intents.from_dict({"language": "en", "intents": data})
    lists = {kind: _speakable(served[kind]) for kind in kinds}
    for slot, names in (lists | dict.fromkeys(("room", "screen"), _rooms(served))).items():
        intents.slot_lists[slot] = TextSlotList.from_tuples(names.items(), allow_template=False)
    meanings = []
    for result in recognize_all(text, intents):
        kind = result.intent.name
        said = {slot: str(entity.value) for slot, entity in result.entities.items()}
        meanings.append(Meaning(kind, *(said.get(slot, "") for slot in (kind, "room", "screen"))))
    # "Kitchen light" is first of all a name, and only then a room and a name.
    return min(meanings, key=lambda one: (bool(one.room), kinds.index(one.kind)), default=None)
