import subprocess
import sys
from dataclasses import replace

import pytest

from tabinet import Move, Rules, choose_move
from tabinet.learning.attempts import Effort
from tabinet.play.deal import Deal
from tabinet.play.events import Dealt, Leftovers, Over, Played, Shuffled, Taken
from tabinet.play.keeping import kept_deal
from tabinet.play.next_deal import next_deal
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Player, Sitting
from tabinet.rules.positions import position
from tests.play.support import MemoryKeeper, Thinker

BEAR, ANA, ION, GUEST = Player(level="easy"), Player("Ana"), Player("Ion"), Player()


def begin(sitting, *listeners):
    deal = Deal(sitting, Thinker())
    deal.listeners += listeners
    deal.start()
    return deal


def from_position(game, players=(GUEST, BEAR)):
    return Sitting(players, [game, game], cursor=1)


def advance(deal):
    deal.lift_curtain()
    if deal.awaits_person:
        deal.propose(choose_move(deal.view, "medium", 1), Effort())
    assert deal.poll()


def finish(deal):
    while not deal.is_over:
        advance(deal)


@pytest.mark.parametrize("players", [(ANA, BEAR), (ANA, BEAR, ION), (BEAR, ANA, BEAR, ION), (BEAR, BEAR)])
def test_the_events_of_a_whole_deal_tell_all_of_it(players):
    heard = []
    finish(deal := begin(Sitting.start(players, Rules(), number=len(players)), heard.extend))
    game = deal.sitting.game
    piles = [[] for _side in game.piles]
    for event in heard:
        if isinstance(event, Taken | Leftovers):
            piles[event.side if isinstance(event, Leftovers) else game.side_of(event.seat)] += event.cards
    assert tuple(map(tuple, piles)) == game.piles
    assert [Move(event.card, event.takes) for event in heard if isinstance(event, Played)] == [
        *game.moves[1:]
    ]
    assert (heard[0], heard[-1], heard.count(Dealt(is_last=True))) == (Shuffled(), Over(), 1)
    assert not deal.poll()


def test_a_match_runs_to_its_target():
    sitting = Sitting.start((ANA, BEAR, ION, BEAR), Rules(), number=1, target=51)
    finish(begin(sitting))
    while Scoreboard.of(sitting).match_winner is None:
        finish(begin(sitting := next_deal(sitting)))
    assert Scoreboard.of(sitting).totals[Scoreboard.of(sitting).match_winner] >= 51
    assert sitting.first == len(sitting.earlier) % 4


def test_the_curtain_falls_after_every_move_and_undo():
    deal = begin(Sitting.start((ANA, ION), Rules(offer=False), number=1))
    for seat in (0, 1, 0):
        assert (deal.is_curtained, deal.sight.open_seats, deal.poll()) == (True, set(), False)
        deal.lift_curtain()
        assert (deal.sight.open_seats, deal.sight.hands[1 - seat][0]) == ({seat}, None)
        advance(deal)
    deal.lift_curtain()
    deal.undo()
    assert (deal.is_curtained, deal.sight.open_seats, deal.sitting.cursor) == (True, set(), 2)


def test_open_hands_need_no_curtain_and_show_no_computers_cards():
    deal = begin(Sitting.start((ANA, BEAR, ION), Rules(offer=False), number=1, open_hands=True))
    assert (deal.awaits_person, deal.sight.open_seats) == (True, {0, 2})


def test_undo_gets_the_same_reply_and_redo_announces_the_moves():
    thinker, heard = Thinker(), []
    deal = Deal(Sitting.start((ANA, BEAR), Rules(offer=False), number=1), thinker)
    deal.start()
    for _attempt in range(2):
        advance(deal)
        advance(deal)
        later = deal.sitting.game
        deal.undo()
    assert thinker.seeds[0] == thinker.seeds[1]
    deal.listeners.append(heard.extend)
    deal.redo()
    assert (deal.sitting.game, sum(isinstance(event, Played) for event in heard)) == (later, 2)


def logged(sitting, play):
    deal = kept_deal(keeper := MemoryKeeper(), sitting, Thinker())
    deal.start()
    play(deal)
    return [(owner, attempt.outcome) for owner, log in keeper.logs.items() for attempt in log]


SUMS = position("9H 8C 3C", "KH KS KD", table="4D 5S 8S")


@pytest.mark.parametrize(
    ("players", "owner"),
    [
        ((Player(), BEAR), "current"),
        ((replace(ANA, profile="ana"), ION), "ana"),
        ((ANA, BEAR), None),
        ((Player(), Player()), "current"),
        ((Player(), Player(profile="current")), None),
    ],
)
def test_an_answer_is_filed_under_who_gave_it(players, owner):
    assert logged(from_position(SUMS, players), advance) == ([(owner, "right")] if owner else [])


def test_a_hint_is_remembered_when_the_deal_is_opened_again():
    begin(sitting := from_position(SUMS)).note_help(1)
    assert logged(sitting, advance) == [("current", "hinted")]


def test_moves_played_again_after_undoing_twice_count_once():
    def play(deal):
        for _attempt in range(2):
            for _move in range(4):
                advance(deal)
            deal.undo()
            deal.undo()

    assert len(logged(from_position(SUMS), play)) == 2


def test_a_repeated_deal_proves_nothing():
    assert logged(replace(from_position(SUMS), repeated=True), advance) == []


def test_a_deal_needs_no_pygame():
    program = (
        "import sys; from tests.play.test_deal import *;"
        "test_a_match_runs_to_its_target(); test_the_curtain_falls_after_every_move_and_undo();"
        "sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
