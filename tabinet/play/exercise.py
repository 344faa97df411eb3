"""One move to find. A wrong one is explained and costs nothing, and the right one is played out as events."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from tabinet.learning.attempts import Effort
from tabinet.learning.changes import Change
from tabinet.learning.fading import Help
from tabinet.learning.feedback import Feedback
from tabinet.learning.hints import Hint, capture_hints, captures_from
from tabinet.learning.puzzles import Puzzle
from tabinet.play.events import OPENING, Event, Listener, move_events
from tabinet.play.selection import Picking, Selection
from tabinet.play.sight import Sight
from tabinet.resources.lines import Line
from tabinet.rules import Card, Game, Move
from tabinet.rules.equations import Equation
from tabinet.rules.sums import cards_of

MISTAKES_BEFORE_SHOWING = 2


class Problem(Protocol):
    """A lesson's step, a puzzle, or a position from a game. Seat 0 is to move."""

    @property
    def game(self) -> Game: ...

    @property
    def asking(self) -> Line: ...

    @property
    def answer(self) -> Move: ...

    def judge(self, move: Move) -> Feedback: ...

    def hints(self) -> Sequence[Hint]: ...


class Exercise:
    mistakes_before_showing = MISTAKES_BEFORE_SHOWING

    def __init__(
        self,
        problem: Problem,
        degree: Help,
        *,
        question: Selection | None = None,
        is_shown: bool = False,
        reply: Move | None = None,
    ) -> None:
        """The cards of the `question` start chosen and stay so. The opponent's `reply` follows the answer."""
        self.problem, self.game = problem, problem.game
        self.is_shown = is_shown  # The hand leads through the answer.
        self.is_solved = self.is_revealed = False
        self.mistakes = 0
        self.listeners: list[Listener] = []
        self.on_solved: Callable[[], object] = lambda: None
        self._degree, self._reply = degree, reply
        self._question = question or Selection(self.game.rules, table=self.game.table)
        self._picking = Picking(self.game.rules)
        self._picking.selection = self._question
        self._refused: Selection | None = None
        self._hints = 0
        self._compared: set[Card] = set()  # Hand cards that were held against picked cards.

    @property
    def sight(self) -> Sight:
        return Sight.of(self.game)

    @property
    def asking(self) -> Line:
        return self.problem.asking

    @property
    def help(self) -> Help:
        """The track comes back to explain a mistake or a hint."""
        return min(self._degree, Help.TRACK) if self.mistakes or self._hints else self._degree

    @property
    def selection(self) -> Selection:
        return self._picking.selection

    @property
    def has_new_choice(self) -> bool:
        """Something is picked that was neither given nor just found wrong."""
        return self.selection not in (self._question, self._refused)

    @property
    def answer(self) -> Move:
        """The right move that goes on from her choice, where there are several."""
        usual, choice = self.problem.answer, self.selection
        if not usual.taken or (choice.card in (None, usual.card) and set(choice.picks) <= set(usual.taken)):
            return usual
        own = captures_from(self.problem.game.view(0), choice.card, choice.picks)
        return next((move for move in own if self.problem.judge(move).right), usual)

    @property
    def card_to_tap(self) -> Card | None:
        """The whole answer, if it is one card."""
        return None

    @property
    def change(self) -> Change | None:
        """What the strip shows in place of her sum."""
        return None

    @property
    def asked(self) -> Equation | None:
        """The same in number families."""
        return None

    @property
    def strays(self) -> tuple[Card, ...]:
        """The picks that are no part of the answer."""
        taken = self.answer.taken
        return tuple(card for card in self.selection.picks if card not in taken)

    @property
    def has_strayed(self) -> bool:
        """Some chosen card, in the hand or on the table, is no part of the answer."""
        return bool(self.strays) or self.selection.card not in (None, self.answer.card)

    @property
    def effort(self) -> Effort:
        """Trying cards is searching only where the table says whether they fit, and the answer is a sum."""
        answer = self.answer
        if self._degree is Help.UNAIDED or not answer.taken or self.change:
            return Effort(hints=self._hints)
        effort = self._picking.effort
        others_tried = len(self._compared - {answer.card}) + (0 if self.is_solved else len(self.strays))
        return replace(effort, hints=self._hints, unpicks=effort.unpicks + others_tried)

    @property
    def is_as_asked(self) -> bool:
        """No card is chosen but those of the question."""
        return self.selection == self._question

    @property
    def is_touched(self) -> bool:
        """Whether leaving now would hide a try that went wrong."""
        return self.mistakes > 0 or self.effort != Effort()

    def start(self) -> None:
        self._announce(OPENING)

    def select(self, selection: Selection) -> None:
        """A hand of one card leaves nothing to choose, so her first pick chooses that card too."""
        question, hand = self._question, self.game.hands[0]
        own = [card for card in selection.picks if card not in question.picks]
        chosen = question.card or selection.card or (hand[0] if own and len(hand) == 1 else None)
        self._picking.select(replace(question, card=chosen, picks=(*question.picks, *own)))
        self.compare(self.selection)

    def compare(self, shown: Selection) -> None:
        """The table showed how these cards add up, as it also does for a card that is only dragged."""
        if shown.card and shown.picks:
            self._compared.add(shown.card)

    def reveal(self) -> None:
        """Pick the answer's cards for all to see."""
        self.is_revealed, answer = True, self.problem.answer
        self.select(Selection(self.game.rules, answer.card, answer.taken))

    def put_back(self) -> None:
        """Wrong cards return by themselves, so that the hand never has to point at one."""
        choice, answer = self.selection, self.answer
        kept = tuple(card for card in choice.picks if card in answer.taken)
        if not self.is_shown:
            # Finished groups stay, unless keeping them would hand over the answer.
            finished = cards_of(choice.groups) if choice.card == answer.card else ()
            kept = finished if len(finished) < len(answer.taken) else ()
        self.select(replace(choice, card=choice.card if choice.card == answer.card else None, picks=kept))
        self._refused = None if self.is_shown else self.selection

    def offer(self, move: Move) -> Feedback:
        """The move need not be legal."""
        verdict = self.problem.judge(move)
        if not verdict.right:
            self.mistakes, self._refused = self.mistakes + 1, self.selection
            self.is_shown |= self.mistakes >= self.mistakes_before_showing
        elif not self.is_solved:
            self.is_solved = True
            self.on_solved()
            for each in filter(None, (move, self._reply)):
                before, self.game = self.game, self.game.apply(each)
                self._announce(move_events(before, self.game))
        return verdict

    def next_hint(self) -> Hint:
        """Each call tells more. With the last step, the hand shows the whole move."""
        steps = self._steps()
        hint = steps[min(self._hints, len(steps) - 1)]
        self._hints += 1
        self.is_shown |= hint.move is not None
        return hint

    def _steps(self) -> Sequence[Hint]:
        answer, choice = self.answer, self.selection
        has_begun = choice.picks or answer != self.problem.answer
        return (
            capture_hints(answer, choice.rules, choice.picks)
            if answer.taken and has_begun
            else self.problem.hints()
        )

    def _announce(self, events: Sequence[Event]) -> None:
        for listener in self.listeners:
            listener(events)


class LessonExercise(Exercise):
    """Nothing is rated in a lesson, so the hand takes over at the first wrong pick."""

    mistakes_before_showing = 1

    def select(self, selection: Selection) -> None:
        super().select(selection)
        self.is_shown |= bool(self.strays)

    def _steps(self) -> Sequence[Hint]:
        return self.problem.hints()


class OneCardExercise(Exercise):
    """A puzzle whose answer is one card. Choosing a card chooses the whole capture that it stands for."""

    problem: Puzzle

    @property
    def help(self) -> Help:
        """Where there is no sum, no mistake brings the track."""
        return Help.UNAIDED if self.problem.question.is_unaided else super().help

    @property
    def card_to_tap(self) -> Card:
        return self.problem.card_asked

    @property
    def change(self) -> Change | None:
        choice = self.selection
        is_judged = self.is_solved or self.is_revealed or choice == self._refused
        return self.problem.change(Move(choice.card, choice.picks) if is_judged and choice.card else None)

    @property
    def asked(self) -> Equation | None:
        """A wrong partner is shown with what it makes. With a wrong result, that would give the answer."""
        is_open = not (self.is_solved or self.is_revealed)
        return self.problem.asked if is_open and (self.is_as_asked or not self.problem.start) else None

    def select(self, selection: Selection) -> None:
        """Only the newest card counts, and without a new one the question stands alone again."""
        puzzle, old = self.problem, (self.selection.card, *self.selection.picks)
        new = [card for card in (*selection.picks, selection.card) if card and card not in old]
        # In 8 − 4, a tap on the 4 that is picked already names the right number too.
        dropped = (card.value for card in puzzle.given if card not in selection.picks)
        if selection.card and puzzle.card_asked.value in dropped:
            new.append(puzzle.card_asked)
        move = puzzle.move_with(new[-1]) if new else None
        super().select(Selection(selection.rules, move.card, move.taken) if move else self._question)

    def put_back(self) -> None:
        self.select(self._question)
        self._refused = None

    def _steps(self) -> Sequence[Hint]:
        return self.problem.hints()


def puzzle_exercise(puzzle: Puzzle, degree: Help) -> Exercise:
    question = Selection(puzzle.game.rules, puzzle.start, puzzle.given, puzzle.game.table)
    degree = Help.UNAIDED if puzzle.question.is_unaided else degree
    return (OneCardExercise if puzzle.question.is_one_tap else Exercise)(puzzle, degree, question=question)
