"""The score: the sides and their names, the head start, this deal, the totals, and who has won."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tabinet.play.naming import player_name
from tabinet.play.sitting import BySide, ChairSide, Player, Sitting
from tabinet.resources.texts import _, pgettext
from tabinet.rules.scoring import sole_leader


class ScoreRow(NamedTuple):
    """A side as a table shows it, beside the points of the cards that it has taken so far."""

    name: str
    marker: ChairSide  # Chooses its colour and sign.
    is_ours: bool  # A person plays on it.
    head_start: int = 0
    total: int = 0  # Before this deal.

    def points(self, made_by_cards: int) -> int:
        return made_by_cards + self.head_start


@dataclass(frozen=True, slots=True)
class Scoreboard:
    """A match's head start counts once, in the totals. That of single deals counts in each of them."""

    players: tuple[Player, ...]  # By chair.
    scores: BySide  # What the cards of this deal have made.
    before: BySide  # The totals before this deal.
    head_start: BySide = ()  # Empty if nobody has one.
    target: int | None = None  # Set in a match.
    deal: int = 1  # Its place in a match, or in a run of single deals.
    is_over: bool = True  # This deal.

    @classmethod
    def of(cls, sitting: Sitting) -> "Scoreboard":
        return score_sheet(sitting)[-1]

    @classmethod
    def at_start(
        cls, players: tuple[Player, ...], sides: int, head_start: BySide = (), target: int | None = None
    ) -> "Scoreboard":
        nothing = (0,) * sides
        before = head_start if head_start and target else nothing
        return cls(players, nothing, before, head_start, target, is_over=False)

    def sheet(self, earlier: Sequence[BySide], scores: BySide, *, is_over: bool) -> list["Scoreboard"]:
        """From the start: the board after each of the earlier deals, and last that of the present one."""
        boards, before = [], self.before
        for deal, made in enumerate((*earlier, scores), 1):
            boards.append(replace(self, scores=made, before=before, deal=deal, is_over=True))
            before = boards[-1].totals
        return [*boards[:-1], replace(boards[-1], is_over=is_over)]

    # The sides.

    @property
    def sides(self) -> list[ChairSide]:
        return [ChairSide(side) for side in range(len(self.scores))]

    def side_of(self, chair: int) -> ChairSide:
        return ChairSide(chair % len(self.scores))

    def sides_from(self, chair: int) -> list[ChairSide]:
        """As its player reads them: her own first."""
        return [self.side_of(chair + step) for step in self.sides]

    def chairs_of(self, side: ChairSide) -> range:
        return range(side, len(self.players), len(self.scores))

    def players_of(self, side: ChairSide) -> list[Player]:
        return [self.players[chair] for chair in self.chairs_of(side)]

    @property
    def has_teams(self) -> bool:
        return len(self.players) > len(self.scores)

    @property
    def peoples_sides(self) -> list[ChairSide]:
        return [side for side in self.sides if any(player.is_person for player in self.players_of(side))]

    @property
    def peoples_chairs(self) -> list[int]:
        """The first person's on each of those sides."""
        people = [chair for chair, player in enumerate(self.players) if player.is_person]
        return [min(chair for chair in people if self.side_of(chair) == side) for side in self.peoples_sides]

    def name(self, side: ChairSide) -> str:
        names = [player_name(self.players, chair) for chair in self.chairs_of(side)]
        return _("{one} and {other}").format(one=names[0], other=names[1]) if names[1:] else names[0]

    # The points.

    @property
    def given(self) -> BySide:
        """The head start that counts in this deal."""
        return self.head_start if self.head_start and not self.target else (0,) * len(self.scores)

    @property
    def points(self) -> BySide:
        """What this deal is won by."""
        return _added(self.scores, self.given)

    @property
    def totals(self) -> BySide:
        """A deal counts in them once it is over."""
        return _added(self.before, self.points) if self.is_over else self.before

    @property
    def has_totals(self) -> bool:
        """There is more to tell than this one deal."""
        return self.target is not None or self.deal > 1

    @property
    def standing(self) -> BySide:
        """The points that decide the game: a match's totals, or a single deal's points."""
        return self.totals if self.target else self.points

    def points_to_go(self, side: ChairSide) -> int:
        """To the target of a match that is still open."""
        return max(0, self.target - self.totals[side]) if self.target and self.match_winner is None else 0

    def margin(self, side: ChairSide) -> int:
        """What this side's cards made, less the best other side's. It measures play, so has no head start."""
        return self.scores[side] - max(self.scores[:side] + self.scores[side + 1 :])

    # Who has won. None stands for a draw, and for "nobody yet".

    @property
    def deal_winner(self) -> ChairSide | None:
        return _leader(self.points) if self.is_over else None

    def is_drawn_for(self, side: ChairSide) -> bool:
        """This side ended the deal level with another, and ahead of the rest."""
        return self.is_over and self.deal_winner is None and self.points[side] == max(self.points)

    @property
    def match_winner(self) -> ChairSide | None:
        has_been_played = self.target is not None and (self.is_over or self.deal > 1)
        return self.leader if has_been_played and self._has_reached_target(self.totals) else None

    @property
    def needs_decider(self) -> bool:
        """The leaders have reached the target together, so the match goes on."""
        return self.is_over and self._has_reached_target(self.totals) and self.leader is None

    def _has_reached_target(self, totals: BySide) -> bool:
        return self.target is not None and max(totals) >= self.target

    @property
    def leader(self) -> ChairSide | None:
        return _leader(self.standing)

    @property
    def winner(self) -> ChairSide | None:
        """Of the whole game. Winning one deal of a match is not that."""
        return self.match_winner if self.target else self.deal_winner

    @property
    def is_final(self) -> bool:
        """Nothing of this game is left to play."""
        return self.is_over and (self.target is None or self.match_winner is not None)

    # At a table.

    def row(self, side: ChairSide, viewers_chair: int | None) -> ScoreRow:
        """Two names hardly fit, so teams are "Us" and "Them", except on a screen that is nobody's."""
        name = self.name(side)
        if self.has_teams and viewers_chair is not None:
            name = pgettext("side", "Us") if side == self.side_of(viewers_chair) else pgettext("side", "Them")
        return ScoreRow(name, side, side in self.peoples_sides, self.given[side], self.before[side])

    @property
    def caption(self) -> str:
        text = _("deal {deal}, to {target}") if self.target else _("deal {deal}")
        if self.deal > 1 and self._has_reached_target(self.before):
            text = _("deal {deal}, the decider")
        return text.format(deal=self.deal, target=self.target) if self.has_totals else ""


def score_sheet(sitting: Sitting) -> list[Scoreboard]:
    """A board for each deal of the sitting, the present one last."""
    start = Scoreboard.at_start(sitting.players, len(sitting.game.piles), sitting.head_start, sitting.target)
    return start.sheet(sitting.earlier, sitting.scores, is_over=sitting.game.is_over)


def _added(some: BySide, more: BySide) -> BySide:
    return tuple(one + other for one, other in zip(some, more, strict=True))


def _leader(points: BySide) -> ChairSide | None:
    side = sole_leader(points)
    return None if side is None else ChairSide(side)
