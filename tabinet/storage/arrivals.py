"""Takes in class files and players' files, any number at once and in any order."""

import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tabinet.people import matching
from tabinet.people.matching import Arrival, MergeQuestion
from tabinet.people.profile import Profile
from tabinet.storage.class_files import (
    DamagedPupil,
    is_class_file,
    is_zip,
    pupils_in,
    read_pupil,
    whole_classes,
)
from tabinet.storage.errors import RecordError, one_line
from tabinet.storage.merging import Imported
from tabinet.storage.player_files import ReadFile, read_player_file
from tabinet.storage.store import Store


@dataclass
class Arrivals:
    """Call `merge`. While there is a `question`, answer it and call `merge` again."""

    store: Store
    paths: Sequence[Path]
    imported: list[Imported] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # Files that could not be read or saved.
    skipped: list[str] = field(default_factory=list)  # Damaged pupils, games and answers in the other files.
    incomplete: list[Profile] = field(default_factory=list)  # Those of whom something was skipped.
    left_out: set[str] = field(default_factory=set)  # The ids of pupils who were deleted or erased here.
    _waiting: list[Arrival] = field(default_factory=list)
    _answers: dict[str, str | None] = field(default_factory=dict)  # Into whom each id goes, if anyone.

    def merge(self) -> Generator[float, None, None]:
        """Takes in all who raise no question, and yields the share that is done. It may be stopped there."""
        paths, self.paths = whole_classes(self.paths), ()
        for path in paths:
            yield 0
            self._look_into(path)
        try:
            total = len(self._waiting)
            # A later file can settle the question about an earlier one, so those who wait get another turn.
            while not all(map(self._question, self._waiting)):
                for arrival in self._waiting[:]:
                    if not self._question(arrival):
                        yield 1 - len(self._waiting) / total
                        self._waiting.remove(arrival)
                        self._take_in(arrival)
        finally:
            self.store.classes.tell_apart()

    @property
    def faults(self) -> list[str]:
        """A line for each thing that did not arrive. The rest is still taken in."""
        return [*self.failures, *self.skipped]

    @property
    def question(self) -> MergeQuestion | None:
        return next(filter(None, map(self._question, self._waiting)), None)

    def accept(self, arriving: Profile, into: Profile | None = None) -> None:
        """Bring back a deleted player, merge with a namesake, or without one keep the two apart."""
        self._answers[arriving.id] = into.id if into else None

    def refuse(self, arriving: Profile) -> None:
        self._waiting = [arrival for arrival in self._waiting if arrival.profile.id != arriving.id]

    def _look_into(self, path: Path) -> None:
        profiles = self.store.profiles
        try:
            if is_zip(path) or is_class_file(path):
                pupils, skipped = pupils_in(path)
                self.skipped += skipped
                is_any_known = any(map(profiles.same_as, pupils))
                self._waiting += matching.class_arrivals(
                    path, pupils, profiles.with_deleted(), is_any_known=is_any_known
                )
            else:
                profile = self._noting_damage(path, read_player_file(path)).profile
                self._waiting.append(Arrival(path, profile, profile.class_name))
        except RecordError as error:
            self.failures.append(str(error))

    def _noting_damage(self, path: Path, file: ReadFile) -> ReadFile:
        pupil = file.profile
        self.skipped += [one_line(f"{path.name}: {pupil.name or pupil.id}: {part}") for part in file.skipped]
        self.incomplete += [pupil] if file.skipped else []
        return file

    def _question(self, arrival: Arrival) -> MergeQuestion | None:
        if arrival.profile.id in self._answers:
            return None
        profiles = self.store.profiles
        return matching.question_about(
            arrival, profiles.same_as(arrival.profile), profiles.with_deleted(), self._waiting
        )

    def _take_in(self, arrival: Arrival) -> None:
        store, arriving = self.store, arrival.profile
        known = store.profiles.same_as(arriving)
        into = None
        if known is None:
            match = matching.matching_pupil(arrival, store.profiles.with_deleted(), self._waiting)
            into = self._answers.get(arriving.id, match.id if match else None)
            known = store.profiles.get(into)
        stays_deleted = known is not None and arrival.leaves_deleted(known)
        if known and stays_deleted:
            self.left_out.add(known.id)
            if known.erased:  # If she is only deleted, her answers are kept for the day when she is back.
                return
        try:
            if not arrival.classmates:
                imported = store.exports.import_profile(arrival.path, into)
            else:
                file = self._noting_damage(arrival.path, read_pupil(arrival.path, arriving))
                imported, arriving = store.exports.merge(file, into), file.profile
        except RecordError as error:
            (self.skipped if isinstance(error, DamagedPupil) else self.failures).append(str(error))
            return
        store.release(imported.profile.id)
        self._take_details(imported.profile, arriving, is_first_meeting=bool(into))
        if imported.is_new:
            store.profiles.edit(imported.profile.id, class_name=arrival.class_here)
        if not stays_deleted:
            self.imported.append(imported)

    def _take_details(self, here: Profile, arriving: Profile, *, is_first_meeting: bool) -> None:
        self.store.classes.add_tasks(here.id, arriving.tasks)
        if change := matching.merged_details(here, arriving, time.time(), is_first_meeting=is_first_meeting):
            edited, fields = change
            self.store.profiles.edit(here.id, edited, **fields)
