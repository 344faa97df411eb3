"""Who sits where at a table with phones. A chair belongs to the page whose proof its player carries."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabinet.play.head_starts import HeadStarts
from tabinet.play.next_deal import next_deal
from tabinet.play.occasions import EVENED_OUT
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import BySide, Player, Sitting

FREE_SEAT = Player(remote=True)
_FEWEST_PLAYERS, _MOST_PLAYERS = 2, 4
_NEXT_TEAMS = (0, 2, 3, 1)  # For each chair, the one that its new player comes from.


class Chairs:
    def __init__(
        self, sitting: Sitting, level: str, on_change: Callable[[], object], head_starts: HeadStarts | None
    ) -> None:
        """A computer of this `level` takes a chair that is given up."""
        self.sitting = sitting  # A finished deal is never changed: the chairs move on to the next.
        is_untouched = sitting.just_shuffled and len(sitting.games) == 1 and not sitting.earlier
        self.is_new = is_untouched or FREE_SEAT in sitting.players  # Then who sits where is still open.
        self.stood_in: set[int] = set()  # A computer plays these, but they stay their guests'.
        self.last_in: dict[int, Player] = {}  # By chair: the guest who sat there before.
        self.level, self._on_change = level, on_change
        self._head_starts = head_starts
        self._given: list[int] = []  # By chair: whose a head start set by hand is, once the teams change.

    @property
    def players(self) -> tuple[Player, ...]:
        return self.sitting.players

    @property
    def on_phones(self) -> list[int]:
        return [chair for chair, player in enumerate(self.players) if player.remote]

    @property
    def of_computers(self) -> list[int]:
        return [chair for chair, player in enumerate(self.players) if player.level]

    def of(self, proof: str) -> int | None:
        return next((chair for chair in self.on_phones if proof and self.players[chair].proof == proof), None)

    def seats_profile(self, profile: str | None) -> bool:
        return profile is not None and any(player.profile == profile for player in self.players)

    @property
    def free(self) -> int | None:
        """For a newcomer. Until a new game starts, the table grows to hold four."""
        if FREE_SEAT in self.players:
            return self.players.index(FREE_SEAT)
        can_grow = self.is_new and len(self.players) < _MOST_PLAYERS and not self._is_given_by_hand
        return len(self.players) if can_grow else None

    def laid_for(self, proof: str) -> int | None:
        """The free seat for a known page: the one that it last had, or else one that nobody had."""
        free = [chair for chair, player in enumerate(self.players) if player == FREE_SEAT]
        own = (chair for chair in free if self.last_in.get(chair, FREE_SEAT).proof == proof)
        return next(own, min(free, key=self.last_in.__contains__, default=None))

    def partner_of(self, chair: int) -> int | None:
        score = Scoreboard.of(self.sitting)
        return next((other for other in score.chairs_of(score.side_of(chair)) if other != chair), None)

    @property
    def _is_before_first_card(self) -> bool:
        return self.is_new and not (self.sitting.cursor or self.sitting.earlier)

    @property
    def _is_given_by_hand(self) -> bool:
        return bool(self.sitting.head_start) and self.sitting.occasion not in EVENED_OUT

    @property
    def can_change_teams(self) -> bool:
        return self._is_before_first_card and self.partner_of(0) is not None

    def change_teams(self) -> None:
        """The first player gets the next partner, so three changes go through all the teams there are."""
        if self.can_change_teams:
            if self._is_given_by_hand:
                given = self._given or self._given_by_chair()
                self._given = [given[chair] for chair in _NEXT_TEAMS]
                self.sitting.head_start = (max(self._given[::2]), max(self._given[1::2]))
            self.sitting.players = tuple(self.players[chair] for chair in _NEXT_TEAMS)
            self.last_in.clear()
            self._changed()

    def _given_by_chair(self) -> list[int]:
        """A team's head start is its child's, or else its first player's, at whose seat New game shows it."""
        score, given = Scoreboard.of(self.sitting), [0] * len(self.players)
        children = self._head_starts.children(self.players) if self._head_starts else {}
        for side in score.sides:
            chairs = score.chairs_of(side)
            given[next((chair for chair in chairs if chair in children), chairs[0])] = score.head_start[side]
        return given

    def _changed(self) -> None:
        """A suggested head start is always that of the people who sit here now."""
        if self._head_starts and self._is_before_first_card and self.sitting.occasion in EVENED_OUT:
            self.sitting.head_start = self._head_starts.for_game(self.sitting)
        self._on_change()

    def seat(self, chair: int, player: Player) -> None:
        if self.sitting.game.is_over:
            self.sitting = next_deal(self.sitting)
        players = (*self.players[:chair], player, *self.players[chair + 1 :])
        if chair == len(self.players):
            self._deal_afresh(players)
        elif self.sitting.cursor and player.level != self.players[chair].level:
            self.sitting.helped = True  # A person and a computer have each played a part of this hand.
        self.sitting.players = players
        self.stood_in.discard(chair)
        self._changed()

    def vacate(self, chair: int) -> None:
        """Its player has no part in this game or the next."""
        if self.players[chair] != FREE_SEAT:
            self.last_in[chair] = self.players[chair]
        self.seat(chair, FREE_SEAT if self.is_new else Player(level=self.level))

    def move_to_computer(self, chair: int, host: Player) -> None:
        """A free seat goes to the host, unless she has one."""
        player = self.players[chair]
        if player == FREE_SEAT:
            player = Player() if self.seats_profile(host.profile) else host
        self.seat(chair, replace(player, remote=False, proof=""))

    def can_drop(self, chair: int) -> bool:
        return self.players[chair] == FREE_SEAT and len(self.players) > _FEWEST_PLAYERS

    def drop(self, chair: int) -> None:
        """Each who stays keeps the head start of her side."""
        if self.can_drop(chair):
            staying = [other for other in range(len(self.players)) if other != chair]
            given, sides = self.sitting.head_start, self.sitting.game.rules.sides(len(staying))
            head_start = tuple(given[other % len(given)] for other in staying[:sides]) if given else ()
            self._deal_afresh([self.players[other] for other in staying], head_start)
            self.last_in = {new: self.last_in[old] for new, old in enumerate(staying) if old in self.last_in}
            self._changed()

    def _deal_afresh(self, players: Sequence[Player], head_start: BySide = ()) -> None:
        old, self._given = self.sitting, []
        self.sitting = Sitting.start(
            tuple(players),
            old.game.rules,
            target=old.target,
            head_start=head_start,
            open_hands=old.open_hands,
            occasion=old.occasion,
        )

    def close(self, empty: Sequence[int]) -> None:
        """The game starts. In a new one, whoever has not come has no part; otherwise her chair is kept."""
        was_new, self.is_new = self.is_new, False
        for chair in empty:
            self.vacate(chair) if was_new else self.stood_in.add(chair)
