import json
import random
import re
from contextlib import closing
from pathlib import Path

import pytest

from tabinet.play.next_deal import next_deal
from tabinet.play.sitting import Player
from tabinet.resources.texts import set_language
from tabinet.rules import Move, Rules
from tabinet.storage.errors import RecordError
from tabinet.storage.reading import text_of
from tabinet.storage.records import read_record
from tabinet.storage.store import Store
from tests.storage.support import SAMPLES, plain_record, play, start, write_record

CLEAN = json.dumps(plain_record(), indent=1)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "jocul lui Ștefan.json"
        text = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return read_record(path)

    return read


def changed(**fields):
    return plain_record() | fields


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", [Rules(), Rules(tabla="net", teams=False, most_cards=3), Rules(highest=5)])
def test_a_sitting_comes_back_as_it_was_written(tmp_path, players, rules):
    chairs = (
        Player("Ană", profile="abc", picture="owl", remote=True),
        *[Player(level="hard")] * (players - 1),
    )
    head_start = (3, 0, 0, 0)[: rules.sides(players)]
    first = start(
        7, chairs, rules, target=101, head_start=head_start, open_hands=True, occasion="journey:fox"
    )
    sitting = play(next_deal(play(first)), 9)
    sitting.note_hint(2)
    sitting.undo()
    play(sitting, 1)
    sitting.undo()
    write_record(tmp_path / "game.json", sitting)
    assert sitting.can_redo
    assert read_record(tmp_path / "game.json") == sitting


def test_a_record_without_seats_gets_a_person_at_seat_0(read):
    sitting = read(changed(players=3, moves=[]))
    assert [sitting.player_at(seat).is_person for seat in range(3)] == [True, False, False]


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.lower(),
        CLEAN.upper(),
        re.sub(r"(?<=[0-9AJQK])[CDHS]", lambda suit: "♣♦♥♠"["CDHS".index(suit[0])], CLEAN),
        re.sub(r'"(\w[^"]*)"', r'"  \1 "', CLEAN).replace(" x ", "\xa0 x\t"),
        changed(seats=["Ana", "Ion"], date="ieri", id=5, rules={"tabla": "lift", "note": [1]}),
        changed(teams=["Ana", "Ion"], tablas=[0, 1], highest=10, offer=True, result={"tabla": 2, "cards": 3}),
        changed(rules={"jokers": False, "version": 1, "cards_back": "red", "max_points": 10}),
        changed(players="2", rules=None),
        json.dumps(changed(note="păstrat"), ensure_ascii=False).encode("cp1250"),
    ],
    ids=lambda content: "",
)
def test_a_record_as_people_save_or_type_it_reads_like_a_clean_one(read, content):
    assert read(content) == read(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1250"])
@pytest.mark.parametrize("names", ["Ioniţă Ion", "BĂLAN RÉKA", "ION BĂLAN\nTĂNASE ŞTEFAN"])
def test_letters_are_not_garbled_in_text_that_is_unlike_prose(encoding, names):
    for text in (names, json.dumps(changed(note=names), ensure_ascii=False)):
        assert text_of(text.encode(encoding)) == text


DECK, MOVES = plain_record()["deck"], plain_record()["moves"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "is empty"),
        ("\n".join(CLEAN.splitlines()[:20]), "cut short at line 20"),
        ('{"format": 1,\n "players" 2}', "Line 2, column 12"),
        ("[]", "not a Tabinet file"),
        ('{"format": 1, "players": 2, "players": 3}', "players is given twice"),
        ('{"format": 1, "players": 2, "moves": []}', "deck is missing"),
        ('{"format": ' + "1" * 5000 + "}", "number in the file is too long"),
        (changed(format=2, deck=None), "newer version"),
        (changed(format=0), "field format"),
        (changed(players=5), "field players"),
        (changed(players=True), "field players"),
        (changed(deck=[*DECK[:9], DECK[2], *DECK[10:]]), f"deck[9]: {DECK[2]} is in the deck twice"),
        (changed(deck=DECK[1:]), f"deck: Cards are missing: {DECK[0]}"),
        (changed(deck=["1\nX", *DECK[1:]]), "deck[0]: '1\\nX' is not a card"),
        (changed(deck=[*DECK[:3], 7]), "field deck[3]"),
        (changed(rules={"highest": 5}), "too high for this small game"),
        (changed(rules={"tabla": "steal"}), "rule tabla cannot be 'steal'. Choose from: lift, net, keep"),
        (changed(rules={"two_of_clubs": True}), "rule two_of_clubs"),
        (changed(rules={"tablas": "keep"}), "Did you mean tabla?"),
        ("[" * 900_000, "nested too deeply"),
        ('{"a":' * 100_000, "nested too deeply"),
        (changed(rule={"most_cards": 3}), 'rule.most_cards: a house rule belongs in "rules"'),
        (changed(most_cards=3), "most_cards: a house rule belongs"),
        (changed(mustCapture=True), "under the name must_capture"),
        (changed(**{"rules.tabla": "keep"}), "under the name tabla"),
        (changed(sitting={"rules": {"offer": False}}), "sitting.rules.offer: a house rule"),
        (changed(options=[{"two-of-clubs": "1"}]), "under the name two_of_clubs"),
        (changed(rules={"scoring": {"most_cards": 3}}), "rules.scoring.most_cards: a house rule"),
        (changed(rules={"majority": 3}), "no rule majority. Did you mean most_cards?"),
        (changed(rules={"mode": "keep"}), "no rule mode. Did you mean tabla?"),
        (changed(rules={"tabla": [[]]}), "rule tabla cannot be"),
        (changed(moves=["keep", "hello"]), "moves[1]: 'hello' is not a move"),
        (changed(moves=["keep", DECK[-1]]), f"moves[1]: The move {DECK[-1]} is illegal. That card is not in"),
        (changed(moves=[*MOVES, "2C"]), "moves[49]: The move 2C is illegal. The game is over."),
        (changed(sitting={"id": "../../elsewhere"}), "field sitting.id"),
        (changed(sitting={"first": 2}), "field sitting.first"),
        (changed(sitting={"earlier": [[1, 2, 3]]}), "field sitting.earlier"),
        (changed(sitting={"chairs": [{}, {"level": "wizard"}]}), "field sitting.chairs"),
        (changed(sitting={"chairs": [{"name": "\ud800"}, {}]}), "broken character"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_bad_record_gets_one_line_with_cause_and_place(read, content, words):
    with pytest.raises(RecordError) as caught:
        read(content)
    assert str(caught.value).startswith("jocul lui Ștefan.json: ")
    assert words in str(caught.value)
    assert "\n" not in str(caught.value)


def test_errors_are_translated(read):
    set_language("ro")
    with pytest.raises(RecordError, match=r"moves\[0\]: Mutarea 2C nu este permisă. Mai întâi"):
        read(changed(moves=["2C"]))


def test_a_huge_file_is_refused_without_being_read(tmp_path, monkeypatch):
    path, reached, real_open = tmp_path / "game.json", [0], Path.open
    path.write_text(CLEAN + " " * 10**6)

    def watched(self, mode):
        file = real_open(self, mode)
        close = file.close
        file.close = lambda: reached.append(file.tell()) or close()
        return file

    monkeypatch.setattr(Path, "open", watched)
    with pytest.raises(RecordError, match="1 MB"):
        read_record(path)
    assert max(reached) <= 4096


def test_a_missing_file_a_folder_and_a_failed_write_are_record_errors(tmp_path):
    with pytest.raises(RecordError, match="no such file"):
        read_record(tmp_path / "gone.json")
    with pytest.raises(RecordError):
        read_record(tmp_path)
    (tmp_path / "file").touch()
    with closing(Store(tmp_path / "file")) as store, pytest.raises(RecordError, match=r"Tabinet.*\.json"):
        store.exports.game(start())


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    3,
    10**30,
    1e308,
    float("nan"),
    "",
    "ș\n",
    "\udc00",
    "KS",
    "keep",
    [],
    [[]],
    {},
]


def mutated(value, dice):
    if not isinstance(value, dict | list) or not value or dice.random() < 0.15:
        return dice.choice(ODD_VALUES)
    value = value.copy()
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if dice.random() < 0.2:
        del value[key]
    else:
        value[key] = mutated(value[key], dice)
    return value


def test_fuzzed_records_open_and_save_again_or_raise_a_record_error(read, tmp_path):
    dice, opened = random.Random(1), 0
    data = (SAMPLES / "format-1" / "autosave.json").read_bytes()
    for _ in range(1500):
        at = dice.randrange(len(data))
        spliced = data[:at] + dice.randbytes(dice.randrange(3)) + data[at + dice.choice([0, 1, 9, 9999]) :]
        try:
            sitting = read(dice.choice([spliced, json.dumps(mutated(json.loads(data), dice))]))
        except RecordError as error:
            assert str(error).isprintable()
        else:
            opened += 1
            write_record(tmp_path / "again.json", sitting)
            assert read_record(tmp_path / "again.json") == sitting
    assert 50 < opened < 1000


def test_fuzzed_moves_read_back_or_raise_a_value_error():
    dice, opened = random.Random(2), 0
    pieces = ["9H", "10d", "A♠", " x ", "x", " ", "\t", "keep", "1", "K", "♥\ufe0f", "\0", "ß", "\ud800", "٣"]
    for _ in range(20_000):
        try:
            move = Move.parse("".join(dice.choices(pieces, k=dice.randrange(6))))
        except ValueError:
            continue
        opened += 1
        assert Move.parse(str(move)) == move
    assert opened > 500


def test_a_record_that_is_read_again_is_not_played_again_and_gives_a_sitting_of_its_own(read):
    first, second = read(CLEAN), read(CLEAN)
    assert first.games[-1] is second.games[-1]
    assert first.games[0] is not second.games[0]  # The store tells two sittings of one game apart by it.
    first.games.pop()
    assert read(CLEAN).games == second.games != first.games
