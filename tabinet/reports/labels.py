"""Players and classes in words, for where a picture cannot stand."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tabinet.people.names import name_key
from tabinet.people.portraits import picture_name
from tabinet.people.profile import Profile
from tabinet.resources.texts import N_, _

_WORDS = {
    "cat": N_("cat"), "dog": N_("dog"), "rabbit": N_("rabbit"), "hedgehog": N_("hedgehog"),
    "owl": N_("owl"), "squirrel": N_("squirrel"), "frog": N_("frog"), "bee": N_("bee"),
    "lamb": N_("lamb"), "horse": N_("horse"), "stork": N_("stork"), "ladybird": N_("ladybird"),
    "gold": N_("yellow"), "red": N_("red"), "blue": N_("blue"), "green": N_("green"),
}  # fmt: skip


class PupilLabel(NamedTuple):
    name: str
    mark: str = ""  # The picture in words, if a classmate has the same name.

    def __str__(self) -> str:
        return f"{self.name} ({self.mark})" if self.mark else self.name


def portrait_in_words(picture: str, colour: str) -> str:
    return _("{animal} on {colour}").format(animal=_(_WORDS[picture]), colour=_(_WORDS[colour]))


def written_portrait(profile: Profile) -> str:
    return portrait_in_words(profile.picture, profile.colour)


def written_name(profile: Profile | None) -> str:
    """Someone who has only a picture is called after it."""
    return (profile.name or picture_name(profile.picture).text) if profile else _("Guest")


def labels_of(pupils: Sequence[Profile | None]) -> list[PupilLabel]:
    counts = Counter(name_key(written_name(pupil)) for pupil in pupils if pupil)

    def mark(pupil: Profile | None) -> str:
        return written_portrait(pupil) if pupil and counts[name_key(written_name(pupil))] > 1 else ""

    return [PupilLabel(written_name(pupil), mark(pupil)) for pupil in pupils]


def written_class(class_name: str) -> str:
    if not class_name:
        return _("Players")
    says_so = class_name.casefold().startswith(("clas", "grup"))
    return class_name if says_so else _("Class {name}").format(name=class_name)
