"""Every clip that a line in the source can ask for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from build_scripts.catalogues import CATALOGUES, ROOT, SPOKEN
from tabinet.opponents import LEVELS
from tabinet.opponents.remarks import Occasion, errand_line, remarks
from tabinet.resources import numerals
from tabinet.resources.lines import clip_name, counted_by, sentences
from tabinet.resources.texts import in_language

OWL = "owl"  # The other speakers are the animals, by their levels.
_ROMANIAN_CARDS = {"J": "valetul", "Q": "dama", "K": "popa", "A": "asul"}


def clips(language: str) -> dict[str, str]:
    """The words of each clip, by its name. Those that lead on to a number end in no full stop."""
    found = clips_of(_templates(language), language)
    for _level, name, words in _remarks(language):
        _add(found, name, words)
    return found


def speakers(language: str) -> defaultdict[str, str]:
    """Who says each clip, by its name."""
    return defaultdict(lambda: OWL, {name: level for level, name, _words in _remarks(language)})


def _remarks(language: str) -> list[tuple[str, str, str]]:
    with in_language(language):
        lines = [
            (level, line)
            for level, occasion in product(LEVELS, Occasion)
            for line in remarks(level, occasion)
        ]
        lines += [(level, errand_line(level)) for level in LEVELS]
        return [(level, name, line.text) for level, line in lines for name in line.clips]


def clips_of(templates: Iterable[str], language: str) -> dict[str, str]:
    """Raises ValueError if two texts that sound different would get one name, and so one clip."""
    found: dict[str, str] = {}
    counted = {""}
    for template in sorted(templates):
        for runs in sentences(template):
            counted |= {counted_by(words) for words, _field in runs[1:]}
            for words, _field in runs:
                if name := clip_name(words):
                    _add(found, name, words.lstrip(",:; ").rstrip())
    # A form that only stands before a noun, such as "două", ends no sentence. The plain forms come last.
    numbers: dict[str, str] = {}
    for noun in sorted(counted, reverse=True):
        for number in range(numerals.HIGHEST + 1):
            parts = numerals.in_words(number, language, noun)
            numbers |= {clip_name(part): part if noun else f"{part}." for part in parts}
    for name, words in numbers.items():
        _add(found, name, words)
    return dict(sorted(found.items()))


def _add(found: dict[str, str], name: str, words: str) -> None:
    other = found.setdefault(name, words)
    if other.casefold() != words.casefold():
        raise ValueError(f'"{other}" and "{words}" would share the clip {name}. Reword one of them.')


def spelled_out(words: str, language: str) -> str:
    """With words for numbers and for the letters of cards, and without what stands in brackets."""

    words = re.sub(r" \(.*?\)", "", words)
    if language == "ro":  # An "A" that opens a sentence is a verb.
        words = re.sub(r"\b[JQK]\b|(?<= )A\b", lambda letter: _ROMANIAN_CARDS[letter[0]], words)

    def spell(number: re.Match[str]) -> str:
        return " ".join(numerals.in_words(int(number[0]), language, counted_by(words[number.end() :])))

    return re.sub(r"\d+", spell, words)


def _templates(language: str) -> Iterator[str]:
    calls = extract_from_dir(ROOT / "tabinet", keywords=SPOKEN)
    english = [_forms(text) for _file, _line, text, _notes, _context in calls]
    translated: dict[str, tuple[str, ...]] = {}
    for path in CATALOGUES.glob("*.po") if language != "en" else ():
        with path.open("rb") as file:
            translated |= {_forms(entry.id)[0]: _forms(entry.string) for entry in read_po(file)}
    for forms in english:
        yield from forms if language == "en" else translated.get(forms[0], ())


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (str(text),)
