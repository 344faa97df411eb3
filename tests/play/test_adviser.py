import pytest

from tabinet import Card, Game, Move, Rules, choose_move
from tabinet.learning.attempts import Effort
from tabinet.learning.coaching.remarks import remark_on
from tabinet.learning.journey import STOPS
from tabinet.play.adviser import Adviser, refusal
from tabinet.play.keeping import kept_deal, needs_at, table_help
from tabinet.play.needs import Needs
from tabinet.play.selection import Selection
from tabinet.play.sitting import Player, Sitting
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.positions import parse_cards, position
from tabinet.storage.store import Store
from tests.play.support import GREED_LOSES, LateCoach, Thinker
from tests.play.test_deal import begin, from_position

LEARNER, ADULT = Needs(is_learner=True), Needs()
NINE = position("9H 3C", "4H 4S", table="4D 5S 6C 7C")


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


def last_hint(game, needs, card=None, picks=""):
    shown, coach = [], LateCoach()
    adviser = Adviser(
        begin(Sitting((Player(), Player()), [game], open_hands=True)), coach, lambda seat: needs, shown.append
    )
    while not (shown and shown[-1].move):
        adviser.ask_for_hint(Selection(game.rules, card and Card.parse(card), parse_cards(picks)))
        coach.answer()
    return shown[-1]


def advised(deal, needs):
    return Adviser(deal, LateCoach(), lambda seat: needs, print)


def test_a_learner_is_led_to_the_richest_capture_and_an_adult_to_the_best():
    assert last_hint(GREED_LOSES, LEARNER).move == Move.parse("KH x KC")
    assert last_hint(GREED_LOSES, ADULT).move == Move.parse("10C x 10S")
    assert not remark_on(GREED_LOSES.view(0), Move.parse("KH x KC")).is_right


@pytest.mark.parametrize("needs", [LEARNER, ADULT])
@pytest.mark.parametrize(("card", "picks"), [("9H", "4D"), ("9S", "4S")])
def test_of_moves_that_are_as_good_the_hint_is_the_one_that_is_begun(needs, card, picks):
    game = position("9H 9S", "KH KS", table="4D 4S 5C")
    assert last_hint(game, needs, card, picks).move == Move.parse(f"{card} x {picks} 5C")


def test_an_adult_who_has_begun_a_worse_move_is_given_the_best():
    assert last_hint(GREED_LOSES, ADULT, "KH", "KC").move == Move.parse("10C x 10S")


def test_the_coach_calls_none_of_an_adults_hints_wrong():
    rules = Rules(highest=10, offer=False)
    game = Game.start(numbered_deck(2, rules), 2, rules)
    while not game.is_over:
        view = game.view(game.turn)
        assert remark_on(view, last_hint(game, ADULT).move).verdict.loss == 0
        game = game.apply(choose_move(view, "easy", 1))


def test_the_nudge_holds_a_missed_capture_back_once():
    deal = begin(from_position(NINE))
    adviser = advised(deal, Needs(is_learner=True, wants_warnings=True))
    assert adviser.offer(Move.parse("3C"), Effort()).text == "You can take something. Look again!"
    assert (deal.poll(), deal.sitting.helped) == (False, True)
    assert (adviser.offer(Move.parse("3C"), Effort()), deal.poll()) == (None, True)


def test_an_illegal_move_is_refused_with_its_reason():
    deal = begin(from_position(NINE))
    assert advised(deal, ADULT).offer(Move.parse("KH"), Effort()).text == "That card is not in the hand."
    assert not deal.poll()


def test_a_wrong_sum_is_read_as_it_was_picked():
    line = refusal(NINE.view(0), Move.parse("9H x 6C 7C"), parse_cards("7C 6C"))
    assert line.text == "7 + 6 = 13, but you need 9. That is 4 too many."


def test_a_sum_found_after_a_wrong_one_is_logged_as_searched(store):
    deal = kept_deal(store, from_position(NINE), Thinker())
    adviser = advised(deal, LEARNER)
    deal.start()
    assert adviser.offer(Move.parse("9H x 4D"), Effort())
    assert (adviser.offer(Move.parse("9H x 4D 5S"), Effort()), deal.poll()) == (None, True)
    assert [attempt.outcome for attempt in store.attempts(None)] == ["searched"]


@pytest.mark.parametrize("remote", [False, True])
@pytest.mark.parametrize("current", range(2))
def test_each_person_has_her_own_needs_wherever_she_sits_and_whoever_is_current(store, current, remote):
    child = store.profiles.create("Ana")
    store.add_attempts(child.id, [STOPS[0].finished()])
    adult = store.profiles.create("Bunica")
    store.change_settings(nudge=True)
    store.profiles.choose((child, adult)[current].id)
    players = [Player(profile=child.id, remote=remote), Player(profile=adult.id, remote=remote)]
    sitting = Sitting.start((*players, Player("Dan", remote=remote)), Rules())
    assert [needs_at(store, sitting, seat) for seat in range(3)] == [LEARNER, Needs(False, True), ADULT]
    assert (table_help(store, Rules()) is None) == (current == 1)
