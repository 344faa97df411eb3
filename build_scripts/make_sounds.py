"""Synthesises assets/sounds: paper, a wooden bar, a țambal, a shepherd's flute and a cow."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

from tabinet.resources import asset
from tabinet.ui.sound import SAMPLE_RATE

Samples = list[float]
Partials = tuple[tuple[float, float], ...]  # Each is a multiple of the pitch, and its strength.

WOOD: Partials = ((1, 1), (3.9, 0.16), (9.2, 0.02))
# A țambal has several strings to a note, never quite in tune.
TAMBAL: Partials = ((1, 1), (1.004, 0.45), (2, 0.45), (2.006, 0.2), (3, 0.22), (4.01, 0.1), (5.02, 0.04))
BELL: Partials = ((1, 1), (2.01, 0.25), (2.76, 0.14), (5.4, 0.03))
COWBELL: Partials = ((1, 1), (1.48, 0.7), (2.3, 0.3), (3.4, 0.12))


def times(seconds: float) -> list[float]:
    return [index / SAMPLE_RATE for index in range(round(seconds * SAMPLE_RATE))]


def note(semitones: int) -> float:
    """The pitch so many semitones above the C over middle C."""
    return 523.25 * math.pow(2, semitones / 12)


def faded(samples: Samples, attack: float, release: float) -> Samples:
    def ramp(index: int, seconds: float) -> float:
        return math.sin(min(1, index / (seconds * SAMPLE_RATE)) * math.pi / 2) ** 2

    last = len(samples) - 1
    return [value * ramp(index, attack) * ramp(last - index, release) for index, value in enumerate(samples)]


def struck(pitch: float, seconds: float, partials: Partials) -> Samples:
    """Higher partials die sooner, as they do in wood and wire."""
    audible = [(ratio, level) for ratio, level in partials if pitch * ratio < SAMPLE_RATE * 0.4]
    samples = [
        sum(
            level * math.sin(math.tau * pitch * ratio * t) * math.exp(-(3.5 + ratio) * t / seconds)
            for ratio, level in audible
        )
        for t in times(seconds)
    ]
    return faded(samples, 0.003, seconds / 4)


def paper(seconds: float, brightness: float, attack: float) -> Samples:
    """A card sliding: noise without its rumble and hiss."""
    noise = random.Random(1)
    once = twice = rumble = 0.0
    samples = []
    for t in times(seconds):
        once += brightness * (noise.uniform(-1, 1) - once)
        twice += brightness * (once - twice)
        rumble += 0.08 * (twice - rumble)
        samples.append(3 * (twice - rumble) * math.exp(-2.5 * t / seconds))
    return faded(samples, attack, seconds / 2)


def voiced(
    seconds: float, pitch: Callable[[float], float], harmonic: Callable[[int, float], float]
) -> Samples:
    """A held tone; `pitch` and each harmonic's strength follow the time."""
    phase = 0.0
    samples = []
    for t in times(seconds):
        phase += math.tau * pitch(t) / SAMPLE_RATE
        samples.append(sum(harmonic(n, t) * math.sin(n * phase) for n in range(1, 11)))
    return samples


def flute(pitch: float, seconds: float) -> Samples:
    tone = voiced(
        seconds, lambda t: pitch * (1 + 0.012 * t * math.sin(math.tau * 5.5 * t)), lambda n, _: 0.2 ** (n - 1)
    )
    return faded(tone, 0.025, seconds / 2)


def moo(seconds: float) -> Samples:
    def pitch(t: float) -> float:
        return 135 + 42 * math.sin(math.pi * (t / seconds) ** 0.7) - 14 * t / seconds

    def harmonic(n: int, t: float) -> float:
        mouth = 250 + 480 * math.sin(math.pi * t / seconds) ** 2  # Opens from "m" to "oo", and closes.
        return 0.5 / n**2 + 0.6 * math.exp(-(((n * pitch(t) - mouth) / 220) ** 2))

    return faded(voiced(seconds, pitch, harmonic), 0.07, 0.18)


def mix(*voices: tuple[float, float, Samples]) -> Samples:
    """Each voice is a start in seconds, a strength and its samples."""
    mixed: Samples = []
    for start, level, samples in voices:
        offset = round(start * SAMPLE_RATE)
        mixed += [0.0] * (offset + len(samples) - len(mixed))
        for index, value in enumerate(samples, offset):
            mixed[index] += level * value
    return mixed


def run(semitones: tuple[int, ...], gap: float, seconds: float, partials: Partials) -> Samples:
    return mix(*((i * gap, 1, struck(note(step), seconds, partials)) for i, step in enumerate(semitones)))


def victory() -> Samples:
    """A turn of a dance tune, with the raised fourth of the shepherd's scale."""
    tune = ((0, 0), (0.13, 4), (0.26, 7), (0.52, 6), (0.65, 7), (0.78, 9), (0.91, 11))
    return mix(
        *((start, 0.7, flute(note(step), 0.2)) for start, step in tune),
        (1.04, 0.7, flute(note(12), 0.7)),
        (0, 0.4, run((-12, -5), 0.26, 0.5, TAMBAL)),
        (0.52, 0.4, run((-10, -5), 0.26, 0.5, TAMBAL)),
        (1.04, 0.35, run((-12, -5, 0, 4), 0.04, 0.85, TAMBAL)),
    )


def compose() -> dict[str, tuple[float, Samples]]:
    """Each sound with its peak: the more often it is heard, the quieter it is."""
    return {
        "deal": (0.16, paper(0.09, 0.45, 0.015)),
        "pick": (0.2, struck(note(2), 0.09, WOOD)),
        "place": (0.26, mix((0, 0.8, paper(0.07, 0.3, 0.004)), (0.004, 1, struck(190, 0.09, WOOD)))),
        "sum": (0.3, run((7, 12), 0.08, 0.32, WOOD)),
        "capture": (0.34, mix((0, 1, paper(0.2, 0.35, 0.06)), (0.05, 1, run((0, 4, 7), 0.05, 0.35, TAMBAL)))),
        "cow": (0.36, mix((0, 0.45, run((2, 2), 0.11, 0.2, COWBELL)), (0.16, 1, moo(0.6)))),
        "tabla": (0.45, run((-5, 0, 4, 7, 12, 16), 0.065, 0.75, TAMBAL)),
        "lift": (0.3, mix((0, 1, paper(0.22, 0.3, 0.1)), (0.04, 1, run((7, 2, 4), 0.09, 0.3, TAMBAL)))),
        "win": (0.48, victory()),
        "star": (0.26, run((12, 19), 0.06, 0.45, BELL)),
        "oops": (0.2, run((-5, -8), 0.13, 0.26, WOOD)),
    }


def write(path: Path, peak: float, samples: Samples) -> None:
    gain = 32767 * peak / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(value * gain) for value in samples)))


def main() -> None:
    for name, (peak, samples) in compose().items():
        write(asset("sounds", f"{name}.wav"), peak, samples)


if __name__ == "__main__":
    main()
