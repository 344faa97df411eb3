"""Positions and moves as text, so that a rule's test reads like the rule."""

import random

import pytest

from tabinet import Game, IllegalMove, Move, Rules
from tabinet.rules import KEEP, PACK
from tabinet.rules.positions import parse_cards
from tabinet.rules.sums import best_capture


def cards(some):
    return " ".join(map(str, some))


def play(game, *moves):
    for move in moves:
        game = game.apply(Move.parse(move))
    return game


def refusal(game, move):
    with pytest.raises(IllegalMove) as raised:
        play(game, move)
    return raised.value.reason


def deck_from(top):
    first = parse_cards(top)
    return (*first, *(card for card in PACK if card not in first))


def random_games(seed, players, rules=None):
    """Every position of one deal, in which most chances to capture are taken."""
    chance, rules = random.Random(seed), rules or Rules()
    games = [Game.start(chance.sample(rules.pack, len(rules.pack)), players, rules)]
    while not (game := games[-1]).is_over:
        moves = [Move(card, best_capture(card, game.table, rules)) for card in game.hands[game.turn]]
        captures = [move for move in moves if move.taken]
        if captures and (rules.must_capture or chance.random() < 0.8):
            move = chance.choice(captures)
        else:
            move = Move(chance.choice(moves).card)
        games.append(game.apply(KEEP if game.offer_is_open else move))
    return games
