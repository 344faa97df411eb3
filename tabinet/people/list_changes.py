"""What a teacher's list would change in a class. Nothing is stored until she has seen it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from tabinet.people import details
from tabinet.people.classes import FEWEST_TO_KNOW_A_CLASS, class_meant, class_names, pupils_of
from tabinet.people.likeness import Likeness, likeness, names_in_common, namesake_groups, sure_pairs
from tabinet.people.names import name_key, name_parts
from tabinet.people.profile import Profile, SetTask, merged_tasks

_MOST_BY_CHANCE = 2  # So many names may stand in two classes' lists.
_MOST_NEWCOMERS = 5  # So few are meant for the class that is open. A longer list is another class.


class ListedName(NamedTuple):
    name: str
    full_name: str = ""  # With the father's initial, if the list has one that `name` leaves out.


def listed(names: Sequence[str], full_names: Sequence[str] = ()) -> list[ListedName]:
    return [ListedName(*pair) for pair in zip_longest(names, full_names, fillvalue="")]


class ListLine(NamedTuple):
    place: int
    listed: ListedName
    pupil: Profile | None  # Who she is here, by the teacher's answer or else by a guess. None is a newcomer.
    candidates: tuple[Profile, ...] = ()  # Who she might be, the likeliest first.
    is_sure: bool = False  # The class has exactly this name.
    is_question: bool = False  # It has candidates, and the teacher has not answered yet.


def as_listed(pupil: Profile, line: ListLine, class_name: str, tasks: Sequence[SetTask]) -> Profile:
    """A name that was sure keeps its spelling, which the teacher may have corrected by hand."""
    name, full_name = line.listed
    if not line.is_sure:
        pupil = details.edited(pupil, name=name, full_name=full_name)
    elif name_parts(full_name or name).initials and not name_parts(pupil.full_name or pupil.name).initials:
        pupil = details.adjusted(pupil, full_name=full_name or name)
    if pupil.class_name != class_name or pupil.deleted is not None:
        pupil = replace(pupil, tasks=merged_tasks(pupil.tasks, tasks), deleted=None)
    return replace(details.edited(pupil, class_name=class_name, left=False), came_alone=False)


def class_of_list(players: Sequence[Profile], names: Sequence[ListedName]) -> str:
    """The class that has more than half of these names, or most of whose pupils they are, or ""."""
    shared = {name: names_in_common(names, pupils_of(players, name)) for name in class_names(players) if name}
    best = max(shared, key=shared.__getitem__, default="")
    if not best:
        return ""
    has_grown = shared[best] > _MOST_BY_CHANCE and 2 * shared[best] > len(pupils_of(players, best))
    return best if has_grown or 2 * shared[best] > len(names) else ""


@dataclass
class ListChanges:
    """The teacher may change `class_name`, `staying` and `left_out`, and `answer` about any name."""

    players: Sequence[Profile]  # With the deleted.
    names: Sequence[ListedName]
    class_name: str
    old_class: str = ""  # The class of which this is a newer list. Only then can pupils leave.
    staying: set[str] = field(default_factory=set)  # The ids of pupils who stay though the list lacks them.
    left_out: set[int] = field(default_factory=set)  # The places of newcomers who are not to be added.
    _answers: dict[int, Profile | None] = field(default_factory=dict)

    @classmethod
    def proposed(
        cls, players: Sequence[Profile], names: Sequence[ListedName], in_title: str = "", open_class: str = ""
    ) -> "ListChanges":
        known = class_of_list(players, names)
        pupils = pupils_of(players, known) if known else []
        shared = names_in_common(names, pupils)
        if shared > 1 and 2 * shared > len(pupils):
            return cls(players, names, in_title or known, known)
        return cls(players, names, in_title or known or (open_class if len(names) <= _MOST_NEWCOMERS else ""))

    @property
    def new_class(self) -> str:
        """The name that the class will have."""
        return class_meant(self.players, self.class_name) or self.old_class

    @property
    def pupils(self) -> list[Profile]:
        """Those among whom the list's names are sought."""
        return pupils_of(self.players, self.old_class or self.new_class)

    def lines(self) -> list[ListLine]:
        answered = {pupil.id for pupil in self._answers.values() if pupil}
        sure = {
            place: pupil
            for place, pupil in self._sure().items()
            if place not in self._answers and pupil.id not in answered
        }
        taken = answered | {pupil.id for pupil in sure.values()}
        free = [player for player in self.players if player.id not in taken]
        lines = []
        for place, name in enumerate(self.names):
            if place in sure:
                lines.append(ListLine(place, name, sure[place], is_sure=True))
            else:
                candidates = self._candidates(name, free)
                is_question = bool(candidates) and place not in self._answers and place not in self.left_out
                lines.append(ListLine(place, name, self._answers.get(place), candidates, False, is_question))
        return self._with_guesses(lines)

    def answer(self, place: int, pupil: Profile | None) -> None:
        """The name at this place is that pupil's, or with None a newcomer's. No pupil has two places."""
        self._answers = {at: one for at, one in self._answers.items() if one is None or one != pupil}
        self._answers[place] = pupil
        self.left_out.discard(place)

    def missing(self) -> list[Profile]:
        """The class's pupils who are not in the list."""
        found = {line.pupil.id for line in self.lines() if line.pupil}
        return [pupil for pupil in self.pupils if pupil.id not in found]

    def dropped(self) -> list[Profile]:
        """The `missing` of a newer list, but for those whom an open question may still find in it."""
        asked = {pupil.id for line in self.lines() if line.is_question for pupil in line.candidates}
        return [pupil for pupil in self.missing() if pupil.id not in asked] if self.old_class else []

    def leavers(self) -> list[Profile]:
        return [pupil for pupil in self.dropped() if pupil.id not in self.staying]

    def newcomers(self) -> list[ListedName]:
        return [line.listed for line in self.lines() if not line.pupil and line.place not in self.left_out]

    def other_class(self) -> list[Profile]:
        """The pupils of another class that has the new name already, and would become one with this."""
        if not self.new_class or self.new_class == self.old_class:
            return []
        found = {line.pupil.id for line in self.lines() if line.pupil}
        others = [pupil for pupil in pupils_of(self.players, self.new_class) if pupil.id not in found]
        is_whole_class = self.old_class or len(self.newcomers()) > _MOST_NEWCOMERS
        return others if is_whole_class and (self.old_class or len(others) >= FEWEST_TO_KNOW_A_CLASS) else []

    def _sure(self) -> dict[int, Profile]:
        names, pupils = self.names, self.pupils
        pairs = sure_pairs(names, pupils)
        for places, theirs in namesake_groups(names, pupils):
            # Two of exactly one name, who are both still there: it makes no difference which is which.
            is_one_writing = len({names[place] for place in places}) == 1
            if (
                is_one_writing
                and len(places) >= len(theirs)
                and all(likeness(names[places[0]], pupils[each]) is Likeness.SAME for each in theirs)
            ):
                pairs.update(zip(places, theirs, strict=False))
        return {place: pupils[each] for place, each in pairs.items()}

    def _candidates(self, name: ListedName, free: Sequence[Profile]) -> tuple[Profile, ...]:
        """A namesake anywhere, if a whole name makes her one. A similar name only if it has left the list."""
        key, found = name_key(name.name), []
        for player in free:
            if self._is_in_class(player) and self.old_class and player.deleted is None:
                least = Likeness.RENAMED
            elif name_key(player.name) == key and (len(key) > 1 or self._is_in_class(player)):
                least = Likeness.TURNED
            else:
                continue
            if (link := likeness(name, player)) >= least:
                found.append((not self._is_likely(player), -link, player))
        return tuple(player for *_rank, player in sorted(found, key=lambda each: each[:2]))

    def _is_in_class(self, player: Profile) -> bool:
        return player.class_name == (self.old_class or self.new_class)

    def _is_likely(self, player: Profile) -> bool:
        """A namesake who was deleted, or who is in another class, is more often another child."""
        return player.deleted is None and player.class_name in ("", self.old_class, self.new_class)

    def _with_guesses(self, lines: list[ListLine]) -> list[ListLine]:
        """The closest names choose first, and no pupil is guessed twice."""
        offers = [
            (line.place, pupil)
            for line in lines
            if line.is_question
            for pupil in filter(self._is_likely, line.candidates)
        ]
        guessed = set()
        for place, pupil in sorted(offers, key=lambda offer: -likeness(self.names[offer[0]], offer[1])):
            if lines[place].pupil is None and pupil.id not in guessed:
                lines[place] = lines[place]._replace(pupil=pupil)
                guessed.add(pupil.id)
        return lines
