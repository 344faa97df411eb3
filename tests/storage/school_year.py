"""A school year on ten computers, through real data folders and class files.

`python -m tests.storage.school_year SEED...` runs longer years than the test does.

The school's own notebook says who gave each answer, and when. It never looks at a stamp or at a stored date.
It *can be known* that one sitting of a child came before another if

- the computer of the second already held the first, or
- the first was on a right clock, and the computer of the second knew a later time from a right clock:
  its own, or that of any pupil's sitting which it held.
"""

import random
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from itertools import combinations, groupby
from pathlib import Path
from unittest.mock import patch

from tabinet.learning.attempts import Attempt
from tabinet.learning.syllabus import TO_TEN
from tabinet.people.matching import Doubt
from tabinet.reports.overview import from_each_log, pupil_row
from tabinet.storage import disk
from tabinet.storage.arrivals import Arrivals
from tabinet.storage.class_files import write_class_file
from tabinet.storage.store import Store
from tabinet.storage.writer import Writer

HOUR, DAY, YEAR = 3600, 86_400, 365 * 86_400
FIRST_DAY = datetime(2026, 9, 14, 8).timestamp()
ANSWERS = 10  # In a sitting: as many as a verdict goes by.
THIS_YEAR, NEXT_YEAR = "a II-a B", "a III-a B"

NAMESAKES = ["Pop I. Andrei", "Pop V. Andrei", "Bălan Ștefan", "Bălan Gh. Ștefan", "Rusu Maria", "Rusu Maria"]
SURNAMES = [
    "Albu",
    "Barbu",
    "Ciobanu",
    "Dinu",
    "Enache",
    "Florea",
    "Grecu",
    "Hanu",
    "Ilie",
    "Lazăr",
    "Munteanu",
]
OTHERS = [f"{surname} {first}" for surname in SURNAMES for first in ("Ioana", "Matei")]
NEW_SURNAMES = ["Neagu", "Oprea", "Petcu", "Stan", "Toma", "Ursu", "Voicu", "Zamfir"]


def right_clock(time):
    return time


def dead_battery(start):
    return lambda time: start + (time - FIRST_DAY) % DAY


CLOCKS = [
    *[right_clock] * 4,  # The first is the teacher's.
    lambda time: time - 40 * DAY,
    lambda time: time - 16 * YEAR,
    dead_battery(datetime(2010, 1, 1).timestamp()),
    dead_battery(0),
    lambda time: time + 3 * YEAR,
    lambda time: time + 14 * YEAR,
]


@dataclass(eq=False)
class Child:
    name: str
    has_left: bool = False


@dataclass(eq=False)
class Sitting:
    child: Child
    time: float
    on_right_clock: bool
    held: set["Sitting"] = field(repr=False)  # What its computer had.
    answers: list[Attempt] = field(repr=False)

    def is_known_after(self, other):
        if other in self.held:
            return True
        witnesses = (each for each in (self, *self.held) if each.on_right_clock)
        return other.on_right_clock and any(each.time > other.time for each in witnesses)


@dataclass(eq=False)
class Computer:
    home: Path
    clock: Callable[[float], float]
    held: set[Sitting] = field(default_factory=set)


def finish(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


class School:
    def __init__(self, folder, seed):
        self.chance, self.time = random.Random(seed), FIRST_DAY
        self.computers = [Computer(folder / str(number), clock) for number, clock in enumerate(CLOCKS)]
        self.teacher = self.computers[0]
        self.children = [Child(name) for name in (*NAMESAKES, *OTHERS)]
        self.new_surnames = NEW_SURNAMES[:]
        self.child_with_id, self.sitting_of = {}, {}
        self.stick, self.last_leaver = [], None
        self.counts = Counter()

    @property
    def present(self):
        return [child for child in self.children if not child.has_left]

    def child_of(self, profile):
        children = {self.child_with_id[key] for key in profile.ids}
        assert len(children) == 1, f"one profile is {children}"
        return children.pop()

    # Using a computer.

    @contextmanager
    def at(self, computer, killed_at_write=None):
        """The game is started and closed. A kill leaves the folder as it was in the middle of a write."""
        remains, writes, write = computer.home.with_suffix(".killed"), 0, disk._write

        def cut_off(path, mode, data):
            nonlocal writes
            if (writes := writes + 1) == killed_at_write:
                shutil.copytree(computer.home, remains)
                write(remains / path.relative_to(computer.home), mode, data[: int(share * len(data))])
            write(path, mode, data)

        self.time, share = self.time + 60, self.chance.random()
        with patch("time.time", lambda: computer.clock(self.time)), patch.object(disk, "_write", cut_off):
            store = Store(computer.home)
            yield store
            store.close()
            assert not (computer.home / "logs").exists(), "the writer met an unexpected error"
            if remains.exists():
                self.counts["kills"] += 1
                shutil.rmtree(computer.home)
                remains.rename(computer.home)

    def perhaps(self, writes):
        return self.chance.randint(1, writes) if self.chance.random() < 0.25 else None

    def add_list(self, computer, class_name):
        children = self.present
        with self.at(computer) as store:
            changes = store.classes.compare([child.name for child in children], class_name)
            while line := next((line for line in changes.lines() if line.is_question), None):
                hers = (each for each in line.candidates if self.child_of(each) is children[line.place])
                changes.answer(line.place, next(hers, None))
                self.counts["questions"] += 1
            lines = changes.lines()
            for line in lines:
                assert not line.pupil or self.child_of(line.pupil).name == children[line.place].name, line
            newcomers = [children[line.place] for line in lines if not line.pupil]
            for pupil, child in zip(store.classes.apply(changes, "ro"), newcomers, strict=True):
                self.child_with_id[pupil.id] = child

    def save_class(self, computer):
        with self.at(computer) as store:
            files = [
                finish(write_class_file(store, name, store.classes.carried(name)))
                for name in store.classes.names()
            ]
        # Out of the data folder, which a kill replaces.
        on_stick = [computer.home.parent / f"{len(self.stick) + n}.tabinet.zip" for n in range(len(files))]
        self.stick += [file.rename(place) for file, place in zip(files, on_stick, strict=True)]
        return on_stick

    def bring(self, computer, files, killed_at_write=None):
        with self.at(computer, killed_at_write) as store:
            arrivals = Arrivals(store, self.chance.sample(files, len(files)))
            finish(arrivals.merge())
            while question := arrivals.question:
                assert question.doubt in (Doubt.NAMESAKE, Doubt.JOINED), question
                child = self.child_of(question.arriving)
                hers = (each for each in question.players if self.child_of(each) is child)
                arrivals.accept(question.arriving, next(hers, None))
                self.counts["questions"] += 1
                finish(arrivals.merge())
            assert not arrivals.faults
        self.counts["files"] += len(files)
        self.look_at(computer)

    def lesson(self, computer, children):
        before, sittings, kill = set(computer.held), [], self.perhaps(4 * len(children))
        with self.at(computer, kill) as store:
            pupils = {self.child_of(each): each for each in store.profiles.all()}
            for child in filter(pupils.__contains__, children):
                self.time += 300
                ability = self.chance.random()
                outcomes = ["right" if self.chance.random() < ability else "missed" for _ in range(ANSWERS)]
                answers = [Attempt(kind="puzzle", topic=TO_TEN.key, outcome=each) for each in outcomes]
                store.add_attempts(pupils[child].id, answers)
                sittings.append(Sitting(child, self.time, computer.clock is right_clock, before, answers))
                self.sitting_of |= {answer.id: sittings[-1] for answer in answers}
        computer.held |= set() if kill else set(sittings)
        on_disk = self.look_at(computer)
        for sitting in sittings:  # Only a kill may lose answers.
            lost = [answer for answer in sitting.answers if answer.id not in on_disk]
            assert kill or not lost
            for answer in lost:
                sitting.answers.remove(answer)
                del self.sitting_of[answer.id]

    def rename(self, computer):
        """Nobody is renamed twice, so the right name is never in doubt."""
        with self.at(computer) as store:
            if pupils := [each for each in store.profiles.all() if self.can_be_renamed(self.child_of(each))]:
                pupil = self.chance.choice(pupils)
                store.profiles.edit(pupil.id, name=self.new_name(self.child_of(pupil)))

    def can_be_renamed(self, child):
        return child.name in OTHERS and not child.has_left and bool(self.new_surnames[1:])

    def new_name(self, child):
        surname, first = child.name.split()
        child.name = f"{surname}-{self.new_surnames.pop()} {first}"
        self.counts["renames"] += 1
        return child.name

    # What must hold.

    def look_at(self, computer):
        """Returns the ids of all its answers."""
        with self.at(computer) as store:
            found = set()
            for pupil in store.profiles.with_deleted():
                log = [answer.id for answer in store.attempts(pupil.id)]
                sittings = [sitting for sitting, _answers in groupby(log, self.sitting_of.__getitem__)]
                assert {each.child for each in sittings} <= {self.child_of(pupil)}, "another child's answers"
                in_her_order = [answer.id for sitting in sittings for answer in sitting.answers]
                assert log == [key for key in in_her_order if key in set(log)], "a sitting is torn apart"
                for first, second in combinations(sittings, 2):
                    if first.time > second.time:
                        assert not first.is_known_after(second), f"out of order: {first}, {second}"
                found.update(log)
        held = {self.sitting_of[key] for key in found}
        assert computer.held <= held, "answers were lost"
        computer.held = held
        return found

    def page_of(self, computer):
        """By child, the share that the class's page shows, and her log."""
        with self.at(computer) as store:
            assert store.classes.names() == [NEXT_YEAR]
            rows = finish(from_each_log(store, store.classes.pupils(NEXT_YEAR), pupil_row))
            children = [self.child_of(row.pupil) for row in rows]
            shown, present = Counter(children), Counter(self.present)
            assert shown == present, (
                f"{computer.home.name}: {shown - present} too many, {present - shown} missing"
            )
            assert [row.pupil.name for row in rows] == [child.name for child in children]
            return {
                child: (row.verdicts[TO_TEN].right, store.attempts(row.pupil.id))
                for child, row in zip(children, rows, strict=True)
            }

    def check_pages(self):
        page, *others = map(self.page_of, self.computers)
        assert all(other == page for other in others), "the computers disagree"
        for computer in self.computers:
            assert self.look_at(computer) == set(self.sitting_of), "answers did not arrive"
        for child, (right, _log) in page.items():
            hers = {sitting for sitting in self.sitting_of.values() if sitting.child is child}
            last = max(hers, key=lambda sitting: sitting.time, default=None)
            if last and len(last.answers) == ANSWERS and all(map(last.is_known_after, hers - {last})):
                assert right == sum(answer.outcome == "right" for answer in last.answers)
                self.counts["known verdicts"] += 1
            for earlier, later in combinations(sorted(hers, key=lambda sitting: sitting.time), 2):
                self.counts["known pairs" if later.is_known_after(earlier) else "unknown pairs"] += 1

    # The year.

    def begin(self):
        """Two computers get the list by themselves, and the others the teacher's file."""
        by_themselves = self.chance.sample(self.computers[1:], 2)
        for computer in (self.teacher, *by_themselves):
            self.add_list(computer, THIS_YEAR)
        files = self.save_class(self.teacher)
        for computer in self.computers[1:]:
            if computer not in by_themselves:
                self.bring(computer, files)

    def share_out(self, computers):
        children = self.chance.sample(self.present, len(self.present))
        for number, computer in enumerate(computers):
            self.lesson(computer, children[number :: len(computers)])

    def school_day(self, day):
        self.time = FIRST_DAY + day * DAY
        self.share_out(self.chance.sample(self.computers, 4))
        if self.chance.random() < 0.5:
            self.rename(self.chance.choice(self.computers))
        # The stick goes round, and an old file on it is as likely to be dropped as a new one.
        for _trip in range(2):
            source, target = self.chance.sample(self.computers, 2)
            files = self.save_class(source) + self.chance.sample(self.stick, self.chance.randint(0, 1))
            self.bring(target, files, self.perhaps(100))

    def change_the_list(self, class_name, newcomer=None):
        """Unless she has another, the newcomer has the name of the one who left last."""
        leaver = self.chance.choice([child for child in self.present if child.name in OTHERS])
        self.children.append(Child(newcomer or self.last_leaver.name))
        leaver.has_left, self.last_leaver = True, leaver
        self.add_list(self.teacher, class_name)

    def gather_and_hand_out(self, givers, takers):
        self.bring(self.teacher, [file for each in givers for file in self.save_class(each)])
        files = self.save_class(self.teacher)
        for computer in takers:
            self.bring(computer, files)

    def end(self):
        """The last lesson is on two wrong clocks that have seen everything, so its verdicts can be known."""
        others = self.computers[1:]
        last = self.chance.sample([each for each in others if each.clock is not right_clock], 2)
        self.gather_and_hand_out(others, last)
        self.time += DAY
        self.share_out(last)
        self.gather_and_hand_out(last, others)

    def run(self, days):
        """`days` lessons are spread over thirteen months, with a new list at Christmas and in September."""
        self.begin()
        dates = [1 + number * 390 // days for number in range(days)]
        for day in dates:
            self.school_day(day)
            if day == dates[days // 4]:
                self.change_the_list(THIS_YEAR, "Pop Andreea")
            elif day == dates[-2]:
                self.new_name(self.chance.choice([each for each in self.present if each.name in OTHERS]))
                self.change_the_list(NEXT_YEAR)
        self.end()
        self.check_pages()
        return self.counts


def queue_only(writer, key, job, **_how):
    """A disk that does nothing until it is waited for, so that a seed always kills at the same write."""
    writer._jobs.pop(key, None)
    writer._jobs[key] = job


def school_year(folder, seed, days):
    """Returns what happened, counted. Ids are seeded too, since they decide the order of files."""
    with ExitStack() as stack:
        stack.enter_context(patch("os.fsync", lambda _file: None))  # A kill is no power cut.
        stack.enter_context(patch("os.urandom", random.Random(seed).randbytes))
        stack.enter_context(patch.object(Writer, "submit", queue_only))
        return School(folder, seed).run(days)


if __name__ == "__main__":
    for seed in map(int, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as folder:
            print(seed, dict(school_year(Path(folder), seed, 36)), flush=True)
