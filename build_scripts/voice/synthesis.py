"""Phonemes to sound, with the Kokoro model."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download

from build_scripts.voice.audio import RATE, Samples, resampled
from build_scripts.voice.catalogue import OWL


class Timbre(NamedTuple):
    voices: tuple[str, ...]  # The model's own, which are averaged.
    pitch: float = 1  # Above 1, the speaker sounds higher and smaller.
    pace: float = 1


MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
TIMBRES = {
    "ro": {  # The model has no Romanian voice. These are Italian, Spanish and Hindi.
        OWL: Timbre(("if_sara", "ef_dora", "hf_alpha")),
        "beginner": Timbre(("if_sara", "ef_dora", "hf_alpha"), 1.3),
        "easy": Timbre(("im_nicola", "em_alex", "hm_omega"), 0.84, 0.95),
        "medium": Timbre(("em_alex", "hm_psi")),
        "hard": Timbre(("im_nicola", "em_alex", "hm_omega"), 1.25, 1.05),
        "master": Timbre(("ef_dora", "hf_beta"), 0.93),
    },
    "en": {
        OWL: Timbre(("af_heart",)),
        "beginner": Timbre(("af_bella",), 1.3, 1.1),
        "easy": Timbre(("am_michael",), 0.84),
        "medium": Timbre(("bm_george",)),
        "hard": Timbre(("am_puck",), 1.3, 1.05),
        "master": Timbre(("bf_emma",), 0.95),
    },
}
SPEEDS = (0.88, 0.8, 0.97)  # One for each take.

_FRAME = 600  # Samples. The model gives each phoneme a whole number of frames.
_DURATIONS = "/encoder/Clip_output_0"
_OPENING_SPEED = 1.3  # The model fills a long opening silence with a vowel.
_CLOSING_SPEED = 1.3  # It draws out the last Romanian sound until that becomes another.
# Said after a clip whose sentence goes on, so that it does not sound finished, and then cut off.
# Each starts with a stop, which leaves a moment of silence to cut in. A Romanian vowel would
# keep a trace of that stop, so a comma follows it instead.
_SEQUELS = {"ro": "pˈatru.", "en": "tˈɛn."}
_SHORT = 17  # Phonemes, as in a number.
_FULL_STOP_SPEED = 4  # After so short a clip, the model fills the full stop with a tail: "fives".
_VOWELS = "aeiouə"
_LOUDNESS = 0.11  # The root mean square of every clip.
_OPUS_COMPRESSION = 0.945  # About 20 kbit/s.


class Speaker:
    def __init__(self, voices: Path) -> None:
        self._voices = voices
        tokenizer = Path(hf_hub_download(MODEL, "tokenizer.json")).read_text(encoding="utf-8")
        self._tokens = json.loads(tokenizer)["model"]["vocab"]
        # Let each phoneme have its own speed, and have the model say how long each one lasted.
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
        speed = next(each for each in model.graph.input if each.name == "speed")
        speed.type.tensor_type.shape.dim[0].dim_param = "tokens"
        model.graph.output.append(onnx.ValueInfoProto(name=_DURATIONS))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def render(self, phonemes: str, language: str, who: str, take: int, path: Path) -> None:
        timbre = TIMBRES[language][who]
        is_short = phonemes[-1] == "." and len(phonemes) <= _SHORT
        if is_short and language == "ro" and phonemes[-2] not in f"{_VOWELS}j":
            phonemes, is_short = phonemes[:-1], False  # Alone, "opt" would become "optă". A sequel ends it.
        goes_on = phonemes[-1] not in ".!?,"
        is_cut = goes_on and not (language == "ro" and phonemes[-1] in _VOWELS)
        said = f"{phonemes} {_SEQUELS[language]}" if is_cut else phonemes + "," * goes_on
        speeds = [_OPENING_SPEED, *[SPEEDS[take] * timbre.pace] * len(said), 1]
        if language == "ro":
            speeds[-3] = _CLOSING_SPEED
        if is_short:
            speeds[-2] = _FULL_STOP_SPEED
        files = (self._voices / f"{voice}.bin" for voice in timbre.voices)
        styles = [np.fromfile(file, np.float32).reshape(-1, 1, 256)[len(said)] for file in files]
        inputs = {
            "input_ids": [[0, *(self._tokens[phoneme] for phoneme in said), 0]],
            "style": np.mean(styles, axis=0),
            "speed": np.array(speeds, np.float32) / timbre.pitch,  # Raising the pitch shortens the sound.
        }
        samples, durations = (output.ravel() for output in self._model.run(None, inputs))
        if is_cut:
            sequel = int(durations[: len(phonemes) + 2].sum()) * _FRAME
            start = sequel - 4 * _FRAME  # The sound runs a little ahead of the durations.
            samples = samples[: start + int(np.argmin(_envelope(samples)[start:sequel]))]
        if timbre.pitch != 1:
            samples = resampled(samples, round(RATE * timbre.pitch), RATE)
        path.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(
            path, _finished(samples), RATE, "OPUS", format="OGG", compression_level=_OPUS_COMPRESSION
        )


def _envelope(samples: Samples) -> Samples:
    return np.convolve(np.abs(samples), np.ones(240) / 240, "same")


def _finished(samples: Samples) -> Samples:
    """Without the silence around it, as loud as the others, and with ends that do not click."""
    envelope = _envelope(samples)
    heard = np.flatnonzero(envelope > 0.015 * envelope.max())
    samples = samples[max(0, heard[0] - _FRAME) : heard[-1] + _FRAME]
    gain = min(_LOUDNESS / np.sqrt(np.mean(samples**2)), 0.9 / np.abs(samples).max())
    from_an_end = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    return np.pad(samples * gain * np.minimum(1, from_an_end / 200), _FRAME // 2)
