"""Tells a screen reader what the table shows, as it shows it. Without a reader it words nothing."""

from collections.abc import Sequence

from tabinet.learning.feedback import as_it_is_made
from tabinet.learning.naming import cards_called
from tabinet.play import events as happened
from tabinet.play.narration import Narration, said_by, table_in_words
from tabinet.play.scoreboard import ScoreRow
from tabinet.play.selection import Selection
from tabinet.play.sight import Sight
from tabinet.play.sitting import ChairSide
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.rules import Card
from tabinet.ui.narrator import Narrator
from tabinet.ui.table.board import Board
from tabinet.ui.table.reactions import Speech
from tabinet.ui.table.steps import TableStep

_DEALING = happened.Shuffled | happened.Dealt | happened.Refilled | happened.Revealed | happened.Jumped


def narration_of(board: Board) -> Narration:
    options, sight = board.options, board.sight
    if seating := options.seating:
        names = [sitter.name for sitter in seating.sitters]
        return Narration(names, seating.sides, seating.me, options.shows_score, seating.caption)
    other = _("The other side")
    sides = [ScoreRow(other, ChairSide(side), not side) for side in range(len(sight.piles))]
    return Narration([other] * sight.players, sides, 0)


def chosen_cards(selection: Selection) -> list[Card]:
    return [card for card in (selection.card, *selection.picks) if card]


class Announcer:
    def __init__(self, board: Board, narrator: Narrator) -> None:
        self.events_told = 0
        self._board, self._narrator = board, narrator
        self._goal: Sight | None = None  # Where the events that she has heard, or is about to hear, lead.
        self._choice = board.choice  # As she knows it.
        self._last_event: happened.Event | None = None
        self._before_jump: Sight | None = None
        self._is_turn_told = False
        self._speech: Speech | None = None

    @property
    def is_listening(self) -> bool:
        return self._narrator.is_listening

    @property
    def speaks(self) -> bool:
        """Only a known screen reader changes what is shown, and silences the owl."""
        return self._narrator.speaks

    def tell(self, text: str) -> None:
        """After any change of the selection, which is what the text is likely to be about."""
        if self.is_listening and text:
            self.follow_choice()
            self._narrator.tell(text)

    # Events.

    def expect(self, sight: Sight, dropped: Sequence[TableStep]) -> None:
        """Events are coming that lead to this sight. The `dropped` steps will not be shown any more.

        What was played in them is still told. What was dealt is not, unless it stays dealt.
        """
        if not self.is_listening:
            self._goal = None
            return
        for step in dropped:
            if sight == self._goal or not isinstance(step.event, _DEALING):
                self.begin(step)
        self._before_jump, self._goal = self._goal, sight

    def begin(self, step: TableStep) -> None:
        if self.is_listening and step.event:
            self._narrator.tell(self._words_for(step.event, step.sight))
            self._last_event, self.events_told = step.event, self.events_told + 1
            self._is_turn_told &= isinstance(step.event, happened.Revealed)

    def _words_for(self, event: happened.Event, sight: Sight) -> str:
        narration, shows, before = narration_of(self._board), self._board.options.shows, self._before_jump
        match event:
            case happened.Shuffled() | happened.Over() if shows != "deal":
                return ""
            case happened.Shuffled():
                return as_sentences(narration.event(event, sight), narration.head_starts())
            case happened.Dealt() if isinstance(self._last_event, happened.Shuffled):
                return narration.position(sight)  # A puzzle may begin in the middle of a deal.
            case happened.Revealed():
                self._is_turn_told = True  # The curtain has said it.
            case happened.Jumped() if before and shows == "replay":
                return ""  # The coach says where it has landed.
            case happened.Jumped() if before and len(sight.history) < len(before.history):
                return as_sentences(_("Taken back."), narration.position(sight))
        return narration.event(event, sight)

    def tell_speech(self, speech: Speech | None) -> None:
        if speech and speech is not self._speech:
            self.tell(said_by(narration_of(self._board).names[speech.seat], speech.line.text))
        self._speech = speech

    # At rest.

    def tell_position_once(self) -> None:
        """For a table that began without events, and for a reader that was started in the middle."""
        if self._goal is None:
            self._goal = sight = self._board.sight
            is_replay = self._board.options.shows == "replay"  # All its hands would take long to hear.
            self._narrator.tell(
                table_in_words(sight) if is_replay else narration_of(self._board).position(sight)
            )

    def tell_turn_once(self) -> None:
        """Not a computer's, whose move follows at once, nor behind the curtain, which says whose it is."""
        options, sight = self._board.options, self._board.sight
        seating, narration = options.seating, narration_of(self._board)
        if self._is_turn_told or not seating or options.shows == "replay" or sight.is_over:
            return
        sitter = seating.sitters[sight.turn]
        if sight.turn == options.player and options.may_move:
            own = _("{name}, it is your turn").format(name=sitter.name)
            self._narrator.tell(narration.turn(sight) if sight.turn == seating.me else own)
        elif sight.open_seats and sight.turn not in sight.open_seats and not sitter.level:
            self._narrator.tell(narration.turn(sight))
        else:
            return
        self._is_turn_told = True

    # The selection.

    def tell_why_no_move(self) -> None:
        """Enter has found nothing to press. The screen shows why, in the sum or in the hand."""
        choice = self._board.choice
        if self.is_listening:
            why = as_it_is_made(choice.sums).words if choice.card and choice.picks else ""
            way_back = _("Backspace puts the last card back, and Esc all of them.") if choice.picks else ""
            self.tell(as_sentences(why if choice.card else _("No card is chosen in your hand."), way_back))

    def skip_choice(self) -> None:
        """It is being played or forgotten, and what comes of that says enough."""
        self._choice = self._board.choice

    def follow_choice(self) -> None:
        """The cards that came and went, and then the sum, where the table itself writes it."""
        old, choice, options = self._choice, self._board.choice, self._board.options
        self._choice = choice
        if choice == old:
            return
        before, after = chosen_cards(old), chosen_cards(choice)
        is_swap = choice.card and old.card
        gone = [card for card in before if card not in after and not (is_swap and card == old.card)]
        new = [card for card in after if card not in before]
        for text, cards in ((_("Put back: {cards}."), gone), (_("Chosen: {cards}."), new)):
            if cards:
                self._narrator.tell(text.format(cards=cards_called(cards, choice.rules)))
        if not options.is_learner and (choice.picks[1:] or (choice.card and choice.picks)):
            self._narrator.tell(as_it_is_made(choice.sums).words)
