"""Number families at the same deal, with the same adviser, as Tabinet."""

from dataclasses import replace
from random import Random

import pytest

from tabinet.learning.attempts import Effort
from tabinet.learning.family_words import fact_line
from tabinet.learning.hints import hints
from tabinet.learning.review import retries
from tabinet.play.adviser import Adviser, refusal
from tabinet.play.deal import Deal
from tabinet.play.events import Dealt, Leftovers, Over, Refilled
from tabinet.play.keeping import kept_deal
from tabinet.play.needs import Needs
from tabinet.play.next_game import level_to_suggest, next_game
from tabinet.play.occasions import FAIR
from tabinet.play.selection import Selection
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.lines import PAUSE
from tabinet.resources.texts import in_language
from tabinet.rules import Move
from tabinet.rules.cards import NumberCard
from tabinet.rules.equations import Equation
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import TABLES, FamilyRules, sums_to, times_tables
from tabinet.rules.legality import objection
from tabinet.rules.positions import position
from tests.family_reference import any_deck
from tests.play.support import LateCoach, MemoryKeeper, Thinker

SUMS, PRODUCTS = sums_to(20), times_tables(TABLES)
DUEL = (Player(), Player(level="easy"))


@pytest.fixture(autouse=True)
def english():
    with in_language("en"):
        yield


def play_out(deal, choose=lambda view: hints(view)[-1].move):
    deal.start()
    while not deal.is_over:
        if deal.awaits_person:
            deal.propose(choose(deal.view), Effort())
        deal.poll()
    return deal.sitting


@pytest.mark.parametrize("seed", range(25))
def test_the_events_account_for_every_card_that_leaves_the_stock(seed):
    random = Random(seed)
    players = (Player(), *(Player(level="easy") for _seat in range(random.randint(1, 3))))
    rules, deck = FamilyRules(operation=random.choice(list(Operation))), any_deck(random)
    deal = Deal(Sitting.start(players, rules, deck=list(map(NumberCard.parse, deck))), Thinker())
    heard = []
    deal.listeners.append(heard.append)
    games = play_out(deal).games
    for events, before, after in zip(heard[1:], games[:-1], games[1:], strict=True):
        moved = {card for event in events if isinstance(event, Refilled | Leftovers) for card in event.cards}
        dealt = {card for hand in after.hands for card in hand} & set(before.stock)
        assert (moved | dealt) - set(before.table) - {after.moves[-1].card} == set(before.stock) - set(
            after.stock
        )
        assert any(isinstance(event, Dealt) for event in events) == bool(dealt)
        assert (Over() in events) == after.is_over
    assert deal.sight.is_over


@pytest.mark.parametrize(
    ("rules", "move", "told"),
    [
        (SUMS, "13A x 9A 5A", "5 + 9 = 14, but you need 13."),
        (SUMS, "8A x 9A 5A", "9 − 5 = 4, but you need 8."),
        (SUMS, "13A x 9A", "You need two cards. 9 + ? = 13"),
        (SUMS, "8A x 8B", "You need two cards. Which two cards make 8?"),
        (PRODUCTS, "42A x 6A 8B", "6 × 8 = 48, but you need 42."),
        (PRODUCTS, "8A x 42B 6A", "42 ÷ 6 = 7, but you need 8."),
        (PRODUCTS, "8A x 42B 5A", "8 × 5 = 40, not 42."),
        (PRODUCTS, "8A x 42B", "42 does not divide exactly by 8."),
        (PRODUCTS, "42A x 42B 9A", "These numbers are not a family."),
    ],
)
def test_a_wrong_pair_is_told_what_it_does_make(rules, move, told):
    view = position("13A 8A 42A", "1A", table="9A 5A 6A 8B 42B", rules=rules).view(0)
    line = refusal(view, rules.parse_move(move))
    assert line.text == told
    assert line.clips


def test_whatever_two_cards_are_picked_what_is_written_is_true():
    for rules, numbers in ((SUMS, range(1, 21, 2)), (PRODUCTS, (1, 2, 3, 4, 6, 7, 12, 36, 42, 100))):
        for played, one, other in ((a, b, c) for a in numbers for b in numbers for c in numbers):
            picks = (NumberCard(one, "b"), NumberCard(other, "c"))
            for count in (1, 2):
                (made,) = Selection(rules, NumberCard(played, "a"), picks[:count]).sums
                if equation := made.equation:
                    assert rules.operation.whole(*equation.parts) == equation.whole
                    if made.is_wrong and not made.is_checked:
                        assert {equation.first, equation.second} == {one, other}
                        assert equation.result != played
                    elif made.is_wrong:
                        assert [*sorted(equation.parts), made.largest] == sorted((played, one, other))
                        assert equation.result != made.largest
                    else:
                        assert equation.result == played
                else:
                    smallest, middle, largest = sorted((played, one, other))
                    assert made.is_wrong
                    if count == 2:
                        assert rules.operation.whole(smallest, middle) > largest
                    else:
                        assert one == played or (rules is PRODUCTS and max(one, played) % min(one, played))


@pytest.mark.parametrize(
    ("language", "unknown", "said"),
    [
        ("en", None, "forty two divided-by seven makes six"),
        ("en", 0, "what-number-divided-by seven makes six"),
        ("ro", None, "patruzeci si-doi impartit-la sapte fac sase"),
        ("ro", 1, "patruzeci si-doi impartit-la-cat-fac sase"),
    ],
)
def test_a_fact_is_said_as_it_is_written(language, unknown, said):
    with in_language(language):
        line = fact_line(Equation(Operation.PRODUCTS, 42, 7, 6, is_inverse=True, unknown=unknown))
    assert " ".join(clip for clip in line.clips if clip != PAUSE) == said


def test_hints_tell_more_at_each_step_and_go_on_from_her_pick():
    view = position("4A 20A", "1A", table="9A 13A", rules=SUMS).view(0)
    assert [hint.text for hint in hints(view)] == [
        "You can take something. Look again!",
        "Play this card. Which two cards make 4?",
        "13 − ? = 4",
        "13 − 9 = 4",
    ]
    assert hints(view, view.hand[0], view.table[:1])[-2].text == "? − 9 = 4"


def test_a_lay_down_hint_promises_nothing_about_unknown_cards():
    (hint,) = hints(position("6A 49A", "1A", table="8A 100A", rules=PRODUCTS).view(0))
    assert hint.text == "Nothing to take. Lay down 49: it risks the least."


def test_a_grown_up_gets_steps_and_a_nudge_since_there_is_no_coach():
    game = position("4A 20A", "1A 2A", table="9A 13A", rules=SUMS)
    deal, coach, shown = Deal(Sitting(DUEL, [game]), Thinker()), LateCoach(), []
    adviser = Adviser(deal, coach, lambda seat: Needs(wants_warnings=True), shown.append)
    deal.start()
    assert adviser.offer(Move(game.hands[0][1]), Effort()).text == "You can take something. Look again!"
    adviser.ask_for_hint(Selection(SUMS))
    assert shown[0].card == game.hands[0][0]
    assert adviser.offer(SUMS.parse_move("4A x 9A 13A"), Effort()) is None
    assert deal.poll() and not coach.asked


@pytest.mark.parametrize("rules", [SUMS, PRODUCTS])
def test_missed_captures_can_be_tried_again(rules):
    sitting = play_out(Deal(Sitting.start(DUEL, rules, number=3), Thinker()), lambda view: Move(view.hand[0]))
    missed = retries(sitting.games, [0])
    assert len(missed) == 3
    for retry in missed:
        assert not objection(retry.game.view(0), retry.answer)
        assert not retry.game.apply(retry.answer).is_over
        assert retry.judge(retry.hints()[-1].move).right
        assert not retry.judge(Move(retry.answer.card, retry.answer.taken[:1])).right


def test_a_game_logs_its_facts_suggests_no_rival_and_is_followed_by_a_fresh_pack():
    keeper, rules = MemoryKeeper(), times_tables([2, 7])
    start = Sitting.start((keeper.identity.player, DUEL[1]), rules, number=2)
    sitting = play_out(kept_deal(keeper, start, Thinker()))
    assert {answer.topic.split("-")[0] for answer in keeper.logs["current"]} <= {"tables", "dividing"}
    assert keeper.progress("current").knowledge.answers > 3
    assert level_to_suggest(sitting, lambda level: [9, 9, 9]) is None
    for occasion in ("", FAIR):
        following = next_game(replace(sitting, occasion=occasion), DUEL[0], pytest.fail)
        assert following.game.rules == rules
        assert following.game.deck != sitting.game.deck
