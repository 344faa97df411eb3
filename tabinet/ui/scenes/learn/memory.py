"""Which card is safe to lay down, given the cards seen so far?"""

from dataclasses import replace
from random import Random

from pygame import FRect

from tabinet.learning.evidence import Effort
from tabinet.learning.feedback import Verdict
from tabinet.learning.memory import takers
from tabinet.learning.safe_card import SafePuzzle, make_safe_puzzle
from tabinet.learning.skills import LEVELS, MEMORY
from tabinet.play.selection import Selection
from tabinet.play.steps import Kind, Step, move_steps
from tabinet.resources.texts import _
from tabinet.rules import Game, Move
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import MINT
from tabinet.ui.scenes.learn.exercise import AFTER_A_PAUSE
from tabinet.ui.scenes.learn.guide import Gesture
from tabinet.ui.scenes.learn.pictures import draw_bar
from tabinet.ui.scenes.learn.puzzle import PuzzleScene


class MemoryScene(PuzzleScene[SafePuzzle]):
    waits_for_next = True

    def make(self, random: Random) -> SafePuzzle:
        return make_safe_puzzle(self.progress.level_in(MEMORY), random)

    def pose_puzzle(self) -> None:
        self.title, self.board.shows_memory = _("The safe card"), True
        super().pose_puzzle()

    def staged(self, game: Game) -> Game:
        """All the unseen cards lie in one stack, and all the played ones in another."""
        hand, other = game.hands
        return replace(game, hands=(hand, ()), stock=other + game.stock, piles=((), sum(game.piles, ())))

    @property
    def can_take(self) -> bool:
        return False

    @property
    def evidence(self) -> Effort:
        """Picking cards gives nothing away here: it only adds them up."""
        return Effort(hints=self.effort.hints)

    def on_mistake(self, move: Move, verdict: Verdict) -> None:
        """An unseen card comes out and takes the one laid down. Then everything goes back."""
        assert move.card
        game = self.staged(self.position)
        taker = takers(game.view(0), move.card).taking[0]
        laid = move_steps(game, self.staged(self.position.apply(move)))[0]
        board = self.board
        board.choice, board.overrides, board.shows_own_move = Selection(self.rules), {}, False
        held_out = Selection(self.rules, taker)
        taking = replace(held_out, picks=(move.card, *verdict.table_cards))
        board.show(
            [
                laid,
                Step(Kind.PLAYED, laid.game, selection=held_out),
                Step(Kind.SUMS, laid.game, selection=taking),
                Step(Kind.REST, game),
            ]
        )

    def on_right(self) -> None:
        super().on_right()
        self.app.sounds.play("star")

    def pointing(self) -> tuple[Gesture | None, float]:
        if self.board.choice.card and not self.led and not self.hint:
            return self.tap("lay_down"), AFTER_A_PAUSE
        return super().pointing()

    def prompt(self) -> str:
        if self.awaits_move:
            return _("Each full dot is a card that has been seen. There are four of each.")
        return super().prompt()

    def draw_progress(self, canvas: Canvas, box: FRect) -> None:
        level = self.puzzle.level + 1
        canvas.text(_("Level {number}").format(number=level), FRect(box.topleft, (box.w, 32)), 19, MINT)
        draw_bar(canvas, FRect(box.x, box.bottom - 11, box.w, 10), level / LEVELS)

    def draw(self, canvas: Canvas) -> None:
        stock, pile = self.board.layout.stock, self.board.layout.places[1].pile
        canvas.text(_("Not seen"), FRect(stock.x, stock.bottom - 28, stock.w, 28), 18, canvas.on_cloth)
        canvas.text(_("Seen"), FRect(pile.x + 10, pile.bottom + 2, 124, 28), 18, canvas.on_cloth)
        super().draw(canvas)
