"""The built worker beside pymicro-wakeword, on the same synthesised sound."""

import random

import pytest

from script.harness.wake_word import (
    MODELS,
    RATE,
    in_noise,
    okay_nabu,
    our_wakings,
    reference_wakings,
    spoken,
)

PHRASES = {
    "okay_nabu": "okay nabu",
    "hey_jarvis": "hey jarvis",
    "hey_mycroft": "hey mycroft",
    "alexa": "alexa",
}
# Model-written. Many sound like one of the wake words.
TALK = (
    "okay, now boil the water",
    "hey, is that jar of his empty",
    "a lexicon is a kind of dictionary",
    "my craft fair is on Sunday",
    "okay, no problem",
    "the neighbour asked about the bamboo",
    "Alex, a parcel has come for you",
    "hey Travis, dinner is ready",
    "they drove to the service station",
    "I'll ask her tomorrow",
    "what shall we have for dinner",
    "the train leaves at a quarter past nine",
    "hey, my coffee is cold",
    "Microsoft has sent another update",
    "relax, it will be fine",
)


@pytest.mark.slow
@pytest.mark.parametrize("name", PHRASES)
def test_it_decides_as_the_reference_does(name):
    chance, model = random.Random(name), MODELS / f"{name}.json"
    texts = [PHRASES[name]] * 100 + chance.choices(TALK, k=20)
    clips = [in_noise(spoken(text, chance), chance) for text in texts]

    ours = [bool(one) for one in our_wakings(model, clips)]
    theirs = [bool(reference_wakings(model, clip)) for clip in clips]

    assert 20 < sum(theirs) < 100, "The clips must lie on both sides of the decision."
    assert sum(one == other for one, other in zip(ours, theirs, strict=True)) >= 0.98 * len(clips)


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_ten_minutes_of_other_speech_wake_it_no_more_often():
    chance, talk = random.Random(0), b""
    while len(talk) < 2 * RATE * 600:
        talk += in_noise(spoken(". ".join(chance.sample(TALK, 10)), chance), chance)

    for name in PHRASES:
        [ours] = our_wakings(MODELS / f"{name}.json", [talk])
        assert len(ours) <= reference_wakings(MODELS / f"{name}.json", talk), name


def test_a_word_counts_once_and_is_clearer_with_less_noise():
    clips = [okay_nabu(decibels) + bytes(RATE) for decibels in (15, 22, 30)]

    [[faint], [fair], [clear]] = our_wakings(MODELS / "okay_nabu.json", clips)

    assert faint.clarity + 3 < fair.clarity < clear.clarity - 3
