"""A scene with the real table and the real gestures. Subclasses decide what a move leads to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from tabinet.learning.evidence import Effort
from tabinet.learning.hints import Hint, hints
from tabinet.play.selection import Selection
from tabinet.play.steps import Kind, move_steps
from tabinet.resources.texts import _
from tabinet.rules import Card, Game, Move
from tabinet.rules.legality import objection
from tabinet.ui.old_table import furniture, marks
from tabinet.ui.old_table.board import Board
from tabinet.ui.old_table.furniture import Sitter
from tabinet.ui.old_table.gestures import Gestures
from tabinet.ui.old_table.strip import draw_strip
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, card_box
from tabinet.ui.render.theme import GOLD, INK, MINT, MOSS, PINE, SAND
from tabinet.ui.scene import Scene
from tabinet.ui.widgets.controls import Button, Drawing, Widget
from tabinet.ui.widgets.focus import ENTER_KEYS

if TYPE_CHECKING:
    from tabinet.ui.app import App

_CARD = "card:"


class TableScene(Scene):
    def __init__(self, app: "App", game: Game, viewer: int = 0) -> None:
        super().__init__(app)
        self.rules = game.rules
        self.board = Board(app, game, viewer)
        self.gestures = Gestures(self.board, self)
        self.effort = Effort()
        self.hint: Hint | None = None
        self.note = ""  # One line above the strip, until the next move.
        self._shown_step = self.board.step
        self._widgets_of: object = None  # The poses that the card widgets were made for.
        self._card_widgets: list[Widget] = []

    # What subclasses decide.

    @property
    def awaits_move(self) -> bool:
        """Whether the viewer may build a move now."""
        game = self.board.game
        is_turn = game.turn == self.board.viewer and bool(game.hands[game.turn])
        return is_turn and not self.board.is_busy and not game.offer_is_open

    @property
    def always_confirms(self) -> bool:
        return self.app.settings.always_confirm

    @property
    def uses_quick_capture(self) -> bool:
        return False

    def sitters(self) -> list[Sitter]:
        """By seat. With none, no plates are drawn, and `layout.header` is free."""
        return []

    def controls(self) -> Iterable[Widget]:
        """The scene's own widgets, such as buttons in `layout.buttons`."""
        return ()

    def on_move(self, move: Move) -> None:
        """The viewer made a legal move, with `self.effort`. Call `show_move` to let it happen."""
        raise NotImplementedError

    def on_rest(self) -> None:
        """The queue of things to show has run empty."""

    def hint_steps(self) -> Sequence[Hint]:
        return hints(self.board.game.view(self.board.viewer))

    def prompt(self) -> str:
        """What the strip says while no table card is picked."""
        if not self.awaits_move:
            return ""
        if self.board.choice.card is None:
            return _("Your turn. Choose a card from your hand.")
        return _("Pick table cards that add up to it, or lay it down.")

    # Moves.

    def show_move(self, before: Game, after: Game) -> None:
        choice = self.board.choice
        steps = move_steps(before, after, choice.picks)
        self.board.shows_own_move = bool(choice.card)
        if choice.card:  # The card is on its way already.
            steps = [step for step in steps if step.kind is not Kind.PLAYED]
        self.forget_choice()
        self.board.show(steps)

    def show_position(self, game: Game) -> None:
        self.forget_choice()
        self.rules = game.rules
        self.board.jump(game)

    def forget_choice(self) -> None:
        self.gestures.abandon()
        self.board.choice = Selection(self.rules)
        self.effort, self.hint, self.note = Effort(), None, ""

    def select(self, selection: Selection) -> None:
        old, effort = self.board.choice, self.effort
        if selection == old:
            return
        dropped = len(set(old.picks) - set(selection.picks))
        went_over = selection.excess > 0 >= old.excess
        self.effort = replace(
            effort, unpicks=effort.unpicks + dropped, overshoots=effort.overshoots + went_over
        )
        self.app.sounds.play("sum" if len(selection.groups) > len(old.groups) else "pick")
        self.board.choice = selection

    def settle(self, *, quick: bool = False) -> None:
        """The pointer or key is released: a complete capture plays itself."""
        if quick:
            self.effort = replace(self.effort, quick=True)
        if not self.always_confirms and self.board.choice.plays_itself(self.board.game.table):
            self.take()

    def take(self) -> None:
        if move := self.board.choice.capture:
            self.try_move(move)

    def lay_down(self, card: Card | None = None) -> None:
        if card := card or self.board.choice.card:
            self.board.choice = self.board.choice.choose(card)
            self.try_move(Move(card))
        else:
            self.note = _("First choose a card from your hand.")

    def try_move(self, move: Move) -> None:
        if reason := objection(self.board.game.view(self.board.viewer), move):
            self.note = _(reason.value)
            self.app.sounds.play("oops")
        else:
            self.on_move(move)

    def cancel(self) -> None:
        self.gestures.abandon()
        self.select(Selection(self.rules))

    def next_hint(self) -> None:
        if steps := self.hint_steps():
            self.hint = steps[min(self.effort.hints, len(steps) - 1)]
            self.note = self.hint.text
            self.effort = replace(self.effort, hints=self.effort.hints + 1)

    # Widgets and drawing.

    def build(self) -> Iterator[Widget]:
        self.board.arrange()
        yield from self.move_widgets()
        yield from self.controls()

    def move_widgets(self) -> Iterator[Widget]:
        board, layout, active = self.board, self.board.layout, self.awaits_move
        if active:
            if self._widgets_of is not board.resting:
                self._widgets_of, self._card_widgets = board.resting, list(self._build_card_widgets())
            yield from self._card_widgets
        yield Drawing(layout.slot, self._draw_slot, action=self.lay_down if active else None, name="lay_down")
        can_take, can_cancel = active and board.choice.groups, active and board.choice
        yield Button(
            layout.take,
            _("Take"),
            "take",
            look="gold" if can_take else "dark",
            size=26,
            action=self.take if can_take else None,
            name="take",
        )
        action = self.cancel if can_cancel else None
        yield Button(layout.cancel, _("Cancel"), "cancel", look="dark", size=19, action=action, name="cancel")

    def _build_card_widgets(self) -> Iterator[Widget]:
        homes, grid = self.gestures.homes(), self.board.grid
        boxes = {card: pose.box for card, pose in homes.items()}
        boxes |= {card: card_box(centre, grid.width) for card, centre in grid.centres.items()}
        for card, box in boxes.items():
            yield Widget(
                box, action=partial(self._toggle, card), name=f"{_CARD}{card}", default=card in homes
            )

    def hint_button(self, box: FRect, *, available: bool) -> Button:
        action = self.next_hint if available else None
        return Button(
            box, _("Hint"), "hint", look="paper" if available else "dark", size=20, action=action, name="hint"
        )

    def _draw_slot(self, canvas: Canvas, box: FRect) -> None:
        is_ready = self.awaits_move and self.board.choice.card is not None
        if self.gestures.would_lay_down:
            fill, ink = GOLD, INK
        else:
            fill, ink = (SAND, INK) if is_ready else (PINE, MINT)
        canvas.panel(box, fill, 18)
        canvas.ring(box.inflate(-12, -12), MOSS, 13, 2)
        canvas.icon("lay_down", (box.centerx, box.y + 42), 46, ink)
        canvas.text(_("Lay down"), FRect(box.x + 10, box.bottom - 44, box.w - 20, 32), 22, ink, bold=True)

    def draw(self, canvas: Canvas) -> None:
        board, hint, drag = self.board, self.hint, self.gestures.drag
        if sitters := self.sitters():
            furniture.draw_seats(canvas, board, sitters)
            furniture.draw_stacks(canvas, board)
        if board.layout.memory:
            furniture.draw_cards_seen(
                canvas, board.layout.memory, board.game.view(board.viewer), self.app.settings.queen
            )
        self.draw_strip(canvas)
        pointed = [card for card in (hint.card, *hint.table_cards) if card] if hint else []
        lying, flying = board.sprites.lying_and_flying()
        marks.draw_lying_cards(canvas, board, lying, [*pointed, *([drag.over] if drag and drag.over else [])])
        self.draw_widgets(canvas)
        if self.note:
            furniture.draw_note(canvas, board.layout.note, self.note)
        if tip := self._hinted_point(pointed):
            marks.draw_pointing_hand(canvas, tip)
        self.draw_focus(canvas)
        board.effects.draw(canvas)
        for sprite in flying:
            sprite.draw(canvas)

    def draw_strip(self, canvas: Canvas) -> None:
        furniture.draw_played_spot(canvas, self.board.layout.played)
        draw_strip(canvas, self.board.layout.strip, self.board.selection, self.prompt())

    def _hinted_point(self, pointed: list[Card]) -> Point | None:
        """The next thing to touch, for a player who cannot read the hint."""
        choice = self.board.choice
        for card in pointed:
            if card != choice.card and card not in choice.picks:
                pose = self.board.pose_of(card)
                return pose.x, pose.y + pose.width * 0.2
        return self.board.layout.slot.center if self.hint and self.hint.lay_down else None

    # Time and input.

    def update(self, seconds: float) -> bool:
        board, was_busy = self.board, self.board.is_busy
        self.gestures.update(seconds)
        changed = board.update(seconds)
        if was_busy and not board.is_busy:
            self.on_rest()
            self.refresh()
        elif board.step is not self._shown_step:
            self.refresh()
        elif not changed:
            self.app.canvas.cards.prepare(chain(*board.game.hands, board.game.stock))
        self._shown_step = board.step
        return changed

    def _toggle(self, card: Card) -> None:
        choice = self.board.choice
        if card in self.board.game.table:
            self.select(choice.unpick(card) if card in choice.picks else choice.pick(card))
        else:
            self.select(choice.choose(None if card == choice.card else card))
        self.settle()

    def target_at(self, point: Point) -> Widget | None:
        """Cards are widgets only for the keyboard; the pointer reaches them through gestures."""
        target = super().target_at(point)
        return None if self.gestures.is_active or (target and target.name.startswith(_CARD)) else target

    def point(self, point: Point) -> None:
        super().point(point)
        if self.awaits_move:
            choice = self.board.choice
            self.gestures.move(point)
            if self.gestures.sweep and self.board.choice is not choice:
                self.refresh()  # The app does so after every input but a motion.

    def press(self, point: Point) -> None:
        self.gestures.abandon()
        super().press(point)
        if self.target_at(point) is None:
            self.gestures.press(point) if self.awaits_move else self.board.hurry()

    def release(self, point: Point) -> None:
        self.gestures.release(point) if self.gestures.is_active else super().release(point)

    def right_click(self) -> None:
        self.cancel()

    def interrupt(self) -> None:
        super().interrupt()
        self.gestures.abandon()

    def key(self, key: int, modifiers: int) -> None:
        choice, focused = self.board.choice, self.focused
        is_on_card = bool(focused and focused.name.startswith(_CARD))
        if key == pygame.K_ESCAPE and (choice or self.gestures.is_active):
            self.cancel()
        elif self.gestures.is_active:
            return
        elif self.board.is_busy and key in (pygame.K_SPACE, *ENTER_KEYS):
            self.board.hurry()
        elif key in ENTER_KEYS and self.awaits_move and (is_on_card or not self.app.uses_keys):
            self.take() if choice.picks else self.lay_down()
        elif key == pygame.K_h and (button := next((t for t in self.targets if t.name == "hint"), None)):
            assert button.action
            button.action()
        else:
            super().key(key, modifiers)
