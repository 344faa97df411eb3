"""The child adds up a pile, or a match's score in columns, and writes the number on a pad."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from tabinet.learning.counting import ColumnSum, PileCount
from tabinet.learning.naming import card_label
from tabinet.play.adding_up import AddingUp
from tabinet.play.courses import Course, OwnTallies
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import (
    Column,
    Drawing,
    Face,
    Grid,
    Keypad,
    Panel,
    Part,
    Pin,
    ReadAs,
    RoundButton,
    Row,
    Text,
)
from tabinet.ui.parts.focus import ENTER_KEYS
from tabinet.ui.parts.messages import draw_tick
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import BLUE, CREAM, GOLD, GREEN, INK, RED, SAND, SOFT_INK, WHITE
from tabinet.ui.scenes.learn.course import CourseScene
from tabinet.ui.scenes.learn.owl import OwlPage
from tabinet.ui.table.guide import Gesture

_IDLE = 20.0  # Seconds. Counting a pile takes a while.
_PILE_WIDTH, _PILE_HEIGHT = 720, 500


class AddingUpScene(CourseScene[AddingUp], OwlPage):
    afterglow = 1.4
    face = ""  # Says whose pile it is.

    def __init__(self, app: App, course: Course[AddingUp]) -> None:
        super().__init__(app)
        self.course = course

    @property
    def work(self) -> AddingUp:
        return self.course.current

    def enter(self) -> None:
        if isinstance(self.work.tally, PileCount):
            self.rules = self.work.tally.rules
        self.tell(self.work.asking)

    def update(self, seconds: float) -> bool:
        if self.work.is_solved:
            self.rest(seconds)
        return super().update(seconds)

    def pointing(self) -> tuple[Gesture | None, float]:
        work = self.work
        if not work.is_shown:
            return (self.tap("check"), 4) if work.typed else (self.tap("hint"), _IDLE)
        if work.unmarked:
            return self.tap(f"item:{work.unmarked[0]}"), 0.4
        answer = next((right for right in work.accepted if right.startswith(work.typed)), None)
        if answer is None:
            return self.tap("erase"), 0.4
        return self.tap("check" if work.typed == answer else f"key:{answer[len(work.typed)]}"), 0.8

    # Input.

    def type(self, letters: str) -> None:
        for digit in filter("0123456789".__contains__, letters):
            self._press_digit(digit)
            self.focus = None

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_BACKSPACE:
            self.work.erase()
        elif key in (pygame.K_SPACE, *ENTER_KEYS) and self.work.is_solved:
            self.app.voice.stop()  # Only Back is left to press, and an impatient key must not reach it.
        elif key in ENTER_KEYS and self.focus is None:
            self._check()
        else:
            super().key(key, modifiers)

    def release(self, point: tuple[float, float]) -> None:
        super().release(point)
        self.focus = None  # Enter then checks the number, and does not press the last button again.

    def _press_digit(self, digit: str) -> None:
        self.work.type(digit)
        self.app.sounds.play("pick")

    def _touch(self, index: int) -> None:
        self.app.sounds.play("pick")
        self.say(self.work.touch(index))
        if self.work.is_shown:
            self.line = self.work.asking

    def _check(self) -> None:
        if self.work.typed:
            verdict = self.work.check()
            self.app.sounds.play("star" if verdict.right else "oops")
            self.tell(verdict.line)

    def _show(self) -> None:
        self.work.show()
        self.tell(self.work.asking)

    # The page.

    def build(self) -> Part:
        work = self.work
        hint = RoundButton(_("Hint"), "hint", self._show, name="hint")
        if isinstance(work.tally, PileCount):
            shown = self._pile(work.tally)
        else:
            columns = Drawing(partial(self._draw_columns, work.tally), "", width=520, height=500)
            shown = ReadAs(f"{work.tally.before} + {work.tally.points}", columns)
        face = Face(self.face, 64) if self.face else None
        foot = Row(face, self.progress_dots() if self.course.length > 1 else None, justify="start")
        body = Row(Column(Column(shown, grow=1), foot, grow=1), self._pad(), gap="wide", grow=1)
        return self.under_the_owl(body, button=None if work.is_shown or work.is_solved else hint)

    def _pad(self) -> Part:
        work = self.work
        if work.is_solved:
            number, keys = Text(str(work.tally.total), "figure", GREEN), None
        else:
            number = Text(work.typed or "?", "figure", INK if work.typed else SOFT_INK)
            keys = Keypad(self._press_digit, work.erase, self._check, on_cloth=True, grow=1)
        said = "" if number.label == "?" else number.label
        return Column(
            ReadAs(said, Panel(number, pad="normal", height=116)),
            keys,
            justify="start",
            pad="tight",
            width=300,
        )

    def _pile(self, pile: PileCount) -> Part:
        """In rows of five or ten where they fit, which helps to count."""
        count = len(pile.items)
        across = 5 if count <= 15 else 10 if count > 28 else 7
        down = max(1, math.ceil(count / across))
        width = min(128, _PILE_WIDTH // across - 12, (_PILE_HEIGHT / down - 12) // 1.4)

        def item(index: int) -> Part:
            card = pile.items[index].card
            label = card_label(card, pile.rules) if card else _("One more point")
            touch = None if self.work.is_solved else partial(self._touch, index)
            paint = partial(self._draw_item, pile, index)
            drawing = Drawing(paint, label, touch, width=width, height=width * 1.4, name=f"item:{index}")
            drawing.detail = _("{number} of {count}").format(number=index + 1, count=count)
            if touch:
                drawing.role, drawing.state = "choice", "chosen" if index in self.work.marked else ""
            return drawing

        return Pin(Grid(map(item, range(count)), across=[0] * max(1, min(count, across))))

    def _draw_item(self, pile: PileCount, index: int, canvas: Canvas, box: FRect) -> None:
        work, card = self.work, pile.items[index].card
        if card:
            canvas.card(card, box.center, box.w)
        else:
            canvas.panel(box, RED, box.w * 0.08)
            canvas.picture("coin", box.center, box.w * 0.7)
        if index in work.marked and work.is_shown:
            canvas.disc(box.center, box.w * 0.62, BLUE)
            canvas.text(str(work.count_at(index)), box, box.w * 0.36, WHITE, bold=True)
        elif index in work.marked:
            draw_tick(canvas, box.center, box.w * 0.5)

    def _draw_columns(self, score: ColumnSum, canvas: Canvas, box: FRect) -> None:
        """As on paper: the carry above, the two numbers, a line, and the digits found so far."""
        work, columns = self.work, score.columns
        canvas.panel(box, CREAM, 22)

        def cell(place: int, row: int) -> FRect:
            return box_at((box.right - 100 - place * 104, box.y + (60, 156, 264, 406)[row]), 100, 110)

        if not work.is_solved:
            canvas.panel(cell(work.found, 0).union(cell(work.found, 3)).inflate(0, 4).move(0, 10), SAND, 18)
            canvas.ring(cell(work.found, 3), GOLD, 16, 5)
            canvas.text(work.typed[-1:], cell(work.found, 3), 84, INK, bold=True)
        written = score.total if work.is_solved else score.total % 10**work.found
        rows = (str(score.before), str(score.points), str(written).zfill(work.found) if work.found else "")
        for row, digits in enumerate(rows, 1):
            for place, digit in enumerate(reversed(digits)):
                canvas.text(digit, cell(place, row), 84, GREEN if row == 3 else INK, bold=True)
        for place, digits_above in enumerate(columns[: min(work.found, len(columns) - 1)]):
            if sum(digits_above) >= 10:
                canvas.text("1", cell(place + 1, 0).move(0, 14), 50, RED, bold=True)
        canvas.text("+", cell(max(map(len, rows[:2])), 2), 84, INK, bold=True)
        canvas.block(FRect(box.x + 50, box.y + 330, box.w - 90, 6), INK)


class OwnTalliesScene(AddingUpScene):
    """After a deal: this chair's pile, and in a match its new total. `then` follows, also if she gives up."""

    def __init__(self, app: App, sitting: Sitting, chair: int, then: Callable[[], object]) -> None:
        super().__init__(app, OwnTallies.of(sitting, chair, app.store))
        self.face = app.picture_of(sitting.players[chair])
        self.speaks, self._then = app.is_learner, then

    def finish(self) -> None:
        self.back()

    def back(self) -> None:
        super().back()
        self._then()
