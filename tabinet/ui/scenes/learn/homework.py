"""A teacher's task as a child sees it: an exercise book, how many are left, and a dot for each exercise."""

from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from tabinet.learning.journey import next_stop
from tabinet.resources.texts import ngettext
from tabinet.storage.store import Store
from tabinet.ui.parts import Drawing, Part
from tabinet.ui.parts.messages import draw_bar, draw_tick
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import GREEN, SOFT_INK, WHITE
from tabinet.ui.scenes.learn.landscape import draw_thing

_DOTS_IN_A_ROW = 10
_MOST_DOTS = 30


class Homework(NamedTuple):
    left: int
    length: int

    @classmethod
    def waiting(cls, store: Store) -> "Homework | None":
        """The task that the current player does next."""
        if not (store.profile and store.profile.tasks):
            return None
        progress = store.progress(store.profile_id)
        task = next_stop(progress, store.profile.tasks).task
        return cls(progress.knowledge.puzzles_left(task), task.count) if task else None

    @property
    def words(self) -> str:
        text = ngettext("Your task: {count} exercise left", "Your task: {count} exercises left", self.left)
        return text.format(count=self.left)

    def dots(self, pitch: float) -> Part:
        """In rows of ten, as she counts."""
        rows = ceil(self.length / _DOTS_IN_A_ROW) if self.length <= _MOST_DOTS else 1
        width = pitch * min(self.length, _DOTS_IN_A_ROW)
        return Drawing(partial(self._draw_dots, pitch), "", width=width, height=pitch * rows)

    def _draw_dots(self, pitch: float, canvas: Canvas, box: FRect) -> None:
        done, size = self.length - self.left, pitch * 0.8 // 1
        if self.length > _MOST_DOTS:
            draw_bar(canvas, box, done / self.length, GREEN)
            return
        for index in range(self.length):
            row, column = divmod(index, _DOTS_IN_A_ROW)
            centre = box.x + (column + 0.5) * pitch, box.y + (row + 0.5) * pitch
            if index < done:
                draw_tick(canvas, centre, size - 3)
            else:
                canvas.disc(centre, size, WHITE)
                canvas.ring(box_at(centre, size, size), SOFT_INK, size, 2)


def exercise_book(size: float) -> Part:
    def paint(canvas: Canvas, box: FRect) -> None:
        draw_thing(canvas, "homework", (box.centerx, box.centery + size * 0.35), size)

    return Drawing(paint, "", width=size, height=size * 0.75)
