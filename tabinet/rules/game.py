"""One deal, from the offer to the last card. A game never changes: a move makes a new one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tabinet.rules.arguments import require
from tabinet.rules.cards import Card
from tabinet.rules.dealing import OFFER_SIZE, Cards, fill_hands, opening_table_size
from tabinet.rules.house import Rules
from tabinet.rules.legality import objection
from tabinet.rules.moves import IllegalMove, Move
from tabinet.rules.scoring import Count, count_sides
from tabinet.rules.view import Tabla, Turn, View


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    rules: Rules
    hands: tuple[Cards, ...]
    piles: tuple[Cards, ...]
    table: Cards = ()
    stock: Cards = ()
    turn: int = 0
    offer_is_open: bool = False
    face_up: tuple[Tabla, ...] = ()
    last_capturer: int | None = None
    history: tuple[Turn, ...] = ()
    deck: Cards = ()  # As it was before the deal; empty in a made-up position.

    @classmethod
    def start(cls, deck: Iterable[Card], players: int = 2, rules: Rules | None = None) -> "Game":
        require(deck, Iterable, "a deck, which is a list of Cards")
        rules, deck = rules or Rules(), tuple(deck)
        require(rules, Rules, "Rules, such as Rules(tabla='keep')")
        for card in deck:
            if not isinstance(card, tuple):  # A ValueError, like every other fault of a deck.
                raise ValueError(
                    f"expected a deck of Cards, each made by Card.parse, not {type(card).__name__}"
                )
        if type(players) is not int or not 2 <= players <= 4:
            raise ValueError(f"2, 3 or 4 can play, not {players!r}")
        rules.check_deck(deck)
        game = cls(
            rules=rules, hands=((),) * players, piles=((),) * rules.sides(players), stock=deck, deck=deck
        )
        if not rules.offer:
            return game._open()
        hands = (deck[:OFFER_SIZE], *game.hands[1:])
        return replace(game, hands=hands, stock=deck[OFFER_SIZE:], offer_is_open=True)

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def is_over(self) -> bool:
        return not any(self.hands) and len(self.stock) < self.players

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self.history)

    @property
    def counts(self) -> tuple[Count, ...]:
        return count_sides(self.piles, self.face_up, self.rules, final=self.is_over)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(count.total for count in self.counts)

    @property
    def tablas(self) -> tuple[int, ...]:
        return tuple(len(count.tablas) for count in self.counts)

    def side_of(self, seat: int) -> int:
        return seat % len(self.piles)

    def view(self, seat: int) -> View:
        require(seat, int, "the number of a seat")
        if not 0 <= seat < self.players:
            raise ValueError(f"there is no seat {seat} among {self.players} players")
        return View(
            seat=seat,
            rules=self.rules,
            turn=self.turn,
            offer_is_open=self.offer_is_open,
            hand=self.hands[seat],
            table=self.table,
            hand_sizes=tuple(map(len, self.hands)),
            stock_size=len(self.stock),
            piles=self.piles,
            face_up=self.face_up,
            last_capturer=self.last_capturer,
            history=self.history,
        )

    def apply(self, move: Move) -> "Game":
        require(move, Move, "a Move, such as Move.parse('keep')")
        if reason := objection(self.view(self.turn), move):
            raise IllegalMove(reason)
        game = replace(self, history=(*self.history, Turn(self.turn, move, self.table)))
        if move.card is None:
            return game._answer_offer(move.keeps)
        hands = tuple(tuple(card for card in hand if card != move.card) for hand in self.hands)
        game = replace(game, hands=hands)
        if move.taken:
            return game._capture(move.card, move.taken)._pass_turn()
        return replace(game, table=(*self.table, move.card))._pass_turn()

    def _answer_offer(self, keeps: bool) -> "Game":
        game = replace(self, offer_is_open=False)
        return (game if keeps else replace(game, table=self.hands[0], hands=((),) * self.players))._open()

    def _open(self) -> "Game":
        return self._fill_hands()._fill_table(opening_table_size(self.rules, self.players))

    def _fill_hands(self) -> "Game":
        size = min(self.rules.hand_size, len(self.stock) // self.players)
        hands, stock = fill_hands(self.hands, self.stock, size)
        return replace(self, hands=hands, stock=stock)

    def _fill_table(self, size: int) -> "Game":
        missing = size - len(self.table)
        if missing <= 0:
            return self
        return replace(self, table=self.table + self.stock[:missing], stock=self.stock[missing:])

    def _capture(self, played: Card, taken: Cards) -> "Game":
        side = self.side_of(self.turn)
        game = self._gather(side, (*taken, played))
        if game.table or (game.is_over and not self.rules.last_move_tabla):
            return game
        others = [tabla for tabla in self.face_up if tabla.side != side]
        lifted = others[-1] if others and self.rules.tabla != "keep" else None
        face_up = tuple(tabla for tabla in self.face_up if tabla != lifted)
        if not (lifted and self.rules.tabla == "net"):
            face_up += (Tabla(side, max(taken)),)
        turn = replace(self.history[-1], is_tabla=True, lifted=lifted)
        return replace(game, face_up=face_up, history=(*self.history[:-1], turn))

    def _gather(self, side: int, cards: Cards) -> "Game":
        piles = tuple(pile + cards if index == side else pile for index, pile in enumerate(self.piles))
        table = tuple(card for card in self.table if card not in cards)
        return replace(self, piles=piles, table=table, last_capturer=side)

    def _pass_turn(self) -> "Game":
        game = replace(self, turn=(self.turn + 1) % self.players)
        if game.is_over:
            return game._give_leftovers()
        return (game if any(self.hands) else game._fill_hands())._fill_table(self.rules.table_is_filled_to)

    def _give_leftovers(self) -> "Game":
        if self.last_capturer is None:
            return self
        turn = replace(self.history[-1], leftovers=self.table + self.stock)
        game = self._gather(self.last_capturer, turn.leftovers)
        return replace(game, stock=(), history=(*self.history[:-1], turn))
