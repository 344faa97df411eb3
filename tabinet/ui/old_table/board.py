"""What the table shows, and the queue of steps that it works through. It takes no input."""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tabinet.play.selection import Selection
from tabinet.play.steps import Kind, Step
from tabinet.resources.texts import _
from tabinet.rules import COWS, Card, Game
from tabinet.rules.scoring import count_sides
from tabinet.ui.old_table.effects import Banner, Confetti, Effects, Points
from tabinet.ui.old_table.grid import Grid
from tabinet.ui.old_table.layout import Layout, pile_centre
from tabinet.ui.old_table.poses import pile_of, place_of, resting_poses, selected_poses
from tabinet.ui.old_table.sprites import Pose, Sprites, Trip
from tabinet.ui.render.geometry import Point, box_at

if TYPE_CHECKING:
    from tabinet.ui.app import App

_HURRY = 6
# Seconds: how long each card travels, the wait from one card to the next, and the least a step lasts.
_TIMING = {
    Kind.REST: (0.4, 0, 0),
    Kind.SHUFFLED: (0.4, 0, 0.25),
    Kind.DEALT: (0.42, 0.065, 0.5),
    Kind.ANSWERED: (0.4, 0, 0.5),
    Kind.PLAYED: (0.4, 0, 0.75),
    Kind.LAID: (0.45, 0, 0.55),
    Kind.SUMS: (0.2, 0, 0.55),
    Kind.GATHERED: (0.28, 0, 0.32),
    Kind.TAKEN: (0.5, 0.035, 0.75),
    Kind.TABLA: (1.1, 0, 1.6),
    Kind.LIFTED: (1.1, 0, 1.4),
    Kind.LEFTOVERS: (0.55, 0.06, 1.6),
}
_SOUNDS = {Kind.PLAYED: "pick", Kind.LAID: "place", Kind.TABLA: "tabla", Kind.LIFTED: "lift"}


class Board:
    def __init__(self, app: "App", game: Game, viewer: int = 0) -> None:
        self.app = app
        self.viewer = viewer  # The seat at the bottom.
        self.open_hands = {viewer}
        self.shows_memory = False
        self.shows_own_move = False  # Its sums are known already, and need less time.
        self.step = Step(Kind.REST, game)
        self.choice = Selection(game.rules)  # What the person at the table is building.
        self.overrides: dict[Card, Pose] = {}  # A hovered or dragged card.
        self.scores = _running_scores(game)
        self.grid, self.sprites, self.effects = Grid(), Sprites(), Effects()
        self.layout = Layout(app.canvas.box, game.players)
        self.resting: dict[Card, Pose] = {}  # Replaced when it changes, never altered.
        self._situation: object = None
        self._queue: deque[Step] = deque()
        self._remaining: float | None = None  # Of the current step; None at rest.
        self._speed = 1
        self.arrange()

    @property
    def game(self) -> Game:
        return self.step.game

    @property
    def selection(self) -> Selection:
        return self.step.selection or self.choice

    @property
    def is_busy(self) -> bool:
        return self._remaining is not None

    def show(self, steps: Iterable[Step]) -> None:
        self._queue.extend(steps)
        if not self.is_busy:
            self._next_step()

    def jump(self, game: Game) -> None:
        """Drop the queue, and let the cards travel straight to this position."""
        self._queue.clear()
        self.effects.running.clear()
        self._remaining, self._speed = None, 1
        self.choice, self.overrides = Selection(game.rules), {}
        self.scores = _running_scores(game)
        self.show([Step(Kind.REST, game)])

    def hurry(self) -> None:
        if self.is_busy:
            self._speed = _HURRY

    def pose_of(self, card: Card) -> Pose:
        """Where the card is, or is going."""
        return self.sprites.by_card[card].goal

    def score_centre(self, side: int) -> Point:
        seat = self.viewer + (side - self.viewer) % len(self.game.piles)
        plate = place_of(self.layout, seat, self.viewer).plate
        return plate.right - 44, plate.centery

    def arrange(self, usual: Trip | None = None, special: dict[Card, Trip] | None = None) -> None:
        """Send every card to where it belongs now."""
        area, usual, special = self.layout.area, usual or Trip(), special or {}
        self._lay_out()
        if self.app.settings.reduced_motion or self.layout.area != area:
            usual, special = Trip(0), {}
        selected = selected_poses(self.layout, self.grid, self.step, self.selection)
        self.sprites.send(self.resting | selected | self.overrides, usual, special)
        self.app.redraw()

    def _lay_out(self) -> None:
        """Picking and dragging change nothing of this, and so need not work it out again."""
        window, game = self.app.canvas.box, self.game
        situation = (window, game, self.grid, self.shows_memory, self.viewer, set(self.open_hands))
        if situation != self._situation:
            self._situation = situation
            self.layout = Layout(window, game.players, memory=self.shows_memory)
            self.grid.arrange(game.table, self.layout.table)
            self.resting = resting_poses(self.layout, self.grid, game, self.viewer, self.open_hands)

    def update(self, seconds: float) -> bool:
        """Says whether the picture changed."""
        seconds *= self.app.pace * self._speed
        changed = self.sprites.are_moving
        if self.sprites.advance(seconds) and self.step.kind is Kind.DEALT and self._speed == 1:
            self.app.sounds.play("deal")
        changed |= self.effects.advance(seconds)
        if self._remaining is not None:
            self._remaining -= seconds
            if self._remaining <= 0 and not self.sprites.are_moving:
                self.scores = _running_scores(self.game)
                self._next_step()
                changed = True
        return changed

    def _next_step(self) -> None:
        if not self._queue:
            self._remaining, self._speed = None, 1
            return
        self.step = step = self._queue.popleft()
        seconds, stagger, lasts = _TIMING[step.kind]
        if step.kind is Kind.SUMS and step.selection and not self.shows_own_move:
            lasts += 0.5 + 0.45 * min(5, len(step.selection.groups))
        self._remaining = lasts
        swing = self.layout.table.center if step.kind in (Kind.TABLA, Kind.LIFTED) else None
        wait = 0.6 if step.kind is Kind.LEFTOVERS else 0
        trips = {card: Trip(seconds, wait + index * stagger, swing) for index, card in enumerate(step.cards)}
        self.arrange(Trip(seconds), trips)
        self._announce(step, lasts)

    def _announce(self, step: Step, lasts: float) -> None:
        """The sound and the effects of a step."""
        sounds, table = self.app.sounds, self.layout.table
        is_still = self.app.settings.reduced_motion
        if step.kind in _SOUNDS:
            sounds.play(_SOUNDS[step.kind])
        elif step.kind in (Kind.TAKEN, Kind.LEFTOVERS):
            sounds.play("cow" if set(COWS) & set(step.cards) else "capture")
        elif step.kind is Kind.SUMS and not self.shows_own_move:
            sounds.play("sum")
        if step.kind is Kind.TABLA:
            if not is_still:
                self.effects.add(Confetti(lasts, box_at(table.center, 260, 40), 60))
            self.effects.add(Banner(lasts, _("Tablă!"), (table.centerx, table.centery - 20), is_still))
        if step.kind not in (Kind.TAKEN, Kind.TABLA, Kind.LIFTED, Kind.LEFTOVERS):
            return
        for side, (old, new) in enumerate(zip(self.scores, _running_scores(step.game), strict=True)):
            score = self.score_centre(side)
            start, end = (table.centerx, table.bottom - 24), score
            if new < old:
                x, y = pile_centre(pile_of(self.layout, step.game, side, self.viewer))
                start, end = score, (x + (table.centerx - x) * 0.2, y + (table.centery - y) * 0.2)
            if new != old and (self.app.settings.running_score or step.kind in (Kind.TABLA, Kind.LIFTED)):
                self.effects.add(Points(lasts, new - old, start, start if is_still else end))


def _running_scores(game: Game) -> tuple[int, ...]:
    return tuple(count.total for count in count_sides(game.piles, game.face_up, game.rules, final=False))
