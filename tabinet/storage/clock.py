"""Keeps the latest stamp that this computer has made or seen, and hands out the next."""

import threading
from collections.abc import Collection, Iterable
from datetime import date
from functools import partial

import msgspec

from tabinet.people.clock import (
    DAY,
    EARLIEST,
    Dated,
    Stamp,
    Time,
    believable_day,
    confirmed_dates,
    now,
    wrong_dates,
)
from tabinet.storage.folder import Folder
from tabinet.storage.reading import FORMAT, decode, encode

_PAUSE = 600  # Seconds. After a longer one she may have been at another computer, so a new run begins.
_DAYS_OF_WARNING = 7
_ITS_OWN = "clock"  # Among the doubts, beside the players' ids.


class _File(msgspec.Struct, frozen=True, omit_defaults=True):
    format: int
    latest: Stamp
    doubts: dict[str, tuple[Time, Time]] = {}  # For each, the last date that did not fit, and when it came.


_decode = partial(decode, kind=_File)


class Clock:
    """Its file is written ahead of the entries: once for each run, and for each player who arrives."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.home / "clock.json"
        self._guard = threading.RLock()  # A merge runs on a thread.
        self._latest = EARLIEST
        self._doubts: dict[str, tuple[float, float]] = {}
        self._run: tuple[str, float] | None = None  # Whose it is, and the clock's last reading in it.

    def stamp(self, whose: str = "", reading: float | None = None) -> Stamp:
        """Later than all that was made or seen here. One player's entries without a pause are one run."""
        reading = now() if reading is None else reading
        with self._guard:
            if whose and self._run and self._run[0] == whose and abs(reading - self._run[1]) <= _PAUSE:
                self._latest = self._latest.next_step()
            else:
                self._read()
                self._latest = self._latest.next_run(reading)
                self._write()
            self._run = (whose, reading)
            return self._latest

    def stamp_ahead(self) -> Stamp:
        """For a deal that may never be played. Nothing is written until its first save, which is later."""
        with self._guard:
            self._read()
            self._latest, self._run = self._latest.next_run(now()), None
            return self._latest

    def see(self, stamps: Iterable[Stamp]) -> None:
        """Of what was read, from a file that arrives or from the folder."""
        latest = max(stamps, default=EARLIEST)
        with self._guard:
            if latest > self._latest:
                self._latest, self._run = latest, None

    def compare_with(self, profile_id: str, new: Collection[Dated]) -> None:
        """With the clocks of other computers, by answers that are about to be stored here."""
        self.see(confirmed_dates(new))
        wrong = wrong_dates(new)
        with self._guard:
            self._run = None
            if wrong:
                self._doubts[profile_id] = (wrong[-1], now())
            self._write()

    def for_travel(self) -> Stamp:
        """Whatever is done where a file with this stamp has arrived comes after this moment."""
        with self._guard:
            self._read()
            self._run = None
            return self._latest.at(now())

    @property
    def today(self) -> date | None:
        """None if this computer's date does not fit what it has seen."""
        self._read()
        return believable_day(now(), self._latest.at(now()))

    def doubts_itself(self) -> bool:
        """Whether its date is before the game, or behind or years ahead of the latest that it knows.

        That one may be wrong instead, so the doubt ends after some days in which no later date has come.
        """
        with self._guard:
            is_behind, reading = self.today is None, now()
            known = self._latest.at(reading).date
            if not is_behind and known >= reading:
                return False
            if _ITS_OWN not in self._doubts or self._doubts[_ITS_OWN][0] != known:
                self._doubts[_ITS_OWN] = (known, reading)
                self._write()
            return reading < EARLIEST.date or self.wrong_date_of(_ITS_OWN) is not None

    def wrong_date_of(self, profile_id: str) -> float | None:
        """A date that cannot be right, of an answer of hers that has arrived in the last days."""
        doubt = self._doubts.get(profile_id)
        return doubt[0] if doubt and abs(now() - doubt[1]) < _DAYS_OF_WARNING * DAY else None

    def _read(self) -> None:
        """Each time anew, since another copy of the game may have gone further."""
        if stored := self._folder.read(self._path, _decode):
            with self._guard:
                self.see([stored.latest])
                self._doubts = stored.doubts | self._doubts

    def _write(self) -> None:
        latest, doubts = self._latest, dict(self._doubts)

        def changed(stored: _File | None) -> bytes:
            stored = stored or _File(FORMAT, EARLIEST)
            return encode(_File(FORMAT, max(latest, stored.latest), stored.doubts | doubts))

        write = partial(self._folder.update, self._path, _decode, changed)
        self._folder.writer.submit(object(), write, is_minor=True)
