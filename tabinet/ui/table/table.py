"""The table: it shows a sight and the events that lead to it, and turns gestures into moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from pygame import FRect

from tabinet.learning.attempts import Effort
from tabinet.learning.hints import Hint
from tabinet.play.events import Event, Jumped, Shuffled
from tabinet.play.selection import Picking, Selection
from tabinet.play.sight import Sight
from tabinet.resources.lines import Line
from tabinet.rules import KEEP, REFUSE, Card, Move
from tabinet.ui.narrator import Narrator
from tabinet.ui.parts import Area, At, Bubble, Content, Part, Pin, Text
from tabinet.ui.render.geometry import Point
from tabinet.ui.render.theme import GOLD
from tabinet.ui.table.announcer import Announcer
from tabinet.ui.table.board import Board
from tabinet.ui.table.controls import Slot, capture_buttons, offer_buttons, take_or_lay_down
from tabinet.ui.table.family_strip import FamilyStrip
from tabinet.ui.table.gestures import Gestures
from tabinet.ui.table.guide import Gesture, gesture_toward, tap_on_card
from tabinet.ui.table.labels import cards_seen, hand_group, players_group, scoreboard, table_group
from tabinet.ui.table.layout import Layout
from tabinet.ui.table.options import Options
from tabinet.ui.table.step_effects import StepEffects
from tabinet.ui.table.steps import StepKind, TableStep, steps
from tabinet.ui.table.strip import Strip


class TableOwner(Protocol):
    def on_move(self, move: Move, effort: Effort) -> None:
        """The player offers a move. It may be illegal, and nothing happens until it comes back as events."""

    def on_select(self, selection: Selection) -> None:
        """The player changed the selection."""

    def on_shown(self, event: Event) -> None:
        """The table begins to show this event."""

    def play_sound(self, name: str) -> None: ...


class Table:
    def __init__(self, sight: Sight, window: FRect, owner: TableOwner, narrator: Narrator) -> None:
        self.board = Board(sight, window, self._begin)
        self.gestures = Gestures(self.board, self)
        self.announcer = Announcer(self.board, narrator)
        self._track_strip, self._family_strip = Strip(self.board), FamilyStrip(self.board)
        self.step_effects = StepEffects(self.board, owner.play_sound)
        self.hint: Hint | None = None  # Its cards glow.
        self.half_typed: Sequence[Card] = ()  # They glow too.
        self.is_hurried = False  # Her last pick may have been a tap to hurry, so a capture waits for Take.
        self.asks_how_to_lay_down = False
        self.evident_move: Move | None = None  # What Enter would do with the chosen card.
        self._note = Line()
        self._note_seconds: float | None = None
        self._owner = owner
        self._picking = Picking(sight.rules)

    # What its scene tells it.

    def configure(self, window: FRect, options: Options) -> None:
        if options.player != self.options.player:
            self._forget_choice()
        self.board.window, self.board.options = window, options
        self.board.arrange()

    def show(self, sight: Sight, events: Sequence[Event] = (Jumped(),)) -> None:
        """Queue the events, which end in this sight. A jump or a new deal drops what was still queued."""
        board, choice = self.board, self.selection
        starts_anew = isinstance(events[0], Jumped | Shuffled)
        self.announcer.expect(sight, board.queued if starts_anew else ())
        if starts_anew:
            board.drop_queue()
            self.step_effects.effects.running.clear()
        queued = list(steps(board.last_sight, events, sight, choice, sum_by_sum=self.options.is_learner))
        has_moved = len(sight.history) != len(board.last_sight.history)
        if starts_anew or has_moved:
            board.others_picks = None
            # A card that was chosen while others play stays chosen.
            if starts_anew or choice.picks or not self._held or not self._has_held_cards(sight):
                self._forget_choice(sight)
            self.hint = None
            self._note = self._note if self._note_seconds else Line()
        board.show(queued)

    def propose(self, *, is_wanted: bool) -> None:
        """Show what the chosen card is evidently meant to do."""
        choice, options, move = self.selection, self.options, None
        if is_wanted and self.awaits_move and not (options.is_one_tap or self.gestures.is_active):
            move = choice.evident_move(self.hint, quick_capture=options.quick_capture)
        self.evident_move = move if move and (move.taken or options.may_lay_down) else None
        self.board.proposal = replace(choice, picks=move.taken) if move and move.taken else None

    def tell(self, line: Line | str, seconds: float | None = None) -> None:
        """Show a line of text for so long, or else until the next move. A screen reader says it."""
        self.write(line, seconds)
        self.announcer.tell(self.note_in_words)

    def write(self, line: Line | str, seconds: float | None = None) -> None:
        """The same, for what a screen reader is told in another way."""
        self._note, self._note_seconds = Line(line) if isinstance(line, str) else line, seconds

    def show_picks(self, picks: Selection | None) -> bool:
        """Light what a player on a phone has picked, until the next move. Says whether that changed."""
        board = self.board
        if picks == board.others_picks:
            return False
        board.others_picks = picks
        self._owner.play_sound("pick")
        self.strip.advance(0)
        board.arrange()
        return True

    def hurry(self) -> None:
        self.board.hurry()

    def update(self, seconds: float) -> bool:
        """Says whether the picture changed."""
        board, step, was_busy = self.board, self.board.step, self.is_busy
        changed = board.sprites.are_moving or self.strip.is_counting
        changed |= self.gestures.update(seconds) | self.step_effects.reactions.advance(seconds)
        if self._note_seconds is not None:
            self._note_seconds -= seconds
            if self._note_seconds <= 0:
                self.tell("")
                changed = True
        seconds *= self.options.pace * board.speed
        has_dealt = board.sprites.advance(seconds) and step.kind is StepKind.DEALT
        if (self.strip.advance(seconds) or has_dealt) and board.speed == 1:
            self._owner.play_sound("deal")
        changed |= self.step_effects.effects.advance(seconds)
        board.update(seconds, is_held=step.kind is StepKind.PLAYED and self.strip.is_counting)
        if board.step is not step:
            self.strip.advance(0)
        return changed or board.step is not step or was_busy != self.is_busy

    # What its scene can ask.

    @property
    def options(self) -> Options:
        return self.board.options

    @property
    def note(self) -> str:
        return self._note.text

    @property
    def note_in_words(self) -> str:
        return self._note.words

    @property
    def capture_on_offer(self) -> Move | None:
        """What Take would play."""
        return self.evident_move if self.board.proposal else self._capture

    @property
    def layout(self) -> Layout:
        return self.board.layout

    @property
    def strip(self) -> Strip:
        return self._family_strip if self.board.sight.rules.families else self._track_strip

    @property
    def selection(self) -> Selection:
        return self.board.choice

    @property
    def is_busy(self) -> bool:
        return self.board.is_busy

    @property
    def awaits_move(self) -> bool:
        return self.options.may_move and self.options.player is not None and not self.is_busy

    @property
    def landing(self) -> Point | None:
        """Where the card would be laid down, by a drop or by Enter."""
        if self.evident_move and not self.evident_move.taken:
            return self.board.grid.free_near(self.layout.table.center)
        return self.gestures.landing

    def gesture_toward(self, move: Move) -> Gesture | None:
        controls = [part for placed in self.controls() for part in placed.parts]
        return gesture_toward(self.board, controls, move) if self.awaits_move else None

    def gesture_for_hint(self) -> Gesture | None:
        hint, choice = self.hint, self.selection
        if not (hint and self.awaits_move):
            return None
        if hint.move:
            return self.gesture_toward(hint.move)
        untouched = [card for card in self.hinted if card != choice.card and card not in choice.picks]
        return tap_on_card(self.board, untouched[0]) if untouched else None

    @property
    def hinted(self) -> list[Card]:
        return [card for card in (self.hint.card, *self.hint.table_cards) if card] if self.hint else []

    # The selection, which pointer and keys change alike.

    def select(self, selection: Selection) -> None:
        old, selection = self.selection, selection.on(self.board.sight.table)
        if selection != old:
            self._picking.selection = old
            self._picking.select(selection)
            self.board.choice, self.asks_how_to_lay_down = selection, False
            has_new_sum = len(selection.groups) > len(old.groups) and not self.options.is_unaided
            self._owner.play_sound("sum" if has_new_sum else "pick")
            self.strip.advance(0)
            self._owner.on_select(selection)
            self.board.arrange()

    def toggle(self, card: Card) -> None:
        """Taking a card back plays nothing, even if what is left is a whole capture."""
        choice = self.selection
        is_taken_back = card in (choice.card, *choice.picks)
        if card in self.board.sight.table:
            self.select(choice.unpick(card) if is_taken_back else choice.pick(card))
        else:
            self.select(choice.choose(None if is_taken_back else card))
        if self.options.is_one_tap or not is_taken_back:
            self.settle()

    def settle(self, *, quick: bool = False) -> None:
        """The pointer or key is released: a complete capture plays itself."""
        if quick:
            self._picking.note_quick_capture()
        waits = self.options.confirms or self.options.is_unaided or self.is_hurried or not self.awaits_move
        if self.options.is_one_tap or (not waits and self.selection.plays_itself(self.board.sight.table)):
            self.take()

    def take(self) -> None:
        if move := self._capture:
            self._offer(move)

    def _take_proposed(self) -> None:
        if proposal := self.board.proposal:
            self.select(proposal)
            self._picking.note_quick_capture()
            self.take()

    def show_how_to_lay_down(self) -> None:
        """Only where laying down cannot be bad advice."""
        self.asks_how_to_lay_down = not (self.selection.can_take or self.hint or self.options.demonstrates)

    def lay_down(self, card: Card | None = None, at: Point | None = None) -> None:
        """The chosen card unless another is given, in the free place nearest to `at`."""
        card, at = card or self.selection.card, at or self.landing
        if card and self.awaits_move and self.options.may_lay_down:
            self.board.choice = self.selection.choose(card)
            self.board.grid.dropped_at = {card: at} if at else {}
            self._offer(Move(card))

    def cancel(self) -> None:
        self.gestures.abandon()
        self.select(Selection(self.selection.rules))

    def cards(self) -> Iterator[Content]:
        board, is_heard = self.board, self.announcer.is_listening
        yield hand_group(board, self.toggle, is_carried=bool(self.gestures.drag), is_heard=is_heard)
        yield table_group(board, self.toggle if self.awaits_move else None, is_heard=is_heard)

    def labels(self) -> Iterator[Content]:
        """For what is only read."""
        is_heard = self.announcer.is_listening
        if box := self.strip.box:
            yield At(box, Area(self.strip.words if is_heard else self.strip.label, name="sum"))
        if seating := self.options.seating:
            yield players_group(self.board, seating) if is_heard else None
            yield scoreboard(self.board, seating, is_heard=is_heard)
        yield cards_seen(self.board) if is_heard else None

    def note_bubble(self) -> Part:
        """In the lane, unless a sum, its buttons or the pointing hand need it. It grows upward."""
        lane = self.layout.lane
        has_buttons = self.selection.picks and self.board.grid.box.bottom + 80 >= lane.y
        is_crossed = self.options.demonstrates or (self.hint and self.hint.move)
        bottom = self.layout.note_bottom if self.strip.box or has_buttons or is_crossed else lane.y + 48
        bubble = Bubble(Text(self.note, "caption", height=30, name="note"), snug=True, colour=GOLD)
        return At(FRect(lane.x, 0, lane.w, bottom), Pin(bubble, y="end"))

    def controls(self) -> Iterator[At]:
        board, choice, gestures = self.board, self.selection, self.gestures
        if self.awaits_move and board.sight.offer_is_open:
            yield from offer_buttons(board, partial(self._offer, KEEP), partial(self._offer, REFUSE))
            return
        if not self.awaits_move or self.options.is_one_tap:
            return
        if choice.picks and not gestures.drag:
            take = self.take if self._capture else None
            yield from capture_buttons(
                board, take, self.cancel, self.strip.box, is_off_the_felt=self.is_hurried
            )
        elif board.proposal:
            lay_down = self.lay_down if self.options.may_lay_down else None
            yield take_or_lay_down(board, self._take_proposed, lay_down)
        elif self.options.may_lay_down and choice.card and not choice.picks:
            slot = board.layout.corner
            is_aimed_at = bool(gestures.drag and slot.collidepoint(gestures.drag.last))
            yield At(slot, Slot(self.lay_down, is_aimed_at=is_aimed_at))

    @property
    def _capture(self) -> Move | None:
        choice = self.selection
        if not (self.awaits_move and choice.card and choice.picks):
            return None
        offers_all = self.options.any_sum or self.options.is_unaided or self.options.is_one_tap
        return Move(choice.card, choice.picks) if offers_all else choice.capture

    def _offer(self, move: Move) -> None:
        self.announcer.skip_choice()
        self._owner.on_move(move, self._picking.effort)

    @property
    def _held(self) -> set[Card]:
        """The chosen card, and during a drag also the one that was chosen before."""
        drag = self.gestures.drag
        return set(filter(None, (drag.card, drag.before.card) if drag else (self.selection.card,)))

    def _has_held_cards(self, sight: Sight) -> bool:
        player = self.options.player
        return player is not None and self._held <= set(sight.hand(player))

    def _forget_choice(self, sight: Sight | None = None) -> None:
        self.gestures.abandon()
        self.is_hurried = self.asks_how_to_lay_down = False
        self.evident_move = self.board.proposal = None
        self._picking = Picking((sight or self.board.sight).rules)
        self.board.choice = self._picking.selection.on(self.board.sight.table)
        self.announcer.skip_choice()

    def _begin(self, step: TableStep, seconds: float) -> None:
        if step.kind is StepKind.REST:
            self.board.dropped_on = None
        if self._held and not self._has_held_cards(
            step.sight
        ):  # She chose it while a redo was waiting to play it.
            self._forget_choice()
            self.board.arrange()
        self.step_effects.begin(step, seconds)
        self.announcer.begin(step)
        if step.event:
            self._owner.on_shown(step.event)
