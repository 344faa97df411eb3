"""Sound as arrays of samples."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from tabinet.resources.lines import PAUSE, PAUSE_SECONDS, clip_file

RATE = 24_000
Samples = Any  # A numpy array. The project is type-checked without numpy.


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def played(clips: Iterable[str], language: str) -> Samples:
    """The clips, joined as the game joins them."""
    return np.concatenate(
        [
            silence(PAUSE_SECONDS) if name == PAUSE else soundfile.read(clip_file(name, language))[0]
            for name in clips
        ]
    )


def resampled(samples: Samples, rate: int, new_rate: int) -> Samples:
    length = len(samples) * new_rate // rate
    return (np.fft.irfft(np.fft.rfft(samples), length) * new_rate / rate).astype(np.float32)


def stretches_of_sound(path: Path) -> Iterator[tuple[float, Samples]]:
    """Each stretch between silences, with its time, in what SDL's disk driver wrote of the game."""
    rate = 22_050
    samples = np.fromfile(path, "<i2") / 2**15
    sounding = np.flatnonzero(samples)
    for stretch in np.split(sounding, np.flatnonzero(np.diff(sounding) > 0.4 * rate) + 1):
        if len(stretch) > 0.2 * rate:
            yield stretch[0] / rate, resampled(samples[stretch[0] : stretch[-1]], rate, RATE)
