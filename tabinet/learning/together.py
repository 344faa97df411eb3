"""One thing for a parent and a child to do together, with cards, fingers or beans, and her own sums."""

from collections.abc import Sequence
from typing import NamedTuple

from tabinet.learning.attempts import Addends, parse_sums
from tabinet.learning.facts import Fact
from tabinet.learning.journey import FEAST, STOPS, Contest, next_stop
from tabinet.learning.knowledge import Knowledge, SkillStatus, facts_shown
from tabinet.learning.progress import Progress
from tabinet.learning.sentence import listed, skill_to_work_on
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SMALL_SKILLS, skill_for
from tabinet.learning.tables_lacked import tables_lacked_in
from tabinet.resources.texts import _
from tabinet.rules.cards import ACE_HIGH, PACK
from tabinet.rules.house import FULL_PACK

_MOST_SUMS = 3
_RANKS = {card.value: card.rank for card in PACK} | {ACE_HIGH: "A"}


class Activity(NamedTuple):
    facts: tuple[Fact, ...]  # The text is about the first. There are none in a game, or in a longer sum.
    sums: str  # The same, written as their skill asks them.
    text: str

    @property
    def title(self) -> str:
        return _("Practise together: {sums}").format(sums=self.sums) if self.sums else _("Practise together")


def activity_for(progress: Progress, shaky: Sequence[Fact]) -> Activity:
    """For the skill of the sentence, or else for her `shaky` facts. With nothing to mend, it is a game."""
    knowledge = progress.knowledge
    skill = skill_to_work_on(knowledge)
    puzzle = None
    if skill:
        if own := _facts_to_mend(knowledge, skill, shaky):
            return _with_facts(skill, own)
        puzzle = _with_a_missed_puzzle(progress, skill)
        if puzzle and knowledge.status(skill) is SkillStatus.NEEDS_HELP:
            return puzzle
    if shaky:
        skill = skill_for(_latest(progress, shaky))
        return _with_facts(skill, [fact for fact in shaky if skill_for(fact) is skill])
    return puzzle or _game(progress)


def _facts_to_mend(knowledge: Knowledge, skill: Skill, shaky: Sequence[Fact]) -> Sequence[Fact]:
    """In the order of `shaky`. Where the sentence names tables, they are of those tables."""
    missed, tables = knowledge.verdict(skill).to_practise, set(tables_lacked_in(knowledge, skill))
    own = [fact for fact in shaky if fact in missed or fact in skill.numbers.facts]
    return [fact for fact in own if tables & set(fact.parts)] or own


def _latest(progress: Progress, shaky: Sequence[Fact]) -> Fact:
    """A slip in a sum that she has outgrown stays shaky, as it is not asked again. So it comes last."""
    outgrown = SMALL_SKILLS if progress.knowledge.has_outgrown_small_sums else ()
    return max(shaky, key=lambda fact: (skill_for(fact) not in outgrown, progress.facts[fact].asked_after))


def _with_facts(skill: Skill, facts: Sequence[Fact]) -> Activity:
    facts = tuple(facts[:_MOST_SUMS])
    text = _told(skill, [facts[0].parts])
    if facts[1:]:
        text += " " + _("Then do the same with {sums}.").format(sums=skill.written(facts[1:]))
    return Activity(facts, skill.written(facts[:1]), text)


def _with_a_missed_puzzle(progress: Progress, skill: Skill) -> Activity | None:
    """The latest that is no fact of the grid: a longer sum, several groups, or a match."""
    for answer in reversed(progress.knowledge.recent_misses(skill)):
        groups = parse_sums(answer.sums)
        cards = [value for group in groups for value in group]
        is_whole = len(cards) > bool(skill.builds_on) and set(cards) <= _RANKS.keys()
        if is_whole and not facts_shown(answer):
            return Activity((), "", _told(skill, groups))
    return None


def _told(skill: Skill, groups: Sequence[Addends]) -> str:
    first, text = groups[0], _(skill.wording.activity)
    if skill.families:
        equation = skill.equation_of(skill.fact_of(*first))
        length, rows = equation.parts
        return text.format(
            total=equation.whole, larger=max(first), smaller=min(first), rows=rows, length=length
        )
    cards = listed([_RANKS[value] for value in sorted(sum(groups, ()), reverse=True)])
    return text.format(cards=cards, total=sum(first), larger=max(first), smaller=min(first))


def _game(progress: Progress) -> Activity:
    """With the pack of the latest game that the path has reached."""
    games = [(place, stop.activity) for place, stop in enumerate(STOPS) if isinstance(stop.activity, Contest)]
    here = max(STOPS.index(next_stop(progress)), games[0][0])
    if here > STOPS.index(FEAST):
        text = _("Play number families together, from New game. Whoever takes cards says why, aloud.")
        return Activity((), "", text)
    highest = max(game.highest for place, game in games if place <= here and game.highest <= FULL_PACK)
    if highest == FULL_PACK:
        text = _("Play a game with real cards. Whoever takes cards says the sum aloud.")
    else:
        text = _(
            "Play a game with real cards, from the ace to {number}. Whoever takes cards says the sum aloud."
        )
    return Activity((), "", text.format(number=highest))
