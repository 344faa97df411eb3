"""What came after what, on computers whose clocks may be wrong by days or by decades.

An answer, a game and a task each get a `Stamp` that is later than all that their computer has seen.
Stamps are compared as they are, so every computer finds the same order.
"""

import os
import time
from collections.abc import Iterable
from datetime import date
from typing import Annotated, Protocol

import msgspec

DAY = 86_400
LAST_TIME = 32e9  # In seconds since 1970: as far as every system can show a date.
Time = Annotated[float, msgspec.Meta(ge=0, le=LAST_TIME)]

_LONGEST_ABSENCE = 1000 * DAY  # Two school years and their summers. A clock further ahead is not believed.
_AGREEMENT = 30 * DAY
_FAR_AHEAD = 550 * DAY  # Of two dates so far apart, the one in the future is taken for the wrong one.


def now() -> float:
    return _within_limits(time.time())


def day_at(seconds: float) -> date:
    return date.fromtimestamp(_within_limits(seconds))


def _within_limits(seconds: float) -> float:
    """What a file can hold, and every system can show in every time zone."""
    return min(max(seconds, 2 * DAY), LAST_TIME - DAY)


class Stamp(msgspec.Struct, frozen=True, order=True, array_like=True, gc=False):
    date: Time  # The latest believable date that the computer knew when the run began.
    reading: Time = 0.0  # The latest reading of any other clock since then. It decides while `date` stands.
    run: int = 0  # It grows by chance, which keeps apart two runs that knew the same.
    step: int = 0

    def at(self, reading: float) -> "Stamp":
        """What a computer knows that has seen this stamp and then reads its own clock."""
        knows_no_date = self.date <= EARLIEST.date  # A new computer has only its own clock, in whatever year.
        if self.date < reading and (knows_no_date or reading <= self.date + _LONGEST_ABSENCE):
            return Stamp(reading, 0.0, self.run)
        return Stamp(self.date, max(self.reading, reading), self.run)

    def next_run(self, reading: float) -> "Stamp":
        known = self.at(reading)
        return Stamp(known.date, known.reading, self.run + 1 + int.from_bytes(os.urandom(3), "big"))

    def next_step(self) -> "Stamp":
        return Stamp(self.date, self.reading, self.run, self.step + 1)

    def guessed_next(self) -> "Stamp":
        """For an entry that got no stamp when it was made. It belongs to no run."""
        return Stamp(self.date, min(self.reading + 1, LAST_TIME))


EARLIEST = Stamp(1_735_689_600)  # 1 January 2025, before which nobody had the game.


class Dated(Protocol):
    @property
    def time(self) -> float: ...

    @property
    def stamp(self) -> Stamp | None: ...


def stamp_of(entry: Dated) -> Stamp:
    """Earlier releases made no stamps, and drop them. Then the entry's own date has to do."""
    return entry.stamp or Stamp(entry.time)


def sureness(entry: Dated) -> tuple[bool, Stamp]:
    """Of two copies of an entry the surer is kept: with its own stamp, or else with the later guess."""
    place = stamp_of(entry)
    return place.run > 0, place


def cannot_be_right(seconds: float, stamp: Stamp | None) -> bool:
    """Whether this time is before the game, far in the future, or before what its computer had seen."""
    today, seen = now(), (stamp or EARLIEST).date
    # A computer whose own date is before the game cannot say what is in the future.
    latest = today + _FAR_AHEAD if today >= EARLIEST.date else seen + _LONGEST_ABSENCE
    if not EARLIEST.date <= seconds <= latest:
        return True
    # Unless what it had seen is itself from the far future, as an entry without a stamp can be.
    return seconds + DAY < seen < max(today + DAY, seconds + _FAR_AHEAD)


def confirmed_dates(arriving: Iterable[Dated]) -> list[Stamp]:
    """Two clocks that agree are believed, however long it is since the last known date."""
    today = now()
    return [Stamp(each.time) for each in arriving if 0 <= today - each.time <= _AGREEMENT]


def wrong_dates(arriving: Iterable[Dated]) -> list[float]:
    """Those of which a teacher should hear. Stars from old settings have no date."""
    return [each.time for each in arriving if each.time and is_worth_a_warning(each.time, each.stamp)]


def is_worth_a_warning(seconds: float, stamp: Stamp | None) -> bool:
    """Not a right one that only seems behind, because a clock that it heard from was once ahead."""
    today = now()
    if today < EARLIEST.date:
        return cannot_be_right(seconds, stamp)
    if stamp and stamp.date > today + DAY and -DAY <= today - seconds <= _AGREEMENT:
        return False
    return seconds > today + DAY or cannot_be_right(seconds, stamp)


def believable_day(seconds: float, stamp: Stamp | None) -> date | None:
    return None if cannot_be_right(seconds, stamp) else day_at(seconds)
