"""Takes in class files and players' files, any number at once and in any order."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tabinet.learning.attempts import Attempt
from tabinet.people import details
from tabinet.people.changes import Changes, changes_between
from tabinet.people.classes import open_tasks, task_for_newcomer
from tabinet.people.matching import Doubt, Meeting, MergeQuestion
from tabinet.people.profile import Profile
from tabinet.resources.texts import _
from tabinet.storage.class_files import (
    DamagedPupil,
    is_class_file,
    is_zip,
    pupils_in,
    read_pupil,
    whole_classes,
)
from tabinet.storage.errors import RecordError, one_line
from tabinet.storage.joining import join
from tabinet.storage.merging import Imported
from tabinet.storage.player_files import ReadFile, read_player_file
from tabinet.storage.store import Store


@dataclass(eq=False)
class _File:
    path: Path
    people: Sequence[Profile]
    of_class: bool
    waiting: list[Profile]  # Those who have not been taken in yet.
    may_share_a_name: bool = False  # With another class here, as the grown-up has said.

    @property
    def turn(self) -> tuple[bool, int, bytes]:
        """By content, so that the order of dropping decides nothing. What knows more ids goes first."""
        aliases = sum(len(each.aliases) for each in self.people)
        return not self.of_class, -aliases, msgspec.json.encode(self.people)


@dataclass
class Arrivals:
    """Call `merge`. While there is a `question`, answer it and call `merge` again."""

    store: Store
    paths: Sequence[Path]
    imported: list[Imported] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # Files that could not be read or saved.
    skipped: list[str] = field(default_factory=list)  # Damaged pupils, games and answers in the other files.
    incomplete: list[Profile] = field(default_factory=list)  # Those of whom something was skipped.
    leavers: set[str] = field(default_factory=set)  # The ids of those who leave their class by these files.
    known_by_name: set[str] = field(default_factory=set)  # Of those whose list was added on both computers.
    wrong_clocks: dict[str, float] = field(default_factory=dict)  # By a file's name, its computer's date.
    _files: list[_File] = field(default_factory=list)
    _answers: dict[tuple[Doubt, str], str | None] = field(default_factory=dict)  # Into whom each id goes.

    def __post_init__(self) -> None:
        self._before = self.store.profiles.all()

    def merge(self) -> Generator[float, None, None]:
        """Takes in all who raise no question, and yields the share that is done. It may be stopped there."""
        paths, self.paths = whole_classes(self.paths), ()
        for path in paths:
            yield 0
            self._look_into(path)
        self._files.sort(key=lambda file: file.turn)
        total, before = self._count_waiting(), None
        try:
            # A later file can settle the question about an earlier one, so those who wait get another turn.
            while before != (before := self._count_waiting()):
                for file in self._files:
                    for _step in self._take_file(file):
                        yield 1 - self._count_waiting() / total
        finally:
            self.store.classes.tell_apart()

    @property
    def faults(self) -> list[str]:
        """A line for each thing that did not arrive. The rest is still taken in."""
        return [*self.failures, *self.skipped]

    @property
    def people(self) -> dict[str, Profile]:
        """Whom the files hold, without their leavers. By id here, or by her own if she is not here."""
        everyone = (each for file in self._files for each in file.people if not each.left)
        return {(self.store.profiles.same_as(each) or each).id: each for each in everyone}

    @property
    def left_out(self) -> set[str]:
        """The ids of the `people` who were deleted or erased here, and stay so."""
        here = filter(None, map(self.store.profiles.get, self.people))
        return {each.id for each in here if each.deleted is not None} - self.gone

    @property
    def gone(self) -> set[str]:
        """The ids of the `leavers`, and of the `people` of an older file who have left their class since."""
        here = filter(None, map(self.store.profiles.get, self.people))
        return self.leavers | {each.id for each in here if each.left and not each.erased}

    @property
    def changes(self) -> Changes:
        return changes_between(self._before, self.store.profiles.all())

    @property
    def new_portraits(self) -> list[tuple[Profile, Profile]]:
        """Each child whose picture has changed, as she was and as she is. A newcomer was as in her file."""
        before = self.people | {each.id: each for each in self._before}
        pairs = ((before.get(each.id, each), each) for each in self.store.profiles.all())
        return [(old, new) for old, new in pairs if old.portrait != new.portrait]

    @property
    def question(self) -> MergeQuestion | None:
        return next((question for file in self._files for question in self._questions(file)), None)

    def accept(self, arriving: Profile, into: Profile | None = None) -> None:
        """With `into`, she is that player. Without, she is kept apart, brought back, or joins the class."""
        for file in self._files:
            for question in self._questions(file):
                if question.arriving.id != arriving.id:
                    continue
                if question.doubt is Doubt.OTHER_CLASS:
                    file.may_share_a_name = True
                elif question.doubt is Doubt.JOINED and into is None:
                    text = _("Two children here are one in this file, so their answers in it were left out.")
                    self.skipped.append(one_line(f"{file.path.name}: {arriving.name}: {text}"))
                    file.waiting.remove(question.arriving)
                else:
                    self._answers[question.doubt, arriving.id] = into.id if into else None
                    return

    def refuse(self, arriving: Profile) -> None:
        """Leave her out, or her whole file if the question was about its class."""
        for file in self._files:
            asked = [
                question.doubt for question in self._questions(file) if question.arriving.id == arriving.id
            ]
            rest = [each for each in file.waiting if each.id != arriving.id]
            file.waiting = [] if Doubt.OTHER_CLASS in asked else rest

    def attempts_of(self, arriving: Profile) -> Sequence[Attempt]:
        """The log of someone who is asked about. It is empty if her file cannot be read."""
        file = next(file for file in self._files if arriving in file.waiting)
        try:
            return (
                read_pupil(file.path, arriving) if file.of_class else read_player_file(file.path)
            ).attempts
        except RecordError:
            return ()

    def _count_waiting(self) -> int:
        return sum(len(file.waiting) for file in self._files)

    def _look_into(self, path: Path) -> None:
        try:
            if of_class := is_zip(path) or is_class_file(path):
                people, skipped = pupils_in(path)
                self.skipped += skipped
            else:
                people = (self._noting_damage(path, read_player_file(path)).profile,)
        except RecordError as error:
            self.failures.append(str(error))
        else:
            self._files.append(_File(path, people, of_class, list(people)))

    def _noting_damage(self, path: Path, file: ReadFile) -> ReadFile:
        pupil = file.profile
        self.skipped += [one_line(f"{path.name}: {pupil.name or pupil.id}: {part}") for part in file.skipped]
        self.incomplete += [pupil] if file.skipped else []
        return file

    def _meet(self, file: _File) -> Meeting:
        return Meeting(file.people, self.store.profiles.with_erased(), of_class=file.of_class)

    def _questions(self, file: _File) -> list[MergeQuestion]:
        if not file.waiting:
            return []
        meeting = self._meet(file)
        if not file.may_share_a_name and (others := meeting.other_class()):
            return [MergeQuestion(Doubt.OTHER_CLASS, file.waiting[0], others)]
        asked = filter(None, map(meeting.question, file.waiting))
        return [question for question in asked if not self._is_answered(question)]

    def _is_answered(self, question: MergeQuestion) -> bool:
        return (question.doubt, question.arriving.id) in self._answers

    def _take_file(self, file: _File) -> Iterator[None]:
        """Details change last, so that a merge which was cut short finds the class as it was."""
        questions = self._questions(file)
        if not file.waiting or any(question.doubt is Doubt.OTHER_CLASS for question in questions):
            return
        meeting, asked = self._meet(file), {question.arriving.id for question in questions}
        file.may_share_a_name = True  # Its own pupils are about to be among the others.
        tasks_before = {task.id for task in open_tasks(self.store.profiles.all())}
        taken = []
        for arriving in [each for each in file.waiting if each.id not in asked]:
            yield
            file.waiting.remove(arriving)
            if imported := self._take_in(file, arriving, meeting):
                taken.append((arriving, imported))
        if taken:
            self._take_details(taken, meeting, tasks_before)

    def _take_in(self, file: _File, arriving: Profile, meeting: Meeting) -> Imported | None:
        store, by_name = self.store, meeting.same_in_list(arriving)
        known = store.profiles.same_as(arriving)
        into = by_name.id if by_name else self._answers.get((Doubt.NAMESAKE, arriving.id))
        if known and not known.erased:  # If she is only deleted, her answers are kept for her.
            into = None
        elif known and file.of_class and not into:
            return None
        try:
            if (question := meeting.question(arriving)) and question.doubt is Doubt.JOINED:
                join(store, question.players)
            if file.of_class:
                read = self._noting_damage(file.path, read_pupil(file.path, arriving))
                placed = details.adjusted(read.profile, class_name=meeting.class_name)
                placed = replace(placed, came_alone=False)
                imported = store.exports.merge(replace(read, profile=placed), into)
                store.classes.add_tasks(imported.profile.id, placed.tasks)
            else:
                imported = store.exports.import_profile(file.path, into)
        except RecordError as error:
            (self.skipped if isinstance(error, DamagedPupil) else self.failures).append(str(error))
            return None
        store.release(imported.profile.id)
        if imported.wrong_clock:
            self.wrong_clocks[file.path.name] = imported.wrong_clock
        self.known_by_name.update([by_name.id] if by_name else [])
        return imported

    def _take_details(
        self, taken: Sequence[tuple[Profile, Imported]], meeting: Meeting, tasks_before: set[str]
    ) -> None:
        profiles, classes = self.store.profiles, self.store.classes
        stragglers = [here for each in meeting.stragglers() if (here := profiles.get(each.id))]
        for pupil in stragglers:
            profiles.update(details.adjusted(pupil, class_name=meeting.class_name))
        for arriving, imported in taken:
            here = profiles.get(imported.profile.id) or imported.profile
            came_alone = not meeting.of_class and (imported.is_new or here.came_alone)
            merged = details.merged(here, arriving, meeting.renaming)
            merged = profiles.update(replace(merged, came_alone=came_alone))
            if merged.deleted is None:
                self.imported.append(imported._replace(profile=merged))
            elif merged.left and here.deleted is None:
                self.leavers.add(merged.id)
        newcomers = {imported.profile.id for _arriving, imported in taken if imported.is_new}
        apart = newcomers | {pupil.id for pupil in stragglers}
        pupils = classes.pupils(meeting.class_name) if meeting.class_name else []
        tasks = task_for_newcomer([pupil for pupil in pupils if pupil.id not in apart])
        for pupil in pupils:
            if pupil.id in apart:  # A straggler may have been spared a task that was here before.
                is_new = pupil.id in newcomers
                classes.add_tasks(pupil.id, (task for task in tasks if is_new or task.id not in tasks_before))
