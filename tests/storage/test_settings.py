import sys

import pytest

from tabinet.play.sitting import Player
from tabinet.rules.house import TABLIC
from tabinet.storage.disk import safe_file_name
from tabinet.storage.settings import Settings
from tabinet.storage.store import Store
from tests.storage.support import reopened


@pytest.mark.parametrize("guest", [Player(level="wolf", remote=True, proof="a"), Player("Ana", proof="a")])
def test_only_people_on_phones_are_guests(store, guest):
    with pytest.raises(ValueError, match="on a phone"):
        store.change_settings(guests=(guest,))


def test_settings_are_remembered(store):
    chosen = {"rules": TABLIC, "players": (Player("Ș"), Player(level="hard")), "target": 51, "muted": True}
    store.change_settings(**chosen)
    assert store.settings == reopened(store).settings == Settings(**chosen)


def test_the_window_belongs_to_the_computer_and_the_rest_to_the_player(store):
    ana = store.profiles.create("Ana")
    store.profiles.create("Ion")
    store.change_settings(window_size=(900, 700), fullscreen=True, large_cards=True)
    store.profiles.choose(ana.id)
    assert reopened(store).settings == Settings(window_size=(900, 700), fullscreen=True)


@pytest.mark.parametrize("bad", [{"speed": "warp"}, {"level": "wizard"}, {"language": "xx"}, {"colour": 1}])
def test_a_setting_that_could_not_be_read_back_changes_nothing(store, bad):
    with pytest.raises((TypeError, ValueError)):
        store.change_settings(muted=True, **bad)
    assert store.settings == Settings()


@pytest.mark.parametrize("program", ["Tabinet.exe", "Tabinet.app/Contents/MacOS/Tabinet"])
def test_the_data_folder_is_the_chosen_the_portable_or_the_usual_one(tmp_path, monkeypatch, program):
    monkeypatch.delenv("TABINET_HOME", raising=False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    assert Store().home.name == "Tabinet"
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documente")
    assert Store().exports.folder == tmp_path / "Documente" / "Tabinet"
    (tmp_path / "Tabinet-data").mkdir()
    assert Store().exports.folder == tmp_path / "Tabinet-data" / "exports"
    assert Store().home == tmp_path / "Tabinet-data"
    monkeypatch.setenv("TABINET_HOME", str(tmp_path / "chosen"))
    assert Store().home == tmp_path / "chosen"
    assert Store().exports.folder == tmp_path / "chosen" / "exports"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ștefan Țuca", "Ștefan Țuca"),
        ("S\u0326tefan", "Ștefan"),
        ("<b>ș</b>", "_b_ș__b_"),
        ("=1+1", "=1+1"),
        ("👩\u200d🌾", "👩\u200d🌾"),
        ("../..\\x", "_.._x"),
        ("nul.txt", "nul_.txt"),
        ("COM1", "COM1_"),
        ("-rf", "rf"),
        ("a\0b\n\u202ec. ", "a b c"),
        ("..", "_"),
        ("", "_"),
        ("a" + "ș" * 300, "a" + "ș" * 59),
    ],
)
def test_any_text_makes_a_safe_file_name(text, name):
    assert safe_file_name(text) == name
