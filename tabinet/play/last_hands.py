"""Last-hand puzzles: the mover can win against any defence, but not by grabbing the most points."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random

from tabinet.learning.hints import Hint, card_hint, hint_for
from tabinet.learning.naming import card_name
from tabinet.opponents.budget import Exhausted
from tabinet.opponents.captures import TALLY, captures_for, unions
from tabinet.opponents.endgame import Endgame
from tabinet.opponents.strong import ENDGAME_WORK
from tabinet.opponents.tally import Play, kind_of, move_of, tally_of
from tabinet.opponents.values import counted_budget
from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.rules import PACK, Card, Game, Rules, View

_PROOF_WORK = ENDGAME_WORK / 6  # Well within what the Fox may spend, so that its defence is exact too.
_MOST_CAPTURES = 12


@dataclass(frozen=True, slots=True)
class LastHand:
    """Seat 0 is to move. Only one play wins, and by no more than two points."""

    game: Game

    @property
    def grade(self) -> int:
        return len(self.game.hands[0])


def find_last_hand(cards: int, seed: int) -> Generator[None, None, LastHand]:
    """Deals until the solver proves a puzzle. It yields after each try, so that it can be cancelled."""
    random = Random(f"{cards} {seed}")
    while not (puzzle := _proved(_dealt(cards, random), random)):
        yield
    return puzzle


def final_margin(game: Game) -> int:
    """What seat 0 wins by if both play their best from here."""
    lead = game.scores[0] - game.scores[1]
    if game.is_over:
        return lead
    value = Endgame(game.view(game.turn), counted_budget(inf)).solve()[0]
    return lead - value if game.turn else lead + value


def verdict(games: Sequence[Game]) -> str:
    """On a puzzle played to its end. It says where the win was let go, but not what would have won."""
    own, other = games[-1].scores
    if own > other:
        return _("Solved! You win {own} – {other}.").format(own=own, other=other)
    result = _("Only a draw, {own} – {other}.") if own == other else _("The Fox wins, {other} – {own}.")
    slip = next(index for index, game in enumerate(games) if final_margin(game) <= 0) - 1
    card = games[slip + 1].history[-1].move.card
    assert card
    where = (
        _("You began well, but the win slipped away when you played {card}.")
        if slip
        else _("The win slipped away on your first move.")
    )
    return f"{result} {where}".format(own=own, other=other, card=card_name(card, games[0].rules))


def last_hand_hints(game: Game) -> tuple[Hint, ...]:
    """The card, and then the whole move."""
    if final_margin(game) <= 0:
        return (Hint(Line(_("There is no win from here any more. Try again from the start."))),)
    view = game.view(game.turn)
    move = move_of(Endgame(view, counted_budget(inf)).solve()[1], view)
    whole = _("Take just these cards.") if move.taken else _("Lay it down, and take nothing.")
    assert move.card
    first = card_hint(move.card, game.rules, Line(_("Play this card. But how?")), _("But how?"))
    return first, hint_for(move, Line(whole))


def _dealt(cards: int, random: Random) -> Game:
    """All other cards are in the first pile. The other seat has as many cards, or one fewer."""
    deck = tuple(random.sample(PACK, len(PACK)))
    in_hands = 2 * cards - (cards > 2 and random.random() < 0.5)
    in_play = in_hands + random.randint(3, 5)
    return Game(
        rules=Rules(),
        hands=(deck[:cards], deck[cards:in_hands]),
        table=deck[in_hands:in_play],
        piles=(deck[in_play:], ()),
        last_capturer=random.randrange(2),
    )


def _proved(game: Game, random: Random) -> LastHand | None:
    view = game.view(0)
    try:
        plays = list(_plays(view))
        points = {play: _points(play, view) for play in plays}
        most = max(points.values())
        if not most or len(plays) < 3:
            return None
        endgame = Endgame(view, counted_budget(_PROOF_WORK))
        values = {play: endgame.value_of(play) for play in plays}
    except Exhausted:
        return None
    key, second = sorted(plays, key=values.__getitem__, reverse=True)[:2]
    if points[key] == most:
        return None
    # The piles are shared out so that the best play just wins.
    lead = 1 - values[key]
    lead += (view.rules.total(game.piles[0]) + lead) % 2
    piles = _shared(game.piles[0], lead, view.rules, random)
    if piles is None or lead + values[second] > 0:
        return None
    return LastHand(replace(game, piles=piles))


def _plays(view: View) -> Iterator[Play]:
    captures, table = captures_for(view.rules), tally_of(view.table)
    groups = captures.groups(table, view.rules.highest)
    for kind in sorted(set(map(kind_of, view.hand))):
        lots = unions(groups.get(captures.targets[kind], []), table, _MOST_CAPTURES)
        if lots is None:
            raise Exhausted
        yield from ((kind, lot & TALLY) for lot in (0, *lots))


def _points(play: Play, view: View) -> int:
    """What the play scores at once."""
    kind, taken = play
    captures = captures_for(view.rules)
    return captures.points[kind] + captures.points_of(taken) + (taken == tally_of(view.table)) if taken else 0


def _shared(
    cards: tuple[Card, ...], lead: int, rules: Rules, random: Random
) -> tuple[tuple[Card, ...], ...] | None:
    """Two piles, of which the first has `lead` points more. None if either would be left with too little."""
    wanted = (rules.total(cards) + lead) // 2
    if not 2 <= wanted <= rules.total(cards) - 2:
        return None
    piles: tuple[list[Card], list[Card]] = ([], [])
    for card in sorted(cards, key=rules.points, reverse=True):
        points = rules.points(card)
        is_theirs = rules.total(piles[0]) + points > wanted if points else random.random() < 0.5
        piles[is_theirs].append(card)
    return tuple(map(tuple, piles)) if rules.total(piles[0]) == wanted else None
