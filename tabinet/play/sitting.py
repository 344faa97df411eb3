"""People and computers at one table: the deal in progress with its undo, and the match around it."""

import os
from dataclasses import dataclass, field, replace

from tabinet.rules import Game, Move, Rules
from tabinet.rules.dealing import LAST_DEAL_NUMBER, numbered_deck
from tabinet.rules.scoring import sole_leader


@dataclass(frozen=True, slots=True)
class Player:
    """A computer has a level; a person has none, and may have a name and a profile."""

    name: str = ""
    level: str | None = None
    profile: str | None = None

    @property
    def is_person(self) -> bool:
        return self.level is None


def new_id() -> str:
    return os.urandom(8).hex()


def random_deal_number() -> int:
    return int.from_bytes(os.urandom(8)) % LAST_DEAL_NUMBER + 1


@dataclass(slots=True)
class Sitting:
    """Players keep their *chairs* from deal to deal, while seat 0 moves on by one each time."""

    players: tuple[Player, ...]  # By chair.
    games: list[Game]  # The deal after 0, 1, 2… moves; those beyond the cursor can be redone.
    cursor: int = 0
    first: int = 0  # The chair that is seat 0.
    number: int | None = None
    target: int | None = None  # Set in a match.
    earlier: tuple[tuple[int, ...], ...] = ()  # The scores of earlier deals, each by the chairs' sides.
    helped: bool = False  # Undo or a hint was used in this deal.
    id: str = field(default_factory=new_id)  # Of this deal.

    @classmethod
    def start(
        cls,
        players: tuple[Player, ...],
        rules: Rules,
        *,
        number: int | None = None,
        target: int | None = None,
        first: int = 0,
    ) -> "Sitting":
        number = random_deal_number() if number is None else number
        game = Game.start(numbered_deck(number, rules), len(players), rules)
        return cls(players, [game], first=first, number=number, target=target)

    @property
    def game(self) -> Game:
        return self.games[self.cursor]

    @property
    def mover(self) -> Player:
        return self.player_at(self.game.turn)

    def chair_of(self, seat: int) -> int:
        return (seat + self.first) % len(self.players)

    def seat_of(self, chair: int) -> int:
        return (chair - self.first) % len(self.players)

    def player_at(self, seat: int) -> Player:
        return self.players[self.chair_of(seat)]

    @property
    def people(self) -> list[int]:
        """The seats of the people, in the order of their chairs."""
        return [self.seat_of(chair) for chair, player in enumerate(self.players) if player.is_person]

    def play(self, move: Move) -> None:
        self.games[self.cursor + 1 :] = [self.game.apply(move)]
        self.cursor += 1

    def _is_decision(self, index: int) -> bool:
        game = self.games[index]
        return not game.is_over and self.player_at(game.turn).is_person

    @property
    def can_undo(self) -> bool:
        return not self.game.is_over and any(map(self._is_decision, range(self.cursor)))

    @property
    def can_redo(self) -> bool:
        return self.cursor + 1 < len(self.games)

    def undo(self) -> None:
        """Go back to a person's previous decision."""
        if self.can_undo:
            self.cursor = max(filter(self._is_decision, range(self.cursor)))
            self.helped = True

    def redo(self) -> None:
        """Go forward to a person's next decision, or as far as was played."""
        ahead = range(self.cursor + 1, len(self.games))
        self.cursor = min(filter(self._is_decision, ahead), default=len(self.games) - 1)

    @property
    def scores(self) -> tuple[int, ...]:
        """This deal's scores by the chairs' sides: the side of chair 0 first."""
        game = self.game
        by_seat_side = game.scores
        return tuple(by_seat_side[game.side_of(self.seat_of(chair))] for chair in range(len(game.piles)))

    @property
    def sheet(self) -> tuple[tuple[int, ...], ...]:
        """The scores of all finished deals."""
        return (*self.earlier, self.scores) if self.game.is_over else self.earlier

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(deal[side] for deal in self.sheet) for side in range(len(self.game.piles)))

    @property
    def match_winner(self) -> int | None:
        """The chairs' side that has won the match, once one has."""
        if self.target is None or max(self.totals) < self.target:
            return None
        return sole_leader(self.totals)

    def next_deal(self) -> "Sitting":
        """The next player is seat 0. Totals carry on, unless the match has been won."""
        first = (self.first + 1) % len(self.players)
        following = Sitting.start(self.players, self.game.rules, target=self.target, first=first)
        return replace(following, earlier=self.sheet if self.match_winner is None else ())

    def same_deal(self, *, swap_seats: bool = False) -> "Sitting":
        """This deck again as a single deal, with everyone moved on by a seat if wanted."""
        first = (self.first + swap_seats) % len(self.players)
        return Sitting(self.players, [self.games[0]], first=first, number=self.number)
