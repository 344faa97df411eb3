"""A table through a screen reader: keys that read it out, and words for what else is only shown."""

from collections.abc import Iterator

import pygame

from tabinet.learning.naming import cards_called
from tabinet.play.narration import cards_seen_in_words, table_in_words
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.rules import Card
from tabinet.ui.app import App
from tabinet.ui.keyboard import has_control
from tabinet.ui.parts import Area, At, Part, ReadAs, RoundButton, Text
from tabinet.ui.scene import Scene
from tabinet.ui.table.announcer import chosen_cards, narration_of
from tabinet.ui.table.guide import CARD, Gesture
from tabinet.ui.table.labels import HAND, TABLE, lying_cards
from tabinet.ui.table.table import Table
from tabinet.ui.table.tapping import SHORT_PAUSE
from tabinet.ui.table_keys import TableKeys

TOLD_ALREADY = ("note", "owl")  # The names of texts that are told at the moment when they are written.
_CLOTH = "cloth"
_OFF_SCREEN = 40  # So much larger than the window, a part shows no ring of focus.
_ALONG = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


def how_to_play() -> str:
    return _("Type a card's number, or use the arrows and Space. F1 lists the keys.")


class TableByEar(TableKeys):
    """The table's `Announcer` tells what happens to the cards. This tells what the scene puts around them."""

    narrates_itself = True

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table)
        self._texts_told: list[str] = []
        self._hint_told: object = None
        self._enter_told: object = None
        self._gesture_told: object = None

    @property
    def page_name(self) -> str:
        return _("Tabinet table")

    def _resting_place(self) -> Part | None:
        """Where a reader is while the focus is nowhere. On the bare page, Orca would read every text."""
        place = Area(_("Tabinet table"), name=_CLOTH)
        return (
            At(self.app.canvas.box.inflate(_OFF_SCREEN, _OFF_SCREEN), place)
            if self.table.announcer.is_listening
            else None
        )

    @property
    def attended(self) -> Part | None:
        cloth = (part for part in self.parts if part.name == _CLOTH)
        return super().attended or next(cloth, None)

    # What is told by itself.

    def _narrate(self) -> None:
        """Whatever has changed. The cards' own news comes first, and so the rest waits for them to land."""
        table, announcer = self.table, self.table.announcer
        if not announcer.is_listening or self.app.scene is not self or table.gestures.is_active:
            return
        if not table.is_busy:
            announcer.tell_position_once()
        announcer.follow_choice()
        if table.is_busy:
            return
        announcer.tell_speech(table.step_effects.reactions.speech)
        announcer.tell_turn_once()
        told, self._texts_told = self._texts_told, list(self._texts())
        announcer.tell(as_sentences(*(text for text in self._texts_told if text not in told)))
        self._tell_hinted_cards()
        self._tell_gesture()
        self._tell_what_enter_does()

    def _texts(self) -> Iterator[str]:
        for part in self.parts:
            is_sentence = isinstance(part, ReadAs | Text) and not isinstance(part.group, ReadAs)
            if is_sentence and part.label and part.name not in TOLD_ALREADY:
                yield part.label.replace(" · ", ". ")

    def _tell_hinted_cards(self) -> None:
        """They glow. The hand may show them too, and then its words are enough."""
        table, told, self._hint_told = self.table, self._hint_told, self.table.hint
        if table.hint is not told and table.hint and table.hint.line and table.hinted:
            if (cards := cards_called(table.hinted, self.rules)) not in table.hint.line.words:
                table.announcer.tell(_("Hint: {cards}.").format(cards=cards))
            gesture = self.pointing()[0]
            self._gesture_told = gesture and (gesture.names, table.announcer.events_told)

    def _tell_gesture(self) -> None:
        """Once, though the hand goes away at every key and comes back. Urging her to a hint is left out."""
        gesture, announcer = self.guide.shown, self.table.announcer
        if not gesture or (gesture.names, announcer.events_told) == self._gesture_told:
            return
        self._gesture_told = gesture.names, announcer.events_told
        announcer.tell(self._steps_of(gesture))

    def _steps_of(self, gesture: Gesture) -> str:
        return as_sentences(*(self._step_toward(name) for name in gesture.names if name != "hint"))

    def pending_step(self) -> str:
        """What the hand shows, or would show after its wait."""
        gesture = self.pointing()[0]
        return (self._steps_of(gesture) if gesture else "") or self._what_enter_does

    def tell_step_again(self) -> None:
        self._gesture_told = self._enter_told = None

    def _step_toward(self, name: str) -> str:
        if card := self._card_named(name):
            text = _("Choose {card} on the table.")
            if card not in self.table.board.sight.table:
                text = _("Choose {card} in your hand.")
            return text.format(card=cards_called([card], self.rules))
        button = self._target(name)
        if (
            button is None
            or button is self.focused
            or (self.app.uses_keys and button is self._marked_for_enter)
        ):
            return ""  # She hears of that one anyway.
        return _("Press “{button}”.").format(button=button.label)

    def _card_named(self, name: object) -> Card | None:
        is_card = isinstance(name, str) and name.startswith(CARD)
        return self.rules.parse_card(str(name).removeprefix(CARD)) if is_card else None

    def _tell_what_enter_does(self) -> None:
        """What its mark shows. On a card or button that has the focus, it simply presses that."""
        words = self._what_enter_does
        told, self._enter_told = self._enter_told, (words, self.table.selection)
        if self._enter_told != told:
            self.table.announcer.tell(words)

    @property
    def _what_enter_does(self) -> str:
        table, marked = self.table, self._marked_for_enter
        if not (self.app.uses_keys and table.awaits_move):
            return ""
        if self._typed.text:
            card = self._typed.card
            return _("Enter chooses {card}.").format(card=cards_called([card], self.rules)) if card else ""
        if marked and marked.name == "take" and (move := table.capture_on_offer):
            if table.options.is_unaided:  # Nothing may tell whether it adds up.
                return _("Enter checks your choice.")
            if table.selection.rest and table.options.any_sum:
                return "" if table.selection.is_wrong else _("The sum is not ready yet.")
            is_all = set(move.taken) == set(table.selection.picks)
            text = _("Enter takes what is chosen.") if is_all else _("Enter takes {cards}.")
            return text.format(cards=cards_called(move.taken, self.rules))
        if marked and marked.name == "lay_down" and (card := table.selection.card):
            return _("Enter lays down {card}.").format(card=cards_called([card], self.rules))
        if marked or self.text_in_focus or not self._down_leads_to_slot or table.options.is_learner:
            return ""
        return _("It can take.") if table.selection.can_take else _("The down arrow leads to Lay down.")

    # What is told on request.

    def key(self, key: int, modifiers: int) -> None:
        """The letters are those of both languages. A screen reader keeps only keys with its own modifier."""
        readings = {
            (pygame.K_t, pygame.K_m): self.table_in_words,
            (pygame.K_c,): self.cards_in_words,
            (pygame.K_s,): self.score_in_words,
            (pygame.K_l, pygame.K_u): self.last_in_words,
        }
        announcer = self.table.announcer
        if self.focus == _CLOTH:  # Tab has come round to it.
            self.focus = None
        reading = next((words for keys, words in readings.items() if key in keys), None)
        if reading and announcer.is_listening and not has_control(modifiers):
            announcer.tell(reading())
        else:
            super().key(key, modifiers)

    def table_in_words(self) -> str:
        board = self.table.board
        chosen = cards_called(chosen_cards(board.choice), self.rules)
        sight = board.told_sight
        return as_sentences(
            table_in_words(sight, [card for card in lying_cards(board) if card in sight.table]),
            chosen and _("Chosen: {cards}.").format(cards=chosen),
        )

    def cards_in_words(self) -> str:
        """The player's first, and then any other hand that lies open."""
        board, player = self.table.board, self.table.options.player
        seats = sorted(board.sight.open_seats, key=lambda seat: (seat != player, seat))
        hands = (narration_of(board).hand(board.told_sight, seat) for seat in seats)
        return as_sentences(*hands) or _("The cards are hidden.")

    def score_in_words(self) -> str:
        """Without seats there is no score, but there may be a way to go."""
        board = self.table.board
        return as_sentences(
            narration_of(board).score(board.told_sight) if board.options.seating else "",
            *(part.label for part in self.parts if part.role == "progress"),
            cards_seen_in_words(board.told_sight) if board.layout.cards_seen else "",
        )

    def last_in_words(self) -> str:
        """With all that is written at the table, and whose turn it is."""
        board, narration = self.table.board, narration_of(self.table.board)
        is_played = board.options.seating and board.options.shows != "replay"
        return as_sentences(
            narration.last_moves(board.told_sight) if board.options.seating else "",
            self.table.note_in_words,
            *self._texts(),
            narration.turn(board.told_sight) if is_played else "",
        )

    # The reader's own ways of moving and pressing.

    def _move_focus(self, key: int, modifiers: int) -> None:
        """By ear, the hand and the table are each one row, however their cards lie."""
        focused, speaks = self.attended, self.table.announcer.speaks
        if (speaks and key == pygame.K_TAB) or self.text_in_focus:
            Scene.key(self, key, modifiers)
        elif speaks and focused and focused.role == "card" and focused.group:
            self._move_from_card(focused, focused.group.name, key, modifiers)
        else:
            super()._move_focus(key, modifiers)

    def _move_from_card(self, focused: Part, group: str, key: int, modifiers: int) -> None:
        row, is_in_hand = self._row(group), group == HAND
        other_row = self._row(TABLE if is_in_hand else HAND)
        if key in _ALONG:
            self.focus = row[(row.index(focused) + _ALONG[key]) % len(row)].identity
        elif key == pygame.K_UP and is_in_hand and other_row:
            self.focus = other_row[0].identity
        elif key == pygame.K_DOWN and not is_in_hand and other_row and not self._down_leads_to_slot:
            self.focus = next((card for card in other_row if card.state), other_row[0]).identity
        elif key == pygame.K_UP and is_in_hand:
            self.table.announcer.tell(self.table_in_words())
        else:
            super()._move_focus(key, modifiers)
            if key == pygame.K_DOWN and is_in_hand and self.focus == focused.identity:
                choose = "" if focused.state else _("Space chooses this card.")
                self.table.announcer.tell(as_sentences(choose, _("The up arrow leads to the table.")))

    @property
    def _under_enter(self) -> Part | None:
        return None if self.text_in_focus else super()._under_enter

    def _confirm(self, *, is_enter: bool) -> None:
        """On a text, such as an offered card, a key must not press the button that it would otherwise."""
        if (text := self.text_in_focus) and not self._is_waiting:
            self.table.announcer.tell(text.label)
            return
        if not (is_enter or self.focused or self._is_waiting) and self.table.board.homes():
            self.table.announcer.tell(how_to_play())  # Space has nothing to press.
        super()._confirm(is_enter=is_enter)

    def _row(self, group: str) -> list[Part]:
        return [part for part in self.targets if part.group and part.group.name == group]

    def activate(self, part: Part) -> None:
        """It names its part, so it is never meant to hurry. But it may be half of a double press."""
        table, choice = self.table, self.table.selection
        self.app.uses_keys = True
        is_again = (
            isinstance(part, RoundButton) and part.identity == self._clicked and self._doubling.runs_on()
        )
        if is_again or (self._doubling.is_new(part.identity) and part.role != "card"):
            self._refuse_press()
            return
        self._end_taps()
        self._typed.text = ""
        if part.role != "card":
            self._doubling.note(SHORT_PAUSE, in_sight={part.identity} - {"lay_down"})
        self._clicked = part.identity
        super().activate(part)
        if table.is_busy and (table.selection != choice or part.role != "card"):
            self.focus = None
