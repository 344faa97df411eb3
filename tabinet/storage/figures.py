"""Figures that take a second or so to work out, kept so that they are worked out once."""

from datetime import date
from functools import partial

import msgspec

from tabinet.storage.folder import Folder
from tabinet.storage.journal import Journal
from tabinet.version import VERSION


class Figure(msgspec.Struct, frozen=True, gc=False):
    id: str
    value: float


def daily_key(day: date) -> str:
    """Another release may have another Fox, and all who compare a day's deal should have the same."""
    return f"fox {day.isoformat()} {VERSION}"


def mistake_key(game_id: str, chair: int) -> str:
    """Erasing a game removes the figures that have its id as a word of their key."""
    return f"mistake {game_id} {chair} {VERSION}"


class Figures:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._journal = Journal(folder, folder.home / "figures", Figure)
        self._known = self._journal.read()

    def get(self, key: str) -> float | None:
        return figure.value if (figure := self._known.get(key)) else None

    def keep(self, key: str, value: float) -> None:
        figure = self._known[key] = Figure(key, value)
        self._folder.writer.submit(figure, partial(self._journal.add, [figure]), is_minor=True)
