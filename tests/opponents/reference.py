"""Slow, plain versions of what the opponents do quickly, and the positions to compare them on."""

import random
from dataclasses import replace
from itertools import combinations

from tabinet import Game, Move, Rules
from tabinet.rules.house import TABLIC
from tabinet.rules.legality import objection

HOUSES = (
    Rules(),
    TABLIC,
    Rules(tabla="net", last_move_tabla=False, teams=False),
    Rules(must_capture=True, most_cards=3),
    Rules(highest=10, last_move_tabla=False),
    Rules(highest=5, must_capture=True),
)


def legal_moves(game):
    view = game.view(game.turn)
    subsets = [some for size in range(len(game.table) + 1) for some in combinations(game.table, size)]
    moves = (Move(card, taken) for card in view.hand for taken in subsets)
    return [move for move in moves if not objection(view, move)]


def margin(game, seat):
    own = game.scores[game.side_of(seat)]
    return own - (sum(game.scores) - own) / (len(game.scores) - 1)


def minimax(game, seat):
    """The final margin of a seat when both play their best."""
    if game.is_over:
        return margin(game, seat)
    choose = max if game.turn == seat else min
    return choose(minimax(game.apply(move), seat) for move in legal_moves(game))


def crowded(seed, table_size, players=2, rules=None):
    """The position after nothing but lay-downs, which `must_capture` alone would forbid."""
    rules = rules or Rules()
    lenient = replace(rules, offer=False, must_capture=False)
    game = Game.start(random.Random(seed).sample(rules.pack, len(rules.pack)), players, lenient)
    while len(game.table) < table_size:
        game = game.apply(Move(game.hands[game.turn][0]))
    return replace(game, rules=rules)


def rearranged(game, chance):
    """The same view for the mover, with the cards that it has not seen in other places."""
    hidden = list(game.view(game.turn).unseen)
    chance.shuffle(hidden)
    hands = [
        hand if seat == game.turn else tuple(hidden.pop() for _card in hand)
        for seat, hand in enumerate(game.hands)
    ]
    return replace(game, hands=tuple(hands), stock=tuple(hidden), deck=())
