"""The samples that the built audio worklet sends and plays."""

import json
from pathlib import Path
import subprocess

import numpy as np
import pytest

RUNNER = Path(__file__).with_name("run_worklet.cjs")
WORKLET = Path(__file__).parents[3] / "custom_components/justai_display/www/worklet.js"
WIRE_RATE = 16_000
BLOCK = 128

pytestmark = pytest.mark.parametrize("rate", [44_100, 48_000])


def run(rate, name, steps):
    job = json.dumps({"rate": rate, "name": name, "steps": steps})
    return json.loads(subprocess.check_output(["node", RUNNER, WORKLET], input=job, text=True))


def sine(hertz, seconds, rate):
    return 0.5 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)


def capture(rate, samples):
    blocks = [samples[at : at + BLOCK].tolist() for at in range(0, len(samples), BLOCK)]
    return [bytes.fromhex(frame) for frame in run(rate, "capture", blocks)["frames"]]


def samples_of(frames):
    """Without the first frame, in which the filter fills."""
    return np.frombuffer(b"".join(frame[1:] for frame in frames[1:]), "<i2") / 32768


def fit(samples, hertz, rate):
    """The amplitude of one tone, and all that is not that tone, in dB below half of full scale."""
    angles = 2 * np.pi * hertz * np.arange(len(samples)) / rate
    basis = np.stack([np.sin(angles), np.cos(angles)], axis=1)
    weights = np.linalg.lstsq(basis, samples)[0]
    return np.hypot(*weights), decibels(samples - basis @ weights)


def decibels(samples):
    return 20 * np.log10(np.sqrt(2 * np.mean(samples**2)) / 0.5 + 1e-12)


def frames_of(samples):
    pcm = (samples * 32768).astype(int).tolist()
    return [{"pcm": pcm[at : at + 320]} for at in range(0, len(pcm), 320)]


def blocks(seconds, rate):
    return round(seconds * rate / BLOCK)


def test_the_microphone_sends_20_ms_frames_of_pcm16_at_16_khz(rate):
    frames = capture(rate, sine(1000, 2.01, rate))

    assert len(frames) == 100
    assert {(frame[0], len(frame)) for frame in frames} == {(0x01, 641)}


@pytest.mark.parametrize("hertz", [100, 1000, 6000])
def test_speech_frequencies_pass_undistorted(rate, hertz):
    amplitude, rest = fit(samples_of(capture(rate, sine(hertz, 0.3, rate))), hertz, WIRE_RATE)

    assert amplitude == pytest.approx(0.5, rel=0.01)
    assert rest < -55


@pytest.mark.parametrize("hertz", [8200, 10_000, 15_000, 21_000])
def test_what_is_too_high_does_not_alias(rate, hertz):
    assert decibels(samples_of(capture(rate, sine(hertz, 0.3, rate)))) < -60


def test_too_loud_a_sound_clips_and_does_not_wrap(rate):
    assert samples_of(capture(rate, np.full(rate // 10, 1.5))).min() > 0.99


def test_the_speaker_plays_a_tone_whole_and_without_images(rate):
    steps = [*frames_of(sine(3000, 0.5, WIRE_RATE)), {"drain": "one"}, blocks(0.6, rate)]

    result = run(rate, "output", steps)

    played = np.array(result["played"])
    amplitude, rest = fit(played[rate // 50 : rate * 2 // 5], 3000, rate)
    assert amplitude == pytest.approx(0.5, rel=0.01)
    assert rest < -50
    assert np.flatnonzero(np.abs(played) > 0.1)[-1] / rate == pytest.approx(0.5, abs=0.005)
    [(sound, at)] = result["drained"]
    assert (sound, at / rate) == ("one", pytest.approx(0.5, abs=0.01))


@pytest.mark.parametrize(("frames", "plays"), [(2, False), (3, True)])
def test_it_starts_once_60_ms_have_come(rate, frames, plays):
    steps = [*frames_of(sine(200, 1, WIRE_RATE))[:frames], 4]

    assert any(run(rate, "output", steps)["played"]) is plays


def test_a_sound_shorter_than_the_buffer_is_played(rate):
    steps = [*frames_of(sine(200, 0.02, WIRE_RATE)), {"drain": "short"}, blocks(0.05, rate)]

    assert max(run(rate, "output", steps)["played"]) > 0.4


def test_frames_up_to_30_ms_late_leave_no_gap(rate):
    steps, done = [], 0
    for index, frame in enumerate(frames_of(sine(200, 1, WIRE_RATE))):
        due = blocks(index * 0.02 + (0.03 if index % 7 == 6 else 0), rate)
        steps += [max(due - done, 0), frame]
        done = max(due, done)

    played = np.array(run(rate, "output", steps)["played"])

    assert fit(played[rate // 10 :], 200, rate)[1] < -50


@pytest.mark.parametrize("event", ["underrun", "flush", "overflow"])
def test_no_break_makes_a_click(rate, event):
    tone = frames_of(sine(200, 3, WIRE_RATE))
    steps = {
        "underrun": [*tone[:5], blocks(0.2, rate), *tone[5:10], blocks(0.2, rate)],
        "flush": [*tone[:10], 17, "flush", 20, *tone[:5], 17, "flush", *tone[:5], 17],
        "overflow": [*tone[:10], 17, *tone[10:], 40],
    }[event]

    played = np.array([0, *run(rate, "output", steps)["played"]])

    steepest_of_the_tone = 0.5 * 2 * np.pi * 200 / rate
    assert played.max() > 0.4
    assert np.abs(np.diff(played)).max() < 1.5 * steepest_of_the_tone


def test_stop_silences_it_at_once(rate):
    steps = [*frames_of(sine(200, 0.5, WIRE_RATE)), 10, "flush", 50]

    assert not any(run(rate, "output", steps)["played"][10 * BLOCK + rate // 100 :])


def test_after_a_stall_old_audio_is_dropped_and_the_newest_played(rate):
    old, new = frames_of(sine(200, 4, WIRE_RATE)), frames_of(sine(1000, 0.2, WIRE_RATE))

    result = run(rate, "output", [*old, *new, {"drain": "one"}, blocks(1.1, rate)])

    [(_, end)] = result["drained"]
    assert end / rate <= 1
    tail = np.array(result["played"][end - rate * 3 // 20 : end - rate // 50])
    assert fit(tail, 1000, rate)[0] == pytest.approx(0.5, rel=0.01)
