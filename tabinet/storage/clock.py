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


class _File(msgspec.Struct, frozen=True, omit_defaults=True):
    format: int
    latest: Stamp
    wrong_date: tuple[Time, Time] | None = None  # The last that arrived, and when it did.


_decode = partial(decode, kind=_File)


class Clock:
    """Its file is written ahead of the entries: once for each run, and for each player who arrives."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.home / "clock.json"
        self._guard = threading.RLock()  # A merge runs on a thread.
        self._latest = EARLIEST
        self._wrong_date: tuple[float, float] | None = None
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

    def compare_with(self, new: Collection[Dated]) -> None:
        """With the clocks of other computers, by answers that are about to be stored here."""
        self.see(confirmed_dates(new))
        wrong = wrong_dates(new)
        with self._guard:
            self._run = None
            if wrong:
                self._wrong_date = (wrong[-1], now())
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

    @property
    def wrong_date_seen(self) -> float | None:
        """A date that cannot be right, of an answer that has arrived in the last days."""
        self._read()
        wrong = self._wrong_date
        return wrong[0] if wrong and abs(now() - wrong[1]) < _DAYS_OF_WARNING * DAY else None

    def _read(self) -> None:
        """Each time anew, since another copy of the game may have gone further."""
        if stored := self._folder.read(self._path, _decode):
            self.see([stored.latest])
            self._wrong_date = self._wrong_date or stored.wrong_date

    def _write(self) -> None:
        latest, wrong_date = self._latest, self._wrong_date

        def changed(stored: _File | None) -> bytes:
            stored = stored or _File(FORMAT, EARLIEST)
            return encode(_File(FORMAT, max(latest, stored.latest), wrong_date or stored.wrong_date))

        write = partial(self._folder.update, self._path, _decode, changed)
        self._folder.writer.submit(object(), write, is_minor=True)
