"""Who has played with whom: the last tables, and how those at a table stand against each other.

All of it follows from the stored games, so it travels with them to another computer.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple, Protocol

from tabinet.people.clock import Stamp
from tabinet.people.names import name_key
from tabinet.people.profile import Profile
from tabinet.play.identity import Identity, player_of
from tabinet.play.naming import Pack
from tabinet.play.occasions import EVENED_OUT
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import BySide, Player, has_company
from tabinet.play.summary import Summary, scoreboard_of

Keys = tuple[str, ...]  # Who sits in each chair, or on one side. A person has one key on every evening.
_UNKNOWN = ""


class Household(Protocol):
    def get(self, profile_id: str | None) -> Profile | None: ...

    def heir_of(self, guest: str | None) -> Profile | None: ...

    def all(self) -> list[Profile]: ...


class Standing(NamedTuple):
    """A win is a single deal or a whole match, as it was announced: with its head start."""

    wins: BySide
    draws: int = 0
    deals: Sequence[tuple[Pack, BySide]] = ()  # What the cards made in each, oldest first.

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws


class LastTable(NamedTuple):
    game: Summary
    players: tuple[Player, ...]  # As they are called today.
    standing: Standing
    is_waiting: bool  # Its game, or its match, is not finished.

    @property
    def scoreboard(self) -> Scoreboard:
        return replace(self.game.scoreboard, players=self.players)


def is_visitor(player: Player) -> bool:
    return player.is_person and not player.profile and bool(player.name or player.picture)


def visitors_key(player: Player) -> str:
    """She is known by her name, whichever picture she takes. Without a name she is known by the picture."""
    return " ".join(("name", *name_key(player.name))) if player.name else f"picture {player.picture}"


def renamed(visitor: Player, name: str, picture: str) -> Player:
    """On her phone. She keeps her results."""
    before = visitor.formerly or (visitors_key(visitor) if is_visitor(visitor) else "")
    return replace(visitor, name=name, picture=picture, formerly=before)


def _heirs_of_visitors(players: Iterable[Profile]) -> dict[str, str]:
    """By a visitor's key, the one player who has or had that name. A pupil's is too likely a coincidence."""
    claims = defaultdict(set)
    for player in players:
        for name in filter(None, () if player.class_name else (player.name, player.was_visitor)):
            claims[visitors_key(Player(name))].add(player.id)
    return {key: ids.pop() for key, ids in claims.items() if len(ids) == 1}


def _is_under_way(game: Summary) -> bool:
    """Someone got beyond a first look at the cards, and nobody has given it up."""
    return game.over or ((game.moves > 1 or game.deal > 1) and not game.given_up)


def _sides(keys: Keys, count: int) -> list[Keys]:
    return [tuple(sorted(keys[side::count])) for side in range(count)]


def _company(sides: Iterable[Keys]) -> tuple[Keys, ...]:
    """The same wherever they sit, as long as partners stay partners."""
    return tuple(sorted(sides))


class Companies:
    """`me` is the current player, and `waiting` has the ids of the games that can be continued.

    A visitor's games may count for anyone who is in the household, or among the `deleted`.
    """

    def __init__(
        self,
        games: Iterable[Summary],
        waiting: Collection[str],
        household: Household,
        me: Identity,
        deleted: Iterable[Profile] = (),
    ) -> None:
        self._waiting, self._household, self._me = waiting, household, me
        self._games = sorted(games, key=lambda game: game.place, reverse=True)
        self._keys: dict[str, Keys] = {}  # By game.
        self._later_key: dict[str, str] = {}  # Of visitors who have been renamed.
        self._visitors: dict[str, Player] = {}  # As each last sat down.
        self._heirs = _heirs_of_visitors((*household.all(), *deleted))
        self._finished: defaultdict[tuple[Keys, ...], list[Summary]] = defaultdict(list)
        keys_of = cache(self._keys_of)  # The same few people sit in thousands of games.
        for game in self._games:
            if has_company(game.chairs):
                self._note(game, keys_of(game.chairs, game.owner))

    def _note(self, game: Summary, keys_then: Keys) -> None:
        """The newest comes first, so a renaming reaches only the games before it."""
        keys = tuple(self._later_key.get(key, key) for key in keys_then)
        self._keys[game.id] = keys
        for player, key in zip(game.chairs, keys, strict=True):
            if key not in self._visitors and is_visitor(player):
                self._visitors[key] = player
            if player.formerly:
                self._later_key[player.formerly] = key
        people = [key for player, key in zip(game.chairs, keys, strict=True) if player.is_person]
        can_be_told_apart = len(set(people) - {_UNKNOWN}) == len(people)
        if game.over and not game.repeated and can_be_told_apart:
            self._finished[_company(_sides(keys, len(game.scores)))].append(game)

    def _keys_of(self, players: Sequence[Player], owner: str | None) -> Keys:
        heir = self._household.get(owner) or self._household.heir_of(owner)
        owners_keys = (*heir.ids, heir.was_guest or heir.id) if heir else (owner or _UNKNOWN,)
        owners_chair = Identity(owners_keys).chair_in(players)
        visitors = [visitors_key(player) for player in players if is_visitor(player)]

        def key(chair: int, player: Player) -> str:
            if player.level:
                return f"level {player.level}"
            if player.profile:
                return profile.id if (profile := self._household.get(player.profile)) else player.profile
            if chair == owners_chair:
                return owners_keys[0]
            if not is_visitor(player):
                return _UNKNOWN
            own = visitors_key(player)
            return f"{own} {player.picture}" if visitors.count(own) > 1 else own

        keys = [key(chair, player) for chair, player in enumerate(players)]
        for chair, own in enumerate(keys):
            if own in self._heirs and self._heirs[own] not in keys:  # Or else it was a namesake beside her.
                keys[chair] = self._heirs[own]
        return tuple(keys)

    def heir_of(self, visitor: Player) -> str | None:
        """The id of the stored player for whom this visitor's games count."""
        return self._heirs.get(visitors_key(visitor)) if is_visitor(visitor) else None

    def visits_of(self, profile: Profile) -> dict[str, int]:
        """By game, the chair in which she sat as a visitor. One who came after she was deleted is another."""
        return {
            game.id: chair
            for game in self._games
            if profile.deleted is None or game.place <= (profile.deleted_stamp or Stamp(profile.deleted))
            for chair, key in enumerate(self._keys_in(game))
            if key == profile.id and is_visitor(game.chairs[chair])
        }

    def _keys_in(self, game: Summary) -> Keys:
        return self._keys.get(game.id) or self._keys_of(game.chairs, game.owner)

    # How they stand.

    def standing(self, players: Sequence[Player], sides: int) -> Standing:
        """Of those who sit down today, over all their games in these teams, with any pack."""
        keys = tuple(
            self._later_key.get(player.formerly, player.formerly) or key
            for player, key in zip(players, self._keys_of(players, next(iter(self._me.keys))), strict=True)
        )
        return self._standing(keys, sides)

    def _standing(self, keys: Keys, sides: int) -> Standing:
        ours = _sides(keys, sides)
        winners: dict[str, int | None] = {}  # A game that went two ways, in two windows, counts once.
        deals: list[tuple[Pack, BySide]] = []
        totals_before: dict[object, BySide] = {}
        for game in reversed(self._finished.get(_company(ours), [])):
            then = _sides_as(ours, _sides(self._keys[game.id], sides))
            deals.append((game.pack, tuple(game.scores[side] for side in then)))
            score = scoreboard_of(game, totals_before)
            if score.is_final and score.target == game.target:
                winners.setdefault(game.whole_game, _winner_among(then, score))
        results = list(winners.values())
        return Standing(tuple(map(results.count, range(sides))), results.count(None), deals)

    # Who sat where.

    def last_table(self) -> LastTable | None:
        """With people or with animals."""
        return next(filter(None, map(self._table, self._games)), None)

    def last_tables(self) -> Iterator[LastTable]:
        """The latest of each company of people, newest first. A game that was only dealt moves none ahead."""
        games: defaultdict[tuple[Keys, ...], list[Summary]] = defaultdict(list)
        for game in self._games:
            if game.id in self._keys and game.belongs_to(self._me):
                games[_company(_sides(self._keys[game.id], len(game.scores)))].append(game)

        def last_played(theirs: list[Summary]) -> Stamp:
            return next((game.place for game in theirs if _is_under_way(game)), Stamp(0))

        for theirs in sorted(games.values(), key=last_played, reverse=True):
            if table := next(filter(None, map(self._table, theirs)), None):
                yield table

    def _table(self, game: Summary) -> LastTable | None:
        """If she can sit at it again: people chose it, and everyone is still here."""
        if game.occasion not in ("", *EVENED_OUT) or game.repeated or not game.belongs_to(self._me):
            return None
        keys = self._keys_in(game)
        players = tuple(filter(None, map(self._today, game.chairs, keys)))
        if len(players) < len(game.chairs):
            return None
        return LastTable(game, players, self._standing(keys, len(game.scores)), game.id in self._waiting)

    def _today(self, player: Player, key: str) -> Player | None:
        if player.level or (player.remote and key == _UNKNOWN):
            return player
        stays_a_visitor = player.remote and is_visitor(player)  # The host says whose phone it is.
        if not stays_a_visitor and (profile := self._household.get(key)):
            now = player_of(profile) if profile.deleted is None else None
        elif is_visitor(player):
            now = self._visitors.get(key, player)
        else:  # The guest can sit down only while he is the current player.
            now = self._me.player if key in self._me.keys else None
        return now and replace(player, name=now.name, profile=now.profile, picture=now.picture, formerly="")


def _sides_as(ours: Sequence[Keys], theirs: Sequence[Keys]) -> list[int]:
    """For each of our sides, its number in another game. Like animals are taken in their order."""
    numbers: list[int] = []
    for side in ours:
        numbers.append(next(n for n, other in enumerate(theirs) if other == side and n not in numbers))
    return numbers


def _winner_among(sides: list[int], score: Scoreboard) -> int | None:
    return None if score.winner is None else sides.index(score.winner)
