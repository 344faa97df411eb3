"""A person's deal of the day beside the Fox's: where they part, and where the difference arose."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from tabinet.learning.coaching.words import move_label, points, winnings
from tabinet.opponents.tally import kind_of
from tabinet.play.surplus import Surplus
from tabinet.play.two_lines import is_same_move, parting
from tabinet.resources.texts import _
from tabinet.rules import Card, Game

_CHAIR, _ROOSTER = 0, 1  # The person and the Fox sit in the first seat.
_MOST_SWINGS = 3


class Landmark(NamedTuple):
    """A move to jump to."""

    is_foxs: bool  # In whose game.
    move: int  # Counted from 0.
    what: str
    why: str  # How the other game stood.


class _Gain(NamedTuple):
    """What a seat won at one move, or from the table at the end."""

    is_foxs: bool
    move: int
    seat: int
    cards: tuple[Card, ...]
    tablas: int = 0  # Made and lifted.
    is_leftovers: bool = False

    def worded(self, *, you: str, fox: str, rooster: str) -> str:
        """The text for whoever won it."""
        return rooster if self.seat == _ROOSTER else fox if self.is_foxs else you


@dataclass(frozen=True)
class BesideTheFox:
    own: Sequence[Game]
    foxs: Sequence[Game]

    def games(self, is_foxs: bool) -> Sequence[Game]:
        return self.foxs if is_foxs else self.own

    def scores_by_hand(self, is_foxs: bool) -> list[tuple[int, ...]]:
        """As they stood after each hand."""
        return [
            after.scores
            for before, after in pairwise(self.games(is_foxs))
            if after.is_over or (len(after.stock) < len(before.stock) and not before.offer_is_open)
        ]

    @property
    def _foxs_leads(self) -> list[int]:
        """After each hand, how much better her game stood."""
        pairs = zip(self.scores_by_hand(True), self.scores_by_hand(False), strict=True)
        return [hers[_CHAIR] - hers[_ROOSTER] - own[_CHAIR] + own[_ROOSTER] for hers, own in pairs]

    @property
    def deciding_hand(self) -> int | None:
        """Counted from 0: the one in which the better game gained most on the other, if only one did."""
        leads = self._foxs_leads
        gains = [(after - before) * leads[-1] for before, after in pairwise([0, *leads])]
        return gains.index(max(gains)) if gains.count(max(gains)) == 1 else None

    @property
    def summary(self) -> str:
        lead, hand = self._foxs_leads[-1], self.deciding_hand
        if not lead:
            return _("You did just as well as the Fox!")
        if hand is None:
            return _("The difference grew over several hands.")
        if lead > 0:
            return _("The Fox gained most on you in hand {number}.").format(number=hand + 1)
        return _("You gained most on the Fox in hand {number}.").format(number=hand + 1)

    @property
    def first_difference(self) -> Landmark:
        move = parting(self.own, self.foxs)
        yours, hers = (move_label(games[-1].moves[move], games[0].rules) for games in (self.own, self.foxs))
        why = _("You: {yours}. The Fox: {hers}.").format(yours=yours, hers=hers)
        if self.own[move].turn == _ROOSTER:  # That of another release.
            why = _("The Rooster played differently.")
        return Landmark(False, move, _("Your games part here."), why)

    @property
    def swings(self) -> list[Landmark]:
        """The few captures that account for most of the final difference, in the order of play.

        They are the better player's, and the Rooster's against the other. A card counts for only one of them.
        """
        if not (lead := self._foxs_leads[-1]):
            return []
        better, worse = self.games(lead > 0)[-1], self.games(lead < 0)[-1]
        won, lost = Surplus.of(_CHAIR, better, worse), Surplus.of(_ROOSTER, worse, better)
        unexplained, tablas_matter = {*won.cards, *lost.cards}, bool(won.tablas or lost.tablas)

        def weight(gain: _Gain) -> int:
            """A card changes sides, so it counts twice beside a tablă."""
            return 2 * better.rules.total(unexplained & set(gain.cards)) + gain.tablas * tablas_matter

        gains, chosen = [*self._gains(lead > 0, _CHAIR), *self._gains(lead < 0, _ROOSTER)], list[_Gain]()
        while gains and len(chosen) < _MOST_SWINGS and weight(gain := max(gains, key=weight)):
            chosen.append(gain)
            gains = [each for each in gains if (each.is_foxs, each.move) != (gain.is_foxs, gain.move)]
            unexplained -= set(gain.cards)
        chosen.sort(key=lambda gain: gain.move)
        return [Landmark(gain.is_foxs, gain.move, self._what(gain), self._why(gain)) for gain in chosen]

    def _gains(self, is_foxs: bool, seat: int) -> Iterator[_Gain]:
        end, shared = self.games(is_foxs)[-1], parting(self.own, self.foxs)
        for move, turn in enumerate(end.history[shared:], shared):
            if turn.seat == seat and turn.move.card and turn.move.taken:
                cards = (turn.move.card, *turn.move.taken)
                yield _Gain(is_foxs, move, seat, cards, turn.is_tabla + bool(turn.lifted))
            if turn.leftovers and end.last_capturer == seat:
                yield _Gain(is_foxs, move, seat, turn.leftovers, is_leftovers=True)

    def _what(self, gain: _Gain) -> str:
        text = gain.worded(
            you=_("You win {cards}: {points}."),
            fox=_("The Fox wins {cards}: {points}."),
            rooster=_("The Rooster wins {cards}: {points}."),
        )
        rules, tablas = self.own[0].rules, min(1, gain.tablas)
        cards = winnings(gain.cards, rules, tablas, has_most=False)
        return text.format(cards=cards, points=points(rules.total(gain.cards) + tablas))

    def _why(self, gain: _Gain) -> str:
        """Only what the two records show, whatever the suits. It judges nobody's skill."""
        here, others = self.games(gain.is_foxs)[-1].moves, self.games(not gain.is_foxs)
        there, rules = others[-1].moves, others[0].rules
        if gain.is_leftovers:
            if others[-1].last_capturer == gain.seat:
                return _("That was left on the table at the end. In the other game, other cards were.")
            return gain.worded(
                you=_("You took last, and got what was left. In her game the Rooster did."),
                fox=_("She took last, and got what was left. In your game the Rooster did."),
                rooster=_("He took last, and got what was left. In the other game he did not."),
            )
        if here[0] != there[0]:
            return _("The offer was answered differently, so the hands were not the same.")
        capture, other = here[gain.move], others[gain.move]
        instead, last = there[gain.move], here[gain.move - 1]
        if is_same_move(instead, capture):
            return _("The same capture was made in the other game.")
        if not _kinds(gain.cards[:1]) <= _kinds(other.hands[gain.seat]):
            return gain.worded(
                you=_("You had kept the card for it; the Fox had already played it."),
                fox=_("She had kept the card for it; you had already played it."),
                rooster=_("In the other game he had already played that card."),
            )
        if not (missing := _kinds(capture.taken) - _kinds(other.table)):
            return gain.worded(
                you=_("The Fox could make that capture too, but chose: {move}."),
                fox=_("You could make that capture too, but chose: {move}."),
                rooster=_("He could have in the other game too, but chose: {move}."),
            ).format(move=move_label(instead, rules))
        was_just_laid = last.card and last.card in capture.taken and kind_of(last.card) in missing
        if not was_just_laid or is_same_move(last, there[gain.move - 1]):
            return _("In the other game, other cards lay on the table by then.")
        if gain.seat == _CHAIR:
            text = _("The Rooster's move gave the chance: {move}. In the other game he played otherwise.")
        elif gain.is_foxs:
            text = _("The Fox's move gave him the chance: {move}.")
        else:
            text = _("Your move gave him the chance: {move}.")
        return text.format(move=move_label(last, rules))


def _kinds(cards: Iterable[Card]) -> Counter[int]:
    return Counter(map(kind_of, cards))


def beside_the_fox(own: Sequence[Game], foxs: Sequence[Game]) -> BesideTheFox | str:
    """Or else why there is nothing to compare."""
    if (own[0].deck, own[0].rules, own[0].players) != (foxs[0].deck, foxs[0].rules, foxs[0].players):
        return _("This game was not played with that day's cards and rules.")
    if parting(own, foxs) == len(foxs) - 1:
        return _("You played every move just as the Fox did!")
    return BesideTheFox(own, foxs)
