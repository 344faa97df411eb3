"""The kinds of reason that the coach can give. Each states something checkable about one move."""

from dataclasses import dataclass

from tabinet.rules import Card, Move


@dataclass(frozen=True, slots=True)
class Wins:
    """The move takes points at once."""

    move: Move
    points: int  # Of its cards.
    instead_of: int = 0  # What the cards of the other move are worth.


@dataclass(frozen=True, slots=True)
class MakesTabla:
    move: Move
    lifts: bool


@dataclass(frozen=True, slots=True)
class TakesMoreCards:
    """Under the house rule that scores the most cards."""

    move: Move
    more: int


@dataclass(frozen=True, slots=True)
class Leaves:
    """After the move, a card that the mover has not seen could capture."""

    move: Move
    reply: Move
    points: int  # Of the reply's cards.
    is_tabla: bool
    still_out: int  # Unseen cards of the reply's value.
    is_held: bool  # All unseen cards are in the next hand.


@dataclass(frozen=True, slots=True)
class Prepares:
    """After the move, a card that stays in the hand could capture."""

    move: Move
    follow_up: Move
    points: int
    still_out: int  # Unseen cards that could make that capture first.


@dataclass(frozen=True, slots=True)
class Spends:
    """The move uses the hand's only card of a scoring value, while its like are still to come."""

    move: Move
    still_out: int


@dataclass(frozen=True, slots=True)
class LaysPoints:
    move: Move
    points: int


@dataclass(frozen=True, slots=True)
class GivesNoTabla:
    """After the move, no unseen card could clear the table."""

    move: Move


@dataclass(frozen=True, slots=True)
class Ends:
    """What a move gives up beside a better one, when both sides play the last hand perfectly after each."""

    move: Move
    points: int  # How many more the other side takes in cards.
    cards: tuple[Card, ...]  # Those cards, unless others come back in exchange.
    last_capture: bool  # It goes to the other side too, and brings it points.
    tablas: int  # Points of margin that are lost in tablas.
    most_cards: bool


@dataclass(frozen=True, slots=True)
class Offered:
    """The move is the better answer to an offer of this many points."""

    move: Move
    points: int


@dataclass(frozen=True, slots=True)
class LooksBest:
    """No single fact tells the moves apart."""

    move: Move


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
