"""Tells a camera's present from a repeat, a recording or a placeholder."""

from zlib import crc32

# Many cameras hand out the same picture for a moment, and some for a few seconds.
_FIRST_CHANGE_SECONDS = 1
_LATER_CHANGE_SECONDS = 4


class Liveness:
    """It outlasts a viewing, so that an old picture is known the next time from the start."""

    def __init__(self) -> None:
        self.repeats_a_still = False
        self.replays_a_video = False
        self.has_moved = False
        """In this viewing, it has given two different pictures."""
        self._still: int | None = None
        self._still_since = 0.0
        self._has_still_of_this_viewing = False
        self._first_frame = 0
        self._ended_video: tuple[int, int] | None = None
        """The first frame and the number of frames of the last one that came to an end."""

    @property
    def is_repeating(self) -> bool:
        return self.repeats_a_still or self.replays_a_video

    def end_viewing(self) -> None:
        self.has_moved = self._has_still_of_this_viewing = False

    def judge_still(self, still: bytes, asked_at: float, now: float, interval: float) -> None:
        """When a camera fails, integrations such as Generic answer with its last picture."""
        checksum = crc32(still)
        if checksum != self._still:
            self.has_moved |= self._has_still_of_this_viewing
            self._still, self._still_since, self.repeats_a_still = checksum, now, False
        else:
            patience = _LATER_CHANGE_SECONDS if self.has_moved else _FIRST_CHANGE_SECONDS
            self.repeats_a_still |= asked_at - self._still_since > patience + interval
        self._has_still_of_this_viewing = True

    def judge_frame(self, frame: bytes, count: int) -> None:
        """A recording ends, and starts over with the same frame. It never gets any longer."""
        first, length = self._ended_video or (None, 0)
        if count == 1:
            self._first_frame, self.has_moved = crc32(frame), True
        self.repeats_a_still = False
        self.replays_a_video = self._first_frame == first and count <= length

    def end_video(self, count: int) -> None:
        self._ended_video = (self._first_frame, count)
