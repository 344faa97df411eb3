"""The levels that look only at the table and their own hand: `beginner`, `easy` and `medium`."""

from itertools import combinations
from random import Random

from tabinet.rules import COWS, KEEP, REFUSE, Card, Move, View
from tabinet.rules.legality import objection
from tabinet.rules.sums import best_capture, can_capture, cards_of, heaviest_groups

# How often the beginner notices a two-card sum, by the greatest total that the chance holds for.
_CHANCE_TO_SEE = ((5, 0.7), (10, 0.45), (14, 0.2))
_COST_OF_OBVIOUS_TABLA = 0.7


def beginner(view: View, random: Random) -> Move:
    """Sees twins, and small sums more often than those past ten. An ace is 1, and points mean nothing yet."""
    if view.offer_is_open:
        return KEEP
    hand = random.sample(view.hand, len(view.hand))
    for card in hand:
        twins = [other for other in view.table if other.value == card.value]
        if twins and not _would_be_a_rout(view):
            return Move(card, (twins[0],))
    for card in hand:
        target = view.rules.target(card)
        pairs = [pair for pair in combinations(view.table, 2) if pair[0].value + pair[1].value == target]
        if pairs and random.random() < next(chance for most, chance in _CHANCE_TO_SEE if target <= most):
            return Move(card, random.choice(pairs))
    lay_down = Move(hand[0])
    return easy(view, random) if objection(view, lay_down) else lay_down  # Unless taking is compulsory.


def _would_be_a_rout(view: View) -> bool:
    """With few values in the pack, a child could lose card after card from an empty table."""
    moves = view.moves[-3:]
    if not view.rules.is_small or len(moves) < 3 or view.table != (moves[2].card,):
        return False
    return moves[1].taken == (moves[0].card,)


def easy(view: View, random: Random) -> Move:
    """Takes one group with the first card that can, and otherwise lays down any card that scores least."""
    rules = view.rules
    if view.offer_is_open:
        return KEEP if rules.total(view.hand) else REFUSE
    hand = random.sample(view.hand, len(view.hand))
    for card in hand:
        if groups := heaviest_groups(view.table, rules.target(card), lambda card: 1):
            return Move(card, cards_of([min(groups, key=len)]))
    return Move(min(hand, key=rules.points))


def medium(view: View, random: Random) -> Move:
    """Takes the most it can, and would rather not leave a table that one card sweeps."""
    rules = view.rules
    if view.offer_is_open:
        return KEEP if objection(view, REFUSE) or set(view.hand) & set(COWS) else REFUSE
    hand = random.sample(view.hand, len(view.hand))
    capturers = [card for card in hand if can_capture(card, view.table, rules)]
    best = {card: best_capture(card, view.table, rules) for card in capturers or hand}

    def appeal(card: Card) -> float:
        taken = best[card]
        left = [other for other in view.table if other not in taken] if taken else [*view.table, card]
        if taken:
            gain = rules.total((card, *taken)) + (not left) + len(taken) / 100
        else:  # High cards are kept, since they take more.
            gain = -rules.points(card) - rules.target(card) / 100
        return gain - _COST_OF_OBVIOUS_TABLA * (0 < sum(other.value for other in left) <= rules.highest)

    card = max(best, key=appeal)
    return Move(card, best[card])
