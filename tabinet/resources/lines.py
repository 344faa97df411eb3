"""A line that is both shown and said: its text, and the clips that say it.

Each sentence is a clip, named after its words. A sentence with a placeholder is cut there, and the value's
own clips go in the gap. `build_scripts.voice` finds the lines by their calls, and renders the clips.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from string import Formatter

from tabinet.resources import asset, numerals
from tabinet.resources.texts import _, language, ngettext

PAUSE = "."  # Stands among a line's clips where a sentence ends.
PAUSE_SECONDS = 0.28

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_LONGEST_NAME = 56


@dataclass(frozen=True, slots=True)
class Line:
    text: str = ""
    clips: tuple[str, ...] = ()  # In the language that was set when the line was made.
    spelt_out: str = field(default="", compare=False)  # For a screen reader, if the text will not do.

    @property
    def words(self) -> str:
        """For a screen reader, which skips the question mark in "6 + ? = 13" and the colon in "12 : 4"."""
        return self.spelt_out or self.text

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return bool(self.text or self.clips)

    def __add__(self, other: "Line") -> "Line":
        return joined([self, other])

    def shown_as(self, text: str) -> "Line":
        """The same speech beside another text, such as one with a player's name."""
        return Line(text, self.clips)

    def by_ear(self, words: str) -> "Line":
        """Other words for a screen reader, where the text speaks of colours or pictures."""
        return replace(self, spelt_out=words)

    def written_as(self, signs: str) -> "Line":
        """The same words in signs, such as "9 + 4" for "9 plus 4"."""
        return replace(self, text=signs, spelt_out=self.words)


Value = int | Line | str  # A `str`, such as a player's name, is shown but not said.


def joined(lines: Iterable[Line], separator: str = " ") -> Line:
    """One line after another, with a pause between them."""
    lines = list(lines)
    clips = [clip for line in lines if line.clips for clip in (PAUSE, *line.clips)]
    text = separator.join(line.text for line in lines if line.text)
    has_signs = any(line.spelt_out for line in lines)
    return Line(text, tuple(clips[1:]), as_sentences(*(line.words for line in lines)) if has_signs else "")


def as_sentences(*texts: str) -> str:
    """One text after another, each with a full stop if it had no end, so that a screen reader pauses."""
    return " ".join(text if text[-1] in ".!?…:" else f"{text}." for text in texts if text)


def S_(text: str) -> str:
    """Mark a text as spoken where it is defined; `spoken` makes the line where it is used."""
    return text


def spoken(text: str, /, **values: Value) -> Line:
    """Translate a text and fill in its placeholders."""
    return _filled(_(text), values)


def spoken_plural(one: str, many: str, count: int, /, **values: Value) -> Line:
    """As `spoken`, in the form that suits `{count}`."""
    return _filled(ngettext(one, many, count), {"count": count, **values})


def number_line(number: int, counted: str = "") -> Line:
    """A number that the voice cannot count to is only shown."""
    words = numerals.in_words(number, language(), counted) if 0 <= number <= numerals.HIGHEST else ()
    return Line(str(number), tuple(map(clip_name, words)))


def sentences(template: str) -> Iterator[list[tuple[str, str | None]]]:
    """Each sentence as runs of words, each run with the name of the placeholder that follows it."""
    for sentence in _SENTENCE_END.split(template):
        yield [(words, name) for words, name, _spec, _conversion in Formatter().parse(sentence)]


def counted_by(following: str) -> str:
    """The word that a number counts, given the text after the number."""
    found = re.match(r" (?:de )?(\w+)", following)
    return found[1] if found else ""


@lru_cache(maxsize=1024)
def clip_name(words: str) -> str:
    """The name of "Ce cărți fac" is "ce-carti-fac". Punctuation alone has no name."""
    plain = unicodedata.normalize("NFKD", words.lower()).encode("ascii", "ignore").decode()
    name = "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")))
    if len(name) <= _LONGEST_NAME:
        return name
    return f"{name[:_LONGEST_NAME].rpartition('-')[0]}-{zlib.crc32(name.encode()) % 10_000:04}"


def clip_file(name: str, language: str) -> Path:
    return asset("voice", language, f"{name}.opus")


def _filled(template: str, values: dict[str, Value]) -> Line:
    said = []
    for runs in sentences(template):
        clips = []
        for place, (words, name) in enumerate(runs, 1):
            clips.append(clip_name(words))
            value = values[name] if name else ""
            if isinstance(value, int):
                value = number_line(value, counted_by(runs[place][0] if place < len(runs) else ""))
            if isinstance(value, Line):
                clips += value.clips
        said.append(Line(clips=tuple(filter(None, clips))))
    in_words = {name: value.words if isinstance(value, Line) else value for name, value in values.items()}
    text, spelt_out = template.format(**values), template.format(**in_words)
    return Line(text, joined(said).clips, "" if spelt_out == text else spelt_out)
