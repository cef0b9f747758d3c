from hypothesis import given, strategies as st

from custom_components.justai_display.media.camera_liveness import Liveness


@given(st.lists(st.floats(0.1, 60), max_size=30))
def test_a_camera_whose_pictures_differ_never_repeats(gaps):
    liveness, now = Liveness(), 0
    for number, gap in enumerate(gaps):
        now += gap
        liveness.judge_still(b"%d" % number, now, now, 0.5)
        assert not liveness.is_repeating


def test_an_old_picture_is_known_at_once_in_the_next_viewing():
    liveness = Liveness()
    liveness.judge_still(b"one", 0, 0, 0.5)
    liveness.judge_still(b"two", 1, 1, 0.5)
    liveness.judge_still(b"two", 4, 4, 0.5)
    assert not liveness.is_repeating

    liveness.end_viewing()
    liveness.judge_still(b"two", 3600, 3600, 0.5)

    assert liveness.is_repeating


def test_only_what_ends_and_starts_over_is_a_recording():
    liveness = Liveness()

    def play(*frames):
        for count, frame in enumerate(frames, 1):
            liveness.judge_frame(frame, count)
            yield liveness.is_repeating

    # A server that keeps its last key frame gives it to each new viewer.
    assert [*play(b"key", b"a"), *play(b"key", b"b")] == [False] * 4
    liveness.end_video(2)
    assert [*play(b"key", b"b", b"c")] == [True, True, False]
