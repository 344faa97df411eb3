"""One entry in a child's log. The log only grows, and all progress is derived from it.

This is a stored format. An entry says what happened, not what was concluded, so a later release can
rate old logs afresh. Fields may be added, with defaults; none may change its meaning. The words are plain
strings, so that an entry of a later release is kept, and skipped by whatever does not know its words.
"""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from tabinet.people.clock import Stamp, now, stamp_of, sureness

FORMAT: Final = 1

# Kinds.
PUZZLE: Final = "puzzle"
GAME: Final = "game"
LESSON: Final = "lesson"
STAR: Final = "star"  # Star number `level` of a skill was given. No merge or later rating takes it back.
STOP: Final = "stop"  # A stop of the journey was finished.
PLACED: Final = "placed"  # A parent, or a run of right answers, made a stop the next one.
PASSED: Final = "passed"  # A leap went past a lesson, which is therefore still to be taught.
UNTAUGHT: Final = "untaught"  # A missed puzzle from far ahead. It ends a leap, and is not held against her.
ENDGAME: Final = "endgame"  # An endgame puzzle of grade `level` earned its star.
SECOND_CHANCE: Final = "second-chance"  # She tried move `level` of the game with the id `topic` again.

# Outcomes.
RIGHT: Final = "right"  # At the first try, unaided. Also a lesson finished.
HINTED: Final = "hinted"
SEARCHED: Final = "searched"  # Found by trying cards until they fitted.
MISSED: Final = "missed"  # A wrong or partial answer, or a capture overlooked.
OUTCOMES: Final = (RIGHT, HINTED, SEARCHED, MISSED)

Addends = tuple[int, ...]

_last_reading = _last_time = 0.0


def _now() -> float:
    """Never the same twice, so that entries not yet stored keep their order under a coarse clock."""
    global _last_reading, _last_time
    reading = now()
    was_set_back, _last_reading = reading < _last_reading, reading
    _last_time = round(reading if was_set_back else max(reading, _last_time + 0.001), 3)
    return _last_time


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    kind: str
    topic: str  # The key of a skill, a lesson or a stop; empty for a sum that belongs to no skill.
    outcome: str
    sums: str = ""  # The groups by value, as in "6+7 4+9", or a fact as `Fact.logged` writes it.
    level: int = 0  # The difficulty within the skill, from 0.
    chance: float = 0.0  # How often blind picking would have been right.
    occasion: str = ""  # The stop or the teacher's task at which a puzzle was answered.
    time: float = field(default_factory=_now)  # Seconds since 1970, UTC, by a clock that may be wrong.
    stamp: Stamp | None = field(default=None, compare=False)  # Its place. The store gives it.
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    format: int = FORMAT


@dataclass(frozen=True, slots=True, kw_only=True)
class Effort:
    """How a move was arrived at. It is not stored, but decides the outcome that is."""

    hints: int = 0
    unpicks: int = 0  # Table cards that were picked and then dropped again, or cancelled.
    overshoots: int = 0  # Times the picks went over the sum.
    quick: bool = False  # Quick capture found the sum.
    undone: bool = False  # The move was tried again after an undo.

    @property
    def outcome(self) -> str:
        """How a right answer counts."""
        if self.hints:
            return HINTED
        return SEARCHED if self.unpicks or self.overshoots else RIGHT


def write_sums(sums: Iterable[Iterable[int]]) -> str:
    return " ".join("+".join(map(str, sorted(values))) for values in sums)


def parse_sums(text: str) -> tuple[Addends, ...]:
    """The additions of `Attempt.sums`, without any that cannot be read."""
    groups = (group.split("+") for group in text.split())
    return tuple(
        tuple(map(int, group)) for group in groups if all(n.isdecimal() and len(n) <= 2 for n in group)
    )


def merged(*logs: Iterable[Attempt]) -> list[Attempt]:
    """Every entry once, oldest first: the same on each computer, whichever log came first."""
    by_id: dict[str, Attempt] = {}
    for log in logs:
        for attempt in log:
            if attempt.id not in by_id or sureness(attempt) > sureness(by_id[attempt.id]):
                by_id[attempt.id] = attempt
    return sorted(by_id.values(), key=lambda attempt: (stamp_of(attempt), attempt.id))


def is_answer(attempt: Attempt) -> bool:
    """The log also has stars, lessons and second chances."""
    return attempt.kind in (PUZZLE, GAME) and attempt.outcome in OUTCOMES


def count_answers(attempts: Iterable[Attempt]) -> int:
    return sum(map(is_answer, attempts))
