"""Says lines aloud, from the game's clips or from a family's own recordings."""

from collections import deque
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

import pygame

from tabinet.resources.lines import PAUSE, PAUSE_SECONDS, Line, clip_file, clip_name
from tabinet.resources.texts import _, language
from tabinet.ui.narrator import Narrator
from tabinet.ui.sound import Sounds

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

LARGEST_RECORDING_MB = 5


class Voice:
    """A line is decoded on a thread, so that no frame waits for it."""

    def __init__(self, sounds: Sounds, recordings: Path, narrator: Narrator | None = None) -> None:
        self._narrator = narrator or Narrator()
        self.last = Line()
        self._sounds = sounds
        self._recordings = recordings
        self._is_on = True
        self._is_aside = False
        self._decoder: ThreadPoolExecutor | None = None
        self._channel: pygame.mixer.Channel | None = None
        self._awaited: object | None = None  # Stands for the line that is being decoded.
        self._lock = Lock()  # Keeps a line from starting just after it was stopped.
        self._refused: set[Path] = set()
        self._untold: deque[Path] = deque()

    @property
    def is_on(self) -> bool:
        """Whether a line would be heard. A button that repeats one is shown only then."""
        return self._narrator.speaks or (self._is_on and not self._sounds.muted and self._sounds.volume > 0)

    @property
    def _is_sounded(self) -> bool:
        """Beside a screen reader she is silent, and it says her words in their turn."""
        return self.is_on and not self._narrator.speaks

    def switch(self, *, on: bool) -> None:
        self._is_on = on
        if not self.is_on:
            self.stop()

    @property
    def is_speaking(self) -> bool:
        """Whether a line is being said that is worth waiting for. An aside is not."""
        is_sounding = self._awaited is not None or (self._channel is not None and self._channel.get_busy())
        return is_sounding and not self._is_aside

    def say(self, line: Line) -> None:
        """Cut the line before. One that has no clips changes nothing."""
        self._narrator.tell(line.words)
        if line.clips:
            self.last, self._is_aside = line, False
            self._play(line)

    def say_aside(self, line: Line) -> None:
        """Small talk, which is heard only in a silence. Any other line cuts it, and it is not repeated."""
        if line.clips and not self.is_speaking:
            self._narrator.tell(line.words)
            self._is_aside = True
            self._play(line)

    def _play(self, line: Line) -> None:
        self.stop()
        if self._is_sounded and (channel := self._sounds.voice_channel()):
            from concurrent.futures import ThreadPoolExecutor  # The first picture need not wait for it.

            self._decoder = self._decoder or ThreadPoolExecutor(1, "voice")
            self._channel, self._awaited = channel, object()
            self._decoder.submit(self._start, line, language(), channel, self._awaited)

    def repeat(self) -> None:
        self.say(self.last)

    def stop(self) -> None:
        with self._lock:
            self._awaited = None
            if self._channel:
                self._channel.stop()

    def take_notices(self) -> list[str]:
        """Each recording that could not be used is told of once."""
        text = _(
            "The recording {name} is not used. It must be a WAV, MP3, Ogg or FLAC file of at most {size} MB."
        )
        paths = [self._untold.popleft() for _each in range(len(self._untold))]
        return [text.format(name=path.name, size=LARGEST_RECORDING_MB) for path in paths]

    def close(self) -> None:
        """Call it before the mixer closes: it waits for a line that is being decoded. It can speak again."""
        self.stop()
        if self._decoder:
            self._decoder.shutdown()
        self._decoder = self._channel = None

    def _start(self, line: Line, code: str, channel: "pygame.mixer.Channel", token: object) -> None:
        if self._awaited is not token:
            return
        samples = b""
        try:
            own = self._own_recordings(code)
            samples = b"".join(self._samples(name, code, own.get(name)) for name in line.clips)
        finally:  # Scenes wait for the voice, so it must fall silent even if a clip is lost.
            with self._lock:
                if self._awaited is token:
                    if samples:
                        sound = pygame.mixer.Sound(buffer=samples)
                        sound.set_volume(min(self._sounds.volume, 1.0))
                        channel.play(sound)
                    self._awaited = None

    def _own_recordings(self, code: str) -> dict[str, Path]:
        """By clip. A file may be named with the words as they are written: "Ce cărți fac.WAV"."""
        with suppress(OSError):
            paths = sorted((self._recordings / code).iterdir())
            return {clip_name(path.name.partition(".")[0]): path for path in paths}
        return {}

    def _samples(self, name: str, code: str, recording: Path | None) -> bytes:
        if name == PAUSE:
            rate, bits, channels = pygame.mixer.get_init() or (0, 0, 0)
            return bytes(round(rate * PAUSE_SECONDS) * channels * abs(bits) // 8)
        if recording:
            if samples := _recorded(recording):
                return samples
            if recording not in self._refused:
                self._refused.add(recording)
                self._untold.append(recording)
        return pygame.mixer.Sound(clip_file(name, code)).get_raw()


def _recorded(path: Path) -> bytes:
    """Nothing, if the file is too large or holds no sound."""
    try:
        if path.stat().st_size > LARGEST_RECORDING_MB * 1_000_000:
            return b""
        sound = pygame.mixer.Sound(path)
    except (pygame.error, OSError):
        return b""
    samples = sound.get_raw()
    if not samples:
        import ctypes

        # SDL_mixer 2.8 frees an empty sound twice, which ends the program. So this one is never freed.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(sound))
    return samples
