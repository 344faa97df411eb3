"""The kinds of reason that the coach can give. Each states something checkable about one move."""

from typing import Literal

import msgspec

from tabinet.rules import Card, Move

Taker = Literal["mover", "partner", "opponent"]


class _AboutAMove(msgspec.Struct, frozen=True):
    move: Move


class Wins(_AboutAMove, frozen=True):
    """The move takes points at once, and is compared with no other."""

    points: int  # Of its cards.


class WinsMore(_AboutAMove, frozen=True):
    """The move takes more points at once than the other."""

    points: int  # Of its cards.
    other_scores: bool


class WinsForGood(_AboutAMove, frozen=True):
    """With perfect play, the move takes scoring cards that the own side does not get after the other."""

    cards: tuple[Card, ...]


class MakesTabla(_AboutAMove, frozen=True):
    lifts: bool


class TakesMoreCards(_AboutAMove, frozen=True):
    """Under the house rule that scores the most cards."""

    more: int


class Leaves(_AboutAMove, frozen=True):
    """After the move, a card that the mover has not seen could capture."""

    reply: Move
    is_tabla: bool
    still_out: int  # Unseen cards of the reply's value.
    is_held: bool  # All unseen cards are in the next hand.


class RisksMore(_AboutAMove, frozen=True):
    """Both moves leave a tablă open. After this one more cards could make it, or it holds more points."""

    reply: Move
    is_likelier: bool


class Prepares(_AboutAMove, frozen=True):
    """After the move, a card that stays in the hand could capture."""

    follow_up: Move
    still_out: int  # Unseen cards that could make that capture first.


class Spends(_AboutAMove, frozen=True):
    """The move uses the hand's only card of a scoring value, while its like are still to come."""

    still_out: int


class LaysPoints(_AboutAMove, frozen=True):
    """The move lays a scoring card down."""


class GivesNoTabla(_AboutAMove, frozen=True):
    """After the move, no unseen card could clear the table."""


class LeadsTo(_AboutAMove, frozen=True):
    """A capture in the move's line that the other line lacks: an opponent's, or else the own side's."""

    capture: Move
    by: Taker
    is_next: bool  # It is that player's next turn.
    is_tabla: bool
    exact: bool


class LosesLastCapture(_AboutAMove, frozen=True):
    """In the move's likely line, and not in the other, the other side gets what is left on the table."""


class Concedes(_AboutAMove, frozen=True):
    """All that ends worse after the move than after the other, with perfect play."""

    cards: tuple[Card, ...]  # The scoring cards that change sides…
    held: tuple[Card, ...]  # …of which these are now in the other hand.
    tablas_given: int
    is_at_once: bool  # The only one of these is the very next move.
    tablas_missed: int
    most_cards: bool
    has_return: bool  # Something smaller ends better.
    loses_last_capture: bool
    card_to_keep: Card | None  # The move plays it, and in the other line it makes the last capture.


class LosesMostCards(_AboutAMove, frozen=True):
    """In the move's likely line, under the house rule that scores them."""


class Offered(_AboutAMove, frozen=True):
    """The move is the better answer to an offer of this many points."""

    points: int


class LooksBest(_AboutAMove, frozen=True):
    """No single fact tells the moves apart."""


class LooksClose(_AboutAMove, frozen=True):
    """Nor does one speak for the move, which is right but not the best."""


Fact = (
    Wins
    | WinsMore
    | WinsForGood
    | MakesTabla
    | TakesMoreCards
    | Leaves
    | RisksMore
    | Prepares
    | Spends
    | LaysPoints
    | GivesNoTabla
    | LeadsTo
    | LosesLastCapture
    | Concedes
    | LosesMostCards
    | Offered
    | LooksBest
    | LooksClose
)
