"""Takes in class files and players' files, any number at once and in any order."""

import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tabinet.storage.class_files import is_class_file, pupils_in, read_pupil
from tabinet.storage.classes import Classes
from tabinet.storage.errors import RecordError
from tabinet.storage.merging import Imported
from tabinet.storage.player_files import read_player_file
from tabinet.storage.profiles import Profile
from tabinet.storage.pupil_names import name_key
from tabinet.storage.store import Store

_FEWEST_TO_KNOW_A_CLASS = 5  # Fewer pupils could have the names of another class by chance.


@dataclass(eq=False)
class _Arrival:
    path: Path
    profile: Profile
    classmates: frozenset[str] | None  # All the ids in its class file. A player's own file has none.
    class_here: str  # The name that its class has on this computer.


class Question(NamedTuple):
    """Either someone who was deleted here is arriving, or someone with the name of other players here."""

    arriving: Profile
    was_deleted: bool
    namesakes: list[Profile]


@dataclass
class Arrivals:
    """Call `merge`. While there is a `question`, answer it and call `merge` again."""

    store: Store
    paths: Sequence[Path]
    imported: list[Imported] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # What could not be read. The rest is still taken in.
    left_out: set[str] = field(default_factory=set)  # The ids of pupils who were deleted or erased here.
    _waiting: list[_Arrival] = field(default_factory=list)
    _answers: dict[str, str | None] = field(default_factory=dict)  # Into whom each id goes, if anyone.

    def merge(self) -> Generator[float, None, None]:
        """Takes in all who raise no question, and yields the share that is done. It may be stopped there."""
        paths, self.paths = self.paths, ()
        for path in paths:
            yield 0
            self._look_into(path)
        try:
            for done, arrival in enumerate(waiting := self._waiting[:]):
                if not self._question(arrival):
                    yield done / len(waiting)
                    self._waiting.remove(arrival)
                    self._take_in(arrival)
        finally:
            Classes(self.store.profiles).tell_apart()

    @property
    def question(self) -> Question | None:
        return next(filter(None, map(self._question, self._waiting)), None)

    def accept(self, arriving: Profile, into: Profile | None = None) -> None:
        """Bring back a deleted player, merge with a namesake, or without one keep the two apart."""
        self._answers[arriving.id] = into.id if into else None

    def refuse(self, arriving: Profile) -> None:
        self._waiting = [arrival for arrival in self._waiting if arrival.profile.id != arriving.id]

    def _look_into(self, path: Path) -> None:
        try:
            if is_class_file(path):
                pupils = pupils_in(path)
                ids = frozenset(key for pupil in pupils for key in pupil.ids)
                here = self._class_named_otherwise(pupils)
                self._waiting += [_Arrival(path, pupil, ids, here or pupil.class_name) for pupil in pupils]
            else:
                profile = read_player_file(path).profile
                self._waiting.append(_Arrival(path, profile, None, profile.class_name))
        except RecordError as error:
            self.faults.append(str(error))

    def _class_named_otherwise(self, pupils: Sequence[Profile]) -> str:
        """The list was added on both computers, as "II B" on one and "a II-a B" on the other."""
        profiles = self.store.profiles
        if len(pupils) < _FEWEST_TO_KNOW_A_CLASS or any(map(profiles.same_as, pupils)):
            return ""
        return Classes(profiles).class_of_list([pupil.name for pupil in pupils])

    def _question(self, arrival: _Arrival) -> Question | None:
        if arrival.profile.id in self._answers:
            return None
        if known := self.store.profiles.same_as(arrival.profile):
            is_unwanted = known.deleted is not None and arrival.classmates is None
            return Question(arrival.profile, True, []) if is_unwanted else None
        namesakes = self._namesakes(arrival)
        return Question(arrival.profile, False, namesakes) if namesakes and not self._twin(arrival) else None

    def _namesakes(self, arrival: _Arrival, *, deleted: bool = False) -> list[Profile]:
        """The likeliest first. Someone who is in the same file under another id is another child."""
        arriving, profiles = arrival.profile, self.store.profiles
        key = name_key(arriving.name)
        found = [
            profile
            for profile in (profiles.deleted() if deleted else profiles.all())
            if profile.name and name_key(profile.name) == key
            if (arrival.classmates or frozenset()).isdisjoint(profile.ids)
        ]
        return sorted(
            found, key=lambda each: (each.picture != arriving.picture, each.colour != arriving.colour)
        )

    def _twin(self, arrival: _Arrival) -> Profile | None:
        """The one pupil of this name in this class: the teacher added her list on both computers."""
        class_name = arrival.class_here
        found = [each for each in self._namesakes(arrival) if each.class_name == class_name] or [
            each for each in self._namesakes(arrival, deleted=True) if each.class_name == class_name
        ]
        is_unique = arrival.classmates and class_name and len(found) == 1 and not self._has_namesake(arrival)
        return found[0] if is_unique else None

    def _has_namesake(self, arrival: _Arrival) -> bool:
        """In its own file, and still waiting: then either might be the pupil here."""
        key = name_key(arrival.profile.name)
        return any(
            other is not arrival and other.path == arrival.path and name_key(other.profile.name) == key
            for other in self._waiting
        )

    def _take_in(self, arrival: _Arrival) -> None:
        store, arriving = self.store, arrival.profile
        known = store.profiles.same_as(arriving)
        into = None
        if known is None:
            twin = self._twin(arrival)
            into = self._answers.get(arriving.id, twin.id if twin else None)
            known = store.profiles.get(into)
        stays_deleted = known is not None and known.deleted is not None and arrival.classmates is not None
        if known and stays_deleted:
            self.left_out.add(known.id)
            if known.erased:
                return
        try:
            if arrival.classmates is None:
                imported = store.exports.import_profile(arrival.path, into, restore=True)
            else:
                file = read_pupil(arrival.path, arriving)
                imported, arriving = store.exports.merge(file, into, restore=True), file.profile
        except RecordError as error:
            self.faults.append(str(error))
            return
        finally:
            if known and stays_deleted:  # Her answers are kept for the day when she is brought back.
                store.profiles.delete(known.id)
        store.release(imported.profile.id)
        self._follow(imported.profile, arriving, is_first_meeting=bool(into))
        if imported.is_new:
            store.profiles.edit(imported.profile.id, class_name=arrival.class_here)
        if not stays_deleted:
            self.imported.append(imported)

    def _follow(self, here: Profile, arriving: Profile, *, is_first_meeting: bool) -> None:
        """Tasks add up. The name, picture and class are those that were set last, on either computer."""
        profiles = self.store.profiles
        Classes(profiles).add_tasks(here.id, arriving.tasks)
        if is_first_meeting:  # Ours stay, and as the later ones they reach the other computer too.
            later = max(time.time(), here.edited, arriving.edited + 1)
            profiles.edit(here.id, later, class_name=here.class_name or arriving.class_name)
        elif arriving.edited > here.edited:
            details = {name: getattr(arriving, name) for name in ("name", "picture", "colour", "class_name")}
            profiles.edit(here.id, arriving.edited, **details)
