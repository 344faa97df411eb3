"""Who will sit where in a new game, and which side gets a head start."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from tabinet.play.companies import is_visitor, visitors_key
from tabinet.play.head_starts import HeadStarts, most_head_start
from tabinet.play.occasions import EVEN, EVENED_OUT, TOGETHER
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import BySide, ChairSide, Player, Sitting, has_company
from tabinet.rules import Rules
from tabinet.rules.family_rules import FamilyRules
from tabinet.rules.house import FULL_PACK

PLACES = range(4)  # In the order of play: bottom, right, top, left.
USUAL_TARGET = 101
_HIGHEST_TARGET = 999
_LONG_MATCH = 50  # From this target on, a head start grows five points at a time.
_USUAL_PLACES = {2: (0, 2), 3: (0, 1, 3), 4: (0, 1, 2, 3)}


def changed_target(target: int, step: int) -> int:
    return max(1, min(_HIGHEST_TARGET, target + step))


def _is_same_person(one: Player, other: Player) -> bool:
    if one.profile or other.profile:
        return one.profile == other.profile
    if is_visitor(one) and is_visitor(other):
        return (visitors_key(one), one.picture) == (visitors_key(other), other.picture)
    return one == other and one.is_person and not one.remote


@dataclass(slots=True)
class Lineup:
    """Places round the table may be empty. The taken ones, in order, become the chairs of the sitting."""

    seated: dict[int, Player]  # By place.
    open_hands: bool = False
    highest: int = FULL_PACK  # The pack is remembered with its table, and not with the house rules.
    families: FamilyRules | None = None  # Set for a game of number families, in the place of Tabinet.
    evens_out: bool = True  # A child gets the suggested head start, unless one is set by hand.
    head_starts: HeadStarts | None = None
    _as_together: tuple[int, bool] | None = None  # The pack and the open hands, if Together chose them.
    _given: dict[int, int] = field(default_factory=dict)  # A side's head start, by its first player's place.

    @classmethod
    def of(cls, players: Sequence[Player]) -> "Lineup":
        return cls(dict(zip(_USUAL_PLACES[len(players)], players, strict=True)))

    @classmethod
    def like(cls, last: Sitting) -> "Lineup":
        """The same table. Its house rules and its target are given to `start`."""
        lineup, rules = cls.of(last.players), last.game.rules
        lineup.open_hands = last.open_hands
        if isinstance(rules, FamilyRules):
            lineup.families = rules
        else:
            lineup.highest = rules.highest
        if last.occasion == TOGETHER:
            lineup._as_together = lineup.highest, lineup.open_hands
        if last.occasion not in EVENED_OUT:
            lineup.evens_out = not (last.head_start or has_company(last.players))
            lineup._given = dict(zip(lineup.taken, last.head_start, strict=False))
        return lineup

    @property
    def taken(self) -> list[int]:
        """The place of each chair."""
        return sorted(self.seated)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self.seated[place] for place in self.taken)

    @property
    def shares_screen(self) -> bool:
        return sum(player.is_person and not player.remote for player in self.players) > 1

    @property
    def lone_opponent(self) -> str | None:
        """The computer's level, in a game of one person against one computer."""
        levels = [player.level for player in self.players if player.level]
        return levels[0] if (len(self.seated), len(levels)) == (2, 1) else None

    def seat(self, place: int, player: Player) -> None:
        """A person who already sits elsewhere changes places with whoever is here."""
        for other in self.taken:
            if other != place and _is_same_person(player, self.seated[other]):
                if place in self.seated:
                    self.seated[other] = self.seated[place]
                else:
                    del self.seated[other]
                self.forget_head_start()
        if place in self.seated and not _is_same_person(player, self.seated[place]):
            self.forget_head_start()
        self.seated[place] = player

    def forget_head_start(self) -> None:
        """One that was set by hand was meant for other people, or for a game of another length."""
        self._given.clear()
        self.evens_out = True

    def people_to_offer(self, me: Player, stored: Iterable[Player]) -> list[Player]:
        """The current player first, then the stored ones, then the visitors at this table."""
        here = (each for each in self.players if is_visitor(each) and not each.remote)
        return list(dict.fromkeys((me, *stored, *here)))

    def can_empty(self, place: int) -> bool:
        return place in self.seated and len(self.seated) > 2

    def empty(self, place: int) -> None:
        if self.can_empty(place):
            del self.seated[place]
            self._given.pop(place, None)

    @property
    def can_be_evened_out(self) -> bool:
        return self.head_starts is not None and self.head_starts.are_for(self.players)

    def head_start(self, rules: Rules, target: int | None) -> BySide:
        if self.head_starts and self.evens_out and self.can_be_evened_out:
            return self.head_starts.suggest(self.players, rules, target)
        given = {} if self.evens_out else self._given
        firsts = self.taken[: rules.sides(len(self.seated))]
        return tuple(min(given.get(place, 0), most_head_start(target)) for place in firsts)

    def give(self, side: int, points: int) -> None:
        self._given[self.taken[side]] = max(0, points)
        self.evens_out = False

    def step_head_start(self, score: Scoreboard, side: ChairSide, way: int) -> None:
        step = 5 if (score.target or 0) >= _LONG_MATCH else 1
        for each in score.sides:  # The others keep what was suggested.
            self.give(each, score.head_start[each])
        self.give(side, min(score.head_start[side] + way * step, most_head_start(score.target)))

    def scoreboard(self, rules: Rules, target: int | None) -> Scoreboard:
        given = self.head_start(rules, target)
        return Scoreboard.at_start(self.players, len(given), given, target)

    def rules_from(self, house_rules: Rules) -> Rules:
        return self.families or replace(house_rules, highest=self.highest)

    def _occasion(self, target: int | None) -> str:
        """A pack that nobody chose goes on growing with the child, also after a visit to New game."""
        if not (self.evens_out and has_company(self.players)):
            return ""
        is_untouched = self._as_together == (self.highest, self.open_hands) and not (self.families or target)
        return TOGETHER if is_untouched else EVEN

    def start(self, rules: Rules, target: int | None) -> Sitting:
        return Sitting.start(
            self.players,
            rules,
            target=target,
            head_start=self.head_start(rules, target),
            open_hands=self.open_hands and self.shares_screen,
            occasion=self._occasion(target),
        )
