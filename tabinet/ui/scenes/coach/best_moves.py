"""The few best moves of a position as a row of buttons, each with its cards and its value."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tabinet.learning.coaching.remarks import Remark
from tabinet.learning.coaching.words import move_label
from tabinet.play.coach import Coach
from tabinet.play.two_lines import is_same_move
from tabinet.resources.texts import _
from tabinet.rules import Game, Move, Rules
from tabinet.ui.parts import Action, Column, Drawing, Part, Pressable, Row, Text
from tabinet.ui.parts.buttons import Look
from tabinet.ui.scenes.coach.marks import growing_upward, speech
from tabinet.ui.table.seats import draw_move

_MOVE_HEIGHT = 60
ABOVE_LANE = 52  # How far the buttons reach with two lines of large text.


class BestMoves:
    """They are worked out for a position when they are first shown."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._known: dict[int, list[Remark]] = {}  # By the number of moves made.
        self._asked: int | None = None

    def listed(self, box: FRect, game: Game, played: Remark | None, show: Callable[[Remark], object]) -> Part:
        """The move that was `played` is always among them, and stands out."""
        moves = len(game.history)
        if moves not in self._known and moves != self._asked:
            self._asked = moves
            self._coach.list_best(game.view(game.turn), partial(self._known.__setitem__, moves))
        if not (played and (best := self._known.get(moves))):
            return speech(box, _("The Fox is going over every move…"), "")
        own = next((each for each in best if is_same_move(each.verdict.played, played.verdict.played)), None)
        buttons = (
            _button(number, remark, game.rules, partial(show, remark), was_played=remark is (own or played))
            for number, remark in enumerate(best if own else [*best, played], 1)
        )
        return growing_upward(box, Row(buttons, gap="tight", height=box.h))


def _button(number: int, remark: Remark, rules: Rules, action: Action, *, was_played: bool) -> Part:
    move = remark.verdict.played
    value = _("played: {value}").format(value=remark.value) if was_played else remark.value
    face = Column(_cards(move, rules), Text(value, "small"), gap="none")
    label = f"{move_label(move, rules)}, {value}"
    look: Look = "gold" if was_played else "paper"
    return Pressable(face, label, action, look=look, name=f"best:{number}", grow=1.4 if was_played else 1)


def _cards(move: Move, rules: Rules) -> Part:
    if move.card is None:
        return Text(move_label(move, rules), "caption")
    return Drawing(partial(draw_move, move=move), "", height=_MOVE_HEIGHT)
