"""One move to find at the real table. A wrong one is explained, and leaves the cards where they are."""

from collections.abc import Iterator
from dataclasses import replace

import pygame
from pygame import FRect

from tabinet.learning.feedback import Verdict
from tabinet.play.selection import Selection
from tabinet.play.steps import opening_steps
from tabinet.resources.texts import _
from tabinet.rules import Game, Move
from tabinet.ui.app import App
from tabinet.ui.old_table.effects import Confetti, Points
from tabinet.ui.old_table.grid import Grid
from tabinet.ui.old_table.scene import TableScene
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import CREAM, GREEN, INK, PINE
from tabinet.ui.scenes.learn.guide import Gesture, Guide, gesture_toward, tap_on
from tabinet.ui.scenes.learn.pictures import draw_tick
from tabinet.ui.widgets.controls import Button, Drawing, Panel, Widget
from tabinet.ui.widgets.focus import ENTER_KEYS

AT_ONCE, AFTER_A_PAUSE = 0.3, 5.0  # Seconds before the hand appears.
_AFTERGLOW = 0.9


class ExerciseScene(TableScene):
    """Subclasses `pose` a position, `judge` the moves tried in it, and `go_on` after the right one."""

    waits_for_next = False  # The answer's explanation stays until the Next button.
    has_opponent = False  # Seat 1 and the scores are part of the picture.
    title = task = ""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        self.guide = Guide(app)
        self.position = game
        self.mistakes = 0
        self.praise = ""  # Set once the right move is made.
        self.led: Move | None = None  # The move that the hand leads through.
        self._advice = ""  # The last hint. It stays, while the explanation of a wrong sum goes with that sum.
        self._afterglow = 0.0

    # What subclasses decide.

    def judge(self, move: Move) -> Verdict:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def on_right(self) -> None:
        pass

    def on_mistake(self, move: Move, verdict: Verdict) -> None:
        pass

    def draw_progress(self, canvas: Canvas, box: FRect) -> None:
        pass

    def staged(self, game: Game) -> Game:
        """The position as it is shown: without the spare card that keeps the deal open."""
        return game if self.has_opponent else replace(game, hands=(game.hands[0], ()))

    def pointing(self) -> tuple[Gesture | None, float]:
        """What the hand shows now, and after how long."""
        if self.awaits_move and self.led:
            return gesture_toward(self, self.led), AT_ONCE
        is_stuck = self.awaits_move and self.mistakes and not self.hint
        return self.tap("hint" if is_stuck else "next"), AFTER_A_PAUSE

    def tap(self, name: str) -> Gesture | None:
        return next((tap_on(target) for target in self.targets if target.name == name), None)

    # Moves.

    def pose(self, game: Game) -> None:
        """Clear the table and deal this position."""
        self.position, self.mistakes, self.praise, self.led = game, 0, "", None
        self._advice, self._afterglow, self.focus = "", 0.0, None
        pack, *dealing = opening_steps(self.staged(game))
        self.board.sprites.by_card.clear()
        self.board.grid = Grid()
        self.show_position(pack.game)
        self.board.show(dealing)

    @property
    def awaits_move(self) -> bool:
        return not self.praise and not self.board.is_busy

    @property
    def can_take(self) -> bool:
        """Any sum may be offered, so that a wrong one gets its explanation."""
        choice = self.board.choice
        return self.awaits_move and bool(choice.card and choice.picks)

    def select(self, selection: Selection) -> None:
        if selection != self.board.choice:
            self.note = self._advice
        super().select(selection)

    def take(self) -> None:
        if self.can_take:
            self.try_move(Move(self.board.choice.card, self.board.choice.picks))

    def try_move(self, move: Move) -> None:
        verdict = self.judge(move)
        if not verdict.right:
            self.mistakes += 1
            self.hint, self.note = None, verdict.text
            self.app.sounds.play("oops")
            self.on_mistake(move, verdict)
            return
        self.praise = verdict.text
        self.on_right()
        self.play(move)
        if move.taken and not self.app.settings.reduced_motion:
            self.board.effects.add(Confetti(1.3, box_at(self.board.layout.strip.midtop, 300, 20), 28))

    def play(self, move: Move) -> None:
        before, self.position = self.position, self.position.apply(move)
        self.show_move(self.staged(before), self.staged(self.position))

    def next_hint(self) -> None:
        """After the last step, the hand shows the whole move."""
        super().next_hint()
        self._advice = self.note
        if self.hint and self.hint.move:
            self.led, self.hint = self.hint.move, None
            self.guide.aim(None)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds) | self.guide.advance(seconds)
        if not self.has_opponent:
            effects = self.board.effects
            effects.running = [effect for effect in effects.running if not isinstance(effect, Points)]
        if self.praise and not self.board.is_busy and not self.waits_for_next:
            self._afterglow += seconds * self.app.pace
            if self._afterglow >= _AFTERGLOW:
                self.go_on()
                self.refresh()
        return changed

    def key(self, key: int, modifiers: int) -> None:
        # Between two positions only Skip and Back are left, and an impatient key must not reach them.
        if self.praise and not self.waits_for_next and key in (pygame.K_SPACE, *ENTER_KEYS):
            self._afterglow = _AFTERGLOW
            self.board.hurry()
        else:
            super().key(key, modifiers)

    # What is shown.

    def refresh(self) -> None:
        super().refresh()
        self.guide.aim(*self.pointing())

    def prompt(self) -> str:
        if not self.awaits_move:
            return _("Well done!") if self.praise else ""
        if self.board.choice.card is None:
            return _("Choose a card from your hand.")
        return _("Pick the table cards that make it.")

    def move_widgets(self) -> Iterator[Widget]:
        for widget in super().move_widgets():
            if widget.name != "take" or not isinstance(widget, Button):
                yield widget
            elif self.praise and self.waits_for_next and not self.board.is_busy:
                box, label = widget.box, _("Next")
                yield Button(
                    box, label, "next", look="gold", size=20, action=self.go_on, name="next", default=True
                )
            elif self.can_take:
                # Gold would tempt a child to offer a sum that is not finished.
                yield replace(widget, look="dark" if self.board.choice.rest else "gold", action=self.take)
            else:
                yield replace(widget, look="dark", action=None)

    def controls(self) -> Iterator[Widget]:
        layout = self.board.layout
        if not self.has_opponent:
            yield Panel(layout.header.inflate(0, -10).move(0, -3))
            yield Drawing(layout.header.inflate(-20, -14).move(0, -3), self._draw_task)
        yield Drawing(FRect(layout.take.x, layout.area.y + 2, layout.take.w, 118), self._draw_badge)
        yield self.hint_button(layout.buttons[0], available=self.awaits_move)
        yield Button(
            layout.buttons[2], _("Back"), "back", look="dark", size=19, action=self.back, name="back"
        )

    def skip_button(self) -> Button:
        box = self.board.layout.buttons[1]
        return Button(box, _("Skip"), "skip", look="dark", size=19, action=self.skip, name="skip")

    def skip(self) -> None:
        self.go_on()

    def _draw_task(self, canvas: Canvas, box: FRect) -> None:
        face, words = (box.x + 34, box.centery), FRect(box.x + 76, box.y, box.w - 84, box.h)
        draw_tick(canvas, face, 52) if self.praise else canvas.portrait("owl", face, 64)
        if self.praise:
            canvas.text(self.praise, words, 36 if "=" in self.praise else 27, GREEN, bold=True)
        else:
            canvas.text(self.task, words, 27, INK, bold=True)

    def _draw_badge(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, PINE, 18)
        canvas.text(self.title, FRect(box.x + 8, box.y + 6, box.w - 16, 50), 19, CREAM, bold=True)
        self.draw_progress(canvas, FRect(box.x + 16, box.y + 56, box.w - 32, box.h - 66))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.app.scene is self and not self.gestures.is_active:
            self.guide.draw(canvas)
