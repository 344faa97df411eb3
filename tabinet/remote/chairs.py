"""Who sits where at a table with phones. A chair belongs to the page whose proof its player carries."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabinet.play.next_deal import next_deal
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import BySide, Player, Sitting

FREE_SEAT = Player(remote=True)
_FEWEST_PLAYERS, _MOST_PLAYERS = 2, 4


class Chairs:
    def __init__(self, sitting: Sitting, level: str, on_change: Callable[[], object]) -> None:
        """A computer of this `level` takes a chair that is given up."""
        self.sitting = sitting  # A finished deal is never changed: the chairs move on to the next.
        is_untouched = sitting.just_shuffled and len(sitting.games) == 1 and not sitting.earlier
        self.is_new = is_untouched or FREE_SEAT in sitting.players  # Then who sits where is still open.
        self.stood_in: set[int] = set()  # A computer plays these, but they stay their guests'.
        self.last_in: dict[int, Player] = {}  # By chair: the guest who sat there before.
        self.level, self._on_change = level, on_change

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
        can_grow = self.is_new and len(self.players) < _MOST_PLAYERS and not self.sitting.head_start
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
    def can_change_teams(self) -> bool:
        """Before the first card. A head start was given to a team as it is."""
        is_fixed = self.sitting.cursor or self.sitting.earlier or self.sitting.head_start
        return self.is_new and not is_fixed and self.partner_of(0) is not None

    def change_teams(self) -> None:
        """The first player gets the next partner, so three changes go through all the teams there are."""
        if self.can_change_teams:
            first, second, *others = self.players
            self.sitting.players = (first, *others, second)
            self.last_in.clear()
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
        self._on_change()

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
            self._on_change()

    def _deal_afresh(self, players: Sequence[Player], head_start: BySide = ()) -> None:
        old = self.sitting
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
