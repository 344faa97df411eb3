"""Who the people in a class file or a player's file are on this computer. `players` includes the erased."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from tabinet.people import details
from tabinet.people.classes import FEWEST_TO_KNOW_A_CLASS, class_names, namesakes_of, pupils_of
from tabinet.people.likeness import Likeness, likeness, names_in_common, sure_pairs
from tabinet.people.names import name_key
from tabinet.people.profile import Profile


class Doubt(Enum):
    NAMESAKE = auto()  # She may be one of the `players`.
    DELETED = auto()  # Her own file would bring her back.
    JOINED = auto()  # Another computer has merged the `players`, who are two here.
    OTHER_CLASS = auto()  # Her class has the name of another one here, whose pupils are the `players`.


class MergeQuestion(NamedTuple):
    doubt: Doubt
    arriving: Profile
    players: Sequence[Profile] = ()  # The likeliest first.


class Meeting:
    """One file's people beside this computer's. A player's own file has one, and is not `of_class`."""

    def __init__(self, people: Sequence[Profile], players: Sequence[Profile], *, of_class: bool) -> None:
        self._people, self._players, self.of_class = people, players, of_class
        holders = defaultdict(list)
        for player in players:
            for key in player.ids:
                holders[key].append(player)
        self._with_her_id = {
            each.id: list(dict.fromkeys(player for key in each.ids for player in holders[key]))
            for each in people
        }
        # One who was erased and added again has both ids in a file from where she was not erased.
        self._by_id = {
            key: min(found, key=lambda player: player.erased)
            for key, found in self._with_her_id.items()
            if found
        }
        # Someone who is in the file under her own id is nobody else in it.
        named = {player.id for found in self._with_her_id.values() for player in found}
        self._free = [player for player in players if player.id not in named and not player.erased]
        self._strangers = [each for each in people if each.id not in self._by_id]
        self._class_here = self._find_class() if of_class else ""
        self._by_name = self._match_names() if self._class_here else {}
        matched = {player.id for player in self._by_name.values()}
        self._free = [player for player in self._free if player.id not in matched]
        self.class_name = self._class_afterwards()

    def known(self, arriving: Profile) -> Profile | None:
        """The player here who has one of her ids."""
        return self._by_id.get(arriving.id)

    def same_in_list(self, arriving: Profile) -> Profile | None:
        """The one pupil of this name in this class: the teacher added her list on both computers."""
        return self._by_name.get(arriving.id)

    def question(self, arriving: Profile) -> MergeQuestion | None:
        if known := self.known(arriving):
            if len(both := [each for each in self._with_her_id[arriving.id] if not each.erased]) > 1:
                return MergeQuestion(Doubt.JOINED, arriving, both)
            if known.erased and not arriving.left and (added_again := self._namesakes(arriving)):
                return MergeQuestion(Doubt.NAMESAKE, arriving, added_again)
            would_come_back = known.deleted is not None and not self.of_class
            return MergeQuestion(Doubt.DELETED, arriving) if would_come_back else None
        candidates = [] if self.same_in_list(arriving) else self._candidates(arriving)
        return MergeQuestion(Doubt.NAMESAKE, arriving, candidates) if candidates else None

    def other_class(self) -> list[Profile]:
        """The pupils of a class here that has little in common with this one but the name it will have."""
        pupils = pupils_of(self._players, self.class_name) if self.class_name else []
        if min(len(pupils), len(self._people)) < FEWEST_TO_KNOW_A_CLASS:
            return []
        known = sum(each.class_name == self.class_name for each in self._by_id.values())
        shared = max(known, names_in_common(self._people, pupils))
        return [] if 2 * shared > min(len(pupils), len(self._people)) else pupils

    def stragglers(self) -> list[Profile]:
        """The few of the class whom the file lacks. They keep up with its name and its task."""
        lacking = [each for each in self._free if self._class_here and each.class_name == self._class_here]
        present = sum(each.deleted is None for each in lacking)
        met = sum(here.class_name == self._class_here for _each, here in self._pairs())
        return lacking if present < min(met, FEWEST_TO_KNOW_A_CLASS) else []

    @property
    def renaming(self) -> tuple[str, str] | None:
        """The class's old and new name, if the file and this computer differ about it."""
        old = {self._class_here, *(each.class_name for each in self._people[:1])} - {self.class_name, ""}
        return (old.pop(), self.class_name) if self.class_name and len(old) == 1 else None

    def _pairs(self) -> list[tuple[Profile, Profile]]:
        found = self._by_id | self._by_name
        return [
            (each, found[each.id]) for each in self._people if each.id in found and not found[each.id].erased
        ]

    def _find_class(self) -> str:
        """Where most of them are, by id or name: it may be "II B" there and "a III-a B" here."""
        in_file = self._people[0].class_name if self._people else ""
        if not in_file and len(self._people) < FEWEST_TO_KNOW_A_CLASS:
            return ""  # A family, of whom one may be a pupil here.
        votes = Counter(player.class_name for player in self._by_id.values() if not player.erased)
        if len(self._people) >= FEWEST_TO_KNOW_A_CLASS:
            for name in filter(None, class_names(self._free)):
                shared = names_in_common(self._strangers, pupils_of(self._free, name))
                if 2 * (votes[name] + shared) > len(self._people):
                    votes[name] += shared
        best = max(sorted(votes), key=lambda name: (votes[name], name == in_file), default=in_file)
        return best if 2 * votes[best] > len(self._people) else in_file

    def _match_names(self) -> dict[str, Profile]:
        classmates = [each for each in self._free if each.class_name == self._class_here]
        found = {}
        for ours, theirs in sure_pairs(self._strangers, classmates).items():
            arriving, here = self._strangers[ours], classmates[theirs]
            # A newcomer may have the name of someone who is gone.
            is_alike = arriving.left == here.left == (here.deleted is not None)
            if is_alike and not here.came_alone and not self._has_twin(arriving):
                found[arriving.id] = here
        unmet = len(pupils_of(classmates, self._class_here)) - len(found)
        return found if unmet < FEWEST_TO_KNOW_A_CLASS or 2 * len(found) > len(self._people) else {}

    def _has_twin(self, arriving: Profile) -> bool:
        """With two of exactly one name in a file, either might be the pupil here."""
        key = name_key(arriving.name)
        namesakes = (each for each in self._people if each is not arriving and name_key(each.name) == key)
        return any(likeness(arriving, each) is Likeness.SAME for each in namesakes)

    def _class_afterwards(self) -> str:
        """The name that most of the class will have. An old file's unknown pupils go there too."""
        if not self._class_here:
            return ""
        names = Counter(
            details.merged(here, each).class_name
            for each, here in self._pairs()
            if here.class_name == self._class_here
        )
        return max(sorted(names), key=names.__getitem__, default=self._people[0].class_name)

    def _namesakes(self, arriving: Profile) -> list[Profile]:
        present = [each for each in self._candidates(arriving) if each.deleted is None]
        return namesakes_of(arriving.name, present)

    def _candidates(self, arriving: Profile) -> list[Profile]:
        """Namesakes anywhere. In her class also the deleted, and those who may have been renamed."""
        key, class_name, found = name_key(arriving.name), self._class_here or arriving.class_name, []
        # Among a whole class of strangers, some names are always similar.
        unmet = len(self._strangers) - len(self._by_name)
        is_her_class = unmet < FEWEST_TO_KNOW_A_CLASS or 2 * unmet < len(self._people)
        for player in self._free:
            is_classmate = bool(class_name) and player.class_name == class_name
            is_present = player.deleted is None
            may_be_renamed = is_classmate and is_her_class and self.of_class
            is_namesake = name_key(player.name) == key and (is_present or is_classmate)
            if (is_namesake or may_be_renamed) and (link := likeness(arriving, player)):
                looks = player.picture != arriving.picture, player.colour != arriving.colour
                found.append(((-link, not is_present, not is_classmate, *looks), player))
        return [player for _rank, player in sorted(found, key=lambda each: each[0])]
