"""How a scene configures its table."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tabinet.learning.changes import Change
from tabinet.learning.fading import Help
from tabinet.play.scoreboard import ScoreRow
from tabinet.rules.equations import Equation


class Sitter(NamedTuple):
    """Who sits in a seat."""

    name: str
    picture: str = ""  # Without one, a plain figure is shown.
    level: str | None = None  # A computer's.
    detail: str = ""  # A word under the name, such as "partner".


class Seating(NamedTuple):
    sitters: tuple[Sitter, ...]  # By seat.
    sides: tuple[ScoreRow, ...]  # By `SeatSide`.
    bottom: int = 0  # The seat at the lower edge of the window.
    target: int | None = None  # Of the match.
    deal: int = 1  # Which one of the match this is.
    caption: str = ""  # Says which deal it is. With one, the totals show too.
    variant: int = 0  # Any number. It varies what the opponents say from deal to deal.
    me: int | None = None  # The seat that a screen reader calls "you".


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    shows: Literal["deal", "puzzle", "replay"] = "puzzle"  # It decides what a screen reader is told.
    seating: Seating | None = None  # Without it there are no seats, stock or scores, and the header is free.
    player: int | None = 0  # The seat whose cards can be touched.
    may_move: bool = True  # Otherwise the player can only lift and choose a card.
    help: Help | None = None  # How the learner's table shows a sum. None makes the plain table.
    change: Change | None = None  # The strip shows this question in place of the picks' sum.
    asked: Equation | None = None  # The same in number families.
    example: Equation | None = None  # A lesson's. The strip shows it until something is picked.
    is_one_tap: bool = False  # Whatever is picked is offered when it is let go, so there is no Take.
    confirms: bool = False  # A capture always waits for Take.
    any_sum: bool = False  # Take offers all the picks, so that a wrong sum can be explained.
    may_lay_down: bool = True
    quick_capture: bool = False
    shows_score: bool = True
    shows_cards_seen: bool = False
    has_tall_lane: bool = False  # The scene needs more room above the hand.
    above_lane: int = 0  # The cards keep this much further from it, for what grows out of it.
    demonstrates: bool = False  # The pointing hand shows moves, so notes keep out of its way.
    chatter: bool = False  # Opponents say a line now and then.
    pace: float = 1
    reduced_motion: bool = False
    large: bool = False
    queen: str = "Q"

    @property
    def is_learner(self) -> bool:
        return self.help is not None

    @property
    def is_unaided(self) -> bool:
        """Nothing may tell whether the picks add up, until Take is pressed."""
        return self.help is Help.UNAIDED
