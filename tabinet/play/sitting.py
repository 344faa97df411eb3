"""People and computers at one table: the deal in progress with its undo, and the match around it."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NewType

from tabinet.opponents import rating
from tabinet.people.clock import Stamp
from tabinet.rules import Card, Game, Move, Rules
from tabinet.rules.dealing import LAST_DEAL_NUMBER, numbered_deck
from tabinet.rules.legality import must_keep

# Side 0 is that of seat 0, which moves on with each deal. A `Game` and a `Sight` number their piles so.
SeatSide = NewType("SeatSide", int)

# Side 0 is that of chair 0, so a side keeps its number, colour and row through a match. Scores are kept so.
ChairSide = NewType("ChairSide", int)

BySide = tuple[int, ...]  # A number for each `ChairSide`.


@dataclass(frozen=True, slots=True)
class Player:
    """A computer has a level; a person has none, and may have a name and a profile."""

    name: str = ""
    level: str | None = None
    profile: str | None = None
    picture: str = ""  # For a person who has no profile here.
    remote: bool = False  # Plays from a phone.
    proof: str = ""  # The hash of the secret that her phone's page holds.
    formerly: str = ""  # The key by which earlier games know a visitor who has just been renamed.

    @property
    def is_person(self) -> bool:
        return self.level is None


def has_company(players: Iterable[Player]) -> bool:
    return sum(player.is_person for player in players) > 1


def has_phones(players: Iterable[Player]) -> bool:
    return any(player.remote for player in players)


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
    earlier: tuple[BySide, ...] = ()  # The scores of earlier deals, without any head start.
    helped: bool = False  # Undo or a hint was used in this deal.
    id: str = field(default_factory=new_id)  # Of this deal.
    match_id: str | None = None  # The same in every deal of a match.
    head_start: BySide = ()  # Points given before play.
    open_hands: bool = False  # People at one screen play without the curtain.
    repeated: bool = False  # The player has had this deck before, so it proves and wins nothing.
    occasion: str = ""  # What the deal is played for, such as "daily:2026-12-25" or "journey:STOP".
    hints: dict[int, int] = field(default_factory=dict)  # The steps of the hint that were shown, by move.
    furthest_move_before_undo: int = 0  # Set when another move replaces those that were undone.
    rated: bool | None = None  # None until she sits down, and in the deals of earlier releases.
    begun: float = 0.0  # When a rated deal began.
    begun_stamp: Stamp | None = None
    forfeit: int | None = None  # The margin that a rated deal counts with, since she took help in it.
    trial: bool = False  # It was played on from a replay.
    from_file: bool = field(default=False, compare=False)  # Its chairs may be other people's. Not stored.
    just_shuffled: bool = field(default=False, compare=False)  # Nobody has had this deck. Not stored.

    @classmethod
    def start(
        cls,
        players: tuple[Player, ...],
        rules: Rules,
        *,
        number: int | None = None,
        deck: Sequence[Card] = (),
        target: int | None = None,
        first: int = 0,
        head_start: BySide = (),
        open_hands: bool = False,
        occasion: str = "",
    ) -> "Sitting":
        """With the deck of a deal's number, with a `deck` that has just been shuffled, or with a new one."""
        just_shuffled = number is None
        if not deck:
            number = random_deal_number() if number is None else number
            deck = numbered_deck(number, rules)
        game = Game.start(deck, len(players), rules)
        if head_start and len(head_start) != len(game.piles):
            raise ValueError(f"a head start needs points for each of the {len(game.piles)} sides")
        return cls(
            players,
            [game],
            first=first,
            number=number,
            target=target,
            match_id=None if target is None else new_id(),
            head_start=head_start if any(head_start) else (),
            open_hands=open_hands,
            occasion=occasion,
            just_shuffled=just_shuffled,
        )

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

    def seat_side(self, side: ChairSide) -> SeatSide:
        return SeatSide(self.game.side_of(self.seat_of(side)))

    @property
    def sides_by_seat(self) -> list[ChairSide]:
        """For each `SeatSide`, in order."""
        sides = len(self.game.piles)
        return [ChairSide(self.chair_of(seat) % sides) for seat in range(sides)]

    def by_side(self, by_seat_side: Sequence[int]) -> BySide:
        return tuple(by_seat_side[self.seat_side(ChairSide(side))] for side in range(len(by_seat_side)))

    def player_at(self, seat: int) -> Player:
        return self.players[self.chair_of(seat)]

    @property
    def people(self) -> list[int]:
        """The seats of the people, in the order of their chairs."""
        return [self.seat_of(chair) for chair, player in enumerate(self.players) if player.is_person]

    @property
    def people_here(self) -> list[int]:
        """Those of them who are not on a phone."""
        return [seat for seat in self.people if not self.player_at(seat).remote]

    def are_partners(self, seat: int, other: int) -> bool:
        return seat != other and self.game.side_of(seat) == self.game.side_of(other)

    def play(self, move: Move) -> None:
        after = self.game.apply(move)
        if self.can_redo:
            self.furthest_move_before_undo = max(self.furthest_move_before_undo, len(self.games) - 1)
        self.games[self.cursor + 1 :] = [after]
        self.cursor += 1

    def note_hint(self, steps: int) -> None:
        """Remember that this many steps of the hint were shown for the move that is due."""
        self.hints[self.cursor] = max(steps, self.hints_taken)
        self.note_help()

    def note_help(self) -> None:
        """For the rating, taking help is leaving the deal."""
        if self.stake is not None:
            self.forfeit = self.stake
        elif self.rated and self.forfeit is None:
            self.rated = False
        self.helped = True

    @property
    def stake(self) -> int | None:
        """The margin that the rating would count if she left now, or None if leaving changes nothing."""
        is_open = self.rated and self.forfeit is None and len(self.players) == 2 and self.people
        return rating.stake(self.game, self.people[0]) if is_open else None

    @property
    def hints_taken(self) -> int:
        """For the move that is due."""
        return self.hints.get(self.cursor, 0)

    @property
    def was_answered(self) -> bool:
        """The move that is due has been played once already, and undone."""
        return self.can_redo or self.cursor < self.furthest_move_before_undo

    def _is_decision(self, index: int) -> bool:
        game = self.games[index]
        return (
            not game.is_over and self.player_at(game.turn).is_person and not must_keep(game.view(game.turn))
        )

    def last_decision(self, seats: Collection[int]) -> int | None:
        """How many moves had been made when one of these people last had a choice."""
        decisions = filter(self._is_decision, reversed(range(self.cursor)))
        return next((index for index in decisions if self.games[index].turn in seats), None)

    @property
    def can_undo(self) -> bool:
        return not self.game.is_over and self.last_decision(self.people) is not None

    @property
    def can_redo(self) -> bool:
        return self.cursor + 1 < len(self.games)

    def undo(self) -> None:
        """Go back to a person's previous decision."""
        if self.can_undo:
            self.note_help()
            self.cursor = max(filter(self._is_decision, range(self.cursor)))

    def redo(self) -> None:
        """Go forward to a person's next decision, or as far as was played."""
        ahead = range(self.cursor + 1, len(self.games))
        self.cursor = min(filter(self._is_decision, ahead), default=len(self.games) - 1)

    @property
    def scores(self) -> BySide:
        """What the cards of this deal have made. `Scoreboard` says what that comes to."""
        return self.by_side(self.game.scores)

    def same_deal(self, *, from_move: int = 0) -> "Sitting":
        """This deck again as a single deal, from any move."""
        return Sitting(
            self.players,
            self.games[: from_move + 1],
            cursor=from_move,
            first=self.first,
            number=self.number,
            head_start=self.head_start if self.target is None else (),  # A match's is too much for one deal.
            open_hands=self.open_hands,
            repeated=True,
            from_file=self.from_file,
            occasion=self.occasion,
        )

    def played_on_from(self, move: int) -> "Sitting":
        """For someone who has seen how the deal went on, and perhaps every hand."""
        return replace(self.same_deal(from_move=move), helped=True, trial=True)
