"""Finds the fact that best explains a verdict, from the mover's view alone."""

from collections.abc import Iterator, Sequence

from tabinet.learning.coaching import facts
from tabinet.learning.coaching.aftermath import Aftermath
from tabinet.learning.coaching.facts import Fact
from tabinet.opponents.tally import kind_of
from tabinet.opponents.values import perfect_ending
from tabinet.rules import Card, Game, Move, Rules, View

_LEAST_WEIGHT = 0.1  # A fact that accounts for less than this many points explains nothing.


def why_worse(view: View, worse: Move, better: Move) -> Fact:
    """Something that speaks against the first move, or for the second."""
    if view.offer_is_open:
        return why_good(view, better)
    low, high = Aftermath(view, worse), Aftermath(view, better)
    if (bad_end := perfect_ending(view, worse)) and (good_end := perfect_ending(view, better)):
        proven = _proven(low, high, bad_end, good_end)
        if proven:
            return proven
    weight, fact = max(_differences(low, high), key=lambda found: found[0], default=(0.0, None))
    return fact if fact and weight >= _LEAST_WEIGHT else facts.LooksBest(better)


def why_good(view: View, move: Move) -> Fact:
    """What a move has to show for itself, with no other to compare it to."""
    if view.offer_is_open:
        return facts.Offered(move, view.rules.total(view.hand))
    after = Aftermath(view, move)
    if after.is_tabla:
        return facts.MakesTabla(move, after.lifts)
    if after.points:
        return facts.Wins(move, after.points)
    worth, plan = after.plan
    if plan and worth >= _LEAST_WEIGHT:
        return plan
    if view.unseen and not any(threat.is_tabla for threat in after.threats.values()):
        return facts.GivesNoTabla(move)
    return facts.LooksBest(move)


def _differences(low: Aftermath, high: Aftermath) -> Iterator[tuple[float, Fact]]:
    """Each way in which the moves differ, with a rough guess at the points that it accounts for."""
    rules = low.view.rules
    if high.is_tabla and not low.is_tabla:
        yield high.worth_now - low.worth_now + 1, facts.MakesTabla(high.move, high.lifts)
    if high.points > low.points:
        yield high.worth_now - low.worth_now, facts.Wins(high.move, high.points, low.points)
    more = _cards_won(high.move) - _cards_won(low.move)
    if rules.most_cards and more > 0:
        yield 0.15 * more, facts.TakesMoreCards(high.move, more)
    added = {value: low.worth_of_threat(value) - high.worth_of_threat(value) for value in low.threats}
    if added and added[worst := max(added, key=added.__getitem__)] > 0:
        yield max(low.danger - high.danger, added[worst] / 2), low.threats[worst]
    worth, plan = high.plan
    if plan:
        yield 0.6 * (worth - low.plan[0]), plan
    value, points = low.card.value, rules.points(low.card)
    if points and value != high.card.value:
        if not low.move.taken:
            yield 0.3 * points, facts.LaysPoints(low.move, points)
        if low.still_out[value] and all(card.value != value for card in low.hand):
            yield 0.12 * low.still_out[value], facts.Spends(low.move, low.still_out[value])


def _cards_won(move: Move) -> int:
    return len(move.taken) + bool(move.taken)


def _proven(low: Aftermath, high: Aftermath, bad_end: Game, good_end: Game) -> Fact | None:
    """In a solved last hand, the reason is what really follows, not what threatens."""
    view, ends = low.view, (bad_end, good_end)
    own, other = view.side, 1 - view.side

    def lead_in_tablas(game: Game) -> int:
        return game.tablas[own] - game.tablas[other]

    tablas = max(0, lead_in_tablas(good_end) - lead_in_tablas(bad_end))
    reply = bad_end.history[len(view.history) + 1 :][:1]
    if tablas and reply and reply[0].is_tabla and (card := reply[0].move.card):
        return low.threats[card.value]
    if tablas and high.is_tabla and not low.is_tabla:
        return facts.MakesTabla(high.move, high.lifts)
    taken = [view.rules.total(game.piles[other]) for game in ends]
    points = max(0, taken[0] - taken[1])
    lost = _net_cards(view.rules, bad_end.piles[other], good_end.piles[other])
    cards = lost if view.rules.total(lost) == points else ()
    swept = view.rules.total(bad_end.history[-1].leftovers)
    last_capture = bool(points and swept) and good_end.last_capturer == own != bad_end.last_capturer
    bonus = [game.counts[own].most_cards - game.counts[other].most_cards for game in ends]
    ending = facts.Ends(low.move, points, cards, last_capture, tablas, most_cards=bonus[0] < bonus[1])
    return ending if points or tablas or ending.most_cards else None


def _net_cards(rules: Rules, pile: Sequence[Card], other_pile: Sequence[Card]) -> tuple[Card, ...]:
    """The scoring cards that only the first pile holds. One king for another is no difference."""
    extra = [card for card in sorted(pile) if rules.points(card) and card not in other_pile]
    for card in set(other_pile) - set(pile):
        twins = [twin for twin in extra if kind_of(twin) == kind_of(card)]
        extra = [kept for kept in extra if kept not in twins[:1]]
    return tuple(extra)
