"""Simulated children, who answer puzzles, walk the journey and play games."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from random import Random
from statistics import mean

from tabinet.learning.attempts import PUZZLE, RIGHT, Addends, Attempt, Effort
from tabinet.learning.errands import next_step
from tabinet.learning.family_puzzles import FamilyPuzzle
from tabinet.learning.game_answers import attempts_in_game
from tabinet.learning.journey import ANY_TOTAL, Contest, Errand, Practice, Stop, next_stop
from tabinet.learning.lessons import Lesson
from tabinet.learning.own_pack import own_pack
from tabinet.learning.practice import next_puzzle
from tabinet.learning.progress import AIM, RECENT_PUZZLES, Progress
from tabinet.learning.puzzles import Puzzle
from tabinet.learning.questions import TAKE_AWAY
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.opponents import choose_move
from tabinet.play.courses import PuzzleCourse
from tabinet.play.exercise import Exercise
from tabinet.play.identity import Identity
from tabinet.play.keeping import Logbook
from tabinet.play.needs import Needs
from tabinet.play.sitting import Player, Sitting
from tabinet.rules import KEEP, Card, Game, Move, Rules, View
from tabinet.rules.adding import PairSum, sum_in
from tabinet.rules.equations import Equation
from tabinet.rules.families import Family, Operation
from tabinet.rules.family_rules import FamilyRules
from tabinet.rules.sums import can_capture


@dataclass(frozen=True)
class Learner:
    """A child who counts on, and may slip at every step.

    It sees only the cards: it knows no skill, level or logistic curve, so the rating has to find it out.
    """

    slip: float  # At each step of counting or looking.
    halves_after: float = 0  # Answers after which slips are half as likely; 0 for never.
    lost_crossing_ten: float = 0
    clicks_until_it_fits: bool = False
    follows_the_hand: bool = False
    stuck_at_five: range = range(0)  # The answers during which she cannot add past 5.
    answers_a_table: float = 150  # She learns the times tables one after another. With 0 she has them all.

    def knows(self, puzzle: Puzzle, done: int, child: int) -> float:
        if isinstance(puzzle, FamilyPuzzle):
            looking = 0.5 * (len(puzzle.game.table) + len(puzzle.game.hands[0])) + 2 * (2 - len(puzzle.given))
            return self.works_out(puzzle.equation, looking, done, child)
        steps = 0.25 * len(puzzle.game.table) * len(puzzle.game.hands[0]) + 3 * (len(puzzle.sums) - 1)
        steps += 2 * bool(puzzle.given) + 2 * (puzzle.question is TAKE_AWAY)
        return self.finds(puzzle.sums, steps, done, child)

    def works_out(self, equation: Equation, steps: float, done: int, child: int) -> float:
        """A product is remembered or else added up row by row, in which she soon gets lost."""
        steps += 2 * equation.is_inverse
        if equation.operation is Operation.SUMS:
            return self.finds((equation.parts,), steps, done, child)
        added_up = 1 if self.remembers(equation.family, done, child) else 0.8 ** (equation.whole / 4)
        return float(added_up * self.finds((), steps + 3 + equation.whole / 15, done, child))

    def remembers(self, family: Family, done: int, child: int) -> bool:
        turns = [_ORDER_OF_TABLES.index(part) + 1 for part in family[:2] if part in _ORDER_OF_TABLES]
        quirk = Random(f"{child} {family}").lognormvariate(0, 0.2)
        return done >= self.answers_a_table * min(turns, default=0) * quirk

    def finds(self, sums: tuple[Addends, ...], steps: float, done: int, child: int) -> float:
        """The chance of working out these sums after so many steps of looking."""
        if done in self.stuck_at_five and any(values[1:] and sum(values) > 5 for values in sums):
            return 0
        known = 1.0
        for values in sums:
            total, *rest = sorted(values, reverse=True)
            for value in rest:
                # Each child has facts that come easier or harder to them.
                quirk = Random(f"{child} {total} {value}").lognormvariate(0, 0.4)
                crosses = total < 10 < total + value
                steps += quirk * (1 + value + 2 * crosses + total / 4)
                known *= 1 - self.lost_crossing_ten * crosses
                total += value
        steps += 2 * any(11 in (*values, sum(values)) for values in sums)
        slip = self.slip * (0.5 ** (done / self.halves_after) if self.halves_after else 1)
        return float(known * (1 - slip) ** steps)

    def answer(self, puzzle: Puzzle, done: int, child: int, random: Random) -> Attempt:
        knows = random.random() < self.knows(puzzle, done, child)
        right = knows or puzzle.judge(guess(puzzle, random)).right
        if self.clicks_until_it_fits:
            return puzzle.attempt(Effort(unpicks=int(not right)))
        return puzzle.attempt(Effort(), missed=not right)

    def solve(self, exercise: Exercise, puzzle: Puzzle, done: int, child: int, random: Random) -> None:
        """She tries until it is right, or until the hand shows it."""
        while not exercise.is_solved:
            knows = exercise.is_shown or random.random() < self.knows(puzzle, done, child)
            move = puzzle.answer if knows else guess(puzzle, random)
            if self.follows_the_hand and not exercise.is_shown:
                exercise.next_hint()
            elif self.clicks_until_it_fits and set(move.taken) - set(puzzle.answer.taken):
                for card in move.taken:
                    exercise.select(exercise.selection.pick(card))
                exercise.put_back()
                exercise.offer(puzzle.answer)
            else:
                exercise.offer(move)

    def move(self, view: View, done: int, child: int, random: Random) -> Move:
        """Takes the most cards among the groups of up to three that it notices. It has no tactics."""
        if view.offer_is_open:
            return KEEP
        moves = []
        for card in random.sample(view.hand, len(view.hand)):
            taken: list[Card] = []
            for group in _groups(view, card):
                looking = 0.4 * len(view.table) * len(group) + 3 * bool(taken)
                made = sum_in(view.rules, group, card.value)
                if isinstance(made, PairSum) and made.equation:
                    chance = self.works_out(made.equation, 2 * looking, done, child)
                else:
                    chance = self.finds((tuple(each.value for each in group),), looking, done, child)
                if not set(group) & set(taken) and random.random() < chance:
                    taken += group
            moves.append(Move(card, tuple(taken)))
        return max(moves, key=lambda move: len(move.taken))


LEARNERS = {
    "weak": Learner(0.11),
    "average": Learner(0.035),
    "strong": Learner(0.012),
    "improving": Learner(0.11, halves_after=40),
    "weak at crossing ten": Learner(0.015, lost_crossing_ten=0.65),
}
GUESSERS = {"guesses": Learner(1), "clicks until it fits": Learner(1, clicks_until_it_fits=True)}
FLAWLESS = Learner(0, answers_a_table=0)
KNOWS_IT_ALL = Learner(0.002, answers_a_table=0)
LEARNS_THE_TABLES = Learner(0.008)
FOLLOWS_THE_HAND = Learner(1, follows_the_hand=True)
CANNOT_ADD_PAST_FIVE = Learner(0.01, stuck_at_five=range(10**9))

_ANSWERS_IN_A_VISIT = 50
_A_DAY = 86400
_ORDER_OF_TABLES = (2, 10, 5, 3, 4, 6, 7, 8, 9)


def _groups(view: View, card: Card) -> Iterator[tuple[Card, ...]]:
    if view.rules.families:
        yield from (pair for pair in combinations(view.table, 2) if can_capture(card, pair, view.rules))
        return
    for size in (1, 2, 3):
        for group in combinations(view.table, size):
            total = sum(each.value for each in group)
            if view.rules.target(card) == (view.rules.target(group[0]) if size == 1 else total):
                yield group


def guess(puzzle: Puzzle, random: Random) -> Move:
    """A generous guess: as many cards as the answer has, and the right hand card unless that is the task."""
    game = puzzle.game
    if len(game.table) == len(puzzle.answer.taken):
        return Move(random.choice(game.hands[0]), game.table)
    free = [card for card in game.table if card not in puzzle.given]
    picks = random.sample(free, len(puzzle.answer.taken) - len(puzzle.given))
    return Move(puzzle.card, (*puzzle.given, *picks))


def shuffled_pack(rules: Rules, progress: Progress, random: Random) -> Sequence[Card]:
    if isinstance(rules, FamilyRules):
        return own_pack(progress, rules, random)
    return random.sample(rules.pack, len(rules.pack))


def open_skills(progress: Progress) -> list[Skill]:
    """Away from the journey, a skill opens after two right answers in the one before, or if it is easy."""
    first, *later = (skill for skill in SKILLS.values() if not skill.families)
    reached = [first]
    for skill in later:
        is_easy = progress.rating.success(skill, 0) >= AIM
        if progress.skills[reached[-1]].right < 2 and not is_easy:
            break
        reached.append(skill)
    return reached


def mixed_puzzle(progress: Progress, random: Random) -> Puzzle:
    return next_puzzle(progress, random, open_skills(progress), ANY_TOTAL)


def practise(learner: Learner, puzzles: int, seed: int) -> tuple[Progress, list[Attempt]]:
    """The progress after so many puzzles of any skill, and their log entries."""
    random, progress, log = Random(seed), Progress(), []
    for done in range(puzzles):
        log.append(learner.answer(mixed_puzzle(progress, random), done, seed, random))
        progress.record(log[-1:])
    return progress, log


class Traveller:
    """A child who always presses the golden stone. She keeps her own log, as the store would."""

    def __init__(self, learner: Learner, seed: int) -> None:
        self.learner, self.seed, self.random = learner, seed, Random(seed)
        self.identity = Identity(("child",), Player(name=f"child {seed}", profile="child"))
        self.log: list[Attempt] = []
        self.steps: list[Stop] = []  # All that the golden stone has opened.
        self.moves_in_games = 0
        self._progress = Progress()
        self._logbook = Logbook(self)

    def needs(self, profile_id: str | None) -> Needs:
        return Needs(is_learner=True)

    def progress(self, profile_id: str | None = None) -> Progress:
        return self._progress

    def add_attempts(self, profile_id: str | None, attempts: Iterable[Attempt]) -> None:
        self.log += attempts

    def save(self, sitting: Sitting) -> None:
        pass

    @property
    def answers(self) -> int:
        return self._progress.knowledge.answers

    @property
    def stop(self) -> Stop:
        return next_stop(self._progress)

    def puzzles(self) -> Iterator[Puzzle]:
        """Without end, each once it is answered. Lessons and the keypad's stop are simply finished."""
        visit = 0
        while True:
            is_new_visit, visit = (
                self.answers // _ANSWERS_IN_A_VISIT > visit,
                self.answers // _ANSWERS_IN_A_VISIT,
            )
            self.steps.append(step := next_step(self._progress, (), time.time() + _A_DAY * is_new_visit))
            if isinstance(step.activity, Practice | Errand):
                yield from self._round(PuzzleCourse(step, self._logbook))
                continue
            if isinstance(step.activity, Contest):
                self._game(step.activity.families or Rules(highest=step.activity.highest, offer=False))
            elif isinstance(step.activity, Lesson):
                self._logbook.write(step.activity.finished())
            self._logbook.write(step.finished())

    def _round(self, course: PuzzleCourse) -> Iterator[Puzzle]:
        while True:
            self.learner.solve(course.current, course.puzzle, self.answers, self.seed, self.random)
            yield course.puzzle
            if course.is_over:
                return
            course.advance()

    def _game(self, rules: Rules) -> None:
        """Who plays against her changes little of what her own moves show, so it is the quickest animal."""
        game = Game.start(shuffled_pack(rules, self._progress, self.random), 2, rules)
        while not game.is_over:
            view = game.view(game.turn)
            if game.turn:
                move = choose_move(view, "beginner", self.seed)
            elif self.learner.follows_the_hand:
                move = FLAWLESS.move(view, self.answers, self.seed, self.random)
                self._logbook.write(*attempts_in_game(view, move, Effort(hints=1)))
            else:
                move = self.learner.move(view, self.answers, self.seed, self.random)
                self._logbook.write(*attempts_in_game(view, move, Effort()))
            self.moves_in_games += not game.turn
            game = game.apply(move)


def travel(learner: Learner, puzzles: int, seed: int) -> tuple[Progress, list[Attempt]]:
    """The same along the journey, with its errands and games."""
    child = Traveller(learner, seed)
    for _puzzle in islice(child.puzzles(), puzzles):
        pass
    return child.progress(), [attempt for attempt in child.log if attempt.kind == PUZZLE]


def success(log: list[Attempt]) -> float:
    return mean(attempt.outcome == RIGHT for attempt in log)


def most_repeats(log: list[Attempt]) -> int:
    """How often the commonest sum comes in any 30 puzzles running."""
    runs = (log[start : start + RECENT_PUZZLES] for start in range(len(log)))
    return max(
        max(Counter(each for attempt in run for each in attempt.sums.split()).values()) for run in runs
    )
