"""The two players that strength is measured against. They must never change."""

from random import Random

from tabinet.rules import KEEP, PACK, Card, Move, View
from tabinet.rules.sums import can_capture, cards_of, heaviest_groups

# Of two equally large sets, the one that is first in the alphabet has the greater sum of these.
_EARLINESS = {card: 1 << place for place, card in enumerate(sorted(PACK, key=str, reverse=True))}


def random_player(view: View, random: Random) -> Move:
    """Plays a random card, and takes as many cards as it can with it."""
    if view.offer_is_open:
        return KEEP
    rules = view.rules
    bound = [card for card in view.hand if rules.must_capture and can_capture(card, view.table, rules)]
    card = random.choice(bound or view.hand)
    return Move(card, cards_of(heaviest_groups(view.table, rules.target(card), lambda card: 1) or ()))


def greedy(view: View, random: Random) -> Move:
    """Takes the most points, then the most cards, or else lays down the fewest points.

    Ties go to the lowest card, and then to the move that is first in the alphabet.
    """
    if view.offer_is_open:
        return KEEP
    rules = view.rules

    def weight(card: Card) -> int:
        return (64 * rules.points(card) + 1 << len(PACK)) + _EARLINESS[card]

    ranked = []
    for card in view.hand:
        if can_capture(card, view.table, rules):
            taken = cards_of(heaviest_groups(view.table, rules.target(card), weight) or ())
            points = rules.total((card, *taken)) + (len(taken) == len(view.table))
            ranked.append(((-points, -len(taken), rules.target(card), str(card)), Move(card, taken)))
    if ranked:
        return min(ranked)[1]
    return Move(min(view.hand, key=lambda card: (rules.points(card), rules.target(card), str(card))))


BASELINES = {"random": random_player, "greedy": greedy}
