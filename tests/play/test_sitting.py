from dataclasses import replace

from tabinet import Rules, choose_move
from tabinet.play.sitting import Player, Sitting

DUEL = (Player(), Player(level="easy"))


def advance(sitting, moves=99):
    for _move in range(moves):
        if not (game := sitting.game).is_over:
            sitting.play(choose_move(game.view(game.turn), "medium", seed=1))
    return sitting


def test_undo_and_redo_stop_at_the_persons_decisions():
    sitting = advance(Sitting.start(DUEL, Rules(offer=False), number=1), 4)
    sitting.undo()
    assert (sitting.cursor, sitting.helped) == (2, True)
    sitting.undo()
    assert not sitting.can_undo
    sitting.redo()
    assert sitting.cursor == 2
    assert not advance(sitting, 1).can_redo


def test_totals_follow_the_players_while_seat_0_moves_on():
    first = advance(Sitting.start(DUEL, Rules(), number=1))
    second = first.next_deal()
    assert second.mover == DUEL[1]
    (one, two), (three, four) = first.game.scores, advance(second).game.scores
    assert second.totals == (one + four, two + three)


def test_a_match_is_won_only_alone_in_the_lead_at_the_target():
    sitting = Sitting.start(DUEL, Rules(), number=1, target=101)
    assert replace(sitting, earlier=((100, 90),)).match_winner is None
    assert replace(sitting, earlier=((104, 104),)).match_winner is None
    won = replace(sitting, earlier=((101, 103),))
    assert won.match_winner == 1
    assert won.next_deal().earlier == ()


def test_swapping_seats_gives_the_computer_the_persons_cards():
    sitting = advance(Sitting.start(DUEL, Rules(), number=7))
    swapped = sitting.same_deal(swap_seats=True)
    assert (swapped.game, swapped.mover) == (sitting.games[0], DUEL[1])
