"""Cards as the search sees them: how many there are of each kind, packed into one integer.

Suits matter only for the cows, so there are 15 kinds. A kind is the card's value, except that 2♣ is 0 and
10♦ is 11. Adding or subtracting tallies adds or removes cards.
"""

from collections.abc import Iterable

from tabinet.rules import COWS, PACK, Card, Move, View

Tally = int
Play = tuple[int, Tally]  # The kind played, and what it takes.

KINDS = range(15)
ACE = 1
_KIND = {card: card.value for card in PACK} | dict(zip(COWS, (0, 11), strict=True))
EXAMPLE = tuple(next(card for card in PACK if _KIND[card] == kind) for kind in KINDS)

ONE = tuple(1 << 4 * kind for kind in KINDS)
ANY = tuple(15 * one for one in ONE)
# A count needs three bits. The fourth survives a subtraction only if there were enough cards of that kind.
GUARDS = 8 * sum(ONE)


def kind_of(card: Card) -> int:
    return _KIND[card]


def tally_of(cards: Iterable[Card]) -> Tally:
    return sum(ONE[_KIND[card]] for card in cards)


def counts_of(tally: Tally) -> list[int]:
    return [tally >> shift & 15 for shift in range(0, 60, 4)]


def play_of(move: Move) -> Play:
    """A card's move without its suits, which matter only for the cows."""
    assert move.card is not None
    return kind_of(move.card), tally_of(move.taken)


def move_of(play: Play, view: View) -> Move:
    """The play with real cards. Of equal table cards, those that have lain longest are taken."""
    kind, wanted = play
    taken = []
    for card in view.table:
        if wanted & ANY[_KIND[card]]:
            wanted -= ONE[_KIND[card]]
            taken.append(card)
    return Move(min(card for card in view.hand if _KIND[card] == kind), tuple(taken))
