"""Puts off new texts and pictures when a frame is late: a full page takes a few frames, and stalls none."""

from time import perf_counter

_SECONDS_A_FRAME = 0.012
_LEAST_SECONDS = 0.003  # For new drawings, however late the frame is, so that a slow computer gets on too.


class Deadline:
    def __init__(self) -> None:
        self.put_off = 0
        self._time = 0.0
        self._has_drawn = False

    def begin_frame(self, spent: float) -> None:
        """`spent` is the seconds that input and update have taken."""
        self._time, self.put_off, self._has_drawn = perf_counter() - spent + _SECONDS_A_FRAME, 0, False

    def allows_drawing(self) -> bool:
        now = perf_counter()
        if not self._has_drawn:
            self._time, self._has_drawn = max(self._time, now + _LEAST_SECONDS), True
        self.put_off += now > self._time
        return now <= self._time
