"""The table in words, for someone who cannot see it. They come from a `Sight`, so tell no hidden card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tabinet.learning.family_words import left_side
from tabinet.learning.naming import card_called, cards_called, rank_called
from tabinet.play import events as happened
from tabinet.play.scoreboard import ScoreRow
from tabinet.play.sight import Sight
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _, ngettext
from tabinet.rules import Card, Move, Rules, Turn
from tabinet.rules.adding import PairSum, Sum, capture_sums


def table_in_words(sight: Sight, cards: Sequence[Card] | None = None) -> str:
    """`cards` gives the order in which they lie, where that is not the order in which they came."""
    if not sight.table:
        return _("The table is empty.")
    return _("On the table: {cards}.").format(cards=cards_called(cards or sight.table, sight.rules))


def cards_seen_in_words(sight: Sight) -> str:
    """The memory aid: how many of each rank the screen has shown."""
    seen = Counter(card.value for card in sight.seen)
    ranks = {card.value: rank_called(card, sight.rules) for card in sight.rules.pack}
    by_count = {
        count: [ranks[value] for value in ranks if seen[value] == count] for count in range(4, -1, -1)
    }
    text = _("Seen {count} of 4: {ranks}.")
    return " ".join(
        text.format(count=count, ranks=", ".join(names)) for count, names in by_count.items() if names
    )


def said_by(name: str, words: str) -> str:
    """The name comes last, so that what is told next does not sound like more of the same speech."""
    return _("“{words}”, says {name}.").format(words=words.removesuffix("."), name=name)


def taken_in_words(move: Move, rules: Rules) -> str:
    """Sum by sum: "9 of spades plus 5 of clubs; king of hearts"."""

    def group(made: Sum) -> str:
        if isinstance(made, PairSum) and made.equation:
            return left_side(made.equation).text
        return " plus ".join(card_called(card, rules) for card in made.cards)  # In Romanian too.

    return "; ".join(map(group, capture_sums(move, rules))) or cards_called(move.taken, rules)


@dataclass(frozen=True, slots=True)
class Narration:
    """For one screen. Whatever has nothing to tell is an empty text."""

    names: Sequence[str]  # By seat.
    sides: Sequence[ScoreRow]  # By `SeatSide`.
    me: int | None  # The seat that is called "you". None on a screen that several share.
    shows_score: bool = True
    caption: str = ""  # Which deal it is. With one, the totals are told too.

    def event(self, event: happened.Event, sight: Sight) -> str:
        """`sight` is the position that the event leads to, or a later one of the same move."""
        match event:
            case happened.Shuffled():
                return as_sentences(_("A new deal."), self._partner)
            case happened.Dealt(is_last):
                return self._dealt(sight, is_last=is_last)
            case happened.Refilled(cards):
                return _("New on the table: {cards}.").format(cards=cards_called(cards, sight.rules))
            case happened.Answered(seat, keeps):
                return self.move(seat, Move(None, keeps=keeps), sight.rules)
            case happened.Played(seat, card, takes):
                return self.move(seat, Move(card, takes), sight.rules)
            case happened.TablaMade(seat):
                return self._tabla(seat)
            case happened.Lifted(tabla=lost):
                return self.lifted(lost.side)
            case happened.Leftovers(side, cards):
                return self._leftovers(side).format(
                    name=self.sides[side].name, cards=cards_called(cards, sight.rules)
                )
            case happened.Over():
                return _("The deal is over.")
            case happened.Jumped():
                return self.position(sight)
            case happened.Revealed(seat):
                return self.hand(sight, seat)
        return ""

    def move(self, seat: int, move: Move, rules: Rules) -> str:
        is_mine = seat == self.me
        if move.card is None and move.keeps:
            text = _("You keep the cards.") if is_mine else _("{name} keeps the cards.")
        elif move.card is None:
            text = _("You refuse the cards.") if is_mine else _("{name} refuses the cards.")
        elif move.taken:
            text = _("With {card} you take {cards}.") if is_mine else _("{name} takes {cards}, with {card}.")
        else:
            text = _("You lay down {card}.") if is_mine else _("{name} lays down {card}.")
        card = move.card and card_called(move.card, rules)
        return text.format(name=self.names[seat], card=card, cards=taken_in_words(move, rules))

    def lifted(self, side: int) -> str:
        """This side loses a tablă."""
        if self._is_mine(side):
            return _("Our tablă is lifted: −1") if self._has_teams else _("Your tablă is lifted: −1")
        if self._has_teams and self.me is not None:
            return _("The other side's tablă is lifted: −1")
        text = _("{name} lose a tablă: −1") if self._has_teams else _("{name} loses a tablă: −1")
        return text.format(name=self.sides[side].name)

    def turn(self, sight: Sight) -> str:
        if sight.is_over:
            return _("The deal is over.")
        if sight.turn == self.me:
            return _("Your turn!")
        return _("{name} is playing").format(name=self.names[sight.turn])

    def position(self, sight: Sight) -> str:
        """The table and the open hands, for someone who has not followed how they came about."""
        return as_sentences("" if sight.offer_is_open else table_in_words(sight), *self._open_hands(sight))

    def hand(self, sight: Sight, seat: int) -> str:
        """Of a hidden hand, only how many cards it has."""
        cards, name = cards_called(sight.hand(seat), sight.rules), self.names[seat]
        if not cards:
            held = self.held(sight, seat)
            return as_sentences(held if seat == self.me else f"{name}: {held}")
        if sight.offer_is_open:
            text = _("You are offered {cards}.") if seat == self.me else _("{name} is offered {cards}.")
        else:
            text = _("In your hand: {cards}.") if seat == self.me else _("{name} holds {cards}.")
        return text.format(name=name, cards=cards)

    @staticmethod
    def held(sight: Sight, seat: int) -> str:
        """How many cards, and which if they lie open."""
        count, cards = len(sight.hands[seat]), cards_called(sight.hand(seat), sight.rules)
        how_many = ngettext("{count} card in hand", "{count} cards in hand", count).format(count=count)
        return f"{how_many}: {cards}" if cards else how_many

    def last_move(self, sight: Sight, seat: int) -> str:
        """Of this seat."""
        last = next((turn for turn in reversed(sight.history) if turn.seat == seat and turn.move.card), None)
        return self._turn(last, sight.rules) if last else ""

    def last_moves(self, sight: Sight) -> str:
        """What the others have played since the listener did, or else the very last move."""
        turns: list[Turn] = []
        for turn in reversed(sight.history[-max(1, sight.players - 1) :]):
            if turns and turn.seat == self.me:
                break
            turns.insert(0, turn)
        return as_sentences(*(self._turn(turn, sight.rules) for turn in turns)) or _("Nobody has played yet.")

    def score(self, sight: Sight) -> str:
        """The listener's side first. Then what else decides the end: the last capture, and the stock."""
        count, first = len(self.sides), self.me or 0
        sides = (self._side(sight, (first + step) % count) for step in range(count))
        last = self._last_capture(sight.last_capturer)
        return as_sentences(self.caption.capitalize(), *sides, last, _stock(sight))

    def head_starts(self) -> str:
        return as_sentences(*(f"{row.name}: {_head_start(row)}" for row in self.sides if row.head_start))

    def _side(self, sight: Sight, side: int) -> str:
        row, tablas = self.sides[side], sum(tabla.side == side for tabla in sight.face_up)
        points = row.points(sight.scores[side])
        in_this_deal = ngettext("{count} point", "{count} points", points).format(count=points)
        face_up = ngettext("a tablă", "{count} tablas", tablas).format(count=tablas) if tablas else ""
        if self.shows_score and (extras := ", ".join(filter(None, (_head_start(row), face_up)))):
            face_up = _("including {tablas}").format(tablas=extras)
        total = _("{count} from before").format(count=row.total)
        facts = (
            in_this_deal if self.shows_score else "",
            face_up,
            total if self.caption else "",
        )
        return f"{row.name}: {', '.join(filter(None, facts))}" if any(facts) else ""

    def _dealt(self, sight: Sight, *, is_last: bool) -> str:
        if not any(turn.move.card for turn in sight.history):
            return self.position(sight)
        return as_sentences(_("The last cards") if is_last else _("New cards"), *self._open_hands(sight))

    def _open_hands(self, sight: Sight) -> Iterable[str]:
        return (self.hand(sight, seat) for seat in sorted(sight.open_seats) if sight.hand(seat))

    def _turn(self, turn: Turn, rules: Rules) -> str:
        tabla = self._tabla(turn.seat) if turn.is_tabla else ""
        return as_sentences(self.move(turn.seat, turn.move, rules), tabla)

    def _tabla(self, seat: int) -> str:
        text = _("You make a tablă!") if seat == self.me else _("{name} makes a tablă!")
        return text.format(name=self.names[seat])

    @property
    def _partner(self) -> str:
        if self.me is None or not self._has_teams:
            return ""
        partner = (self.me + len(self.sides)) % len(self.names)
        return _("Your partner is {name}.").format(name=self.names[partner])

    def _last_capture(self, side: int | None) -> str:
        if side is None:
            return ""
        if self._is_mine(side):
            return _("We took last.") if self._has_teams else _("You took last.")
        if self._has_teams and self.me is not None:
            return _("The other side took last.")
        text = _("{name} were the last to take.") if self._has_teams else _("{name} took last.")
        return text.format(name=self.sides[side].name)

    def _leftovers(self, side: int) -> str:
        if self._is_mine(side):
            return _("We take the rest: {cards}.") if self._has_teams else _("You take the rest: {cards}.")
        if self._has_teams and self.me is not None:
            return _("The other side takes the rest: {cards}.")
        if self._has_teams:
            return _("{name} take the rest: {cards}.")
        return _("{name} takes the rest: {cards}.")

    def _is_mine(self, side: int) -> bool:
        return self.me is not None and self.me % len(self.sides) == side

    @property
    def _has_teams(self) -> bool:
        return len(self.names) > len(self.sides)


def _head_start(row: ScoreRow) -> str:
    text = ngettext("a head start of {count} point", "a head start of {count} points", row.head_start)
    return text.format(count=row.head_start) if row.head_start else ""


def _stock(sight: Sight) -> str:
    if not sight.stock_size:
        return "" if sight.is_over else _("The last cards")
    text = ngettext("{count} card left to deal", "{count} cards left to deal", sight.stock_size)
    return text.format(count=sight.stock_size)
