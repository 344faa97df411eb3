from dataclasses import replace

from tabinet import Rules, choose_move
from tabinet.play.next_deal import next_deal
from tabinet.play.scoreboard import Scoreboard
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
    second = next_deal(first)
    assert second.mover == DUEL[1]
    (one, two), (three, four) = first.game.scores, advance(second).game.scores
    assert Scoreboard.of(second).totals == (one + four, two + three)


def test_a_match_is_won_only_alone_in_the_lead_at_the_target():
    sitting = Sitting.start(DUEL, Rules(), number=1, target=101)
    assert Scoreboard.of(replace(sitting, earlier=((100, 90),))).match_winner is None
    assert Scoreboard.of(replace(sitting, earlier=((104, 104),))).match_winner is None
    won = replace(sitting, earlier=((101, 103),))
    assert Scoreboard.of(won).match_winner == 1
    assert next_deal(won).earlier == ()


def test_the_same_deal_gives_everyone_the_same_cards():
    sitting = advance(Sitting.start(DUEL, Rules(), number=7))
    again = sitting.same_deal()
    assert (again.game, again.mover) == (sitting.games[0], DUEL[0])


def test_a_head_start_decides_a_single_deal_but_is_not_in_its_scores():
    plain = advance(Sitting.start(DUEL, Rules(), number=1))
    loser = 1 - Scoreboard.of(plain).winner
    helped = replace(plain, head_start=(30, 0) if loser == 0 else (0, 30))
    assert (Scoreboard.of(helped).winner, helped.scores) == (loser, plain.scores)
    assert Scoreboard.of(helped).totals[loser] == Scoreboard.of(plain).totals[loser] + 30


def test_a_match_counts_its_head_start_once_and_keeps_its_identity():
    options = {"target": 101, "head_start": (20, 0), "occasion": "journey:fox", "open_hands": True}
    first = advance(Sitting.start(DUEL, Rules(), number=1, **options))
    second = advance(next_deal(first))
    assert Scoreboard.of(second).totals[0] == 20 + first.scores[0] + second.scores[0]
    assert (second.match_id, second.occasion, second.open_hands) == (first.match_id, "journey:fox", True)
    another = next_deal(replace(second, earlier=((0, 101),)))
    assert another.match_id not in (None, first.match_id)
    assert (Scoreboard.of(another).totals, another.occasion) == ((20, 0), "")


def test_a_deal_played_again_is_repeated_and_the_next_is_not():
    sitting = advance(Sitting.start(DUEL, Rules(), number=7, occasion="daily:2026-12-25"))
    again = sitting.same_deal(from_move=5)
    assert (again.repeated, again.game, again.occasion) == (True, sitting.games[5], sitting.occasion)
    assert (next_deal(again).repeated, next_deal(again).occasion) == (False, "")


def test_hints_and_undone_answers_are_remembered_by_move():
    sitting = Sitting.start(DUEL, Rules(offer=False), number=1)
    sitting.note_hint(3)
    sitting.note_hint(1)
    assert (sitting.hints_taken, sitting.helped) == (3, True)
    assert (advance(sitting, 4).hints_taken, sitting.was_answered) == (0, False)
    sitting.undo()
    sitting.undo()
    assert (sitting.hints_taken, sitting.was_answered) == (3, True)
    assert advance(sitting, 2).was_answered
    assert not advance(sitting, 2).was_answered
