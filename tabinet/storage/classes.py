"""The players on this computer as classes: who is in which, adding a list, and setting tasks."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tabinet.play.sitting import new_id
from tabinet.storage.profiles import Profile, Profiles
from tabinet.storage.pupil_names import alphabetical, name_key
from tabinet.storage.settings import Settings
from tabinet.storage.tasks import SetTask, merged_tasks


class Classes:
    """A class is the players who have its name on their profiles. Those in no class have the name ""."""

    def __init__(self, profiles: Profiles) -> None:
        self._profiles = profiles

    def names(self) -> list[str]:
        """Those that have anybody, with "" last."""
        names = {profile.class_name for profile in self._profiles.all()}
        return sorted(names, key=lambda name: (not name, alphabetical(name)))

    def spelled(self, typed: str) -> str:
        """The class that was meant, if "i a" was typed and there is a class "I A"."""

        def letters(text: str) -> str:
            return "".join(text.casefold().split())

        return next((name for name in self.names() if letters(name) == letters(typed)), typed.strip())

    def pupils(self, class_name: str) -> list[Profile]:
        """In alphabetical order, and then those who have only a picture."""
        pupils = (profile for profile in self._profiles.all() if profile.class_name == class_name)
        return sorted(pupils, key=lambda pupil: (not pupil.name, alphabetical(pupil.name)))

    def class_of_list(self, names: Sequence[str]) -> str:
        """The class that has more than half of these names already, or ""."""
        for class_name in filter(None, self.names()):
            found = self.already_here(class_name, names)
            if 2 * sum(1 for pupil in found if pupil and pupil.class_name) > len(names):
                return class_name
        return ""

    def already_here(self, class_name: str, names: Sequence[str]) -> list[Profile | None]:
        """For each name, the player who has it, even a deleted one. Two namesakes need two players.

        Someone in no class counts only by a full name: the family's "Ana" need not be the list's.
        """
        everyone = (*self._profiles.all(), *self._profiles.deleted())
        free = [profile for profile in everyone if profile.class_name == class_name]
        if class_name:
            free += [each for each in self.pupils("") if len(name_key(each.name)) > 1]
        found: list[Profile | None] = [None] * len(names)
        for key in (str, name_key):  # The very same spelling has the first claim.
            by_key: dict[object, list[Profile]] = {}
            for profile in free:
                by_key.setdefault(key(profile.name), []).append(profile)
            for index, name in enumerate(names):
                if found[index] is None and (waiting := by_key.get(key(name))):
                    found[index] = claimed = waiting.pop(0)
                    free.remove(claimed)
        return found

    def enrol(self, class_name: str, names: Sequence[str], language: str | None) -> list[Profile]:
        """Add those who are not here yet, and return them. Who is playing does not change."""
        added = []
        for name, known in zip(names, self.already_here(class_name, names), strict=True):
            if known:
                self._profiles.edit(known.id, class_name=class_name)
            else:
                picture, colour = self._profiles.unused_portrait(class_name)
                pupil = Profile(new_id(), name, picture, colour=colour, class_name=class_name)
                added.append(self._profiles.add(pupil, Settings(language=language)))
        self.tell_apart()
        return added

    def rename(self, class_name: str, new_name: str) -> None:
        for pupil in self.pupils(class_name):
            self._profiles.edit(pupil.id, class_name=new_name)
        self.tell_apart()

    def tell_apart(self) -> None:
        """Of classmates with one picture and colour, the later get another colour, or else another picture.

        Merges bring such pairs, and so do folders from before there were colours.
        """
        everyone = self._profiles.all()
        holders = Counter((each.class_name, each.picture, each.colour) for each in everyone)
        seen = set()
        for profile in everyone:
            class_name = profile.class_name
            if (class_name, profile.portrait) in seen:
                for wanted in (profile.picture, None):
                    picture, colour = self._profiles.unused_portrait(class_name, wanted)
                    if not holders[class_name, picture, colour]:
                        holders[class_name, picture, colour] += 1
                        # Not counted as an edit, which could win over a teacher's in a later merge.
                        self._profiles.edit(profile.id, profile.edited, picture=picture, colour=colour)
                        break
            seen.add((class_name, profile.portrait))

    def tasks(self, class_name: str) -> list[SetTask]:
        """Those that anyone in the class has, the newest first."""
        tasks = merged_tasks(*(pupil.tasks for pupil in self.pupils(class_name)))
        return [task for task in reversed(tasks) if not task.withdrawn]

    def set_task(self, pupils: Iterable[Profile], skill: str, count: int) -> SetTask:
        task = SetTask(new_id(), skill, count, time.time())
        for pupil in pupils:
            self.add_tasks(pupil.id, [task])
        return task

    def withdraw(self, task: SetTask) -> None:
        for profile in self._profiles.all():
            if any(each.id == task.id for each in profile.tasks):
                self.add_tasks(profile.id, [replace(task, withdrawn=True)])

    def add_tasks(self, profile_id: str, tasks: Iterable[SetTask]) -> None:
        if profile := self._profiles.get(profile_id):
            self._profiles.set_tasks(profile.id, merged_tasks(profile.tasks, tasks))
