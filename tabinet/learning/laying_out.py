"""Cards for a puzzle's sums, among others that are of no use."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tabinet.learning.attempts import Addends
from tabinet.learning.questions import COMPARISONS, SECOND_ADDEND, Question
from tabinet.learning.skills import Skill
from tabinet.learning.staging import one_move_position
from tabinet.rules import Card, Game, Rules
from tabinet.rules.cards import ACE_HIGH
from tabinet.rules.sums import Group, Term, can_capture, split, totals_with

# By level.
_SPARE_TABLE_CARDS = (1, 2, 2, 3, 4, 5)
_SPARE_HAND_CARDS = (0, 0, 0, 1, 1, 2)
_SPARE_HAND_CARDS_TO_CHOOSE_FROM = (2, 2, 3, 3, 4, 4)
_FULLEST_TABLE = 8
_HIGHEST_COMPARED = 7


class Layout(NamedTuple):
    game: Game
    card: Card  # The one to play.
    groups: tuple[Group, ...]  # A card that the question gives comes first.


def lay_out(
    skill: Skill, level: int, question: Question, sums: Sequence[Addends], random: Random
) -> Layout | None:
    """None if this shuffle of the pack has no such cards."""
    total = sum(sums[0])
    rules = Rules() if total > 10 or skill is Skill.ACE else Rules(highest=10)
    pack = random.sample(rules.pack, len(rules.pack))
    card = _draw(pack, total, rules)
    groups = [
        [Term(each, value) for value in values if (each := _draw(pack, value, rules))] for values in sums
    ]
    table = [term.card for group in groups for term in group]
    if card is None or len(table) < sum(map(len, sums)):
        return None
    hand = [card]
    if question in COMPARISONS:
        if not _add_twins_to_compare(question, hand, table, pack, rules, random):
            return None
    elif skill is Skill.ALL_WAYS:
        table += _unpaired_cards(total, pack, random)
    elif skill is Skill.CLEAR_TABLE or question is Question.MORE:
        rivals = (other for other in _near(total, pack, rules) if not split(table, other.value))
        if question is Question.MORE:
            rivals = (other for other in rivals if not can_capture(other, table, rules))
        hand += [*rivals][: _SPARE_HAND_CARDS_TO_CHOOSE_FROM[level]]
    else:
        picks_one = skill is Skill.MATCHES or question in SECOND_ADDEND
        if not _add_useless_cards(table, _SPARE_TABLE_CARDS[level] + picks_one, total, pack, rules, random):
            return None
        if question is Question.SUM and skill is not Skill.GROUPS:
            idle = [other for other in _near(total, pack, rules) if not can_capture(other, table, rules)]
            hand += idle[: _SPARE_HAND_CARDS[level]]
    random.shuffle(hand)
    if question is not Question.MORE:
        random.shuffle(table)
    ordered = (_in_order(group, skill, level, question, random) for group in groups)
    return Layout(one_move_position(hand, table, rules), card, tuple(ordered))


def _draw(pack: list[Card], value: int, rules: Rules) -> Card | None:
    card = next((card for card in pack if value in (card.value, rules.target(card))), None)
    if card:
        pack.remove(card)
    return card


def _in_order(group: list[Term], skill: Skill, level: int, question: Question, random: Random) -> Group:
    if question is Question.LESS:
        return tuple(reversed(group))
    if skill in (Skill.MORE_AND_LESS, Skill.ALL_WAYS):
        return tuple(group)
    if question in SECOND_ADDEND and level >= 3:
        return tuple(random.sample(group, 2))  # Counting on from the smaller card is harder.
    return tuple(sorted(group, key=lambda term: -term.value))


def _add_useless_cards(
    table: list[Card], count: int, total: int, pack: list[Card], rules: Rules, random: Random
) -> bool:
    """Says whether any was found."""

    # New values come before repeats, and cards that could be part of the sum before those too big for it.
    def temptation(other: Card) -> float:
        repeats = sum(same.value == other.value for same in (*table, *pack[: pack.index(other)]))
        return 4 * repeats + (other.value > total) * (other.value - total + 1) + 4 * random.random()

    needed = len(table)
    size = min(needed + count, _FULLEST_TABLE, needed + 3 + 3 * (needed < 3))
    for other in sorted((other for other in pack if rules.is_small or not other.is_ace), key=temptation):
        if len(table) < size and total not in totals_with(other, table, rules):
            table.append(other)
            pack.remove(other)
    return len(table) > needed or size <= needed


def _unpaired_cards(total: int, pack: Sequence[Card], random: Random) -> list[Card]:
    """A second card of some pair, so that picking every small card fails, and one that is too big."""
    small = random.choice([card for card in pack if card.value < total])
    return [small, *[card for card in pack if card.value > total][:1]]


def _add_twins_to_compare(
    question: Question, hand: list[Card], table: list[Card], pack: list[Card], rules: Rules, random: Random
) -> bool:
    """Every table card gets its twin in the hand, and no sum can be taken. Says whether that worked."""
    value = hand[0].value
    beaten = range(1, value) if question is Question.BIGGEST else range(value + 1, _HIGHEST_COMPARED + 1)
    if len(beaten) < 2:
        return False
    others = random.sample(beaten, 2)
    for place in (hand, table):
        place += filter(None, (_draw(pack, other, rules) for other in others))
    return 2 * max(value, *others) != value + sum(others)


def _near(total: int, pack: Sequence[Card], rules: Rules) -> list[Card]:
    """A card of each other value, the nearest first."""
    others = {card.value: card for card in pack if rules.target(card) not in (total, ACE_HIGH)}
    return sorted(others.values(), key=lambda card: abs(card.value - total))
