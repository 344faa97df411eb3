"""A child's own pack of number families. It is chosen for her, and then shuffled like any other."""

from random import Random

from tabinet.learning.facts import Fact
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.syllabus import family_skill_for, skill_for
from tabinet.rules import Card
from tabinet.rules.families import Family
from tabinet.rules.family_packs import make_pack
from tabinet.rules.family_rules import FamilyRules

_MISSED, _BEING_LEARNED = 4, 1
_SHARE_OF_KNOWN = 0.25


def own_pack(progress: Progress, rules: FamilyRules, random: Random) -> tuple[Card, ...]:
    """Mostly families that she has missed or is learning, and some that she knows."""
    needs = {family: _need(progress, Fact(family, rules.operation)) for family in rules.offered}
    known = {family: rules.usual_weight(family) for family, need in needs.items() if not need}
    for_all_known = max(1, sum(needs.values())) * _SHARE_OF_KNOWN / (1 - _SHARE_OF_KNOWN)

    def weight(family: Family) -> float:
        usual = rules.usual_weight(family)
        return needs[family] or for_all_known * usual / sum(known.values())

    return make_pack(rules.offered, weight, random)


def _need(progress: Progress, fact: Fact) -> int:
    """0 if she knows it both ways. A sure skill speaks for those of its facts that she has not missed."""
    both = (fact, fact.inverse)
    if any(progress.facts[each].due is not None for each in both):
        return _MISSED

    def is_known(each: Fact) -> bool:
        skills = (skill_for(each), family_skill_for(each))
        return progress.standing(each) is Standing.SURE or any(map(progress.knowledge.is_sure, skills))

    return 0 if all(map(is_known, both)) else _BEING_LEARNED
