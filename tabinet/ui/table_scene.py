"""The base of the scenes that own a table: it draws the table, and hands it input and time."""

from collections.abc import Iterator

from pygame import FRect

from tabinet.learning.attempts import Effort
from tabinet.play.events import Event
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.ui.app import App
from tabinet.ui.parts import Action, At, Content, Drawing, Part, RoundButton
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.table.guide import Gesture
from tabinet.ui.table.options import Options
from tabinet.ui.table.picture import draw_over_parts, draw_under_parts
from tabinet.ui.table.table import Table
from tabinet.ui.table_by_ear import TableByEar

AT_ONCE = 0.3  # Seconds before the pointing hand appears.


class TableScene(TableByEar):
    """A subclass says how the table is set, adds its controls, and decides what a move leads to."""

    def __init__(self, app: App, sight: Sight) -> None:
        super().__init__(app, Table(sight, app.canvas.box, self, app.narrator))
        self.rules = sight.rules
        self._built_for: object = None

    # What a subclass decides.

    def options(self) -> Options:
        """What the player's settings say. A subclass replaces the fields that it cares about."""
        settings = self.app.settings
        return Options(
            confirms=settings.always_confirm,
            pace=self.app.pace,
            reduced_motion=settings.reduced_motion,
            large=settings.large_cards,
            queen=settings.queen,
        )

    def controls(self) -> Content:
        return ()

    def pointing(self) -> tuple[Gesture | None, float]:
        return self.table.gesture_for_hint(), AT_ONCE

    def on_move(self, move: Move, effort: Effort) -> None:
        """The player offers a move. Call `table.show` to let it happen."""

    def on_select(self, selection: Selection) -> None:
        pass

    def on_shown(self, event: Event) -> None:
        pass

    # For a subclass to use.

    def play_sound(self, name: str) -> None:
        self.app.sounds.play(name)

    def round_button(self, index: int, name: str, label: str, action: Action, icon: str = "") -> Part:
        """In the upper right corner, counted from the right. The icon is named as the button, by default."""
        return At(self.table.layout.button(index), RoundButton(label, icon or name, action, name=name))

    def hint_button(self, index: int, action: Action) -> Part:
        """The H key presses it too."""
        box, is_bright = self.table.layout.button(index), self.table.options.is_learner
        return At(box, RoundButton(_("Hint"), "hint", action, is_bright=is_bright, name="hint"))

    # The picture and the time.

    def build(self) -> Iterator[Content]:
        self.table.configure(self.app.canvas.box, self.options())
        self.table.half_typed = self._typed.candidates
        self.table.propose(is_wanted=self._offers_enter and not self._typed.text)
        yield self._resting_place()
        yield self.table.cards()
        yield self.table.controls()
        yield self.table.labels()
        yield self.controls()
        yield Drawing(self._draw_guide, "")  # Under the note, whose words it would hide.
        yield self.table.note_bubble() if self.table.note else None

    def refresh(self) -> None:
        self.rules = self.table.board.sight.rules
        super().refresh()
        self._guard_what_has_appeared()
        canvas = self.app.canvas
        self.parts += [
            part for cap in self._key_caps() for part in cap.place(canvas, canvas.box, canvas.inks)
        ]
        if self.table.asks_how_to_lay_down:
            self.guide.aim(self.tap("lay_down"))
        self._built_for = self._situation()
        self._narrate()

    def draw(self, canvas: Canvas) -> None:
        draw_under_parts(canvas, self.table)
        super().draw(canvas)
        draw_over_parts(canvas, self.table)

    def _draw_guide(self, canvas: Canvas, _box: FRect) -> None:
        if self.app.scene is self and not self.table.gestures.is_active:
            self.guide.draw(canvas)

    def update(self, seconds: float) -> bool:
        self._tapping.advance(seconds)
        self._doubling.advance(seconds)
        changed = self.table.update(seconds) | self.guide.advance(seconds)
        if self._situation() != self._built_for:
            self.refresh()
        return changed

    def point(self, point: Point) -> None:
        super().point(point)
        self.table.gestures.move(point)
        if self._situation() != self._built_for:
            self.refresh()  # The app does so after every input but a motion.
        elif self.table.gestures.drag or self.table.board.sprites.are_moving:
            self.app.redraw()

    def _situation(self) -> object:
        """What the parts depend on, of the things that change without a click or a key."""
        table, drag = self.table, self.table.gestures.drag
        is_over_slot = drag and table.layout.corner.collidepoint(drag.last)
        return (
            table.board.step,
            table.is_busy,
            table.note,
            table.selection,
            is_over_slot,
            self._tapping.runs_on(),
            table.announcer.is_listening and (True, self.guide.shown),
        )
