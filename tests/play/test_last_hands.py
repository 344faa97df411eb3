import pytest

from tabinet.learning.endgame_stars import GRADES
from tabinet.play.last_hands import final_margin, find_last_hand, last_hand_hints, verdict
from tabinet.resources.texts import set_language
from tabinet.rules import PACK
from tests.opponents.reference import legal_moves, minimax
from tests.play.support import result_of


def points_at_once(game, move):
    is_tabla = len(move.taken) == len(game.table)
    return game.rules.total((move.card, *move.taken)) + is_tabla if move.taken else 0


@pytest.mark.parametrize(("cards", "seed"), [(2, seed) for seed in range(12)] + [(3, 2)])
def test_plain_minimax_wins_by_the_hinted_move_and_never_by_grabbing_the_most(cards, seed):
    game = result_of(find_last_hand(cards, seed)).game
    margins = {move: minimax(game.apply(move), 0) for move in legal_moves(game)}
    most = max(points_at_once(game, move) for move in margins)
    winners = [move for move, margin in margins.items() if margin > 0]
    key = last_hand_hints(game)[-1].move
    assert most > 0
    assert minimax(game.apply(key), 0) in (1, 2)
    assert all(points_at_once(game, move) < most for move in winners)
    values = {(move.card.value, *sorted(card.value for card in move.taken)) for move in winners}
    assert len(values) == 1


@pytest.mark.parametrize("cards", GRADES)
def test_each_seed_gives_a_whole_pack_and_a_puzzle_of_its_own(cards):
    puzzles = [result_of(find_last_hand(cards, seed)) for seed in (1, 2, 1)]
    assert puzzles[0] == puzzles[2] != puzzles[1]
    for puzzle in puzzles:
        game = puzzle.game
        assert puzzle.grade == cards
        assert sorted(sum((*game.hands, *game.piles), game.table)) == sorted(PACK)


def test_the_verdict_tells_a_wrong_start_from_a_later_slip():
    set_language("en")
    verdicts = set()
    for seed in range(4):
        start = result_of(find_last_hand(3, seed)).game
        for good_moves in (0, 1, 3):
            games = [start]
            while not (game := games[-1]).is_over:
                choose = max if game.turn == 0 and len(game.history) < 2 * good_moves else min
                games.append(choose(map(game.apply, legal_moves(game)), key=final_margin))
            words, has_won = verdict(games), game.scores[0] > game.scores[1]
            assert ("Solved" if has_won else "began well" if good_moves else "first move") in words
            verdicts.add((good_moves, has_won))
    assert {(0, False), (1, False), (3, True)} <= verdicts
