"""The triggers take exactly the sentences that can be understood, and stay small."""

from hassil import Intents, recognize
from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display.assistant.grammar import (
    Meaning,
    asks_to_see,
    trigger_sentences,
    understand,
)

SERVED = {
    "entity": ["Hof", "Hof Nord", "Lock", "Anna’s room", "Anna’s room fan", "Power", "Power 2.5"],
    "camera": ["Hof", "Hof Nord"],
    "history": ["Power", "Power 2.5"],
    "room": ["Hof", "Living room", "Küche"],
    **dict.fromkeys(("calendar", "shopping", "controls", "playing", "home"), ()),
}


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("show the lock", ("entity", "Lock")),
        ("show Anna's room", ("entity", "Anna’s room")),
        ("show Anna’s room fan", ("entity", "Anna’s room fan")),
        ("show the power", ("entity", "Power")),
        ("show the power 2.5 history", ("history", "Power 2.5")),
        ("show the history of power on the screen please", ("history", "Power")),
        ("zeig die Hofkamera", ("camera", "Hof")),
        ("zeig die Hof-Kamera an", ("camera", "Hof")),
        ("zeig die Kamera Hof Nord", ("camera", "Hof Nord")),
        ("Can you show me the lock?", ("entity", "Lock")),
        ("could you please bring up my calendar", ("calendar",)),
        ("kannst du mir die Einkaufsliste zeigen", ("shopping",)),
        ("puoi mostrarmi la lista della spesa", ("shopping",)),
        ("show the living room power", ("entity", "Power", "Living room")),
        ("show the lock in the living room", ("entity", "Lock", "Living room")),
        ("zeig den Verlauf von Power in der Küche", ("history", "Power", "Küche")),
        ("show the lock on the living room display", ("entity", "Lock", "", "Living room")),
        ("show the Hof Nord", ("entity", "Hof Nord")),
        ("show the controls", ("controls",)),
        ("show the living room controls", ("controls", "", "Living room")),
        ("What's playing?", ("playing",)),
        ("go home", ("home",)),
        ("show the lock in Paris", None),
        ("go home and sleep", None),
        ("show the lock history", None),
        ("show the power camera", None),
        ("show Anna's", None),
        ("show the weather", None),
    ],
)
def test_trigger_and_meaning_agree(text, meaning):
    data = {"data": [{"sentences": trigger_sentences(SERVED)}]}
    triggers = Intents.from_dict({"language": "en", "intents": {"trigger": data}})

    assert understand(text, SERVED) == (meaning and Meaning(*meaning))
    assert asks_to_see(text) or not meaning or meaning[0] in ("playing", "home")
    assert (recognize(text, triggers) is not None) == (meaning is not None)


def test_a_name_is_spelled_out_once():
    """Home Assistant parses the triggers on its event loop."""
    names = [f"Room{room} thing{thing}" for room in range(20) for thing in range(50)]

    sentences = trigger_sentences({"entity": names, "history": names[::2]})

    assert "".join(sentences).count("thing") == len(names)


PHRASES = st.lists(st.sampled_from(["hall", "hallo", "lamp"]), min_size=1, max_size=4).map(" ".join)


@given(st.sets(PHRASES, min_size=1, max_size=12), st.lists(PHRASES, max_size=5))
def test_the_triggers_take_the_names_and_no_other_mix_of_their_words(names, others):
    data = {"data": [{"sentences": trigger_sentences({"entity": names})}]}
    triggers = Intents.from_dict({"language": "en", "intents": {"trigger": data}})

    for name in [*names, *others]:
        assert (recognize(f"show {name}", triggers) is not None) == (name in names)
