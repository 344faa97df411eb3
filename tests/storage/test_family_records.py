"""Games of number families in records, in the data folder, and among the statistics."""

import json
from collections import Counter
from random import Random

import pytest

from tabinet.cli import main
from tabinet.play.next_deal import next_deal
from tabinet.rules.families import Operation
from tabinet.rules.family_rules import sums_to, times_tables
from tabinet.rules.house import FULL_PACK
from tabinet.storage.records import read_record
from tests.family_reference import Reference, any_deck, captures
from tests.storage.support import play, reopened, saved, start

DECK = ["13A", "4A", "1A", "1B", "2C", "10D", "7A", "7B", "9A", "4B", "13B", "100W"]


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, **changes):
        record = {"format": 1, "players": 2, "rules": {"families": "sums"}, "deck": DECK, "moves": []}
        (tmp_path / "game.json").write_text(json.dumps(record | changes))
        return main([command, str(tmp_path / "game.json")]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("seed", range(30))
def test_score_agrees_with_the_reference(run, seed):
    random = Random(seed)
    deck, players, kind = any_deck(random), random.randint(2, 4), random.choice(("sums", "products"))
    plain, moves = Reference(deck, players), []
    while not plain.over and random.random() > 0.02:
        card = random.choice(plain.hands[plain.turn])
        taken = sorted(random.choice(captures(kind, card, plain.table[:6]) or [()]))
        moves.append(" ".join([card, "x", *taken]) if taken else card)
        plain.play(card, taken)
    status, out, _err = run("score", players=players, rules={"families": kind}, deck=deck, moves=moves)
    assert status == 0
    assert json.loads(out) == {"scores": list(plain.scores), "tablas": plain.tablas, "over": plain.over}


def test_house_rules_change_nothing(run):
    rules = {"families": " Sums", "offer": True, "most_cards": 3, "must_capture": True, "highest": 5}
    moves = ["1a", "2C", "13A x 9A 4B", "7A", "4A", "7B", "1B", "10D"]
    assert run("score", rules=rules, moves=moves) == run("score", moves=moves)
    assert json.loads(run("score", moves=moves)[1]) == {"scores": [12, 0], "tablas": [0, 0], "over": True}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": {"families": "minus"}}, "Choose from: sums, products"),
        ({"rules": {"families": True}}, "Choose from: sums, products"),
        ({"rules": {"families": ["sums"]}}, "Choose from: sums, products"),
        ({"rules": {"family": "sums"}}, "Did you mean families?"),
        ({"rules": {}, "families": "sums"}, 'belongs in "rules"'),
        ({"rules": {}}, "deck[0]: '13A' is not a card"),
        ({"rules": {"families": "sums", "up_to": 15}}, "rules.up_to"),
        ({"rules": {"families": "sums", "tables": [2]}}, "rules.tables"),
        ({"rules": {"families": "products", "up_to": 10}}, "rules.up_to"),
        ({"rules": {"families": "products", "tables": [11]}}, "rules.tables"),
        ({"rules": {"families": "products", "tables": 7}}, "rules.tables"),
        ({"rules": {"families": "products", "tables": [[7]]}}, "rules.tables"),
        ({"deck": DECK[:11]}, "from 12 to 60 cards, not 11"),
        ({"deck": [f"{number}A" for number in range(1, 62)]}, "from 12 to 60 cards, not 61"),
        ({"deck": [*DECK, "4b"]}, "deck[12]: 4B is in the deck twice"),
        *(
            ({"deck": [*DECK, bad]}, "deck[12]: ")
            for bad in ("0A", "101A", "5X", "KS", "5", "", "9" * 5000 + "A")
        ),
        ({"players": 5}, "players"),
        ({"moves": ["keep"]}, "no offer"),
        ({"moves": ["13A x 13B"]}, "not pairs that make a family"),
        ({"moves": ["13A x 9A 9A"]}, "taken twice"),
        ({"moves": ["13A x 9B 4B"]}, "not on the table"),
        ({"moves": ["7A"]}, "not in the hand"),
        ({"moves": ["KS"]}, "moves[0]: 'KS' is not a move"),
        ({"sitting": {"occasion": "daily:2026-12-25"}}, "sitting.occasion"),
    ],
)
def test_a_bad_record_gets_one_line(run, changes, cause):
    status, out, err = run("score", **changes)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", ["review", "analyse"])
def test_the_coachs_commands_refuse_it(run, command):
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "game.json: This is a game of number families" in err


@pytest.mark.parametrize("rules", [sums_to(10), times_tables([7, 2])])
def test_the_choice_of_pack_survives_a_restart(store, rules):
    sitting = saved(store, play(start(rules=rules), 5))
    store = reopened(store)
    again = store.unfinished()
    assert again == sitting
    following = next_deal(saved(store, play(again)))
    assert following.game.rules == rules
    assert sorted(following.game.deck) != sorted(sitting.game.deck)
    store.close()


def test_a_record_with_no_choice_of_pack_can_be_followed_by_another_game(run, tmp_path):
    run("score")
    assert len(next_deal(play(read_record(tmp_path / "game.json"))).game.deck) == 36


def test_they_travel_in_a_players_file_and_stand_apart_from_tabinet(store, school):
    ana = store.profiles.create("Ana")
    tabinet = saved(store, play(start()))
    for rules in (sums_to(20), times_tables([3])):
        saved(store, play(start(rules=rules)))
    unfinished = saved(store, play(start(2, rules=sums_to(10)), 3))
    for _twice in range(2):
        school.exports.merge(store.exports.player_file(ana.id), None)
    school = reopened(school)
    (waiting,) = school.games.unfinished(ana.id)
    assert school.games.load(waiting.game.id).game == unfinished.game
    results = school.statistics(ana.id)
    assert {pack: part.games for pack, part in results.by_pack().items()} == dict.fromkeys(
        (FULL_PACK, *Operation), 1
    )
    assert [result.game.id for result in results.rated] == [tabinet.id]
    assert Counter(duel.pack for duel in results.duels) == Counter([FULL_PACK, *Operation])
    school.close()
