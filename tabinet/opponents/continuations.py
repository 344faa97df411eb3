"""How the play goes on after a move, and after a better one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tabinet.opponents.position import margin_of
from tabinet.opponents.tally import Play, move_of
from tabinet.rules import Card, Game, Move, Turn, View


@dataclass(frozen=True, slots=True)
class Continuation:
    """Unless it is exact, the hidden hands are imagined from the mover's view, and are not for showing."""

    games: tuple[Game, ...]  # Before its first move, and after each.

    @classmethod
    def of(cls, start: Game, move: Move, then: Sequence[Play]) -> "Continuation":
        games = [start, start.apply(move)]
        for play in then:
            game = games[-1]
            games.append(game.apply(move_of(play, game.view(game.turn))))
        return cls(tuple(_without_new_cards(game, start) for game in games))

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self.games[-1].history[len(self.games[0].history) :]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self.turns)

    @property
    def scores(self) -> tuple[int, ...]:
        """By side, where it ends."""
        return self.games[-1].scores

    def tablas_by(self, sides: Sequence[int]) -> int:
        return sum(turn.is_tabla for turn in self.turns if self.games[0].side_of(turn.seat) in sides)

    def cards_won(self, side: int) -> tuple[Card, ...]:
        return self.games[-1].piles[side][len(self.games[0].piles[side]) :]


@dataclass(frozen=True, slots=True)
class Fork:
    """Two lines from one position, in which everyone holds the same cards."""

    played: Continuation
    better: Continuation
    exact: bool  # Both are perfect play to the end of the deal. Otherwise they are only likely.

    @property
    def gap(self) -> float:
        """How much better the better line ends, as a margin. In likely lines it is only a sample."""
        return self._gaps[-1]

    @property
    def length(self) -> int:
        """After this many moves of each line, the difference has happened and stays as it is."""
        gaps = self._gaps
        unsettled = [moves for moves, gap in enumerate(gaps) if gap != gaps[-1]]
        return unsettled[-1] + 1 if unsettled and self.exact else len(gaps) - 1

    @property
    def _gaps(self) -> list[float]:
        start = self.played.games[0]
        side, pairs = start.side_of(start.turn), zip(self.played.games, self.better.games, strict=True)
        return [margin_of(better.scores, side) - margin_of(played.scores, side) for played, better in pairs]


def imagined(view: View, hands: Sequence[tuple[Card, ...]], stock: tuple[Card, ...] = ()) -> Game:
    """The view's position with the unseen cards in these places. The seat's own entry is not used."""
    return Game(
        rules=view.rules,
        hands=tuple(view.hand if seat == view.seat else hand for seat, hand in enumerate(hands)),
        piles=view.piles,
        table=view.table,
        stock=stock,
        turn=view.turn,
        face_up=view.face_up,
        last_capturer=view.last_capturer,
        history=view.history,
    )


def _without_new_cards(game: Game, start: Game) -> Game:
    """A line may run into the next hand. The mover must not take imagined cards for those she was dealt."""
    if len(game.stock) == len(start.stock):
        return game
    return replace(
        game, hands=tuple(() if seat == start.turn else hand for seat, hand in enumerate(game.hands))
    )
