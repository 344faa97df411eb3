"""How a finished deal leaves things: who won it, how the match stands, and whom to play next.

Sides count as the chairs do.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from tabinet.opponents.characters import suggested_level
from tabinet.play.naming import side_name
from tabinet.play.sitting import Sitting, deciding_points
from tabinet.resources.lines import Line, spoken
from tabinet.resources.texts import _, ngettext
from tabinet.rules.scoring import sole_leader


@dataclass(frozen=True, slots=True)
class Race:
    """A match's totals before and after the deal, with any head start."""

    target: int
    before: tuple[int, ...]
    after: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    points: tuple[int, ...]  # Of this deal. A single deal's head start is among them.
    people: tuple[int, ...]  # The sides on which a person plays.
    race: Race | None  # None for a single deal.
    is_final: bool  # False while a match goes on.

    @classmethod
    def of(cls, sitting: Sitting) -> "Outcome":
        scores, totals, target = sitting.scores, sitting.totals, sitting.target
        before = tuple(total - score for total, score in zip(totals, scores, strict=True))
        people = {chair % len(scores) for chair, player in enumerate(sitting.players) if player.is_person}
        return cls(
            points=deciding_points(scores, sitting.head_start, target),
            people=tuple(sorted(people)),
            race=None if target is None else Race(target, before, totals),
            is_final=target is None or sitting.match_winner is not None,
        )

    @property
    def deal_winner(self) -> int | None:
        return sole_leader(self.points)

    @property
    def standing(self) -> tuple[int, ...]:
        """The points that matter now: the match's if there is one."""
        return self.race.after if self.race else self.points

    @property
    def leader(self) -> int | None:
        return sole_leader(self.standing)

    @property
    def winner(self) -> int | None:
        """Who gets the trophy. Winning one deal of a match earns none."""
        return self.leader if self.is_final else None


def headline(sitting: Sitting) -> Line:
    """The result in one sentence. The voice cannot say a name, so it has words of its own for those."""
    outcome = Outcome.of(sitting)
    leader = outcome.leader
    first, second = sorted(outcome.standing, reverse=True)[:2]
    if leader is None:
        return spoken("A draw!") if outcome.is_final else spoken("It is level, {points} all.", points=first)
    if outcome.people == (leader,):
        if not outcome.is_final:
            return spoken("You lead by {first} to {second}.", first=first, second=second)
        return spoken("You won the match!") if outcome.race else spoken("You won!")
    members = len(sitting.players) // len(outcome.points)
    if not outcome.is_final:
        text = ngettext(
            "{name} leads by {first} to {second}.", "{name} lead by {first} to {second}.", members
        )
    elif outcome.race:
        text = ngettext("{name} wins the match!", "{name} win the match!", members)
    else:
        text = ngettext("{name} wins!", "{name} win!", members)
    name = side_name(sitting.players, sitting.game.rules, leader)
    said = spoken("The score is {first} to {second}.", first=first, second=second)
    if outcome.is_final and len(outcome.people) == 1:
        said = spoken("This time the other side won.") + said
    return said.shown_as(text.format(name=name, first=first, second=second))


def way_on(sitting: Sitting) -> str:
    """What `Sitting.next_deal` will start, in words."""
    if sitting.target is None:
        return _("Another game")
    return _("Next deal") if sitting.match_winner is None else _("Another match")


def level_to_suggest(sitting: Sitting, margins_against: Callable[[str], Sequence[int]]) -> str | None:
    """A fairer level for one person who has finished an ordinary game against computers of one level."""
    levels = {player.level for player in sitting.players if player.level}
    is_ordinary = not (sitting.head_start or sitting.occasion or sitting.repeated)
    if len(levels) != 1 or len(sitting.people) != 1 or not is_ordinary or not Outcome.of(sitting).is_final:
        return None
    level = levels.pop()
    return suggested_level(level, margins_against(level))


def rematch_at(sitting: Sitting, level: str) -> Sitting:
    """The same kind of game afresh, with every computer at this level."""
    players = tuple(replace(player, level=level) if player.level else player for player in sitting.players)
    return Sitting.start(players, sitting.game.rules, target=sitting.target)
