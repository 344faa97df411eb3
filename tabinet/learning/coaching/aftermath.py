"""What a card's move does at once, and what it leaves for the next player and for the mover's next turn."""

from collections import Counter
from functools import cached_property
from math import comb

from tabinet.learning.captures import best_captures
from tabinet.learning.coaching.facts import Leaves, Prepares
from tabinet.opponents.endgame import is_solvable
from tabinet.rules import Move, View


class Aftermath:
    """It reads only the mover's view. Its `worth`s are rough, and serve only to rank reasons."""

    def __init__(self, view: View, move: Move) -> None:
        assert move.card is not None
        self.view, self.move, self.card = view, move, move.card
        rules = view.rules
        kept = tuple(card for card in view.table if card not in move.taken)
        self.table = kept if move.taken else (*kept, move.card)
        self.hand = tuple(card for card in view.hand if card != move.card)
        self.points = rules.total((move.card, *move.taken)) if move.taken else 0
        self._cards_to_come = sum(view.hand_sizes) + view.stock_size - 1
        self.is_tabla = not self.table and (rules.last_move_tabla or self._cards_to_come > 0)
        can_be_lifted = [tabla.side for tabla in view.face_up if rules.tabla != "keep"]
        self.lifts = self.is_tabla and any(side != view.side for side in can_be_lifted)
        self._tabla_at_stake = view.side in can_be_lifted
        self._unseen = view.unseen
        self.still_out = Counter(card.value for card in self._unseen)

    @property
    def worth_now(self) -> float:
        """The played card counts half, since it might have scored on a later turn."""
        own = self.view.rules.points(self.card) if self.move.taken else 0
        return self.points - own / 2 + self.is_tabla + self.lifts

    @cached_property
    def threats(self) -> dict[int, Leaves]:
        """By value, the richest capture that an unseen card could make next."""
        rules, found = self.view.rules, {}
        tabla_counts = rules.last_move_tabla or self._cards_to_come > 1
        is_held = is_solvable(self.view)
        # Of two cards of one value, the plain one stands for both, so that no claim is too large.
        for reply in best_captures(sorted(self._unseen, key=rules.points, reverse=True), self.table, rules):
            assert reply.card is not None
            value = reply.card.value
            is_tabla = tabla_counts and len(reply.taken) == len(self.table)
            found[value] = Leaves(self.move, reply, is_tabla, self.still_out[value], is_held)
        return found

    def worth_of_threat(self, value: int) -> float:
        """What the next player gains with a card of this value, times the chance of holding one."""
        threat = self.threats.get(value)
        if threat is None:
            return 0.0
        assert threat.reply.card is not None
        gain = self.view.rules.total(threat.reply.taken) + self.view.rules.points(threat.reply.card) / 2
        return (gain + threat.is_tabla * (1 + self._tabla_at_stake)) * self._chance_held(value)

    @property
    def danger(self) -> float:
        """The next player makes only one capture: the worst threat counts whole, and the others less."""
        worths = sorted(map(self.worth_of_threat, self.threats), reverse=True)
        return sum(worth / 2**place for place, worth in enumerate(worths))

    @cached_property
    def plan(self) -> tuple[float, Prepares | None]:
        """The most promising capture for the mover's next turn, with its worth."""
        rules = self.view.rules
        plans: list[tuple[float, Prepares | None]] = [(0.0, None)]
        for follow_up in best_captures(sorted(self.hand, key=rules.points), self.table, rules):
            assert follow_up.card is not None
            points, value = rules.total((follow_up.card, *follow_up.taken)), follow_up.card.value
            worth = (points - rules.points(follow_up.card) / 2) * (1 - self._chance_held(value))
            plans.append((worth, Prepares(self.move, follow_up, self.still_out[value])))
        return max(plans, key=lambda plan: plan[0])

    @property
    def tabla_threats(self) -> list[Leaves]:
        return [threat for threat in self.threats.values() if threat.is_tabla]

    def _chance_held(self, value: int) -> float:
        view = self.view
        return chance_held(view, (view.seat + 1) % view.players, self.still_out[value], len(self._unseen))


def chance_held(view: View, seat: int, cards: int, unseen: int) -> float:
    """That the seat plays from a hand with one of so many cards, if all unseen ones are equally likely."""
    size = view.hand_sizes[seat] or min(view.rules.hand_size, view.stock_size // view.players)
    return 1 - comb(unseen - cards, size) / comb(unseen, size)
