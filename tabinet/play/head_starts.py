"""The head start that is suggested where a child plays with other people."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Protocol

from tabinet.learning.rival import GROWN_UP, Contender, Strength, even_head_starts
from tabinet.play.companies import Companies
from tabinet.play.identity import Identity
from tabinet.play.needs import Needs
from tabinet.play.occasions import EVENED_OUT
from tabinet.play.sitting import BySide, Player, Sitting, has_company
from tabinet.rules import Rules

_MOST_GIVEN_IN_A_DEAL = 20


class Family(Protocol):
    """What this needs of `storage.store.Store`."""

    @property
    def identity(self) -> Identity: ...

    def needs(self, profile_id: str | None) -> Needs: ...

    def strength(self, profile_id: str | None) -> Strength: ...

    def companies(self) -> Companies: ...


def most_head_start(target: int | None) -> int:
    """A head start never wins a match by itself."""
    return _MOST_GIVEN_IN_A_DEAL if target is None else target - 1


class HeadStarts:
    """It reads each child's log and the games once, so it serves for one choice of a table."""

    def __init__(self, family: Family) -> None:
        self._identity = family.identity
        self._needs, self._strength = cache(family.needs), cache(family.strength)
        self.companies = cache(family.companies)

    def children(self, players: Sequence[Player]) -> dict[int, Strength]:
        """By chair. Nothing is known of a visitor, who passes for a grown-up."""
        known = {chair: self._identity.learner_in(players, chair) for chair in range(len(players))}
        return {
            chair: self._strength(person.profile)
            for chair, person in known.items()
            if person and self._needs(person.profile).is_learner
        }

    def are_for(self, players: Sequence[Player]) -> bool:
        return has_company(players) and bool(self.children(players))

    def suggest(self, players: Sequence[Player], rules: Rules, target: int | None) -> BySide:
        children, sides = self.children(players), rules.sides(len(players))
        contenders: list[Contender] = [
            children.get(chair) or player.level or GROWN_UP for chair, player in enumerate(players)
        ]
        deals = self.companies().standing(players, sides).deals
        points = even_head_starts([contenders[side::sides] for side in range(sides)], deals, rules, target)
        return tuple(min(each, most_head_start(target)) for each in points)

    def for_game(self, sitting: Sitting) -> BySide:
        """Empty if nobody needs one."""
        players = sitting.players
        points = self.suggest(players, sitting.game.rules, sitting.target) if self.are_for(players) else ()
        return points if any(points) else ()


def evened_out(family: Family, sitting: Sitting) -> Sitting:
    """A new game gets the head start that the results suggest by now. A match keeps its own to the end."""
    is_new = sitting.just_shuffled and len(sitting.games) == 1 and not (sitting.target and sitting.earlier)
    head_starts = HeadStarts(family)
    if not (is_new and sitting.occasion in EVENED_OUT and head_starts.are_for(sitting.players)):
        return sitting
    # The totals of a run of deals would count this head start in the earlier ones too.
    return replace(sitting, head_start=head_starts.for_game(sitting), earlier=())
