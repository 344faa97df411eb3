"""Every skill, in the order in which they are taught, which of them a sum belongs to, and the drills."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from tabinet.learning import questions
from tabinet.learning.attempts import Addends
from tabinet.learning.choosing_sums import (
    TABINET_SUMS,
    a_step,
    all_pairs,
    facts_where,
    groups_of,
    one_card,
    one_of,
    pairs_where,
)
from tabinet.learning.counting import ColumnSum, PileCount, Tally, make_pile, make_score
from tabinet.learning.facts import Fact, facts_of
from tabinet.learning.puzzles import Question
from tabinet.learning.safe_card import SafePuzzle
from tabinet.learning.skills import ChooseQuestion, Numbers, Skill, Topic, Wording
from tabinet.resources.texts import N_
from tabinet.rules.cards import ACE_HIGH
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import sums_to, times_tables
from tabinet.rules.house import FULL_PACK

_COURTS = (12, 13, 14)
_ELEVENS = ((2, 9), (3, 8), (4, 7), (5, 6))
_PRODUCTS, _QUOTIENTS = facts_of(Operation.PRODUCTS), facts_of(Operation.PRODUCTS, is_inverse=True)
_LAY_OUT_ROWS = N_(
    "Lay out {rows} rows of {length} beans. Count them together, a row at a time, until you reach {total}."
)
_COUNT_THE_ROWS = N_(
    "Count out {total} beans together. Lay them in rows of {length}, and ask how many rows there are."
)
FILL_IN = N_("Circle the cards that fit. Write the missing numbers.")
_CIRCLE_THE_SUM = N_("Circle the table cards that make a card in your hand. Write the sum.")


def always(question: Question) -> ChooseQuestion:
    return lambda level, addends, random: question


def _of_2_5_or_10(part: int, other: int) -> bool:
    return bool({part, other} & {2, 5, 10})


def _of_3_or_4(part: int, other: int) -> bool:
    """A product belongs to the first table that teaches it."""
    return part in (3, 4) and not _of_2_5_or_10(part, other)


def _of_6_to_9(part: int, other: int) -> bool:
    return part > 5 and other < 10


def _more_or_less(level: int, addends: Addends, random: Random) -> Question:
    if len(addends) == 1:
        return random.choice((questions.BIGGEST, questions.SMALLEST))
    differences = [questions.DIFFERENCE] * (level // 2)  # They grow commoner with the level.
    return random.choice((questions.SO_MANY_MORE, questions.SO_MANY_LESS, *differences))


MATCHES = Skill(
    key="matches",
    name=N_("Matches"),
    picture="4S = 4H",
    builds_on=(),
    difficulty=-2.5,
    numbers=Numbers(
        one_card(range(1, 9)),
        one_card(range(1, 11)),
        one_card(range(4, 11)),
        one_card(range(6, 11)),
        one_card((6, 8, 9, 10)),
        one_card((9, 10, *_COURTS)),
    ),
    question=always(questions.MATCH),
    on_paper=N_("Circle the table card that matches a card in your hand."),
    wording=Wording(
        known=N_("finds matching cards with confidence"),
        aim=N_("find two matching cards"),
        activity=N_(
            "Lay out a few cards, with the {cards} among them. "
            "Hand over another {cards}, and ask for the one like it. Count the signs on both."
        ),
    ),
)

TO_FIVE = Skill(
    key="to-five",
    name=N_("Sums to 5"),
    picture="2S + 3D = 5H",
    builds_on=(MATCHES,),
    difficulty=-1.2,
    numbers=pairs_where(lambda a, b: a + b <= 5),
    question=always(questions.SUM),
    on_paper=_CIRCLE_THE_SUM,
    wording=Wording(
        known=N_("adds up to 5 with confidence"),
        aim=N_("add up to 5"),
        activity=N_(
            "Show {larger} on the fingers of one hand and {smaller} on the other. "
            "Ask how many that makes, and count them together."
        ),
    ),
)

MORE_AND_LESS = Skill(
    key="more-and-less",
    name=N_("More and less"),
    picture="5H > 3S",
    builds_on=(TO_FIVE,),
    difficulty=-1.4,
    numbers=Numbers(
        one_card(range(1, 7)),
        a_step(1, totals=(3, 4, 5, 6)),
        a_step(1, 2, totals=(5, 6, 7, 8)),
        a_step(1, 2, 3, totals=(6, 7, 8, 9, 10)),
        a_step(2, 3, 4, 5, totals=(8, 9, 10)),
        a_step(4, 5, 6, totals=_COURTS),
    ),
    question=_more_or_less,
    on_paper=N_("Read the question, and circle the card that answers it."),
    wording=Wording(
        known=N_("compares numbers with confidence"),
        aim=N_("compare numbers"),
        activity=N_(
            "Make a row of {total} cards, face down, and a row of {larger} under it. "
            "Ask which is longer, and by how many."
        ),
        written="{total} − {larger}",
    ),
)

TO_TEN = Skill(
    key="to-ten",
    name=N_("Sums to 10"),
    picture="3S + 5D = 8H",
    builds_on=(TO_FIVE,),
    difficulty=-0.6,
    numbers=pairs_where(lambda a, b: 5 < a + b < 10),
    question=always(questions.SUM),
    on_paper=_CIRCLE_THE_SUM,
    wording=Wording(
        known=N_("adds up to 9 with confidence"),
        aim=N_("add past 5"),
        activity=N_(
            "Lay out the cards {cards}. "
            "Start at {larger}, and count on {smaller} together, touching each sign of the other card."
        ),
    ),
)

MISSING_ADDEND = Skill(
    key="missing-addend",
    name=N_("The missing number"),
    picture="6S + ? = 9H",
    builds_on=(TO_TEN,),
    difficulty=-0.3,
    numbers=pairs_where(lambda a, b: a + b != ACE_HIGH),
    question=always(questions.MISSING_NUMBER),
    on_paper=N_("One card is circled. Circle the missing one, and write its number."),
    wording=Wording(
        known=N_("finds the missing number of a sum with confidence"),
        aim=N_("find the missing number of a sum"),
        activity=N_(
            "Lay out the cards {cards}, the second face down. "
            "Say that they make {total}, and ask which card is hidden."
        ),
        written="{larger} + ? = {total}",
    ),
)

MAKING_TEN = Skill(
    key="making-ten",
    name=N_("Making ten"),
    picture="4S + 6D = 10H",
    builds_on=(TO_TEN,),
    difficulty=-0.4,
    numbers=pairs_where(lambda a, b: a + b == 10),
    question=always(questions.SUM),
    on_paper=_CIRCLE_THE_SUM,
    wording=Wording(
        known=N_("is sure of the pairs that make 10"),
        aim=N_("find the pairs that make 10"),
        activity=N_("Hold up ten fingers, and fold down {smaller}. Ask: {larger} and how many make 10?"),
    ),
)

TAKING_AWAY = Skill(
    key="taking-away",
    name=N_("Taking away"),
    picture="9H − 6S = 3D",
    builds_on=(TO_TEN,),
    difficulty=0.0,
    is_inverse=True,
    numbers=pairs_where(lambda a, b: a + b != ACE_HIGH, (fact.inverse for fact in TABINET_SUMS)),
    question=always(questions.TAKE_AWAY),
    on_paper=N_("Take away the circled card. Circle what is left, and write its number."),
    wording=Wording(
        known=N_("takes away within 10 with confidence"),
        aim=N_("take away"),
        activity=N_(
            "Count out {total} cards together, face down. "
            "Take {smaller} away, ask how many are left, and count them."
        ),
        written="{total} − {smaller}",
    ),
)

LONG_SUMS = Skill(
    key="long-sums",
    name=N_("Three or more cards"),
    picture="2S + 3D + 4C = 9H",
    builds_on=(TO_TEN,),
    difficulty=0.4,
    numbers=Numbers(
        groups_of(3, totals=(4, 5, 6)),
        groups_of(3, totals=(6, 7, 8)),
        groups_of(3, totals=(9, 10)),
        groups_of(3, totals=_COURTS),
        groups_of(4, totals=(9, 10)),
        groups_of(4, totals=_COURTS),
    ),
    question=always(questions.SUM),
    on_paper=_CIRCLE_THE_SUM,
    wording=Wording(
        known=N_("adds three numbers with confidence"),
        aim=N_("add three numbers or more"),
        activity=N_(
            "Lay out the cards {cards}. "
            "Add them one at a time, saying each total aloud, until you reach {total}."
        ),
    ),
)

GROUPS = Skill(
    key="groups",
    name=N_("Several groups"),
    picture="7S = 3C + 4H",
    builds_on=(TO_TEN,),
    difficulty=0.7,
    numbers=Numbers(
        groups_of(1, 2, totals=(3, 4, 5, 6)),
        groups_of(2, 2, totals=(5, 6, 7)),
        groups_of(2, 2, totals=(8, 9, 10)),
        groups_of(2, 2, totals=_COURTS),
        groups_of(1, 2, 3, totals=(9, 10, *_COURTS)),
        groups_of(2, 2, 3, totals=_COURTS),
    ),
    question=always(questions.EVERY_GROUP),
    on_paper=N_("Circle every group that makes the card in your hand. Write the sums."),
    wording=Wording(
        known=N_("finds several sums at once with confidence"),
        aim=N_("find several sums at once"),
        activity=N_(
            "Lay out the cards {cards}, mixed up. Sort them together into heaps that each make {total}."
        ),
    ),
)

ALL_WAYS = Skill(
    key="all-ways",
    name=N_("All the ways to make a number"),
    picture="2S + 5D = 3C + 4H",
    builds_on=(GROUPS, MISSING_ADDEND),
    difficulty=0.9,
    numbers=Numbers(*map(all_pairs, ((4, 5), (4, 5, 6), (5, 6, 7), (6, 7, 8), (7, 8, 9), (8, 9, 10)))),
    question=always(questions.ALL_PAIRS),
    on_paper=N_("Find all the pairs that make the card in your hand. Write the sums."),
    wording=Wording(
        known=N_("finds all the pairs that make a number with confidence"),
        aim=N_("find all the pairs that make a number"),
        activity=N_("Lay out the cards {cards}, mixed up. Take turns to find two that make {total}."),
    ),
)

CLEAR_TABLE = Skill(
    key="clear-table",
    name=N_("Clear the table"),
    picture="8S = 2D + 6C = 8H",
    builds_on=(GROUPS, LONG_SUMS),
    difficulty=0.9,
    numbers=Numbers(
        groups_of(1, 2, totals=(4, 5, 6, 7)),
        groups_of(2, 2, totals=(5, 6, 7, 8)),
        groups_of(1, 3, totals=(8, 9, 10)),
        groups_of(2, 2, totals=_COURTS),
        groups_of(2, 3, totals=_COURTS),
        groups_of(2, 2, 3, totals=_COURTS),
    ),
    question=always(questions.WHOLE_TABLE),
    on_paper=N_("Circle the hand card that takes the whole table. Write the sums."),
    wording=Wording(
        known=N_("finds the card that takes the whole table with confidence"),
        aim=N_("find the card that takes the whole table"),
        activity=N_(
            "Lay out the cards {cards}. "
            "Ask which card would take them all, and check by making heaps of {total}."
        ),
    ),
)

CROSSING_TEN = Skill(
    key="crossing-ten",
    name=N_("Crossing ten"),
    picture="5S + 8D = QH",
    builds_on=(MAKING_TEN,),
    difficulty=0.4,
    needs_full_pack=True,
    numbers=pairs_where(lambda a, b: a + b > ACE_HIGH and b < 10),
    question=always(questions.SUM),
    on_paper=_CIRCLE_THE_SUM,
    wording=Wording(
        known=N_("adds past 10 with confidence"),
        aim=N_("add past 10"),
        activity=N_(
            "Lay out the cards {cards}. On the {smaller}, cover as many signs as the {larger} needs "
            "to make 10. Then count on with the rest."
        ),
    ),
)

ACE = Skill(
    key="ace",
    name=N_("The ace: 1 or 11"),
    picture="AS + 3D = KH",
    builds_on=(CROSSING_TEN,),
    difficulty=0.3,
    needs_full_pack=True,
    numbers=Numbers(
        one_of((1, 3), (1, 5), (1, 7), (1, 8), (11, 2), (11, 3)),
        one_of((1, 6), (1, 9), (11, 2), (11, 3), (2, 9), (3, 8)),
        one_of(*_ELEVENS, (11, 2), (11, 3)),
        one_of(*_ELEVENS, (11, 1), (1, 12), (1, 13)),
        one_of((1, 3, 9), (2, 2, 7), (1, 5, 6), (1, 4, 8), (2, 4, 5), (2, 3, 6)),
        one_of((11, 1, 2), (1, 6, 7), (1, 5, 8), (1, 5, 7), (3, 4, 4), (1, 2, 4, 7)),
        facts=facts_where(lambda a, b: a + b == ACE_HIGH),
    ),
    question=always(questions.ACE_SUM),
    on_paper=_CIRCLE_THE_SUM,
    wording=Wording(
        known=N_("counts the ace as 1 or 11 with confidence"),
        aim=N_("count the ace as 1 or 11"),
        activity=N_(
            "Lay out the cards {cards}. Ask how much they make, and which card takes them. "
            "An ace counts as 1 or as 11."
        ),
    ),
)

TO_TWENTY = Skill(
    key="to-twenty",
    name=N_("Sums to 20"),
    picture="8a + 7a = 15a",
    builds_on=(CROSSING_TEN,),
    difficulty=0.6,
    families=sums_to(20),
    numbers=pairs_where(lambda a, b: a + b > 10, facts_of(Operation.SUMS)),
    on_paper=FILL_IN,
    wording=Wording(
        known=N_("adds up to 20 with confidence"),
        aim=N_("add up to 20"),
        activity=N_(
            "Put {larger} beans in one heap and {smaller} in another. "
            "Make a row of 10 with them. Ask how many are left over, and how many there are in all."
        ),
    ),
)

FROM_TWENTY = Skill(
    key="from-twenty",
    name=N_("Taking away to 20"),
    picture="15a − 7a = 8a",
    builds_on=(TO_TWENTY, TAKING_AWAY),
    difficulty=1.0,
    families=sums_to(20),
    is_inverse=True,
    numbers=pairs_where(lambda a, b: a + b > 10, facts_of(Operation.SUMS, is_inverse=True)),
    on_paper=FILL_IN,
    wording=Wording(
        known=N_("takes away within 20 with confidence"),
        aim=N_("take away within 20"),
        activity=N_(
            "Lay out {total} beans, 10 of them in one row. "
            "Take {smaller} away, first those beyond the 10, and ask how many are left."
        ),
    ),
)

TABLES_2_5_10 = Skill(
    key="tables-2-5-10",
    name=N_("Tables of 2, 5 and 10"),
    picture="5a × 2a = 10a",
    builds_on=(TO_TWENTY,),
    difficulty=1.2,
    families=times_tables((2, 5, 10)),
    numbers=pairs_where(_of_2_5_or_10, _PRODUCTS),
    on_paper=FILL_IN,
    wording=Wording(
        known=N_("multiplies by 2, 5 and 10 with confidence"),
        aim=N_("multiply by 2, 5 and 10"),
        activity=_LAY_OUT_ROWS,
    ),
)

DIVIDING_2_5_10 = Skill(
    key="dividing-2-5-10",
    name=N_("Dividing by 2, 5 and 10"),
    picture="10a ÷ 5a = 2a",
    builds_on=(TABLES_2_5_10,),
    difficulty=1.4,
    families=TABLES_2_5_10.families,
    is_inverse=True,
    numbers=pairs_where(_of_2_5_or_10, _QUOTIENTS),
    on_paper=FILL_IN,
    wording=Wording(
        known=N_("divides by 2, 5 and 10 with confidence"),
        aim=N_("divide by 2, 5 and 10"),
        activity=_COUNT_THE_ROWS,
    ),
)

TABLES_3_4 = Skill(
    key="tables-3-4",
    name=N_("Tables of 3 and 4"),
    picture="3a × 4a = 12a",
    builds_on=(TABLES_2_5_10,),
    difficulty=1.8,
    families=times_tables((3, 4)),
    numbers=pairs_where(_of_3_or_4, _PRODUCTS),
    on_paper=FILL_IN,
    wording=Wording(
        known=N_("multiplies by 3 and 4 with confidence"),
        aim=N_("multiply by 3 and 4"),
        activity=_LAY_OUT_ROWS,
    ),
)

DIVIDING_3_4 = Skill(
    key="dividing-3-4",
    name=N_("Dividing by 3 and 4"),
    picture="12a ÷ 3a = 4a",
    builds_on=(TABLES_3_4,),
    difficulty=2.0,
    families=TABLES_3_4.families,
    is_inverse=True,
    numbers=pairs_where(_of_3_or_4, _QUOTIENTS),
    on_paper=FILL_IN,
    wording=Wording(
        known=N_("divides by 3 and 4 with confidence"),
        aim=N_("divide by 3 and 4"),
        activity=_COUNT_THE_ROWS,
    ),
)

TABLES_6_9 = Skill(
    key="tables-6-9",
    name=N_("Tables of 6, 7, 8 and 9"),
    picture="6a × 7a = 42a",
    builds_on=(TABLES_3_4,),
    difficulty=2.4,
    families=times_tables((6, 7, 8, 9)),
    numbers=pairs_where(_of_6_to_9, _PRODUCTS),
    on_paper=FILL_IN,
    wording=Wording(
        known=N_("multiplies by 6, 7, 8 and 9 with confidence"),
        aim=N_("multiply by 6, 7, 8 and 9"),
        activity=_LAY_OUT_ROWS,
    ),
)

DIVIDING_6_9 = Skill(
    key="dividing-6-9",
    name=N_("Dividing by 6, 7, 8 and 9"),
    picture="42a ÷ 6a = 7a",
    builds_on=(TABLES_6_9,),
    difficulty=2.6,
    families=TABLES_6_9.families,
    is_inverse=True,
    numbers=pairs_where(_of_6_to_9, _QUOTIENTS),
    on_paper=FILL_IN,
    wording=Wording(
        known=N_("divides by 6, 7, 8 and 9 with confidence"),
        aim=N_("divide by 6, 7, 8 and 9"),
        activity=_COUNT_THE_ROWS,
    ),
)

# The records above by their keys, in their order.
SKILLS = {each.key: each for each in globals().values() if isinstance(each, Skill)}
SMALL_SKILLS = (MATCHES, TO_FIVE)  # Whoever adds to 10 has these.


def skill_of(values: Sequence[int]) -> Skill | None:
    """The skill of one group. A sum such as 10 + 3 has none: it starts from ten and does not cross it."""
    total = sum(values)
    if total == ACE_HIGH or ACE_HIGH in values:
        return ACE
    if len(values) != 2:
        return MATCHES if len(values) == 1 else LONG_SUMS
    if total <= 10:
        return MAKING_TEN if total == 10 else TO_TEN if total > 5 else TO_FIVE
    return CROSSING_TEN if max(values) < 10 else None


def skill_for(fact: Fact) -> Skill:
    """The first skill that teaches it."""
    if fact.operation is Operation.SUMS and fact.is_inverse and fact.whole <= 10:
        return TAKING_AWAY
    is_in_tabinet = fact.operation is Operation.SUMS and not fact.is_inverse and fact.whole <= FULL_PACK
    return (skill_of(fact.parts) if is_in_tabinet else None) or family_skill_for(fact)


def family_skill_for(fact: Fact) -> Skill:
    """The skill that asks it with number cards. Any fact that none teaches goes to the first of its kind."""
    alike = [
        skill
        for skill in SKILLS.values()
        if skill.families and (skill.operation, skill.is_inverse) == (fact.operation, fact.is_inverse)
    ]
    return next((skill for skill in alike if fact in skill.numbers.facts), alike[0])


@dataclass(frozen=True, eq=False)
class Drill(Topic):
    """A kind of puzzle whose answer is no capture. It gives no stars, and cannot be set as a task.

    A picture of two lines is a sum in columns.
    """

    rise: float  # The levels that a right answer gains. Any other loses one.
    make_tally: Callable[[int, Random], Tally] | None  # For the keypad. The safe card is laid down instead.


SAFE_CARD = Drill(SafePuzzle.topic, N_("The safe card"), "? ? 4H", rise=0.25, make_tally=None)
PILE = Drill(PileCount.topic, N_("Count your pile"), "KS AH 10D", rise=0.5, make_tally=make_pile)
SCORE = Drill(ColumnSum.topic, N_("Keep the score"), "37\n+15", rise=0.5, make_tally=make_score)

DRILLS = {drill.key: drill for drill in (SAFE_CARD, PILE, SCORE)}
