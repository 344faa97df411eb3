"""A stored game in brief: enough for a list and for statistics."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import sub
from typing import Annotated
from zlib import crc32

import msgspec

from tabinet.opponents import LEVELS
from tabinet.people.clock import Stamp, Time
from tabinet.people.profile import Id
from tabinet.play.identity import Identity, clean_chairs
from tabinet.play.naming import Pack
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import BySide, Player, Sitting, has_company, has_phones
from tabinet.rules.families import Operation
from tabinet.rules.house import FULL_PACK

Points = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
Margin = Annotated[int, msgspec.Meta(ge=-1000, le=1000)]


def deck_checksum(cards: Iterable[str]) -> int:
    return crc32(" ".join(cards).encode())


class Summary(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """The index of finished games stores these fields under these names."""

    id: Id
    saved: Time
    chairs: tuple[Player, ...]
    scores: tuple[Points, ...]  # By `ChairSide`, as are the tablas.
    tablas: tuple[Points, ...]
    moves: int
    owner: Id | None = None
    over: bool = True
    helped: bool = False
    highest: int = FULL_PACK
    number: int | None = None
    target: int | None = None
    deal: int = 1  # Its place in a match.
    match: Id | None = None
    head_start: tuple[Points, ...] = ()
    repeated: bool = False
    occasion: str = ""
    ends_match: bool = False
    origin: Id | None = None
    deck: int | None = None  # A checksum. The first release stored none.
    totals: tuple[int, ...] = ()  # Of a match. The first release stored none.
    given_up: bool = False
    families: Operation | None = None
    thrown_away: bool = False
    trial: bool = False
    rated: bool | None = None
    begun: Time = 0.0
    forfeit: Margin | None = None
    stake: Margin | None = None
    stamp: Stamp | None = None
    begun_stamp: Stamp | None = None

    def __post_init__(self) -> None:
        if not 2 <= len(self.scores) == len(self.tablas) <= len(self.chairs):
            raise ValueError("the scores do not fit the chairs")
        if any(points and len(points) != len(self.scores) for points in (self.head_start, self.totals)):
            raise ValueError("the head start or the totals do not fit the sides")
        msgspec.structs.force_setattr(self, "chairs", clean_chairs(self.chairs))

    @property
    def place(self) -> Stamp:
        """Among other games, by its last save."""
        return self.stamp or Stamp(self.saved)

    @property
    def place_begun(self) -> Stamp:
        """Only a rated deal says when it began."""
        return self.begun_stamp or (Stamp(self.begun) if self.begun else self.place)

    @property
    def scoreboard(self) -> Scoreboard:
        before = self.totals or (0,) * len(self.scores)
        if self.totals and self.over:
            before = tuple(map(sub, self.totals, self.scores))
        return Scoreboard(
            self.chairs, self.scores, before, self.head_start, self.target, self.deal, self.over
        )

    @property
    def pack(self) -> Pack:
        return self.families or self.highest

    @property
    def whole_game(self) -> str:
        """The same for all deals of a match, and for all the ways that one deal went."""
        return self.match or self.origin or self.id

    def chair_of(self, who: Identity) -> int | None:
        return who.chair_in(self.chairs, self.owner)

    def belongs_to(self, who: Identity) -> bool:
        return who.owns(self.owner) or self.chair_of(who) is not None

    def level_against(self, chair: int) -> str | None:
        """The strongest computer on another side, or None among people."""
        if len(self.chairs) == 2:
            return self.chairs[1 - chair].level
        score = self.scoreboard
        others = [side for side in score.sides if side != score.side_of(chair)]
        levels = [player.level for side in others for player in score.players_of(side)]
        return next((level for level in reversed(LEVELS) if level in levels), None)


def scoreboard_of(game: Summary, totals_before: dict[object, BySide]) -> Scoreboard:
    """The first release stored no totals, so the deals of its matches are added up here as they come."""
    score = game.scoreboard
    if game.target is None or game.totals:
        return score
    match = (game.chairs, game.target, game.highest)
    before = score.before if game.deal == 1 else totals_before.get((match, game.deal))
    if before is None or len(before) != len(game.scores):  # An earlier deal is lost, so only this one counts.
        return replace(score, target=None, head_start=())
    score = replace(score, before=before)
    totals_before[match, game.deal + 1] = score.totals
    return score


class Listed(msgspec.Struct, frozen=True, gc=False):  # Far quicker to make than a named tuple.
    game: Summary
    chair: int | None  # Where the player who asked sat; None if they only watched.

    def chair_to_watch(self, who: Identity) -> int:
        return who.chair_to_watch(self.game.chairs) if self.chair is None else self.chair


def earns_win(game: Summary, score: Scoreboard, chair: int) -> bool:
    """A deck that was played before wins nothing."""
    return not game.repeated and score.deal_winner == score.side_of(chair)


def listed_for(who: Identity, games: Iterable[Summary]) -> list[Listed]:
    """Her games among these, newest first."""
    hers = sorted((game for game in games if game.belongs_to(who)), key=lambda game: game.place, reverse=True)
    return [Listed(game, game.chair_of(who)) for game in hers]


def has_played_deck(who: Identity, sitting: Sitting, games: Iterable[Summary]) -> bool:
    """She has had this deck in one of these games, beyond a first look at it."""
    checksum = deck_checksum(map(str, sitting.game.deck))
    number_and_pack = sitting.number, sitting.game.rules.highest

    def has_deck(game: Summary) -> bool:
        if game.deck is None:
            return game.number is not None and (game.number, game.highest) == number_and_pack
        return game.deck == checksum

    return any(
        has_deck(game) and (game.moves > 1 or game.helped) and game.chair_of(who) is not None
        for game in games
    )


def to_go_on_with(
    states: Sequence[tuple[Summary, int]], finished: Callable[[], Iterable[Summary]]
) -> list[Summary]:
    """Those whose game was not given up, and whose match got no further in another state or a finished deal.

    Each comes with the furthest move that it has reached. Clocks differ, so no time has a say in this.
    """

    def progress(game: Summary, moves_reached: int = 0) -> tuple[bool, int, bool, int]:
        return game.ends_match, game.deal, game.over, 0 if game.over else moves_reached

    in_matches = [(game, progress(game, moves)) for game, moves in states if game.match]
    furthest = {game.match: reached for game, reached in sorted(in_matches, key=lambda state: state[1])}
    for game in finished() if furthest else ():
        if game.match in furthest:
            furthest[game.match] = max(progress(game), furthest[game.match])
    overtaken = {game.id for game, reached in in_matches if reached < furthest[game.match]}
    given_up = {game.whole_game for game, _moves in states if game.given_up}
    return [game for game, _moves in states if game.id not in overtaken and game.whole_game not in given_up]


def played_last(waiting: Iterable[Listed], ended: Callable[[], Iterable[Listed]]) -> Summary | None:
    """What home offers to continue: the newest of these games, unless she has ended another one since.

    What she tried out from a replay is never offered, and does not displace her game.
    """
    latest = next((each.game for each in waiting if not each.game.trial), None)
    if latest is None:
        return None
    later = (each.game for each in ended() if each.game.place > latest.place)
    return latest if all(game.trial or game.whole_game == latest.whole_game for game in later) else None


def to_invite_to(waiting: Iterable[Listed]) -> Summary | None:
    """What `--invite` offers in the place of home: the newest game with phones, or else the newest match."""
    games = [each.game for each in waiting if not each.game.trial]
    with_phones = (game for game in games if has_phones(game.chairs))
    return next(with_phones, None) or next((game for game in games if game.target), None)


def played_last_alone(waiting: Iterable[Listed], ended: Callable[[], Iterable[Listed]]) -> Summary | None:
    """The same among her games with animals. Those with people wait at their tables, and displace none."""

    def alone(games: Iterable[Listed]) -> Iterable[Listed]:
        return (each for each in games if not has_company(each.game.chairs))

    return played_last(alone(waiting), lambda: alone(ended()))
