"""Generated one-move puzzles. Each has exactly one right move, which needs the puzzle's skill."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from random import Random

from tabinet.learning.attempts import MISSED, PUZZLE, Attempt, Sum, write_sums
from tabinet.learning.evidence import Effort
from tabinet.learning.feedback import Verdict, judge_capture
from tabinet.learning.hints import Hint, capture_hints
from tabinet.learning.naming import equation_line, sums_line
from tabinet.learning.skills import LEVELS, Fact, Skill
from tabinet.learning.staging import one_move_position
from tabinet.learning.syllabus import choose_sums
from tabinet.resources.lines import spoken
from tabinet.resources.texts import N_, _
from tabinet.rules import Card, Game, Move, Rules, adding
from tabinet.rules.cards import ACE_HIGH
from tabinet.rules.sums import Group, Term, can_capture, split, totals_with

# By level.
_SPARE_TABLE_CARDS = (1, 2, 2, 3, 4, 5)
_SPARE_HAND_CARDS = (0, 0, 0, 1, 1, 2)
_SPARE_HAND_CARDS_TO_CLEAR = (2, 2, 3, 3, 4, 4)
_FULLEST_TABLE = 8

_TASKS = {
    Skill.MATCHES: N_("Take the card that matches."),
    Skill.MISSING_ADDEND: N_("Which card is missing?"),
    Skill.ACE: N_("Find the sum. The ace is 1 or 11."),
    Skill.GROUPS: N_("Take every group."),
    Skill.CLEAR_TABLE: N_("Which card takes the whole table?"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    skill: Skill
    level: int
    game: Game  # Seat 0 is to move.
    card: Card  # The one to play.
    groups: tuple[Group, ...]
    given: tuple[Card, ...] = ()  # Table cards that start picked, along with `card`.

    @property
    def answer(self) -> Move:
        return Move(self.card, tuple(term.card for group in self.groups for term in group))

    @property
    def sums(self) -> tuple[Sum, ...]:
        return tuple(tuple(term.value for term in group) for group in self.groups)

    @property
    def _sums_made(self) -> tuple[adding.Sum, ...]:
        return tuple(adding.Sum(group, self.game.rules.target(self.card)) for group in self.groups)

    @property
    def task(self) -> str:
        return _(_TASKS[self.skill]) if self.skill in _TASKS else _("Find the sum.")

    @property
    def solution(self) -> str:
        return sums_line(self._sums_made).text

    @property
    def chance(self) -> float:
        """How often someone who knew only how many cards to pick would be right."""
        if self.skill is Skill.CLEAR_TABLE:
            return 1 / len(self.game.hands[0])
        return 1 / comb(len(self.game.table) - len(self.given), len(self.answer.taken) - len(self.given))

    def judge(self, move: Move) -> Verdict:
        """The move need not be legal: a wrong sum is explained."""
        return judge_capture(self.game.view(0), move, self.answer)

    def hints(self) -> tuple[Hint, ...]:
        if not self.given:
            return capture_hints(self.card, self._sums_made)
        start, missing = self.sums[0]
        counting = spoken("Count on from {start} to {number}.", start=start, number=start + missing)
        return (
            Hint(counting, self.card, self.given),
            Hint(equation_line(self.sums[0]), self.card, self.answer.taken, move=self.answer),
        )

    def attempt(self, effort: Effort, *, missed: bool = False) -> Attempt:
        """The puzzle's one log entry. It is `missed` if any answer to it was judged wrong."""
        return Attempt(
            kind=PUZZLE,
            topic=self.skill.value,
            outcome=MISSED if missed else effort.outcome,
            sums=write_sums(self.sums),
            level=self.level,
            chance=1 if effort.quick else round(self.chance, 4),
        )


def make_puzzle(skill: Skill, level: int, random: Random, fact: Fact | None = None) -> Puzzle:
    """A new puzzle. With `fact`, it asks for that sum; `syllabus.skill_for` gives the skill to go with it."""
    if not 0 <= level < LEVELS:
        raise ValueError(f"a level is 0 to {LEVELS - 1}, not {level}")
    while True:
        sums = [fact] if fact else choose_sums(skill, level, random)
        if puzzle := _lay_out(skill, level, sums, random):
            return puzzle


def _lay_out(skill: Skill, level: int, sums: Sequence[Sum], random: Random) -> Puzzle | None:
    """Cards for the sums, among others that are of no use. None if the pack has no such cards."""
    total = sum(sums[0])
    rules = Rules() if total > 10 or skill is Skill.ACE else Rules(highest=10)
    pack = random.sample(rules.pack, len(rules.pack))

    def draw(value: int) -> Card | None:
        card = next((card for card in pack if value in (card.value, rules.target(card))), None)
        if card:
            pack.remove(card)
        return card

    card = draw(total)
    groups = [[Term(drawn, value) for value in values if (drawn := draw(value))] for values in sums]
    table = [term.card for group in groups for term in group]
    if card is None or len(table) < sum(map(len, sums)):
        return None

    # New values come before repeats, and cards that could be part of the sum before those too big for it.
    def temptation(other: Card) -> float:
        repeats = sum(same.value == other.value for same in (*table, *pack[: pack.index(other)]))
        return 4 * repeats + (other.value > total) * (other.value - total + 1) + 4 * random.random()

    needed, size = len(table), _table_size(skill, level, len(table))
    for other in sorted((other for other in pack if rules.is_small or not other.is_ace), key=temptation):
        if len(table) < size and total not in totals_with(other, table, rules):
            table.append(other)
            pack.remove(other)
    if len(table) == needed < size:
        return None
    hand = [card, *_spare_hand(skill, level, card, table, pack, rules)]
    random.shuffle(hand)
    random.shuffle(table)
    for group in groups:
        group.sort(key=lambda term: -term.value)
    if skill is Skill.MISSING_ADDEND and level >= 3:
        random.shuffle(groups[0])  # Counting on from the smaller card is harder.
    return Puzzle(
        skill=skill,
        level=level,
        game=one_move_position(hand, table, rules),
        card=card,
        groups=tuple(map(tuple, groups)),
        given=(groups[0][0].card,) if skill is Skill.MISSING_ADDEND else (),
    )


def _table_size(skill: Skill, level: int, needed: int) -> int:
    if skill is Skill.CLEAR_TABLE:
        return needed
    picks_one = skill in (Skill.MATCHES, Skill.MISSING_ADDEND)
    return min(needed + _SPARE_TABLE_CARDS[level] + picks_one, _FULLEST_TABLE, needed + 3 + 3 * (needed < 3))


def _spare_hand(
    skill: Skill, level: int, card: Card, table: Sequence[Card], pack: Sequence[Card], rules: Rules
) -> list[Card]:
    """Hand cards of other values that do not solve the puzzle, near the right one in value."""
    if skill in (Skill.MISSING_ADDEND, Skill.GROUPS):
        return []
    total = rules.target(card)
    others = [other for other in pack if rules.target(other) not in (total, ACE_HIGH)]
    values = sorted({other.value: other for other in others}.values(), key=lambda c: abs(c.value - total))
    if skill is Skill.CLEAR_TABLE:
        return [c for c in values if not split(table, c.value)][: _SPARE_HAND_CARDS_TO_CLEAR[level]]
    return [c for c in values if not can_capture(c, table, rules)][: _SPARE_HAND_CARDS[level]]
