"""One phone's part in a deal: what its guest has picked and been told, and the moves that this leads to."""

from collections.abc import Callable, Iterable

from tabinet.learning.feedback import correction
from tabinet.learning.hints import Hint
from tabinet.play.adviser import Adviser
from tabinet.play.coach import Coach
from tabinet.play.deal import Deal
from tabinet.play.needs import NeedsAt
from tabinet.play.seats import Person, Seat
from tabinet.play.selection import Picking, Selection
from tabinet.remote import messages
from tabinet.resources.lines import Line
from tabinet.resources.texts import language
from tabinet.rules import KEEP, REFUSE, Card, Move
from tabinet.rules.legality import must_keep


class _Words:
    """A line that follows the guest's language. It is made once in each, since a hint takes some work."""

    def __init__(self, make: Callable[[], Line]) -> None:
        self._make = make
        self._lines: dict[str, Line] = {}

    @property
    def line(self) -> Line:
        if language() not in self._lines:
            self._lines[language()] = self._make()
        return self._lines[language()]


_NO_WORDS = _Words(Line)


def _by_name(cards: Iterable[Card]) -> dict[str, Card]:
    """A page's names are only looked up, since it may send any that either game has."""
    return {str(card): card for card in cards}


class PhoneSeat:
    def __init__(
        self,
        deal: Deal,
        seat: int,
        coach: Coach,
        needs_at: NeedsAt,
        on_hint: Callable[[], object],
        *,
        confirms: bool,
    ) -> None:
        self.seat = seat
        self.hint: Hint | None = None
        self.notes_given = 0  # The same words, given again, are another note.
        self._hint_words = self._note = _NO_WORDS
        self._deal, self._on_hint, self._confirms = deal, on_hint, confirms
        self._adviser = Adviser(deal, coach, needs_at, self._show_hint, has_tutor=False)
        self._picking = Picking(deal.sitting.game.rules)

    @property
    def selection(self) -> Selection:
        return self._picking.selection

    @property
    def note(self) -> Line:
        return self._note.line

    @property
    def shows_hint(self) -> bool:
        """The note is the hint's."""
        return self._note is self._hint_words

    @property
    def glowing(self) -> list[Card]:
        return [card for card in (self.hint.card, *self.hint.table_cards) if card] if self.hint else []

    @property
    def _is_asked(self) -> bool:
        return self._deal.sitting.game.turn == self.seat and not self._deal.is_over

    @property
    def has_moved(self) -> bool:
        """The move waits for the table, which is still showing the last one."""
        seat = self._deal.seats[self.seat]
        return self._is_asked and isinstance(seat, Person) and seat.poll() is not None

    @property
    def may_move(self) -> bool:
        is_free = not (self.has_moved or self._deal.is_held)
        return self._is_asked and isinstance(self._deal.seats[self.seat], Person) and is_free

    @property
    def capture(self) -> Move | None:
        """What Take would play. A wrong pick has to be taken back first."""
        return self.selection.capture if self.may_move and not self.selection.is_wrong else None

    @property
    def must_keep(self) -> bool:
        return self._is_asked and must_keep(self._deal.view)

    def hand_to(self, player: Seat) -> None:
        """A computer takes over, or the guest is back."""
        if self._is_asked:
            self._deal.seats[self.seat].cancel()
            player.ask(self._deal.view)
        self._deal.seats[self.seat] = player
        self.start_anew()

    def start_anew(self) -> None:
        """The position has changed. A card that was chosen while others play stays chosen."""
        old, game = self.selection, self._deal.sitting.game
        self._picking, self.hint = Picking(game.rules), None
        self._hint_words = self._note = _NO_WORDS
        self._adviser.withdraw()
        if old.card in game.hands[self.seat] and not (old.picks or game.offer_is_open):
            self._picking.select(old)

    def act(self, act: messages.Act) -> None:
        if isinstance(act, messages.Select):
            self._select(act)
        elif self.may_move:
            match act:
                case messages.Take() if capture := self.capture:
                    self._propose(capture)
                case messages.Lay() if card := _by_name(self._deal.view.hand).get(act.card):
                    self._propose(Move(card))
                case messages.Offer():
                    self._propose(KEEP if act.keeps else REFUSE)
                case messages.Hint():
                    self._adviser.ask_for_hint(self.selection)

    def _give_note(self, make: Callable[[], Line]) -> _Words:
        self.notes_given += 1
        self._note = _Words(make)
        return self._note

    def _show_hint(self, hint: Hint) -> None:
        self.hint = hint
        self._hint_words = self._give_note(self._adviser.repeat)
        self._on_hint()

    def _select(self, act: messages.Select) -> None:
        game = self._deal.sitting.game
        hand, table = _by_name(game.hands[self.seat]), _by_name(game.table)
        picked = dict.fromkeys(act.picks if self.may_move else ())
        is_possible = act.card in (None, *hand) and picked.keys() <= table.keys()
        if self.has_moved or game.offer_is_open or not is_possible:
            return
        card, picks = hand[act.card] if act.card else None, tuple(table[name] for name in picked)
        self._picking.select(selection := Selection(game.rules, card, picks).on(game.table))
        self._note = self._hint_words
        if selection.is_wrong:
            self._give_note(lambda: correction(selection.unfinished))
        elif act.released and not self._confirms and selection.capture and selection.plays_itself(game.table):
            self._propose(selection.capture)

    def _propose(self, move: Move) -> None:
        objection = self._adviser.offer(move, self._picking.effort)
        self._give_note(self._adviser.repeat if objection else Line)
        if not objection:
            self._picking.selection = Selection(self.selection.rules, move.card, move.taken)
