"""Sound to words, with Whisper."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel

from build_scripts.voice.audio import RATE, Samples, resampled, silence

_WINDOW_SECONDS = 22  # Whisper takes as long over one word as over 30 seconds, and skips words near the end.
_GAP_SECONDS = 0.5


class Listener:
    """It is told the language, and nothing of what to expect."""

    def __init__(self, model: Path) -> None:
        self._model = WhisperModel(str(model), compute_type="int8", cpu_threads=1)

    def hear(self, sounds: Sequence[Samples], language: str) -> Iterator[tuple[slice, str]]:
        """As many sounds at a time as fit a window: which they were, and all that was heard in them."""
        start, seconds = 0, 0.0
        for end, sound in enumerate(sounds, 1):
            seconds += len(sound) / RATE + _GAP_SECONDS
            if end == len(sounds) or seconds + len(sounds[end]) / RATE > _WINDOW_SECONDS:
                yield slice(start, end), self._transcribe(sounds[start:end], language)
                start, seconds = end, 0.0

    def _transcribe(self, sounds: Sequence[Samples], language: str) -> str:
        window = np.concatenate([part for sound in sounds for part in (silence(_GAP_SECONDS), sound)])
        segments, _info = self._model.transcribe(
            resampled(np.append(window, silence(_GAP_SECONDS)), RATE, 16_000),
            language=language,
            beam_size=2,
            temperature=0,
            without_timestamps=True,
            condition_on_previous_text=False,
            max_new_tokens=200,
        )
        return " ".join(segment.text.strip() for segment in segments)
