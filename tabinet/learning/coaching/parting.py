"""What makes the difference between two lines: one capture, or all that ends otherwise."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil

from tabinet.learning.coaching import facts
from tabinet.learning.coaching.facts import Fact
from tabinet.opponents.continuations import Continuation, Fork
from tabinet.opponents.position import margin_of
from tabinet.opponents.tally import kind_of, play_of
from tabinet.rules import Card, Move

_PENALTY_FOR_A_MOVE = 0.05  # Of two captures that matter as much, the sooner is easier to see.


def what_parts(fork: Fork) -> Fact | None:
    """What the others get only after the played move, or the own side only after the better one.

    In solved lines one capture is named only if it is the whole difference, since the scores stand beside it.
    """
    found = [
        *_gains(fork, fork.played, fork.better, ours=False),
        *_gains(fork, fork.better, fork.played, ours=True),
    ]
    if fork.exact:
        weight, capture = max(found, key=lambda each: each[0], default=(0, None))
        whole = what_it_concedes(fork)
        is_far = isinstance(capture, facts.LeadsTo) and capture.by == "opponent" and not capture.is_next
        is_whole = ceil(weight) == fork.gap and not (is_far or (whole and whole.card_to_keep))
        return capture if is_whole else whole or capture
    start = fork.played.games[0]
    side = start.side_of(start.turn)
    played, better = (
        margin_of(tuple(count.most_cards for count in line.games[-1].counts), side)
        for line in (fork.played, fork.better)
    )
    if better > played:
        found.append((better - played, facts.LosesMostCards(fork.played.moves[0])))
    return max(found, key=lambda each: each[0], default=(0, None))[1]


def what_it_concedes(fork: Fork) -> facts.Concedes | None:
    """Of solved lines, which have two players. None if they end with the same cards and as many tablas."""
    played, better, start = fork.played, fork.better, fork.played.games[0]
    own, other, rules = start.turn, 1 - start.turn, start.rules

    def only_in(line: Continuation, without: Continuation) -> list[Card]:
        """One king for another is no difference. Of equal cards, one that she can see is named."""
        extra = Counter(map(kind_of, line.cards_won(own))) - Counter(map(kind_of, without.cards_won(own)))
        cards = [card for card in line.cards_won(own) if card not in without.cards_won(own)]
        return _as_many_as(extra, sorted(filter(rules.points, cards), key=start.hands[other].__contains__))

    cards = only_in(better, played)
    given = played.tablas_by([other]) - better.tablas_by([other])
    missed = better.tablas_by([own]) - played.tablas_by([own])
    most = [margin_of(tuple(n.most_cards for n in line.games[-1].counts), own) for line in (played, better)]
    if not (cards or given > 0 or missed > 0 or most[0] < most[1]):
        return None
    left = {*played.turns[-1].leftovers, *better.turns[-1].leftovers}
    changes_hands = played.games[-1].last_capturer != own == better.games[-1].last_capturer
    loses_last = changes_hands and not left.isdisjoint(cards)
    last = next((move.card for move in reversed(better.moves[1:]) if move.taken), None)
    spent, instead = played.moves[0].card, better.moves[0].card
    assert spent is not None
    assert instead is not None
    is_spent = loses_last and last is not None and last.value == spent.value != instead.value
    replies = [line.turns[1].is_tabla for line in (played, better) if len(line.turns) > 1]
    return facts.Concedes(
        played.moves[0],
        tuple(cards),
        tuple(card for card in cards if card in start.hands[other]),
        tablas_given=max(0, given),
        is_at_once=given == 1 and replies == [True, False],
        tablas_missed=max(0, missed),
        most_cards=most[0] < most[1],
        has_return=bool(only_in(played, better)) or given < 0 or missed < 0 or most[0] > most[1],
        loses_last_capture=loses_last,
        card_to_keep=spent if is_spent else None,
    )


def _as_many_as(counts: Counter[int], cards: Iterable[Card]) -> list[Card]:
    """The first so many cards of each kind."""
    found: list[Card] = []
    for card in cards:
        if sum(kind_of(each) == kind_of(card) for each in found) < counts[kind_of(card)]:
            found.append(card)
    return found


def _gains(
    fork: Fork, line: Continuation, other: Continuation, *, ours: bool
) -> Iterator[tuple[float, Fact]]:
    """The captures of the own side, or of the others, weighed by the margin that they account for."""
    start, move = line.games[0], line.moves[0]
    own, rules = start.side_of(start.turn), start.rules
    sides = [side for side in range(len(start.piles)) if (side == own) == ours]

    def won(each: Continuation) -> Counter[int]:
        return Counter(kind_of(card) for side in sides for card in each.cards_won(side))

    extra, has_more_tablas = won(line) - won(other), line.tablas_by(sides) > other.tablas_by(sides)
    won_anyway = {card for side in sides for card in other.cards_won(side)}

    def decisive(cards: Iterable[Card]) -> list[Card]:
        """One king for another is no difference."""
        return _as_many_as(extra, (card for card in cards if rules.points(card) and card not in won_anyway))

    in_both = {(turn.seat, play_of(turn.move), turn.is_tabla) for turn in other.turns}
    for index, turn in enumerate(line.turns):
        card, taken = turn.move.card, turn.move.taken
        if start.side_of(turn.seat) not in sides or not (card and taken):
            continue
        # Where a likely line stops, a card that is still in the hand is not lost.
        cards = decisive((card, *taken) if fork.exact or index else ())
        if not index:  # Nor is it news that this move takes an ace, if the other takes one too.
            cards = [card for card in cards if kind_of(card) not in map(kind_of, _taken_by(other.moves[0]))]
        is_tabla = turn.is_tabla and has_more_tablas
        gain = 2 * rules.total(cards) + is_tabla * (1 + bool(turn.lifted))
        if gain and (turn.seat, play_of(turn.move), turn.is_tabla) not in in_both:
            yield gain - _PENALTY_FOR_A_MOVE * index, _capture(fork, line, index, cards, is_tabla)
    leftovers, sweeper = line.turns[-1].leftovers, line.games[-1].last_capturer
    is_lost = not ours and sweeper in sides and other.games[-1].last_capturer == own
    if is_lost and not fork.exact and decisive(leftovers):
        yield 2 * rules.total(decisive(leftovers)), facts.LosesLastCapture(move)


def _taken_by(move: Move) -> tuple[Card, ...]:
    return (move.card, *move.taken) if move.card and move.taken else ()


def _capture(fork: Fork, line: Continuation, index: int, cards: list[Card], is_tabla: bool) -> Fact:
    start, turn = line.games[0], line.turns[index]
    if not index and is_tabla:
        return facts.MakesTabla(turn.move, bool(turn.lifted))
    if not index:
        return facts.WinsForGood(turn.move, tuple(cards))
    is_ours = start.side_of(turn.seat) == start.side_of(start.turn)
    by: facts.Taker = "mover" if turn.seat == start.turn else "partner" if is_ours else "opponent"
    return facts.LeadsTo(line.moves[0], turn.move, by, index <= start.players, is_tabla, fork.exact)
