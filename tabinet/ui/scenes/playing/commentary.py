"""What is said about a deal as it is shown. The plain table says little, and only in writing."""

from tabinet.learning.family_words import rule_of
from tabinet.learning.feedback import as_it_is_made
from tabinet.learning.first_games import has_learned_tabla
from tabinet.learning.naming import sum_line, sums_line
from tabinet.play.deal import Deal
from tabinet.play.events import Dealt, Event, Jumped, Leftovers, Lifted, Played, TablaMade
from tabinet.play.occasions import EVENED_OUT
from tabinet.play.result_lines import why_ahead
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.selection import Selection
from tabinet.resources.lines import Line, spoken
from tabinet.rules import Move, Tabla, View
from tabinet.rules.adding import Sum, capture_sums
from tabinet.rules.legality import must_keep
from tabinet.rules.sums import can_capture
from tabinet.ui.app import App
from tabinet.ui.table.reactions import Speech
from tabinet.ui.table.table import Table

_TO_READ_A_NOTE, _TO_READ_AN_EXPLANATION = 2.5, 9  # Seconds.


class Commentary:
    def __init__(self, app: App, table: Table, deal: Deal) -> None:
        self._app, self._table, self._deal = app, table, deal
        self._reactions = table.step_effects.reactions
        self._done_with: Speech | None = None  # The animal's line that was said, or whose moment has passed.
        self._tabla_explanation: Line | None = None  # Once it has been given.
        self._sums_made: tuple[Sum, ...] = ()  # At her last pick.

    def tell(self, line: Line, seconds: float | None = None) -> None:
        """In writing, and to a learner aloud too."""
        self._table.tell(line, seconds)
        self._say(line)

    def _say(self, line: Line) -> None:
        """A screen reader is told these things by the table."""
        if self._table.options.is_learner and not self._table.announcer.speaks:
            self._app.voice.say(line)

    def _say_sums(self, line: Line) -> None:
        if self._table.options.is_learner and self._table.announcer.speaks:
            self._table.announcer.tell(line.words)
        self._say(line)

    @property
    def _is_tabla_new(self) -> bool:
        """Until she has had its lesson, a learner is told what it is once in each deal."""
        store = self._app.store
        is_asked = self._table.options.is_learner and self._tabla_explanation is None
        return is_asked and not has_learned_tabla(store.progress(store.profile_id))

    @property
    def tells_of_empty_table(self) -> bool:
        return self._tabla_explanation is not None and self._table.note == self._tabla_explanation.text

    def let_the_animal_speak(self) -> None:
        """Its bubble stays until there is a gap for its voice. A child who is choosing is left in peace."""
        table, voice, speech = self._table, self._app.voice, self._reactions.speech
        is_aloud = voice.is_on and not table.announcer.speaks
        if not (speech and table.options.is_learner and is_aloud) or speech is self._done_with:
            return
        self._reactions.prolong_speech()
        if table.selection.card or table.selection.picks or table.hint:
            self._done_with = speech
        elif not (table.is_busy or voice.is_speaking or self._owl_may_speak_soon):
            self._done_with = speech
            voice.say_aside(speech.line)

    @property
    def _owl_may_speak_soon(self) -> bool:
        """A computer's move may bring a sum, unless a tablă has left it nothing to take."""
        deal, history = self._deal, self._deal.sitting.game.history
        if deal.is_over:
            return True
        if deal.sitting.mover.is_person:
            return must_keep(deal.view)
        return not (history and history[-1].is_tabla)

    def on_event(self, event: Event) -> None:
        if isinstance(event, Played | Jumped) and self.tells_of_empty_table:
            self._table.tell("")
        match event:
            case Jumped():
                self._done_with = self._reactions.speech
            # Her own sums are said while she makes them, unless that would do them for her.
            case Played(_seat, card, takes, effort) if effort is None or self._table.options.is_unaided:
                sums = capture_sums(Move(card, takes), self._deal.sitting.game.rules)
                self._say_sums(sums_line([made for made in sums if made.terms[1:]][:3]))
            case TablaMade(tabla=Tabla()) if self._is_tabla_new:
                line = spoken("The table is empty! That is a tablă, and it is worth one more point.")
                self._tabla_explanation = line
                self.tell(line, _TO_READ_AN_EXPLANATION)
            case TablaMade():
                self._say(spoken("Tablă!"))
            case Lifted() if not self._app.settings.tabla_explained:
                self._app.store.change_settings(tabla_explained=True)
                line = spoken("A new tablă lifts the other side's last one, and they lose a point.")
                self.tell(line, _TO_READ_AN_EXPLANATION)
            case Dealt(is_last=True):
                self._say(spoken("The last cards"))
            case Leftovers():
                line = spoken("What is left goes to whoever took last.")
                self._table.write(line, _TO_READ_A_NOTE)
                self._say(line)

    def on_rest(self) -> bool:
        """The cards have landed. Says whether there is something new to read."""
        deal, sight = self._deal, self._table.board.sight
        if sight.offer_is_open and sight.turn in sight.open_seats:
            question = spoken("Keep these four cards, or put them on the table?")
            self.tell(spoken("Keep them: two or more of them score.") if must_keep(deal.view) else question)
            return True
        is_first_round = len(sight.history) < sight.players
        if is_first_round and deal.is_curtained:
            self._say(spoken("Everyone else, look away!") + spoken("Then press the yellow button."))
        elif is_first_round and deal.awaits_person and (operation := sight.rules.families):
            self._table.tell((rule := rule_of(operation)).text)
            if not self._app.voice.is_speaking:
                self._say(rule)
            return True
        elif is_first_round and deal.awaits_person and not self._app.voice.is_speaking:
            self._say(spoken("Your turn. Choose a card from your hand."))
        return is_first_round and self._explain_head_start()

    def _explain_head_start(self) -> bool:
        """In writing only, as the game begins: it is the grown-ups who wonder."""
        sitting = self._deal.sitting
        is_new = sitting.occasion in EVENED_OUT and not sitting.earlier and not self._table.note
        if why := why_ahead(Scoreboard.of(sitting)) if is_new else "":
            self._table.tell(why)
        return bool(why)

    def on_select(self, selection: Selection) -> None:
        table, known, self._sums_made = self._table, self._sums_made, selection.sums
        if table.awaits_move and table.hint is None:
            table.tell("")
        if table.awaits_move and not table.options.is_unaided:
            # A pick can finish a sum while another is open, or finish two.
            finished = [made for made in selection.sums[:-1] if made.terms[1:] and made not in known]
            self._say_sums(sums_line(finished) + _about_the_choice(selection, self._deal.view))


def _about_the_choice(selection: Selection, view: View) -> Line:
    """She is not asked for a sum when no card of hers has one."""
    if selection.picks:
        return as_it_is_made(selection.sums)
    if not selection.card:
        return Line()
    if any(can_capture(card, view.table, view.rules) for card in view.hand):
        return sum_line(selection.unfinished)
    return spoken("Nothing to take. Lay a card down.")
