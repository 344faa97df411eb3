"""The path through the village: its stops, where a child stands on it, and what she has won."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabinet.learning import syllabus
from tabinet.learning.attempts import PLACED, RIGHT, STOP, Attempt
from tabinet.learning.lessons import LESSONS, Lesson
from tabinet.learning.progress import Progress
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import PILE, SAFE_CARD, SCORE, SKILLS, Drill
from tabinet.people.profile import SetTask
from tabinet.resources.texts import _
from tabinet.rules.cards import HIGHEST_NUMBER
from tabinet.rules.house import FULL_PACK

OCCASION = "journey:"  # With a stop's key, the occasion of a game that is played there.
UP_TO_TEN, PAST_TEN, ANY_TOTAL = range(11), range(11, FULL_PACK + 1), range(HIGHEST_NUMBER + 1)


class Practice(NamedTuple):
    """A round of puzzles, of one skill or of all that the child has met."""

    skill: Skill | None
    totals: range = UP_TO_TEN


class Errand(NamedTuple):
    """A few of the child's shaky and oldest facts, asked by an animal."""


class Contest(NamedTuple):
    """A game against an animal."""

    level: str
    highest: int


@dataclass(frozen=True, slots=True)
class Stop:
    key: str  # Stored in logs.
    activity: Lesson | Practice | Errand | Drill | Contest
    gift: str = ""  # What finishing it adds to the child's village.
    card_back: str = ""
    task: SetTask | None = None  # A teacher's task is a stop beside the path.
    is_built_on: bool = False  # The later stops wait until she is sure of its skill.

    @property
    def skill(self) -> Skill | None:
        return self.activity.skill if isinstance(self.activity, Practice) else None

    @property
    def title(self) -> str:
        match self.activity:
            case Contest(highest=highest) if highest < FULL_PACK:
                return _("A game up to {number}").format(number=highest)
            case Contest():
                return _("A game with all the cards")
            case Practice(skill):
                return skill.title if skill else _("A little of everything")
            case Errand():
                return _("An errand")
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


def _round(skill: Skill, gift: str, totals: range = UP_TO_TEN, *, is_built_on: bool = True) -> Stop:
    return Stop(skill.key, Practice(skill, totals), gift, is_built_on=is_built_on)


def _game(level: str, highest: int, gift: str, card_back: str) -> Stop:
    return Stop(f"{level}-{highest}", Contest(level, highest), gift, card_back)


_STOPS_BY_HOST = {
    "beginner": (
        _lesson("match", "house"),
        _lesson("sum", "cat"),
        _game("beginner", 5, "goat", "meadow"),
        _round(syllabus.TO_FIVE, "apple-tree"),
        _round(syllabus.MORE_AND_LESS, "hens", is_built_on=False),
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
        _round(syllabus.ALL_WAYS, "pumpkins", is_built_on=False),
        _lesson("tabla", "swing"),
        _round(syllabus.CLEAR_TABLE, "cart", is_built_on=False),
        _game("medium", 10, "sheep", "forest"),
    ),
    "hard": (
        _lesson("courts", "church"),
        _round(syllabus.CROSSING_TEN, "stork", ANY_TOTAL),
        _lesson("ace", "pots"),
        _round(syllabus.ACE, "windmill", ANY_TOTAL, is_built_on=False),
        _lesson("cows", "cow"),
        _game("hard", FULL_PACK, "rooster", "voronet"),
    ),
    "master": (
        Stop("taking-away-past-ten", Practice(syllabus.TAKING_AWAY, PAST_TEN), "pig", is_built_on=True),
        Stop(SCORE.key, SCORE, "school"),
        Stop("everything", Practice(None, ANY_TOTAL), "rainbow"),
        _game("master", FULL_PACK, "hora", "night"),
    ),
}
STRETCHES = tuple(Stretch(host, stops) for host, stops in _STOPS_BY_HOST.items())
STOPS = tuple(stop for stretch in STRETCHES for stop in stretch.stops)
FEAST = STOPS[-1]  # Finishing it brings the whole village to the table.

# Beside the path.
ERRAND = Stop("errand", Errand())
SAFE_CARD_STOP = Stop(SAFE_CARD.key, SAFE_CARD)  # In the Fox's den.
SMALL_GAMES = {
    Contest(host, highest): Stop(f"small-{host}-{highest}", Contest(host, highest))
    for host in _STOPS_BY_HOST
    for highest in (5, 10)
}

GROWN = 2  # The last stage of a gift that grows with its skill. The first is 0.
_SURE_FOR_HER_HOUSE = (1, 6)  # Her own house grows with all that she knows: so many skills for each stage.


class _FormerStop(NamedTuple):
    """Logs name stops that have left the path. Another stands for each, and brings its gift too."""

    gift: str
    successor: str


_FORMER_STOPS = {PILE.key: _FormerStop("oven", "lesson-cows"), SAFE_CARD.key: _FormerStop("kite", SCORE.key)}
_BY_KEY = {stop.key: stop for stop in (*STOPS, *SMALL_GAMES.values())}
_PLACES = {stop.key: place for place, stop in enumerate(STOPS)}
_PLACES |= {key: _PLACES[former.successor] for key, former in _FORMER_STOPS.items()}


def stop_of(occasion: str) -> Stop | None:
    """The stop at which a game with this occasion is played."""
    return _BY_KEY.get(occasion.removeprefix(OCCASION)) if occasion.startswith(OCCASION) else None


def stretch_of(stop: Stop) -> int:
    """Its place among the stretches. A stop beside the path counts as in the first."""
    return next((place for place, stretch in enumerate(STRETCHES) if stop in stretch.stops), 0)


def host_of(progress: Progress) -> str:
    return STRETCHES[stretch_of(next_stop(progress))].host


# Where she stands.


def is_finished(progress: Progress, stop: Stop) -> bool:
    """Lessons and stars from before the journey count."""
    if isinstance(stop.activity, Lesson) and stop.activity.key in progress.lessons_done:
        return True
    return stop.key in progress.stops_done or any(
        stop.key == skill.key for skill in progress.starred_before_journey
    )


def next_stop(progress: Progress, tasks: Sequence[SetTask] = ()) -> Stop:
    """The oldest of her teacher's tasks that is still to do, or else where she stands on the path."""
    for task in tasks:
        if task.skill in SKILLS and not task.withdrawn and progress.knowledge.puzzles_left(task):
            return Stop(task.id, Practice(SKILLS[task.skill], ANY_TOTAL), task=task)
    start = _start(progress)
    ahead = next((stop for stop in STOPS[start:] if not is_finished(progress, stop)), None)
    if progress.is_newly_placed and _BY_KEY.get(progress.placed_at) is STOPS[start]:
        ahead = STOPS[start]
    reached = STOPS[: STOPS.index(ahead) + 1] if ahead else STOPS
    if lost := _stop_to_regain(progress, reached, has_passed_all=ahead is None):
        return lost
    if ahead is None:
        return min(STOPS[-2:], key=lambda stop: progress.stops_done[stop.key])
    behind = [stop for stop in reached[start:-1] if not isinstance(stop.activity, Lesson)]
    return behind[-1] if behind and _is_waited_for(progress, behind[-1]) else ahead


def open_stops(progress: Progress) -> list[Stop]:
    """Those that may be played: all up to where the child has come, and any that she finished beyond it."""
    reach = max(STOPS.index(next_stop(progress)), _start(progress), _furthest_played(progress))
    return [stop for place, stop in enumerate(STOPS) if place <= reach or is_finished(progress, stop)]


def skills_met(progress: Progress) -> list[Skill]:
    """Up to where she stands. Those beyond wait, also if she has been there."""
    practised = {stop.skill for stop in STOPS[: STOPS.index(next_stop(progress)) + 1]}
    return [skill for skill in SKILLS.values() if skill in practised or not skill.builds_on]


def _start(progress: Progress) -> int:
    """Where a parent or a leap placed the child, or else her furthest star from before the journey."""
    starred = (_PLACES.get(skill.key, 0) for skill in progress.starred_before_journey)
    return _PLACES.get(progress.placed_at, max(starred, default=0))


def _furthest_played(progress: Progress) -> int:
    """A lesson does not count, since one from before the journey can be played out of turn."""
    played = (stop for stop in STOPS if stop.key in progress.stops_done)
    return max((_PLACES[stop.key] for stop in played if not isinstance(stop.activity, Lesson)), default=-1)


def _is_waited_for(progress: Progress, stop: Stop) -> bool:
    return stop.is_built_on and stop.skill is not None and not progress.knowledge.is_sure(stop.skill)


def _stop_to_regain(progress: Progress, reached: Sequence[Stop], *, has_passed_all: bool) -> Stop | None:
    """Of the first skill that she has lost. One on which nothing is built waits for the end of the path."""
    lost = [
        stop for stop in reached if stop.skill in progress.to_regain and (stop.is_built_on or has_passed_all)
    ]
    if not lost:
        return None
    first = min(lost, key=lambda stop: not stop.is_built_on)
    return next(stop for stop in reversed(lost) if stop.skill is first.skill)


# What she has won.


def finished_stops(progress: Progress) -> list[Stop]:
    """With those that she has passed by a leap, or by being placed."""
    furthest = _furthest_played(progress)
    return [stop for place, stop in enumerate(STOPS) if place < furthest or is_finished(progress, stop)]


def gifts_won(progress: Progress) -> list[str]:
    finished = finished_stops(progress)
    return [stop.gift for stop in finished] + [
        former.gift
        for key, former in _FORMER_STOPS.items()
        if key in progress.stops_done or _BY_KEY[former.successor] in finished
    ]


def growth(progress: Progress) -> dict[str, int]:
    """The stage of each gift that grows as its skill becomes sure. None ever shrinks."""
    shown = {stop.skill: progress.knowledge.best_shown(stop.skill) for stop in STOPS if stop.skill}
    sure = sum(best == 1 for best in shown.values())
    house = {STOPS[0].gift: sum(sure >= needed for needed in _SURE_FOR_HER_HOUSE)}
    return house | {stop.gift: int(GROWN * shown[stop.skill]) for stop in STOPS if stop.skill}


def keepsakes(progress: Progress) -> int:
    """One for each errand and small game, and for each round or game of the path that she plays again."""
    done = progress.stops_done
    again = (max(0, done[stop.key] - 1) for stop in STOPS if not isinstance(stop.activity, Lesson))
    return sum(again) + sum(done[stop.key] for stop in (ERRAND, *SMALL_GAMES.values()))
