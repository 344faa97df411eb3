"""One sentence for the parent: what the child is sure of, and what comes after that."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, takewhile

from tabinet.learning.attempts import HINTED, SEARCHED
from tabinet.learning.journey import STOPS
from tabinet.learning.knowledge import Knowledge, SkillStatus
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.learning.tables_lacked import tables_lacked_in, tables_of
from tabinet.resources.texts import _

_WAITED_FOR = tuple(dict.fromkeys(stop.skill for stop in STOPS if stop.is_built_on and stop.skill))


def sentence(knowledge: Knowledge) -> str:
    if not knowledge.answers:
        return _("No sums have been answered yet.")
    unsure = skill_to_work_on(knowledge)
    known = _known_beside(knowledge, unsure)
    if known and unsure:
        needs_help = knowledge.status(unsure) is SkillStatus.NEEDS_HELP
        text = _("{known}, but {unsure}.") if needs_help else _("{known}, and {unsure}.")
    elif unsure:
        text = "{unsure}."
    elif known and any(knowledge.status(skill) is SkillStatus.TOO_EARLY for skill in _after(known)):
        text = _("{known}; for the rest, it is too early to tell.")
    elif known:
        text = "{known}."
    elif knowledge.skills_that(SkillStatus.TOO_EARLY) and not any(
        map(knowledge.recent_misses, SKILLS.values())
    ):
        return _("The answers are right so far, but it is too early to tell.")
    else:
        return _("It is too early to tell.")
    said = text.format(
        known=_(known.wording.known) if known else "",
        unsure=_how_it_goes(knowledge, unsure) if unsure else "",
    )
    return said[0].upper() + said[1:]


def skill_to_work_on(knowledge: Knowledge) -> Skill | None:
    """The first that she needs help with, or else is learning. Those that the path waits for lead."""
    if hard := knowledge.needs_help:
        return min(hard, key=lambda skill: skill not in _WAITED_FOR)
    # One that the path has left behind is seldom asked again, and would be "coming along" for months.
    known = _furthest_known(knowledge)
    if known and known in _WAITED_FOR:  # Praise for dividing must not hide that multiplying has slipped.
        near = [*(known.builds_on if known.is_inverse else ()), *_after(known)]
    else:
        near = [each for each in SKILLS.values() if each.builds_on]
    coming = [skill for skill in near if knowledge.status(skill) is SkillStatus.COMING_ALONG]
    # A run of easy facts can make her sure of several tables while she still lacks one of them.
    with_gaps = (skill for skill in SKILLS.values() if _has_a_gap(knowledge, skill))
    return next(chain(coming, with_gaps), None)


def listed(items: Sequence[object]) -> str:
    *others, last = map(str, items)
    return _("{one} and {other}").format(one=", ".join(others), other=last) if others else last


def _has_a_gap(knowledge: Knowledge, skill: Skill) -> bool:
    return bool(set(tables_of(skill)) & set(tables_lacked_in(knowledge, skill)))


def _may_be_praised(knowledge: Knowledge, skill: Skill) -> bool:
    return knowledge.is_sure(skill) and not _has_a_gap(knowledge, skill)


def _known_beside(knowledge: Knowledge, unsure: Skill | None) -> Skill | None:
    """What the unsure skill builds on makes the clearest contrast: up to 5, and past 5."""
    before = unsure.builds_on if unsure and unsure in _WAITED_FOR else ()
    return next((skill for skill in before if _may_be_praised(knowledge, skill)), None) or _furthest_known(
        knowledge
    )


def _furthest_known(knowledge: Knowledge) -> Skill | None:
    """None that comes after one that she needs help with, since praise for it would hide the gap."""
    sure = [skill for skill in SKILLS.values() if _may_be_praised(knowledge, skill)]
    steps = takewhile(lambda skill: knowledge.status(skill) is not SkillStatus.NEEDS_HELP, _WAITED_FOR)
    found = [skill for skill in steps if skill in sure] or [each for each in sure if each not in _WAITED_FOR]
    return found[-1] if found else None


def _after(skill: Skill | None) -> Sequence[Skill]:
    return _WAITED_FOR[_WAITED_FOR.index(skill) + 1 :] if skill in _WAITED_FOR else _WAITED_FOR


def _how_it_goes(knowledge: Knowledge, skill: Skill) -> str:
    """It says what was seen, and not what she could do: a child who guesses may be only impatient."""
    outcomes = Counter(answer.outcome for answer in knowledge.recent_misses(skill))
    if knowledge.status(skill) is not SkillStatus.NEEDS_HELP:
        text = _("is learning to {aim}")
    elif 2 * outcomes[HINTED] > outcomes.total():
        text = _("still needs hints to {aim}")
    elif 2 * outcomes[SEARCHED] > outcomes.total():
        text = _("still tries card after card to {aim}")
    elif knowledge.best_shown(skill) == 1 and tables_lacked_in(knowledge, skill):
        text = _("does not always manage to {aim}")  # She was sure of the skill, but maybe never of these.
    elif knowledge.best_shown(skill) == 1:
        text = _("no longer manages to {aim}")
    else:
        text = _("does not yet manage to {aim}")
    return text.format(aim=_aim(knowledge, skill))


def _aim(knowledge: Knowledge, skill: Skill) -> str:
    """Of the times tables, it names those that she lacks, and not all that the skill teaches."""
    if not (tables := tables_lacked_in(knowledge, skill)):
        return _(skill.wording.aim)
    text = _("divide by {tables}") if skill.is_inverse else _("multiply by {tables}")
    return text.format(tables=listed(tables))
