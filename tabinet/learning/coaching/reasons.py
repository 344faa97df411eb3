"""Finds the fact that best explains a verdict, from the mover's view alone."""

from collections.abc import Iterator, Sequence

from tabinet.learning.coaching import facts
from tabinet.learning.coaching.aftermath import Aftermath
from tabinet.learning.coaching.facts import Fact
from tabinet.learning.coaching.parting import what_parts
from tabinet.opponents.continuations import Fork
from tabinet.opponents.tally import play_of
from tabinet.rules import Move, View

_LEAST_WEIGHT = 0.1  # A fact that accounts for less than this many points explains nothing.
_CONVINCING = 0.5  # Below this, what happens in the likely lines is the better reason.


def why_worse(view: View, worse: Move, better: Move, fork: Fork | None = None) -> Fact:
    """Something that speaks against the first move, or for the second, and is not true of both."""
    if view.offer_is_open:
        return why_good(view, better)
    low, high = Aftermath(view, worse), Aftermath(view, better)
    differences = ((weight, _apart(fact, low, high, fork)) for weight, fact in _differences(low, high))
    weight, fact = max((each for each in differences if each[1]), key=lambda each: each[0], default=(0, None))
    shown = what_parts(fork) if fork else None
    if fork and fork.exact and shown:  # In a solved hand, the reason is what follows, not what threatens.
        return shown
    if high.points and not worse.taken:  # Points that were there for the taking are the plainest reason.
        if high.is_tabla:
            return facts.MakesTabla(better, high.lifts)
        return facts.WinsMore(better, high.points, other_scores=False)
    # A threat says how many such cards are out, which is more use than the one reply in the line.
    replies = fork.played.moves[1:2] if fork else ()
    added = (
        each
        for value, each in low.threats.items()
        if low.worth_of_threat(value) > high.worth_of_threat(value)
    )
    threat = next((_apart(each, low, high, fork) for each in added if _is_among(each.reply, replies)), None)
    if fact and (weight >= _CONVINCING or (fact == threat and weight >= _LEAST_WEIGHT)):
        return fact
    if threat and isinstance(shown, facts.LeadsTo) and shown.capture in replies:
        return threat
    return shown or (fact if fact and weight >= _LEAST_WEIGHT else facts.LooksBest(better))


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
    if view.unseen and not after.tabla_threats:
        return facts.GivesNoTabla(move)
    return facts.LooksBest(move)


def _differences(low: Aftermath, high: Aftermath) -> Iterator[tuple[float, Fact]]:
    """Each way in which the moves differ, with a rough guess at the points that it accounts for."""
    rules = low.view.rules
    if high.is_tabla and not low.is_tabla:
        yield high.worth_now - low.worth_now + 1, facts.MakesTabla(high.move, high.lifts)
    if high.points > low.points:
        yield high.worth_now - low.worth_now, facts.WinsMore(high.move, high.points, bool(low.points))
    more = _cards_won(high.move) - _cards_won(low.move)
    if rules.most_cards and more > 0:
        yield 0.15 * more, facts.TakesMoreCards(high.move, more)
    added = {value: low.worth_of_threat(value) - high.worth_of_threat(value) for value in low.threats}
    if added and added[worst := max(added, key=added.__getitem__)] > 0:
        yield max(low.danger - high.danger, added[worst] / 2), low.threats[worst]
    worth, plan = high.plan
    if plan and not _can_take_too(low, plan.follow_up):
        yield 0.6 * (worth - low.plan[0]), plan
    value, points = low.card.value, rules.points(low.card)
    if points and value != high.card.value:
        if not low.move.taken:
            yield 0.3 * points, facts.LaysPoints(low.move)
        if low.still_out[value] and all(card.value != value for card in low.hand):
            yield 0.12 * low.still_out[value], facts.Spends(low.move, low.still_out[value])


def _apart(fact: Fact, low: Aftermath, high: Aftermath, fork: Fork | None) -> Fact | None:
    """Leaving a tablă open is no reason where the better move gives one too, unless this one is worse."""
    if not (isinstance(fact, facts.Leaves) and fact.is_tabla):
        return fact
    view = low.view
    if high.tabla_threats:
        outs = [sum(threat.still_out for threat in each.tabla_threats) for each in (low, high)]
        dearest = max(_points_of(threat.reply, view) for threat in high.tabla_threats)
        is_worse = outs[0] > outs[1] or _points_of(fact.reply, view) > dearest
        return facts.RisksMore(fact.move, fact.reply, outs[0] > outs[1]) if is_worse else None
    others = [side for side in range(len(view.piles)) if side != view.side]
    return None if fork and fork.better.tablas_by(others) >= max(1, fork.played.tablas_by(others)) else fact


def _points_of(capture: Move, view: View) -> int:
    assert capture.card is not None
    return view.rules.total((capture.card, *capture.taken))


def _is_among(move: Move, moves: Sequence[Move]) -> bool:
    return play_of(move) in map(play_of, moves)


def _cards_won(move: Move) -> int:
    return len(move.taken) + bool(move.taken)


def _can_take_too(other: Aftermath, capture: Move) -> bool:
    """The other move takes some of these cards now, or leaves the same capture for later."""
    plan = other.plan[1]
    is_planned = plan is not None and _is_among(capture, [plan.follow_up])
    return is_planned or not set(capture.taken).isdisjoint(other.move.taken)
