"""The pointer at a table. No click that was meant to hurry, or is half of a double one, acts by accident."""

from tabinet.ui.app import App
from tabinet.ui.guided_scene import GuidedScene
from tabinet.ui.parts import Part, RoundButton
from tabinet.ui.render.geometry import Point
from tabinet.ui.table.guide import CARD
from tabinet.ui.table.table import Table
from tabinet.ui.table.tapping import LONG_PAUSE, SHORT_PAUSE, Tapping
from tabinet.ui.table.typed_cards import TypedCards


class TablePointer(GuidedScene):
    minds_double_clicks = True

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table
        self._typed = TypedCards(table)
        self._tapping, self._doubling = Tapping(), Tapping()  # To hurry, and after a button was pressed.
        self._enter_hurries = False  # Once it has, it plays no card until she has chosen in her own turn.
        self._clicked: object = None  # The button that began the doubling.
        self._was_waiting = False

    def on_hurry(self) -> None:
        """A click or a key came while there was nothing to choose."""
        self.table.hurry()

    def _guard_what_has_appeared(self) -> None:
        """A tap that was meant to hurry can come a moment after the waiting has ended.

        A button that has appeared under such taps is grey, so that she knows to pause.
        """
        for part in self.targets:
            if (
                part.role != "card"
                and self._tapping.is_new(part.identity)
                and self._tapping.falls_on(part.box)
            ):
                part.state = "unavailable"
        was_waiting, self._was_waiting = self._was_waiting, self._is_waiting
        if was_waiting and not self._is_waiting:
            fresh = [part for part in self.targets if part.default or part.name in ("lay_down", "refuse")]
            known = self._in_sight() - {part.identity for part in fresh}
            for part in fresh:
                self._doubling.note(SHORT_PAUSE, part.box.center, known)

    @property
    def focused(self) -> Part | None:
        """The focus is nowhere until a key moves it, so that a stray Enter finds nothing to press."""
        targets = self.targets
        default = next((part for part in targets if part.default), None)
        return next((part for part in targets if part.identity == self.focus), default)

    def target_at(self, point: Point) -> Part | None:
        """Cards are parts only for the keyboard; the pointer reaches them through gestures."""
        target = super().target_at(point)
        return None if self.table.gestures.is_active or (target and target.name.startswith(CARD)) else target

    @property
    def _is_waiting(self) -> bool:
        return not (self.table.awaits_move or any(part.default for part in self.targets))

    @property
    def is_calm(self) -> bool:
        """No click would be taken for one of a run."""
        return not (self._doubling.runs_on() or self._tapping.is_clicking)

    def _in_sight(self) -> set[object]:
        """Laying down is left out: a warning against it must not be answered by a double press."""
        cards = (f"{CARD}{card}" for card in self.table.board.grid.centres)
        return {*cards, *(target.identity for target in self.targets)} - {"lay_down"}

    def _tap(self, point: Point | None = None) -> None:
        self._tapping.note(LONG_PAUSE, point, self._in_sight())
        if self._is_waiting:
            self.on_hurry()

    def _end_taps(self) -> None:
        """The player did something deliberate."""
        self._tapping.end()
        self._doubling.end()
        self.table.is_hurried = False
        self._enter_hurries &= not self.table.awaits_move

    def press(self, point: Point) -> None:
        table, gestures = self.table, self.table.gestures
        gestures.abandon()
        self.focus, self._typed.text = None, ""
        self.guide.aim(None)
        target, held = self.target_at(point), gestures.hand_card_at(point)
        card = held or (gestures.table_card_at(point) if table.awaits_move else None)
        is_grey = target is not None and target.state == "unavailable"
        if is_grey or self._has_appeared_under(point, target.identity if target else f"{CARD}{card}"):
            self._doubling.note(SHORT_PAUSE, point)
            self._tap(point)
        elif target:
            if not self._is_second_half(point, target):
                super().press(point)
        elif card and not held and self._tapping.is_clicking:
            self._pick_in_a_hurry(point, is_picked=card in table.selection.picks)
        elif card:
            self._end_taps()
            gestures.press(point)
        elif self._tapping.is_clicking or self._is_waiting:
            self._tap(point)
        else:
            gestures.press(point)

    def _has_appeared_under(self, point: Point, thing: object) -> bool:
        """Whether the click goes on with earlier ones, which were made before this thing was there."""
        pause = LONG_PAUSE if self.table.selection.card else SHORT_PAUSE
        return any(
            run.is_new(thing) and run.runs_on_at(point, pause) for run in (self._tapping, self._doubling)
        )

    def _is_second_half(self, point: Point, target: Part) -> bool:
        """A double click undoes one turn, and asks for one hint. It does not prolong the pause."""
        is_same = isinstance(target, RoundButton) and target.identity == self._clicked
        return is_same and self._doubling.runs_on_at(point, SHORT_PAUSE)

    def _pick_in_a_hurry(self, point: Point, *, is_picked: bool) -> None:
        """She may mean this card or still be hurrying. So it is picked, but nothing plays by itself."""
        self._tap(point)
        self.table.is_hurried = self.table.selection.card is not None
        if not is_picked:
            self.table.gestures.press(point)

    def release(self, point: Point) -> None:
        gestures = self.table.gestures
        if gestures.is_active:
            gestures.release(point)
        elif self._pressed:
            self._clicked = self._pressed
            self._doubling.end()
            self._doubling.note(SHORT_PAUSE, point, self._in_sight())
            super().release(point)
        self.focus = None  # A later Enter must not press the clicked button again.

    def right_click(self) -> None:
        self._typed.text = ""
        self.table.cancel()

    def interrupt(self) -> None:
        super().interrupt()
        self.table.gestures.abandon()
        self._doubling.note(SHORT_PAUSE)  # The key that closes the scene above may come twice.
