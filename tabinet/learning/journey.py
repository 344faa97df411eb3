"""The path through the village: its stops, where a child stands on it, and what she has won."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabinet.learning import syllabus
from tabinet.learning.attempts import PASSED, PLACED, RIGHT, STOP, Attempt
from tabinet.learning.lessons import LESSONS, Lesson
from tabinet.learning.progress import Progress
from tabinet.learning.skills import Skill
from tabinet.learning.syllabus import MISSING_ADDEND, PILE, SAFE_CARD, SCORE, SKILLS, TAKING_AWAY, Drill
from tabinet.people.profile import SetTask
from tabinet.resources.texts import _
from tabinet.rules.cards import HIGHEST_NUMBER
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import TABLES, FamilyRules, sums_to, times_tables
from tabinet.rules.house import FULL_PACK

OCCASION = "journey:"  # With a stop's key, the occasion of a game that is played there.
UP_TO_TEN, ANY_TOTAL = range(11), range(HIGHEST_NUMBER + 1)


class Practice(NamedTuple):
    """A round of puzzles, of one skill or of all that the child has met."""

    skill: Skill | None
    totals: range = UP_TO_TEN


class Errand(NamedTuple):
    """A few of the child's shaky and oldest facts, asked by an animal."""


class Contest(NamedTuple):
    """A game against an animal."""

    level: str
    pack: int | FamilyRules  # Tabinet up to this card, or number families.

    @property
    def families(self) -> FamilyRules | None:
        return None if isinstance(self.pack, int) else self.pack

    @property
    def highest(self) -> int:
        return self.pack if isinstance(self.pack, int) else self.pack.highest


@dataclass(frozen=True, slots=True)
class Stop:
    key: str  # Stored in logs.
    activity: Lesson | Practice | Errand | Drill | Contest
    gift: str = ""  # What finishing it adds to the child's village.
    card_back: str = ""
    task: SetTask | None = None  # A teacher's task is a stop beside the path.
    is_built_on: bool = False  # The later stops wait until she is sure of its skill.
    small_games: FamilyRules | None = None  # What she plays while she stays here, if it is not Tabinet.

    @property
    def skill(self) -> Skill | None:
        return self.activity.skill if isinstance(self.activity, Practice) else None

    @property
    def title(self) -> str:
        match self.activity:
            case Contest(pack=FamilyRules(up_to=int(limit))):
                return _("Families to {number}").format(number=limit)
            case Contest(pack=FamilyRules()):
                return _("A game with the tables")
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

    def leapt_over(self) -> list[Attempt]:
        if isinstance(self.activity, Lesson):
            return [self.finished(), Attempt(kind=PASSED, topic=self.activity.key, outcome=RIGHT)]
        return [self.finished()]

    def made_next(self) -> Attempt:
        return Attempt(kind=PLACED, topic=self.key, outcome=RIGHT)


class Stretch(NamedTuple):
    """A part of the path, where one of the animals lives."""

    host: str  # The animal's level.
    stops: tuple[Stop, ...]
    land: str  # What it looks like. In the village that is its host's level.


def _lesson(key: str, gift: str) -> Stop:
    return Stop(f"lesson-{key}", next(lesson for lesson in LESSONS if lesson.key == key), gift)


def _round(skill: Skill, gift: str, totals: range = UP_TO_TEN, *, is_built_on: bool = True) -> Stop:
    return Stop(skill.key, Practice(skill, totals), gift, is_built_on=is_built_on)


def _game(level: str, highest: int, gift: str, card_back: str) -> Stop:
    return Stop(f"{level}-{highest}", Contest(level, highest), gift, card_back)


def _family_round(skill: Skill, gift: str, small_games: FamilyRules) -> Stop:
    totals = ANY_TOTAL if skill.families else UP_TO_TEN
    return Stop(skill.key, Practice(skill, totals), gift, is_built_on=True, small_games=small_games)


def _in_a_key(pack: FamilyRules) -> str:
    return str(pack.up_to or "x".join(map(str, pack.tables)))


_TO_TEN, _TO_TWENTY, _ALL_TABLES = sums_to(10), sums_to(20), times_tables(TABLES)
_FIRST_TABLES, _SMALL_TABLES = times_tables((2, 5, 10)), times_tables((2, 3, 4, 5, 10))
_LARGE_TABLES = times_tables((6, 7, 8, 9))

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
        _lesson("families", "dog"),
        Stop("easy-families-10", Contest("easy", _TO_TEN), "pig"),
        _round(syllabus.MAKING_TEN, "haystacks"),
        _family_round(TAKING_AWAY, "ducks", _TO_TEN),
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
        Stop(SCORE.key, SCORE, "school"),
        Stop("everything", Practice(None, ANY_TOTAL), "rainbow"),
        _game("master", FULL_PACK, "hora", "night"),
    ),
}
_FAIR = (
    _lesson("to-twenty", "tent"),
    _family_round(syllabus.TO_TWENTY, "gingerbread", _TO_TWENTY),
    _family_round(syllabus.FROM_TWENTY, "balloons", _TO_TWENTY),
    Stop("easy-families-20", Contest("easy", _TO_TWENTY), "fiddle", "fair"),
)
_VINEYARD = (
    _lesson("equal-groups", "egg-tray"),
    _family_round(syllabus.TABLES_2_5_10, "cherries", _TO_TWENTY),  # A game of products also divides.
    _lesson("dividing", "barrel"),
    _family_round(syllabus.DIVIDING_2_5_10, "vines", _FIRST_TABLES),
    _family_round(syllabus.TABLES_3_4, "onions", _SMALL_TABLES),
    _family_round(syllabus.DIVIDING_3_4, "plum-jars", _SMALL_TABLES),
    Stop("medium-tables", Contest("medium", _SMALL_TABLES), "scarecrow", "grapes"),
)
_SHEEPFOLD = (
    _family_round(syllabus.TABLES_6_9, "sheepfold", _ALL_TABLES),
    _family_round(syllabus.DIVIDING_6_9, "cheeses", _ALL_TABLES),
    Stop("hard-tables", Contest("hard", _LARGE_TABLES), "alphorn"),
    Stop("all-families", Practice(None, ANY_TOTAL), "firs", small_games=_ALL_TABLES),
    Stop("master-tables", Contest("master", _ALL_TABLES), "campfire", "mountain"),
)
STRETCHES = (
    *(Stretch(host, stops, land=host) for host, stops in _STOPS_BY_HOST.items()),
    Stretch("easy", _FAIR, "fair"),
    Stretch("medium", _VINEYARD, "vineyard"),
    Stretch("master", _SHEEPFOLD, "sheepfold"),
)
STOPS = tuple(stop for stretch in STRETCHES for stop in stretch.stops)
FOXS_FIRST, *_between, FEAST = _STOPS_BY_HOST["master"]  # The last brings the whole village to the table.
FIRST_OF_THE_TABLES = _VINEYARD[0]

# Beside the path.
ERRAND = Stop("errand", Errand())
SAFE_CARD_STOP = Stop(SAFE_CARD.key, SAFE_CARD)  # In the Fox's den.
SMALL_GAMES = {
    Contest(host, highest): Stop(f"small-{host}-{highest}", Contest(host, highest))
    for host in _STOPS_BY_HOST
    for highest in (5, 10)
} | {
    Contest(host, pack): Stop(f"small-{host}-families-{_in_a_key(pack)}", Contest(host, pack))
    for host, stops, _land in STRETCHES
    for pack in filter(None, (stop.small_games for stop in stops))
}

GROWN = 2  # The last stage of a gift that grows with its skill. The first is 0.
_SURE_FOR_HER_HOUSE = (1, 6)  # Her own house grows with all that she knows: so many skills for each stage.


class _FormerStop(NamedTuple):
    """Logs name stops that have left the path. Another stands for each, and brings its gift too."""

    gift: str
    successor: str


_FORMER_STOPS = {
    PILE.key: _FormerStop("oven", "lesson-cows"),
    SAFE_CARD.key: _FormerStop("kite", SCORE.key),
    MISSING_ADDEND.key: _FormerStop("dog", "lesson-families"),
    "taking-away-past-ten": _FormerStop("pig", SCORE.key),
}
_FORMER_ROUNDS = (MISSING_ADDEND.key, "taking-away-past-ten")
_LATER_STOPS = ("lesson-families", "easy-families-10")  # Whoever was past their place is not called back.
# Gifts of former rounds still grow, by the best of these.
_GROWN_BY = {"dog": (MISSING_ADDEND, TAKING_AWAY), "pig": (TAKING_AWAY,)}
_STRETCH_OF = {stop.key: place for place, stretch in enumerate(STRETCHES) for stop in stretch.stops}
_BY_KEY = {stop.key: stop for stop in (*STOPS, *SMALL_GAMES.values())}
_PLACES = {stop.key: place for place, stop in enumerate(STOPS)}
_PLACES |= {key: _PLACES[former.successor] for key, former in _FORMER_STOPS.items()}


def stop_of(occasion: str) -> Stop | None:
    """The stop at which a game with this occasion is played."""
    return _BY_KEY.get(occasion.removeprefix(OCCASION)) if occasion.startswith(OCCASION) else None


def place_of(stop: Stop) -> int:
    """Of a stop on the path."""
    return _PLACES[stop.key]


def stretch_of(stop: Stop) -> int:
    """Its place among the stretches. A stop beside the path counts as in the first."""
    return _STRETCH_OF.get(stop.key, 0)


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
    to_do = (stop for stop in STOPS[start:] if not is_finished(progress, stop))
    ahead = next((stop for stop in to_do if not _came_after_her(progress, stop)), None)
    if progress.is_newly_placed and _BY_KEY.get(progress.placed_at) is STOPS[start]:
        ahead = STOPS[start]
    reached = STOPS[: place_of(ahead) + 1] if ahead else STOPS
    if lost := _stop_to_regain(progress, reached, has_passed_all=ahead is None):
        return lost
    if ahead is None:
        return min(STOPS[-2:], key=lambda stop: progress.stops_done[stop.key])
    behind = [stop for stop in reached[start:-1] if not isinstance(stop.activity, Lesson)]
    return behind[-1] if behind and _is_waited_for(progress, behind[-1]) else ahead


def open_stops(progress: Progress) -> list[Stop]:
    """Those that may be played: all up to where the child has come, and any that she finished beyond it."""
    reach = max(place_of(next_stop(progress)), _start(progress), _furthest_played(progress))
    return [stop for place, stop in enumerate(STOPS) if place <= reach or is_finished(progress, stop)]


def skills_met(progress: Progress) -> list[Skill]:
    """Up to where she stands. Those beyond wait, also if she has been there, and so do untaught rules."""
    reached = (stop for stop in STOPS[: place_of(next_stop(progress)) + 1] if stop.skill)
    practised = {stop.skill for stop in reached if not lesson_before(progress, stop)}
    if (
        TAKING_AWAY in practised and progress.skills[MISSING_ADDEND].tried
    ):  # In a task, or at its former stop.
        practised.add(MISSING_ADDEND)
    return [skill for skill in SKILLS.values() if skill in practised or not skill.builds_on]


def has_reached(progress: Progress, stop: Stop) -> bool:
    return place_of(next_stop(progress)) >= place_of(stop)


def lesson_before(progress: Progress, stop: Stop) -> Stop | None:
    """The first lesson that this stop needs and that she went past untaught. It is opened in its place."""
    if isinstance(stop.activity, Contest) and (rules := stop.activity.families):
        place = _PLACES.get(stop.key) or place_of(next_stop(progress))
        for earlier, lesson in _lessons_of(rules.operation, place):
            if lesson.key in progress.lessons_passed or not is_finished(progress, earlier):
                return earlier
    elif progress.lessons_passed and not isinstance(stop.activity, Lesson):
        place = _PLACES.get(stop.key, 0)
        lessons = _lessons_of(None, place if place <= place_of(FEAST) else 0)
        return next((earlier for earlier, lesson in lessons if lesson.key in progress.lessons_passed), None)
    return None


def _lessons_of(game: Operation | None, before: int) -> Iterator[tuple[Stop, Lesson]]:
    for stop in STOPS[:before]:
        if isinstance(stop.activity, Lesson) and stop.activity.families is game:
            yield stop, stop.activity


def _came_after_her(progress: Progress, stop: Stop) -> bool:
    return stop.key in _LATER_STOPS and place_of(stop) < _furthest_played(progress)


def _start(progress: Progress) -> int:
    """Where a parent or a leap placed the child, or else her furthest star from before the journey."""
    starred = (_PLACES.get(skill.key, 0) for skill in progress.starred_before_journey)
    return _PLACES.get(progress.placed_at, max(starred, default=0))


def _furthest_played(progress: Progress, *, with_games: bool = True) -> int:
    """A lesson does not count, since one from before the journey can be played out of turn."""
    played = (stop for stop in STOPS if stop.key in progress.stops_done)
    played = (stop for stop in played if with_games or not isinstance(stop.activity, Contest))
    places = [place_of(stop) for stop in played if not isinstance(stop.activity, Lesson)]
    return max([-1, *places, *(_PLACES[key] for key in _FORMER_ROUNDS if key in progress.stops_done)])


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
    """With those that she has passed by a leap or by being placed, once a round has borne that out."""
    furthest = _furthest_played(progress, with_games=False)
    return [stop for place, stop in enumerate(STOPS) if place < furthest or is_finished(progress, stop)]


def gifts_won(progress: Progress) -> list[str]:
    finished = finished_stops(progress)
    of_former_stops = (
        former.gift
        for key, former in _FORMER_STOPS.items()
        if key in progress.stops_done
        or _BY_KEY[former.successor] in finished
        or SKILLS.get(key) in progress.starred_before_journey
    )
    return list(dict.fromkeys((*(stop.gift for stop in finished), *of_former_stops)))


def growth(progress: Progress) -> dict[str, int]:
    """The stage of each gift that grows as its skill becomes sure. None ever shrinks."""
    shown = {skill: progress.knowledge.best_shown(skill) for skill in SKILLS.values() if skill.builds_on}
    sure = sum(best == 1 for best in shown.values())
    house = {STOPS[0].gift: sum(sure >= needed for needed in _SURE_FOR_HER_HOUSE)}
    grown_by = _GROWN_BY | {stop.gift: (stop.skill,) for stop in STOPS if stop.skill}
    return house | {
        gift: int(GROWN * max(shown[skill] for skill in skills)) for gift, skills in grown_by.items()
    }


def keepsakes(progress: Progress) -> int:
    """One for each errand and small game, and for each round or game of the path that she plays again."""
    done = progress.stops_done
    played = (stop.key for stop in STOPS if not isinstance(stop.activity, Lesson))
    again = (max(0, done[key] - 1) for key in (*played, *_FORMER_ROUNDS))
    return sum(again) + sum(done[stop.key] for stop in (ERRAND, *SMALL_GAMES.values()))
