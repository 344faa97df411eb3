from dataclasses import replace
from random import Random

from tabinet.learning.attempts import Attempt, Effort, write_sums
from tabinet.learning.choosing_sums import TABINET_SUMS
from tabinet.learning.errands import ERRAND_LENGTH, ErrandRound, next_step
from tabinet.learning.facts import Fact
from tabinet.learning.journey import ERRAND, STOPS, next_stop
from tabinet.learning.progress import Progress
from tabinet.learning.syllabus import skill_for
from tabinet.people.profile import SetTask

HOUR, DAY, START = 3600, 86400, 1.8e9
TO_TEN = [fact.parts for fact in TABINET_SUMS if 5 < fact.whole < 10]


def answer(parts, outcome="right", **fields):
    fact, sums = Fact.of_parts(*parts), write_sums([parts])
    return Attempt(
        kind="puzzle", topic=skill_for(fact).key, outcome=outcome, sums=sums, level=3, chance=0.1, **fields
    )


def one_visit(*more):
    """She has finished the first stretch, and knows its sums."""
    log = [*(stop.finished() for stop in STOPS[:7]), *more, *(answer(fact) for fact in TO_TEN[2:] * 2)]
    return Progress(replace(entry, time=START + second) for second, entry in enumerate(log))


def test_each_later_visit_begins_with_one_errand_however_long_she_was_away():
    progress = one_visit()
    assert next_step(progress, (), START + HOUR) is next_stop(progress)
    assert next_step(progress, (), START + DAY) is next_step(progress, (), START + 300 * DAY) is ERRAND
    progress.record([answer((3, 4), time=START + DAY)])
    assert next_step(progress, (), START + DAY + 60) is ERRAND
    progress.record([answer((3, 5), time=START + DAY + 90, occasion=ERRAND.key)])
    assert next_step(progress, (), START + DAY + 120) is next_stop(progress)
    assert next_step(progress, (), START + 2 * DAY) is ERRAND


def test_no_errand_comes_before_a_task_a_grown_ups_choice_or_her_first_sums():
    progress = one_visit()
    assert next_step(progress, [SetTask("t", "to-ten", 5, 0)], START + DAY).task
    progress.record([replace(STOPS[12].made_next(), time=START + DAY)])
    assert next_step(progress, (), START + DAY) is STOPS[12]
    assert next_step(Progress([replace(STOPS[0].finished(), time=START)]), (), START + DAY) is STOPS[1]


def test_an_errand_asks_her_oldest_fact_and_then_her_shaky_one():
    progress = one_visit(answer(TO_TEN[0]), answer(TO_TEN[1], "missed"))
    errand, asked = ErrandRound(progress), []
    for _puzzle in range(ERRAND_LENGTH):
        puzzle = errand.next_puzzle(Random(1))
        asked.append(tuple(sorted(puzzle.sums[0])))
        errand.note(True)
        progress.record([puzzle.attempt(Effort())])
    assert asked == TO_TEN[:ERRAND_LENGTH]
