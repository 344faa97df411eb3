"""The kinds of reason that the coach can give. Each states something checkable about one move."""

import msgspec

from tabinet.rules import Card, Move


class _AboutAMove(msgspec.Struct, frozen=True):
    move: Move


class Wins(_AboutAMove, frozen=True):
    """The move takes points at once."""

    points: int  # Of its cards.
    instead_of: int = 0  # What the cards of the other move are worth.


class MakesTabla(_AboutAMove, frozen=True):
    lifts: bool


class TakesMoreCards(_AboutAMove, frozen=True):
    """Under the house rule that scores the most cards."""

    more: int


class Leaves(_AboutAMove, frozen=True):
    """After the move, a card that the mover has not seen could capture."""

    reply: Move
    points: int  # Of the reply's cards.
    is_tabla: bool
    still_out: int  # Unseen cards of the reply's value.
    is_held: bool  # All unseen cards are in the next hand.


class Prepares(_AboutAMove, frozen=True):
    """After the move, a card that stays in the hand could capture."""

    follow_up: Move
    points: int
    still_out: int  # Unseen cards that could make that capture first.


class Spends(_AboutAMove, frozen=True):
    """The move uses the hand's only card of a scoring value, while its like are still to come."""

    still_out: int


class LaysPoints(_AboutAMove, frozen=True):
    points: int


class GivesNoTabla(_AboutAMove, frozen=True):
    """After the move, no unseen card could clear the table."""


class Ends(_AboutAMove, frozen=True):
    """What a move gives up beside a better one, when both sides play the last hand perfectly after each."""

    points: int  # How many more the other side takes in cards.
    cards: tuple[Card, ...]  # Those cards, unless others come back in exchange.
    last_capture: bool  # It goes to the other side too, and brings it points.
    tablas: int  # Points of margin that are lost in tablas.
    most_cards: bool


class Offered(_AboutAMove, frozen=True):
    """The move is the better answer to an offer of this many points."""

    points: int


class LooksBest(_AboutAMove, frozen=True):
    """No single fact tells the moves apart."""


Fact = (
    Wins
    | MakesTabla
    | TakesMoreCards
    | Leaves
    | Prepares
    | Spends
    | LaysPoints
    | GivesNoTabla
    | Ends
    | Offered
    | LooksBest
)
