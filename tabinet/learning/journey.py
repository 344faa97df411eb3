"""The path through the village: its stops, and which one is next for a child."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabinet.learning import syllabus
from tabinet.learning.attempts import PLACED, RIGHT, STOP, Attempt
from tabinet.learning.knowledge import SkillStatus
from tabinet.learning.lessons import LESSONS, Lesson
from tabinet.learning.progress import Progress
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import PILE, SAFE_CARD, SCORE, SKILLS, Drill
from tabinet.people.profile import SetTask
from tabinet.resources.texts import _
from tabinet.rules.house import FULL_PACK

OCCASION = "journey:"  # With a stop's key, the occasion of a game that is played there.
UP_TO_TEN, PAST_TEN, ANY_TOTAL = range(11), range(11, FULL_PACK + 1), range(FULL_PACK + 1)


class Practice(NamedTuple):
    """A round of puzzles, of one skill or of all that the child has met."""

    skill: Skill | None
    totals: range = UP_TO_TEN


class Contest(NamedTuple):
    """A game against an animal."""

    level: str
    highest: int


@dataclass(frozen=True, slots=True)
class Stop:
    key: str  # Stored in logs.
    activity: Lesson | Practice | Drill | Contest
    gift: str = ""  # What finishing it adds to the child's village.
    card_back: str = ""
    task: SetTask | None = None  # A teacher's task is a stop beside the path.

    @property
    def title(self) -> str:
        match self.activity:
            case Contest(highest=highest) if highest < FULL_PACK:
                return _("A game up to {number}").format(number=highest)
            case Contest():
                return _("A game with all the cards")
            case Practice(skill):
                return skill.title if skill else _("A little of everything")
        return self.activity.title

    def finished(self) -> Attempt:
        return Attempt(kind=STOP, topic=self.key, outcome=RIGHT)

    def made_next(self) -> Attempt:
        return Attempt(kind=PLACED, topic=self.key, outcome=RIGHT)


class Stretch(NamedTuple):
    """A part of the path, where one of the animals lives."""

    host: str  # The animal's level.
    stops: tuple[Stop, ...]


def _lesson(key: str, gift: str) -> Stop:
    return Stop(f"lesson-{key}", next(lesson for lesson in LESSONS if lesson.key == key), gift)


def _round(skill: Skill, gift: str, totals: range = UP_TO_TEN) -> Stop:
    return Stop(skill.key, Practice(skill, totals), gift)


def _game(level: str, highest: int, gift: str, card_back: str) -> Stop:
    return Stop(f"{level}-{highest}", Contest(level, highest), gift, card_back)


_STOPS_BY_HOST = {
    "beginner": (
        _lesson("match", "house"),
        _lesson("sum", "cat"),
        _game("beginner", 5, "goat", "meadow"),
        _round(syllabus.TO_FIVE, "apple-tree"),
        _round(syllabus.MORE_AND_LESS, "hens"),
        _round(syllabus.TO_TEN, "well"),
        _game("beginner", 10, "sunflowers", "sunflower"),
    ),
    "easy": (
        _round(syllabus.MISSING_ADDEND, "dog"),
        _round(syllabus.MAKING_TEN, "haystacks"),
        _round(syllabus.TAKING_AWAY, "ducks"),
        _lesson("long-sum", "gate"),
        _round(syllabus.LONG_SUMS, "blue-house"),
        _game("easy", 10, "beehives", "honey"),
    ),
    "medium": (
        _lesson("groups", "bridge"),
        _round(syllabus.GROUPS, "watermill"),
        _round(syllabus.ALL_WAYS, "pumpkins"),
        _lesson("tabla", "swing"),
        _round(syllabus.CLEAR_TABLE, "cart"),
        _game("medium", 10, "sheep", "forest"),
    ),
    "hard": (
        _lesson("courts", "church"),
        _round(syllabus.CROSSING_TEN, "stork", ANY_TOTAL),
        _lesson("ace", "pots"),
        _round(syllabus.ACE, "windmill", ANY_TOTAL),
        _lesson("cows", "cow"),
        _game("hard", FULL_PACK, "rooster", "voronet"),
    ),
    "master": (
        Stop(PILE.key, PILE, "oven"),
        Stop("taking-away-past-ten", Practice(syllabus.TAKING_AWAY, PAST_TEN), "pig"),
        Stop(SAFE_CARD.key, SAFE_CARD, "kite"),
        Stop(SCORE.key, SCORE, "school"),
        Stop("everything", Practice(None, ANY_TOTAL), "rainbow"),
        _game("master", FULL_PACK, "hora", "night"),
    ),
}
STRETCHES = tuple(Stretch(host, stops) for host, stops in _STOPS_BY_HOST.items())
STOPS = tuple(stop for stretch in STRETCHES for stop in stretch.stops)
_BY_KEY = {stop.key: stop for stop in STOPS}


def stop_of(occasion: str) -> Stop | None:
    """The stop at which a game with this occasion is played."""
    return _BY_KEY.get(occasion.removeprefix(OCCASION)) if occasion.startswith(OCCASION) else None


def stretch_of(stop: Stop) -> int:
    """Its place among the stretches. A teacher's task counts as in the first."""
    return next((place for place, stretch in enumerate(STRETCHES) if stop in stretch.stops), 0)


def is_finished(progress: Progress, stop: Stop) -> bool:
    """Lessons and stars from before the journey count."""
    if isinstance(stop.activity, Lesson) and stop.activity.key in progress.lessons_done:
        return True
    return stop.key in progress.stops_done or any(
        stop.key == skill.key for skill in progress.starred_before_journey
    )


def finished_stops(progress: Progress) -> list[Stop]:
    return [stop for stop in STOPS if is_finished(progress, stop)]


def next_stop(progress: Progress, tasks: Sequence[SetTask] = ()) -> Stop:
    """The oldest of her teacher's tasks that is still to do, or else the path's next stop.

    After the last come those that were jumped over, and then the least played and least known.
    """
    for task in tasks:
        if task.skill in SKILLS and not task.withdrawn and progress.knowledge.puzzles_left(task):
            return Stop(task.id, Practice(SKILLS[task.skill], ANY_TOTAL), task=task)
    if progress.is_newly_placed and progress.placed_at in _BY_KEY:
        return _BY_KEY[progress.placed_at]
    start = _start(progress)
    for stop in (*STOPS[start:], *STOPS[:start]):
        if not is_finished(progress, stop):
            return stop
    again = [stop for stop in reversed(STOPS) if not isinstance(stop.activity, Lesson)]
    return min(again, key=lambda stop: progress.stops_done[stop.key] + _how_well_known(progress, stop))


def open_stops(progress: Progress) -> list[Stop]:
    """Those that may be played: all up to where the child has come, and any that she finished beyond it."""
    played = [place for place, stop in enumerate(STOPS) if stop.key in progress.stops_done]
    reach = max(STOPS.index(next_stop(progress)), _start(progress), *played)
    return [stop for place, stop in enumerate(STOPS) if place <= reach or is_finished(progress, stop)]


def skills_met(progress: Progress) -> list[Skill]:
    practised = {stop.activity.skill for stop in open_stops(progress) if isinstance(stop.activity, Practice)}
    return [skill for skill in SKILLS.values() if skill in practised or not skill.builds_on]


def _start(progress: Progress) -> int:
    """Where a parent or a leap placed the child, or else her furthest star from before the journey."""
    if progress.placed_at in _BY_KEY:
        return STOPS.index(_BY_KEY[progress.placed_at])
    starred = (_BY_KEY.get(skill.key) for skill in progress.starred_before_journey)
    return max((STOPS.index(stop) for stop in starred if stop), default=0)


def _how_well_known(progress: Progress, stop: Stop) -> int:
    """In plays: a round that is going well returns three plays later than one that she needs help with."""
    skill = stop.activity.skill if isinstance(stop.activity, Practice) else None
    status = progress.knowledge.status(skill) if skill else None
    return 0 if status is SkillStatus.NEEDS_HELP else 3 if status is SkillStatus.GOING_WELL else 2
