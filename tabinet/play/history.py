"""A player's stored deals as the games that she knows them by: a single deal, or a whole match."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from tabinet.people.clock import Stamp
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import BySide
from tabinet.play.summary import Listed, scoreboard_of


class GameState(Enum):
    WAITING = "waiting"
    FINISHED = "finished"
    GIVEN_UP = "given up"
    BROKEN_OFF = "broken off"  # A match whose later deals are not on this computer.


class PlayedDeal(NamedTuple):
    listed: Listed
    score: Scoreboard


class WholeGame(NamedTuple):
    deals: Sequence[PlayedDeal]  # In the order of play. Only the last can be unfinished.
    state: GameState

    @property
    def last(self) -> Listed:
        return self.deals[-1].listed

    @property
    def score(self) -> Scoreboard:
        return self.deals[-1].score

    @property
    def finished_deals(self) -> list[PlayedDeal]:
        return [deal for deal in self.deals if deal.listed.game.over]

    @property
    def points(self) -> BySide:
        """As they stand, with those of a deal that is not over."""
        score = self.score
        if score.target and not score.is_over:
            return tuple(map(sum, zip(score.before, score.points, strict=True)))
        return score.standing

    @property
    def earns_win(self) -> bool:
        chair, score = self.last.chair, self.score
        return chair is not None and not self.last.game.repeated and score.winner == score.side_of(chair)


def whole_games(
    finished: Iterable[Listed], waiting: Iterable[Listed], given_up: Sequence[Listed]
) -> list[WholeGame]:
    """Newest first, without those that were thrown away."""
    thrown_away = {each.game.whole_game for each in given_up if each.game.thrown_away}
    furthest_given_up = {each.game.whole_game: each for each in sorted(given_up, key=_progress)}
    open_ends = {each.game.id: each for each in (*waiting, *furthest_given_up.values())}
    deals = {each.game.id: each for each in finished} | open_ends
    games = []
    for played in _grouped(deals.values()):
        last = played[-1].listed.game
        if ended := next((deal for deal in played if deal.score.is_final), None):
            # A match that was given up here may have been played to its end on another computer.
            before = [deal for deal in played if deal.score.deal < ended.score.deal and deal.score.is_over]
            games.append(WholeGame([*before, ended], GameState.FINISHED))
        elif last.whole_game not in thrown_away:
            state = GameState.WAITING if last.id in open_ends else GameState.BROKEN_OFF
            state = GameState.GIVEN_UP if last.whole_game in furthest_given_up else state
            earlier = [deal for deal in played[:-1] if deal.score.is_over]
            games.append(WholeGame([*earlier, played[-1]], state))
    return sorted(games, key=lambda game: game.last.game.place, reverse=True)


def _progress(listed: Listed) -> tuple[int, bool, int, Stamp]:
    game = listed.game
    return game.deal, game.over, game.moves, game.place


def _grouped(deals: Iterable[Listed]) -> list[list[PlayedDeal]]:
    """The first release gave a match no id, so there a deal joins the match whose totals it starts from."""
    groups: list[list[PlayedDeal]] = []
    by_id: dict[str, list[PlayedDeal]] = {}
    by_totals: dict[object, list[PlayedDeal]] = {}
    totals_before: dict[object, BySide] = {}
    for listed in sorted(deals, key=lambda each: each.game.place):
        game, score = listed.game, scoreboard_of(listed.game, totals_before)
        group = None
        if game.target:
            match = game.match or game.id
            group = by_id.get(match) or by_totals.pop(
                (game.chairs, game.target, game.deal, score.before), None
            )
        if group is None:
            groups.append(group := [])
        group.append(PlayedDeal(listed, score))
        if game.target:
            by_id[match] = by_totals[game.chairs, game.target, game.deal + 1, score.totals] = group
    return [sorted(group, key=lambda deal: _progress(deal.listed)) for group in groups]
