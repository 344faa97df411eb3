"""The capture that makes the most of the difference between two lines."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tabinet.learning.coaching import facts
from tabinet.learning.coaching.facts import Fact
from tabinet.opponents.continuations import Continuation, Fork
from tabinet.opponents.position import margin_of
from tabinet.opponents.tally import kind_of, play_of
from tabinet.rules import Card

_PENALTY_FOR_A_MOVE = 0.05  # Of two captures that matter as much, the sooner is easier to see.


def what_parts(fork: Fork) -> Fact | None:
    """What the others get only after the played move, or the own side only after the better one."""
    found = [
        *_gains(fork, fork.played, fork.better, ours=False),
        *_gains(fork, fork.better, fork.played, ours=True),
    ]
    start = fork.played.games[0]
    side = start.side_of(start.turn)
    played, better = (
        margin_of(tuple(count.most_cards for count in line.games[-1].counts), side)
        for line in (fork.played, fork.better)
    )
    if better > played:
        found.append((better - played, facts.LosesMostCards(fork.played.moves[0], fork.exact)))
    return max(found, key=lambda each: each[0], default=(0, None))[1]


def _gains(
    fork: Fork, line: Continuation, other: Continuation, *, ours: bool
) -> Iterator[tuple[float, Fact]]:
    """The captures of the own side, or of the others, weighed by the margin that they account for."""
    start, move = line.games[0], line.moves[0]
    own, rules = start.side_of(start.turn), start.rules
    sides = [side for side in range(len(start.piles)) if (side == own) == ours]

    def won(each: Continuation) -> Counter[int]:
        return Counter(kind_of(card) for side in sides for card in each.cards_won(side))

    def tablas(each: Continuation) -> int:
        return sum(turn.is_tabla for turn in each.turns if start.side_of(turn.seat) in sides)

    extra, has_more_tablas = won(line) - won(other), tablas(line) > tablas(other)

    def decisive(cards: Iterable[Card]) -> list[Card]:
        """One king for another is no difference."""
        found: list[Card] = []
        for card in filter(rules.points, cards):
            if sum(kind_of(each) == kind_of(card) for each in found) < extra[kind_of(card)]:
                found.append(card)
        return found

    in_both = {(turn.seat, play_of(turn.move), turn.is_tabla) for turn in other.turns}
    for index, turn in enumerate(line.turns):
        card, taken = turn.move.card, turn.move.taken
        if start.side_of(turn.seat) not in sides or not (card and taken):
            continue
        # Where a likely line stops, a card that is still in the hand is not lost.
        cards = decisive((card, *taken) if fork.exact or index else ())
        gain = 2 * rules.total(cards) + (turn.is_tabla and has_more_tablas) * (1 + bool(turn.lifted))
        if gain and (turn.seat, play_of(turn.move), turn.is_tabla) not in in_both:
            yield gain - _PENALTY_FOR_A_MOVE * index, _capture(fork, line, index, cards)
    leftovers, sweeper = line.turns[-1].leftovers, line.games[-1].last_capturer
    if not ours and sweeper in sides and other.games[-1].last_capturer == own and decisive(leftovers):
        scoring = tuple(filter(rules.points, leftovers))
        yield 2 * rules.total(decisive(leftovers)), facts.LosesLastCapture(move, scoring, fork.exact)


def _capture(fork: Fork, line: Continuation, index: int, cards: list[Card]) -> Fact:
    start, turn = line.games[0], line.turns[index]
    if not index and turn.is_tabla:
        return facts.MakesTabla(turn.move, bool(turn.lifted))
    if not index:
        return facts.WinsForGood(turn.move, tuple(cards))
    is_ours = start.side_of(turn.seat) == start.side_of(start.turn)
    by: facts.Taker = "mover" if turn.seat == start.turn else "partner" if is_ours else "opponent"
    return facts.LeadsTo(line.moves[0], turn.move, by, index <= start.players, turn.is_tabla, fork.exact)
