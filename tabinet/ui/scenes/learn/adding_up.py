"""The child adds up a pile, or a match's score in columns, and writes the number on a pad."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect

from tabinet.learning.counting import ColumnSum, PileCount
from tabinet.play.adding_up import AddingUp, tallies_of
from tabinet.play.courses import Course, OwnTallies
from tabinet.play.sitting import Sitting
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, card_box, cells
from tabinet.ui.render.theme import BLUE, CREAM, GOLD, GREEN, INK, RED, SAND, SOFT_INK, WHITE
from tabinet.ui.scenes.learn.child import logbook_of
from tabinet.ui.scenes.learn.page import OwlPage
from tabinet.ui.scenes.learn.pictures import draw_dots, draw_tick
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Widget
from tabinet.ui.widgets.faces import draw_face, picture_of
from tabinet.ui.widgets.focus import ENTER_KEYS

_IDLE = 20.0  # Seconds. Counting a pile takes a while.
_AFTERGLOW = 1.4
_PAD_WIDTH = 290


def add_up_own(app: App, sitting: Sitting, chair: int, then: Callable[[], object]) -> None:
    """This chair's pile, and in a match its new total. `then` follows, also if she gives up."""
    player = sitting.players[chair]
    learner = None if sitting.repeated else app.store.identity.learner_in(sitting.players, chair)
    course = OwnTallies(tallies_of(sitting, chair), logbook_of(app, learner) if learner else None)

    def leave() -> None:
        app.pop()
        then()

    scene = AddingUpScene(app, course, leave, leave, picture_of(player, app.store.profiles))
    scene.speaks = app.store.uses_learner_table
    app.push(scene)


class AddingUpScene(OwlPage):
    def __init__(
        self,
        app: App,
        course: Course[AddingUp],
        finish: Callable[[], object],
        give_up: Callable[[], object] | None = None,
        face: str = "",
    ) -> None:
        """The `face` says whose pile it is."""
        super().__init__(app)
        self.course, self._finish, self._give_up, self._face = course, finish, give_up, face
        self._rested = 0.0

    @property
    def work(self) -> AddingUp:
        return self.course.current

    def enter(self) -> None:
        if isinstance(self.work.tally, PileCount):
            self.rules = self.work.tally.rules
        self.tell(self.work.asking)

    def back(self) -> None:
        (self._give_up or self.app.pop)()

    def close(self) -> None:
        self.course.leave()

    def update(self, seconds: float) -> bool:
        if self.work.is_solved:
            self._rested += seconds * self.app.pace
            if self._rested >= _AFTERGLOW and not self.app.voice.is_speaking:
                self._go_on()
        return super().update(seconds)

    def _go_on(self) -> None:
        self._rested = 0.0
        if self.course.is_over:
            self._finish()
        else:
            self.course.advance()
            self.enter()
            self.refresh()

    def suggestion(self) -> tuple[str, float]:
        work = self.work
        if not work.is_shown:
            return ("check", 4) if work.typed else ("hint", _IDLE)
        if work.unmarked:
            return f"item:{work.unmarked[0]}", 0.4
        answer = str(work.ask.answer)
        if not answer.startswith(work.typed):
            return "erase", 0.4
        return "check" if work.typed == answer else f"digit:{answer[len(work.typed)]}", 0.8

    # Input.

    def type(self, letters: str) -> None:
        for digit in filter("0123456789".__contains__, letters):
            self.work.type(digit)
            self.focus = None
            self.app.sounds.play("pick")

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

    def build(self) -> Iterator[Widget]:
        area, work = self.area, self.work
        body = FRect(area.x, area.y + 104, area.w - _PAD_WIDTH - 30, area.h - 150)
        if isinstance(work.tally, PileCount):
            yield from self._pile(work.tally, body)
        else:
            yield Drawing(box_at(body.center, 520, 500), partial(self._draw_columns, work.tally))
        yield from self._pad(FRect(area.right - _PAD_WIDTH, body.y, _PAD_WIDTH, area.bottom - body.y - 8))
        foot = FRect(body.x, body.bottom + 6, body.w, 36)
        if self.course.length > 1:
            yield Drawing(
                foot, lambda canvas, box: draw_dots(canvas, box, self.course.done, self.course.length)
            )
        if self._face:
            yield Drawing(
                foot, lambda canvas, box: draw_face(canvas, self._face, (box.x + 36, box.y + 4), 64)
            )
        yield from self.top_row(3)
        if not (work.is_shown or work.is_solved):
            yield self.round_button(2, "hint", _("Hint"), self._show, "hint")

    def _pad(self, box: FRect) -> Iterator[Widget]:
        work, answer = self.work, FRect(box.topleft, (box.w, 116))
        yield Panel(answer)
        if work.is_solved:
            yield Label(answer, str(work.tally.total), 72, GREEN, bold=True)
            return
        yield Label(answer, work.typed or "?", 72, INK if work.typed else SOFT_INK, bold=True)
        *places, erase, zero, check = cells(FRect(box.x, answer.bottom + 16, box.w, box.h - 132), 3, 4, 10)
        for digit, place in zip("1234567890", (*places, zero), strict=True):
            action = partial(self._press_digit, digit)
            yield Button(place, digit, look="paper", size=44, action=action, name=f"digit:{digit}")
        yield Button(erase, "", "back", look="dark", size=30, action=work.erase, name="erase")
        yield Button(check, "", "check", look="gold", size=36, action=self._check, name="check", default=True)

    def _pile(self, pile: PileCount, box: FRect) -> Iterator[Widget]:
        """In rows of five or ten where they fit, which helps to count."""
        count = len(pile.items)
        across = 5 if count <= 15 else 10 if count > 28 else 7
        down = max(2, math.ceil(count / across))
        width = min(128, box.w / across - 10, (box.h / down - 10) / 1.4) // 1
        rows = math.ceil(count / across)
        for index in range(count):
            row, column = divmod(index, across)
            x = box.centerx + (column - (min(count, across) - 1) / 2) * (width + 10)
            y = box.centery + (row - (rows - 1) / 2) * (width * 1.4 + 10)
            action = None if self.work.is_solved else partial(self._touch, index)
            paint = partial(self._draw_item, pile, index)
            yield Drawing(card_box((x, y), width), paint, action=action, name=f"item:{index}")

    def _draw_item(self, pile: PileCount, index: int, canvas: Canvas, box: FRect) -> None:
        work, card = self.work, pile.items[index].card
        if card:
            canvas.card(card, box.center, box.w)
        else:
            canvas.panel(box, RED, box.w * 0.08)
            canvas.picture("star", box.center, box.w * 0.7)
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
        written = score.total if work.is_solved else score.total % 10**work.found
        rows = (str(score.before), str(score.points), str(written).zfill(work.found) if work.found else "")
        for row, digits in enumerate(rows, 1):
            for place, digit in enumerate(reversed(digits)):
                canvas.text(digit, cell(place, row), 84, GREEN if row == 3 else INK, bold=True)
        for place, digits_above in enumerate(columns[: min(work.found, len(columns) - 1)]):
            if sum(digits_above) >= 10:
                canvas.text("1", cell(place + 1, 0).move(0, 14), 50, RED, bold=True)
        canvas.text("+", cell(len(columns), 2), 84, INK, bold=True)
        canvas.block(FRect(box.x + 50, box.y + 330, box.w - 90, 6), INK)
