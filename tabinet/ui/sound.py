"""Plays the game's sounds, or nothing when there is no audio device."""

import sys
from itertools import cycle
from time import monotonic

import pygame

from tabinet.resources import asset

NAMES = ("deal", "pick", "place", "sum", "capture", "cow", "tabla", "lift", "win", "star", "oops")
SAMPLE_RATE = 22050
_BUFFER = 512  # 23 ms: too short to hear as a delay, long enough that the mixer seldom wakes.
RETRY_SECONDS = 5  # SDL tells of new devices only once it has opened one, so the game has to ask.
_VOICE_CHANNEL = 7  # The last of the mixer's eight. The sounds take turns on the others.


def _may_have_a_device() -> bool:
    """On Windows SDL waits eight seconds for a device that is not there, and the window freezes."""
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.winmm.waveOutGetNumDevs())
    return True


class Sounds:
    def __init__(self) -> None:
        self.volume = 0.7
        self._muted = False
        self._channels = cycle(range(_VOICE_CHANNEL))
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._next_try = 0.0

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted and self._loaded:
            pygame.mixer.stop()

    def prepare(self) -> None:
        """Open the mixer and load the sounds now, so that the first one is not late."""
        if self._loaded or monotonic() < self._next_try:
            return
        self._next_try = monotonic() + RETRY_SECONDS
        if not _may_have_a_device():
            return
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 1, _BUFFER)
            for name in NAMES:
                self._loaded[name] = pygame.mixer.Sound(asset("sounds", f"{name}.wav"))
        except (pygame.error, OSError, NotImplementedError):
            self._close_mixer()  # The game is whole without sound.

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"there is no sound called {name!r}")
        if self.muted or self.volume <= 0:
            return
        self.prepare()
        if self._loaded:
            sound = self._loaded[name]
            sound.set_volume(min(self.volume, 1.0))
            pygame.mixer.Channel(next(self._channels)).play(sound)

    def voice_channel(self) -> "pygame.mixer.Channel | None":
        """A channel that no sound takes, or None without an audio device."""
        self.prepare()
        return pygame.mixer.Channel(_VOICE_CHANNEL) if self._loaded else None

    def close(self) -> None:
        self._close_mixer()
        self._next_try = 0.0

    def _close_mixer(self) -> None:
        if pygame.mixer:  # False where pygame was built without one.
            pygame.mixer.quit()
        self._loaded = {}
