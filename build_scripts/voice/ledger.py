"""What each committed clip was rendered from, and what the recogniser heard in it."""

import csv
from dataclasses import astuple, dataclass
from pathlib import Path

GOOD_LIKENESS = 0.9


@dataclass
class Entry:
    name: str
    words: str
    phonemes: str
    take: int = 0
    likeness: float = 0.0
    heard: str = ""


def _path(language: str) -> Path:
    return Path(__file__).with_name(f"clips-{language}.tsv")


def read(language: str) -> dict[str, Entry]:
    with _path(language).open(encoding="utf-8", newline="") as file:
        _heading, *rows = csv.reader(file, delimiter="\t")
    return {
        name: Entry(name, words, phonemes, int(take), float(likeness), heard)
        for name, words, phonemes, take, likeness, heard in rows
    }


def write(language: str, entries: dict[str, Entry]) -> None:
    with _path(language).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerows(
            [tuple(Entry.__annotations__), *(astuple(entries[name]) for name in sorted(entries))]
        )
