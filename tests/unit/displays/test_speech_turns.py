"""Speech takes turns, and whoever's turn never comes learns of it."""

from custom_components.justai_display.displays.playback import Phase
from custom_components.justai_display.displays.speaker import Speaker
from custom_components.justai_display.protocol.values import Channel
from tests.support.fakes.stand_ins import Wire, stepped_loop


def three_sentences():
    speaker = Speaker("device", lambda: None)
    speaker.attach(Wire(capabilities={"audio.output"}, extensions=["play"]).client)
    playbacks = [speaker.play(None, Channel.ANNOUNCEMENT) for _ in range(3)]
    playbacks[0].enter(Phase.PLAYING)
    return speaker, playbacks


def test_each_way_in_which_a_line_moves_or_ends():
    cases = [
        (lambda speaker: speaker.stop(Channel.ANNOUNCEMENT), 0, "ended loading waiting"),
        (Speaker.stop_all, 0, "ended skipped skipped"),
        (lambda speaker: speaker.attach(None), 0, "disconnected disconnected disconnected"),
        (lambda _: None, 121, "playing skipped skipped"),
    ]
    for act, seconds, expected in cases:
        with stepped_loop() as loop:
            speaker, playbacks = loop.do(three_sentences)
            loop.do(lambda act=act, speaker=speaker: act(speaker))
            loop.pass_time(seconds)
            assert " ".join(one.phase for one in playbacks) == expected
