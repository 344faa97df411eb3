"""No accidents on the page: drags, hurried taps, and what lies over the cards."""

import math
import random

import pytest

from build_scripts.browser import card
from tabinet import Move, Rules
from tabinet.play.needs import Needs
from tabinet.remote.chairs import FREE_SEAT
from tabinet.rules.dealing import numbered_deck
from tabinet.rules.family_rules import sums_to
from tabinet.rules.positions import position
from tests.ui.phones.relay import SIDEWAYS, UPRIGHT

BOTH_WAYS = pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
HAND, OTHER_HAND = "KH 9S 5D 2C QS 7H", "KD 4C 3S"

# Each drag starts from the same screen. It tells what showed before the release, and what the game was told.
DRAGS = """([screen, drags]) => drags.map(({name, grip, way, rest}) => {
    skip(2000);
    const element = document.querySelector(`[data-card="${name}"]`), from = element.getBoundingClientRect();
    touch("pointerdown", from.x + from.width * grip[0], from.y + from.height * grip[1], element);
    for (const [x, y] of way) touch("pointermove", x, y, element);
    skip(rest);
    const shown = {lays: boxes("#felt.aimed-at").length > 0, aims: boxes(".card.aimed-at")[0]?.name};
    touch("pointerup", ...way[way.length - 1], element);
    const [told] = said.splice(0);
    connection.onMessage({...screen, serial: told.serial, shows: []});
    return {...shown, ...told};
})"""


def table_of(count, seed=0, first=""):
    held = f"{HAND} {OTHER_HAND} {first}".split()
    others = [str(each) for each in numbered_deck(seed, Rules()) if str(each) not in held]
    return position(HAND, OTHER_HAND, table=" ".join([*first.split(), *others][:count]))


def table_boxes(relay):
    return [box for box in relay.boxes("[data-card]") if box["name"] in relay.guest.screen["table"]]


def covers(label, box):
    across = min(label["right"], box["right"]) - max(label["left"], box["left"])
    down = min(label["bottom"], box["bottom"]) - max(label["top"], box["top"])
    return min(across, down) > 1


def distance(point, box):
    x, y = point
    return math.hypot(max(box["left"] - x, 0, x - box["right"]), max(box["top"] - y, 0, y - box["bottom"]))


@BOTH_WAYS
@pytest.mark.parametrize("grip", [(0.1, 0.08), (0.9, 0.1)])
def test_a_king_held_by_its_corner_takes_the_king_under_the_finger(relay, size, grip):
    relay.turn(size)
    relay.sit(table_of(16, first="KS"))
    relay.phone.carry(card("KH"), card("KS"), (0.5, 0.5), grip=grip)
    relay.phone.release()
    relay.carry()
    assert (relay.guest.screen["card"], relay.guest.screen["picks"], relay.moves) == ("KH", ["KS"], [])


@BOTH_WAYS
def test_random_drags_with_any_grip_do_what_the_finger_and_the_page_said(relay, size):
    chance, outcomes = random.Random(size[0]), []
    relay.turn(size)
    for count in (0, 2, 5, 9, 16, 23, 30):
        relay.sit(table_of(count, seed=count))
        cards, (felt,) = table_boxes(relay), relay.boxes("#felt")
        drags = []
        for _drag in range(15):
            box = chance.choice([felt, *cards[:1], *chance.sample(cards, min(count, 1))])
            end = [
                box[low] + chance.uniform(-0.05, 1.05) * box[span]
                for low, span in (("x", "width"), ("y", "height"))
            ]
            way = [[chance.uniform(0, size[0]), chance.uniform(0, size[1] / 2)], end]
            grip, rest = [chance.random(), chance.random()], chance.choice((0, 100, 300))
            drags.append({"name": chance.choice(HAND.split()), "grip": grip, "way": way, "rest": rest})
        for drag, told in zip(drags, relay.page.evaluate(DRAGS, [relay.guest.screen, drags]), strict=True):
            away = {box["name"]: distance(drag["way"][-1], box) for box in cards}
            nearest = min(away.values(), default=math.inf)
            assert told["card"] == drag["name"]
            if told["say"] == "lay":
                assert told["lays"] and drag["rest"] >= 200 and nearest > 18
            elif told["picks"]:
                assert told["picks"] == [told["aims"]] and away[told["aims"]] <= nearest + 2
            else:
                assert nearest > 18 and not told["released"]
            outcomes.append("picks" if told.get("picks") else told["say"])
    assert min(map(outcomes.count, ("lay", "picks", "select"))) >= 5


@BOTH_WAYS
def test_nothing_moves_under_a_dragged_card(relay, size):
    relay.turn(size)
    still_carried = []
    for count in (3, 4, 6, 7, 8, 12):
        ana, _bob = relay.sit(table_of(count), chair=1)
        before = table_boxes(relay)
        relay.phone.carry(card("KD"), card(before[-1]["name"]))
        ana.make(Move.parse("2C"))
        relay.carry()
        still_carried.append(relay.phone.shows(".carried"))
        if still_carried[-1]:
            assert table_boxes(relay)[:count] == before
        relay.phone.release()  # Too soon to have seen whose turn it is.
        relay.carry()
        assert (relay.moves, relay.guest.screen["picks"]) == (["2C"], [])
    assert set(still_carried) == {True, False}


def test_a_card_that_rested_on_its_match_takes_nothing_when_it_is_dropped_elsewhere(relay):
    relay.turn(UPRIGHT)
    relay.sit(position(HAND, OTHER_HAND, table="KS 3D"))
    relay.phone.carry(card("KH"), card("KS"))
    relay.phone.wait(500)
    relay.phone.carry_on("#felt", (0.9, 0.9))
    relay.phone.wait(500)
    relay.phone.release()
    relay.carry()
    assert (relay.moves, relay.phone.shows("#take")) == ([], True)


@BOTH_WAYS
def test_random_hurrying_plays_no_card(relay, size):
    chance = random.Random(size[0])
    relay.turn(size)
    for move in ("QS", "9S x 9C", "7H"):
        ana, _bob = relay.sit(position(HAND, OTHER_HAND, table="9C KS 4D 4H"), chair=1)
        relay.tap(card("KD"))
        comes_at = chance.randrange(1, 4)
        for tap in range(14):
            if tap == comes_at:
                ana.make(Move.parse(move))
                relay.carry()
            # The worst luck: most taps land on something that would play.
            worst = relay.boxes(f"#take, #lay, {card('KS')}")
            box = chance.choice(worst if chance.random() < 0.7 else relay.boxes("[data-card], #felt"))
            relay.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 4)
            relay.skip(chance.randrange(50, 650))
        assert relay.moves == [move]
        relay.tap(*["#cancel"] * relay.phone.shows("#cancel"), card("KD"), card("KS"))
        assert relay.moves == [move, "KD x KS"]


@BOTH_WAYS
def test_a_question_takes_no_tap_that_was_meant_for_the_table(relay, size):
    relay.turn(size)
    ana, _bob = relay.sit(table_of(8), chair=1)
    ana.make(Move.parse("2C"))
    ana.act("undo")
    relay.carry()
    for pause in (0, 900, 600, 600, 300):
        relay.skip(pause)
        relay.tap_at(*relay.middle("#agree"))
    assert relay.moves == ["2C"]
    relay.tap("#agree")
    assert relay.moves == []


def test_a_double_tap_does_not_insist_after_a_warning(relay):
    relay.turn(UPRIGHT)
    relay.sit(position(HAND, OTHER_HAND, table="KS"), needs=Needs(is_learner=True, wants_warnings=True))
    relay.tap(card("2C"), "#lay")
    relay.tap_at(*relay.middle("#lay"))
    assert (relay.moves, relay.phone.text("#note")) == ([], "You can take something. Look again!")


@BOTH_WAYS
def test_a_wrong_first_pick_is_unpicked_by_a_tap_anywhere_on_it(relay, size):
    relay.turn(size)
    relay.sit(position(HAND, OTHER_HAND, table="JS 4D 5S"))
    relay.tap(card("9S"))
    for shares in ((0.5, 0.5), (0.85, 0.85)):
        relay.tap(card("JS"))
        assert relay.guest.screen["picks"] == ["JS"]
        relay.phone.tap(card("JS"), shares)
        relay.carry()
        assert (relay.guest.screen["card"], relay.guest.screen["picks"]) == ("9S", [])


def test_random_unpicking_plays_no_card(relay):
    chance = random.Random(1)
    relay.turn(UPRIGHT)
    for _round in range(4):
        wrong = chance.sample(["6S", "3D", "JC", "QD"], chance.randint(1, 2))
        relay.sit(position(HAND, OTHER_HAND, table=" ".join(["KS", *wrong])))
        relay.tap(*map(card, ["KH", *wrong, "KS", *chance.sample(wrong, len(wrong))]))
        assert (relay.moves, relay.guest.screen["picks"]) == ([], ["KS"])
        relay.tap("#take")
        assert relay.moves == ["KH x KS"]


def test_take_is_not_offered_while_a_pick_is_too_much(relay):
    (ana, _bob) = relay.sit(position(HAND, OTHER_HAND, table="8D KS 5H"))
    relay.tap(*map(card, ("QS", "KS", "8D", "5H")))
    ana.act("take")
    relay.carry()
    assert (relay.phone.shows("#take"), relay.moves) == (False, [])


PAIRS = "9C 5C 10H 4D 8S 6S QD AC JH 2D 7C 7D 9D 5H 10S 4H 8C 6C 3C 3D 2H 6H KS KC"
FAMILIES = "1A 19A 2A 18A 3A 17A 4A 16A 5A 15A 6A 14A 7A 13A"


@BOTH_WAYS
@pytest.mark.parametrize(
    "game",
    [position(HAND, OTHER_HAND, table=PAIRS), position("20A 9A", "1B", table=FAMILIES, rules=sums_to(20))],
)
def test_no_label_covers_a_card_however_many_groups_are_taken(relay, size, game):
    relay.turn(size)
    ana, *_others = relay.sit(game, (FREE_SEAT, FREE_SEAT))
    played, table = str(game.hands[0][0]), list(map(str, game.table))
    ana.act("hint")
    for picks in (*(table[:count] for count in range(0, len(table), 3)), table[::2], table):
        ana.select(played, " ".join(picks), released=False)
        relay.carry()
        labels, cards = relay.boxes(".sum, #note"), relay.boxes("[data-card]")
        for label in (*labels, *(box for box in cards if box["name"] == played)):
            for box in cards if label in labels else table_boxes(relay):
                assert not covers(label, box), (picks, label, box)
        if texts := [made["text"] for made in ana.screen["sums"] if made["text"]]:
            assert relay.page.locator(".sum").last.inner_text() == texts[-1]


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS, (447, 680), (1280, 720)])
def test_the_hand_is_whole_on_the_screen(relay, size):
    relay.turn(size)
    for count in (1, 4, 6):
        relay.sit(position(" ".join(HAND.split()[:count]), OTHER_HAND))
        cards = relay.boxes("[data-card]")
        assert len(cards) == count
        for box in cards:
            assert box["bottom"] <= size[1] and 0 <= box["left"] <= box["right"] - 48 <= size[0] - 48


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS, (447, 680), (1280, 720)])
@pytest.mark.parametrize("count", [3, 16])
def test_a_wrong_picks_note_leaves_the_last_moves_in_sight(relay, size, count):
    relay.turn(size)
    ana, bob = relay.sit(table_of(count, first="JS"), chair=1)
    ana.make(Move.parse("2C"))
    bob.select("4C", "JS")
    relay.carry()
    (note,), (last,) = relay.boxes("#note"), relay.boxes(".last")
    for box in (last, *table_boxes(relay), *relay.boxes(".sum")):
        assert not covers(note, box)
