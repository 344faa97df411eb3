import json
from dataclasses import asdict

from tabinet.learning.attempts import Attempt, merged, parse_sums, write_sums
from tabinet.learning.facts import Fact
from tabinet.learning.mastery import Standing
from tabinet.learning.progress import Progress
from tabinet.learning.syllabus import ACE, TO_FIVE

FORMAT_1 = """[
{"format": 1, "id": "a1", "time": 1798000000.5, "kind": "lesson", "topic": "match", "outcome": "right",
 "sums": "", "level": 0, "chance": 0.0},
{"format": 1, "id": "a2", "time": 1798000010.0, "kind": "puzzle", "topic": "crossing-ten",
 "outcome": "hinted", "sums": "6+7", "level": 2, "chance": 0.1667},
{"format": 1, "id": "a3", "time": 1798000020.0, "kind": "game", "topic": "", "outcome": "right",
 "sums": "3+10", "level": 1, "chance": 0.1667},
{"format": 1, "id": "a4", "time": 1798000030.0, "kind": "star", "topic": "to-five", "outcome": "right",
 "sums": "", "level": 2, "chance": 0.0}
]"""


def test_the_first_format_still_means_the_same():
    log = [Attempt(**entry) for entry in json.loads(FORMAT_1)]
    progress = Progress(log)
    assert [asdict(attempt) for attempt in log] == [
        entry | {"occasion": "", "stamp": None} for entry in json.loads(FORMAT_1)
    ]
    assert progress.lessons_done == {"match"}
    assert progress.standing(Fact.of_parts(7, 6)) is Standing.SHAKY
    assert progress.facts[Fact.of_parts(3, 10)].right == 1
    assert progress.skills[TO_FIVE].stars == 2


def test_merging_is_a_union_in_order_of_time():
    a, b, c = (Attempt(kind="puzzle", topic="ace", outcome="right") for _ in range(3))
    assert merged([c, a], [b, a]) == merged([a, b], [c]) == [a, b, c]


def test_entries_that_cannot_be_understood_do_no_harm():
    odd = [
        {"kind": "duel"},
        {"topic": "fractions"},
        {"outcome": "timed-out"},
        {"sums": "2*3 +  ²+1 40+50 0+0"},
        {"level": 10**9},
        {"chance": float("nan")},
        {"time": 1e300},
        {"kind": "star", "level": 99},
    ]
    progress = Progress(Attempt(**{"kind": "puzzle", "topic": "ace", "outcome": "right"} | o) for o in odd)
    assert (progress.stars, progress.sure_facts) == (0, 0)
    assert 0 < progress.rating.success(ACE, 0) < 1


def test_sums_are_written_smallest_first():
    assert parse_sums(write_sums([(7, 6), (13,)])) == ((6, 7), (13,))
