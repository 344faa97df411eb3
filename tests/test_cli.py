import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tabinet import Move
from tabinet.cli import main
from tabinet.resources.texts import set_language
from tabinet.rules import PACK, Rules
from tabinet.rules.dealing import numbered_deck
from tabinet.storage.store import Store
from tabinet.version import VERSION
from tests.storage.support import SAMPLES, play, start

RECORD = str(SAMPLES / "plain-record.json")


@pytest.fixture(autouse=True)
def window(tmp_path, monkeypatch):
    """Stands in for the window, and notes what it was opened with."""
    monkeypatch.setenv("TABINET_HOME", str(tmp_path / "home"))
    window = SimpleNamespace(opened=[])

    def open_window(store, sitting, **options):
        window.opened.append((store, sitting))
        window.options = options

    window.open_window = open_window
    monkeypatch.setitem(sys.modules, "tabinet.ui.main", window)
    set_language("en")
    yield window
    set_language("en")


def test_score_prints_json_and_stores_nothing(capsys, tmp_path):
    assert main(["score", RECORD]) == 0
    assert capsys.readouterr() == ('{"scores": [13, 11], "tablas": [0, 1], "over": true}\n', "")
    assert not (tmp_path / "home").exists()


def test_review_lists_a_missed_capture(capsys, tmp_path):
    top = "KS 2H 3H 5H 6H 7H 2S 3S 5S 6S 7S 8S 10D 4C QH JH".split()  # noqa: SIM905
    deck = top + [str(card) for card in PACK if str(card) not in top]
    record = {"format": 1, "players": 2, "rules": {"offer": False}, "deck": deck, "moves": ["2H"]}
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert main(["review", str(tmp_path / "game.json")]) == 0
    assert json.loads(capsys.readouterr().out) == [{"move": 0, "seat": 0, "better": "KS x 10D 4C", "gain": 3}]


def test_analyse_gives_a_verdict_on_every_move_finished_or_not(capsys, tmp_path):
    record = json.loads(Path(RECORD).read_text())
    assert main(["analyse", RECORD]) == 0
    entries = json.loads(capsys.readouterr().out)
    assert [entry["move"] for entry in entries] == list(range(len(record["moves"])))
    fields = ("move", "seat", "best", "loss", "exact")
    assert {tuple(entry) for entry in entries[:-12]} == {fields}
    assert {tuple(entry) for entry in entries[-12:]} == {(*fields, "best_line", "played_line")}
    assert [entry["exact"] for entry in entries] == [False] * (len(entries) - 12) + [True] * 12
    (tmp_path / "begun.json").write_text(json.dumps(record | {"moves": record["moves"][:5]}))
    assert main(["analyse", str(tmp_path / "begun.json")]) == 0
    assert json.loads(capsys.readouterr().out) == entries[:5]


def test_the_lines_of_an_exact_entry_finish_the_deal_and_differ_by_its_loss(capsys, tmp_path):
    record, file = json.loads(Path(RECORD).read_text()), tmp_path / "line.json"
    main(["analyse", RECORD])
    for entry in json.loads(capsys.readouterr().out)[-12:]:
        margins, index, seat = [], entry["move"], entry["seat"]
        for line, first in (
            (entry["best_line"], entry["best"]),
            (entry["played_line"], record["moves"][index]),
        ):
            assert (Move.parse(line[0]), index + len(line)) == (Move.parse(first), len(record["moves"]))
            file.write_text(json.dumps(record | {"moves": record["moves"][:index] + line}))
            assert main(["score", str(file)]) == 0
            scores = json.loads(capsys.readouterr().out)["scores"]
            margins.append(scores[seat] - scores[1 - seat])
        assert margins[0] - margins[1] == entry["loss"]


def test_version_and_help(capsys):
    assert (main(["--version"]), capsys.readouterr().out) == (0, f"tabinet {VERSION}\n")
    assert main(["--help"]) == 0
    assert "review FILE" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["score"], "score needs one FILE"),
        (["analyse"], "analyse needs one FILE"),
        (["review", RECORD, RECORD], "review needs one FILE"),
        (["score", "gone\n.json"], "no such file"),
        (["gone.json"], "no such file"),
        (["score", __file__], "Line 1, column 1"),
        (["scor", RECORD], "'scor' is not a command"),
        (["--deal", "x"], "'x' is not a whole number"),
        (["--deal", "-1"], "'-1' is not a whole number"),
        (["--deal", "1000000000"], "to 999999999"),
        (["--learn", RECORD], "cannot be used with a FILE"),
        (["--learn", "--deal", "1"], "not allowed with"),
        (["--deal", "1", RECORD], "cannot be used with a FILE"),
        (["--dea", "1"], "--dea"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, window, words, cause):
    assert main(words) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), window.opened) == ("", 1, [])
    assert cause in error


def test_learn_opens_the_journey(window):
    assert (main(["--learn"]), window.options["learn"]) == (0, True)
    assert (main([]), window.options["learn"]) == (0, False)


def test_the_window_opens_at_home_on_a_file_or_on_a_deal(window):
    store = Store()
    store.change_settings(level="hard", rules=Rules(tabla="net"))
    store.close()
    assert [main([]), main([RECORD]), main(["--deal", "42"])] == [0, 0, 0]
    home, file, deal = (sitting for _, sitting in window.opened)
    assert (home, file.game.is_over) == (None, True)
    assert (deal.game.deck, deal.game.rules.tabla) == (numbered_deck(42, Rules()), "net")
    assert [player.level for player in deal.players] == [None, "hard"]


def test_with_no_display_it_says_so_in_one_line(capsys, window):
    def open_window(store, sitting, **_options):
        raise OSError("There is no display.")

    window.open_window = open_window
    assert (main([]), capsys.readouterr().err) == (1, "tabinet: There is no display.\n")


def test_an_unexpected_error_is_logged_and_the_game_can_be_resumed(capsys, window, tmp_path):
    def open_window(store, sitting, **_options):
        play(start(), 5, store)
        raise KeyError("oops")

    window.open_window = open_window
    assert main([]) == 1
    (log,) = (tmp_path / "home" / "logs").iterdir()
    assert str(log) in capsys.readouterr().err
    assert Store().unfinished().cursor == 5


def test_with_no_standard_streams_it_works_and_the_window_reports_a_bad_file(monkeypatch, window):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    commands = (["score", RECORD], ["--version"], ["--help"], ["score", "gone.json"], ["gone.json"])
    assert list(map(main, commands)) == [0, 0, 0, 2, 0]
    ((store, sitting),) = window.opened
    assert sitting is None
    assert store.take_notices()[0].startswith("gone.json: ")


def python(*words):
    root = Path(__file__).parents[1]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    return subprocess.run([sys.executable, *words], capture_output=True, text=True, cwd=root, env=environment)


def test_the_real_command_survives_a_terminal_without_diacritics():
    result = python("-m", "tabinet", "score", "ș.json")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)


def test_starting_loads_nothing_that_the_first_picture_can_do_without():
    code = "import sys, tabinet.cli, tabinet.storage.store as s; s.Store().unfinished(); print(*sys.modules)"
    loaded = set(python("-c", code).stdout.split())
    assert "tabinet.storage.store" in loaded
    assert not loaded & {"pygame", "argparse", "multiprocessing", "hashlib", "tabinet.learning"}
