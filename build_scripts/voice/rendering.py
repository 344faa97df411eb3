"""Brings the clips up to date with the source, and renders again those that are misheard."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from build_scripts.voice import catalogue, ledger
from build_scripts.voice.audio import played
from build_scripts.voice.comparing import likeness, share_out
from build_scripts.voice.ledger import GOOD_LIKENESS, Entry
from build_scripts.voice.phonemes import phonemes
from build_scripts.voice.recogniser import Listener
from build_scripts.voice.synthesis import SPEEDS, Speaker
from tabinet.resources.lines import clip_file, clip_name

# Half a sentence is heard with an ending, as it is in the game.
_ENDINGS = {"ro": "șapte", "en": "seven"}


def update(language: str, speaker: Speaker, listener: Listener) -> None:
    wanted, entries = catalogue.clips(language), ledger.read(language)
    for name in entries.keys() - wanted.keys():
        clip_file(name, language).unlink(missing_ok=True)
        del entries[name]
    due = []
    for name, words in wanted.items():
        said = phonemes(catalogue.spelled_out(words, language), language)
        if name in entries and entries[name].phonemes == said and clip_file(name, language).exists():
            entries[name].words = words
        else:
            entries.pop(name, None)
            due.append(Entry(name, words, said))
    Random(0).shuffle(due)  # In their order, the recogniser could guess a clip from the one before.

    best: dict[str, bytes] = {}
    speakers = catalogue.speakers(language)
    for take in range(len(SPEEDS)):
        print(f"{language}: take {take + 1} of {len(due)} clips", flush=True)
        for entry in due:
            path = clip_file(entry.name, language)
            speaker.render(entry.phonemes, language, speakers[entry.name], take, path)
        for entry in _checked(due, language, listener):
            path = clip_file(entry.name, language)
            if entry.name not in entries or entry.likeness > entries[entry.name].likeness:
                entries[entry.name], best[entry.name] = replace(entry, take=take), path.read_bytes()
            path.write_bytes(best[entry.name])
        ledger.write(language, entries)
        due = [entry for entry in due if entries[entry.name].likeness < GOOD_LIKENESS]
        if not due:
            break


def _checked(entries: Sequence[Entry], language: str, listener: Listener) -> list[Entry]:
    endings = ["" if entry.words[-1] in ".!?…" else _ENDINGS[language] for entry in entries]
    said = [f"{entry.words} {ending}" for entry, ending in zip(entries, endings, strict=True)]
    sounds = [
        played(filter(None, (entry.name, clip_name(ending))), language)
        for entry, ending in zip(entries, endings, strict=True)
    ]
    heard = [
        part
        for which, text in listener.hear(sounds, language)
        for part in share_out(text, said[which], language)
    ]
    return [
        replace(entry, heard=part, likeness=round(likeness(words, part, language), 2))
        for entry, words, part in zip(entries, said, heard, strict=True)
    ]
