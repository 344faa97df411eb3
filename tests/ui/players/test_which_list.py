from pathlib import Path

import pytest

from tests.ui.games.support import drop, says
from tests.ui.players.gate import press

SAMPLES = Path(__file__).parents[2] / "class_list" / "samples"
SCHOOL = "Nume;Clasa\nAlbu Dan;II B\nEne Eva;II C\nPop Ana;II B\nPop Rare?;II D"


def pupils(robot):
    return sorted((player.class_name, player.name) for player in robot.app.store.profiles.all())


@pytest.fixture
def asked(robot, tmp_path):
    (path := tmp_path / "school.csv").write_text(SCHOOL)
    drop(robot, path)


def test_a_schools_list_asks_which_class_and_names_the_new_one_after_it(robot, asked):
    assert says(robot, "Which class is yours?") and says(robot, "2 pupils: Albu Dan, Pop Ana")
    robot.press("class:1", "back", "class:0", "add")
    assert pupils(robot) == [("II B", "Albu Dan"), ("II B", "Pop Ana")]
    assert not says(robot, "Which class is yours?")


@pytest.mark.parametrize("choice", ["class:2", "together"])
def test_a_class_with_a_spoilt_name_is_refused_when_it_is_chosen(robot, asked, choice):
    robot.press(choice)
    assert says(robot, "Pop Rare?") and says(robot, "Letters were lost")
    assert pupils(robot) == []


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_the_chooser_offers_older_and_open_workbooks(robot, folders, kind):
    (folders["Downloads"] / f"list.{kind}").write_bytes((SAMPLES / f"hidden.{kind}").read_bytes())
    press(robot, "who", "manage", "list", "file:0", "add")
    assert pupils(robot)[:2] == [("II B", "Albu Dan"), ("II B", "Bălan Ștefan")]
