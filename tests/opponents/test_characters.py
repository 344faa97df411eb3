import pytest

from tabinet.opponents import LEVELS
from tabinet.opponents.characters import CHARACTERS, suggested_level


def test_each_level_has_a_character_of_its_own():
    assert tuple(CHARACTERS) == LEVELS
    assert len({text for character in CHARACTERS.values() for text in character}) == 15


@pytest.mark.parametrize(
    ("level", "margins", "suggestion"),
    [
        ("easy", [-9, 1, 5, 2], "medium"),
        ("easy", [9, -1, -5, -2], "beginner"),
        ("easy", [4, 4], None),
        ("easy", [], None),
        ("easy", [4, 4, 4, -1], None),
        ("easy", [4, 0, 4], None),
        ("master", [4, 4, 4], None),
        ("beginner", [-4, -4, -4], None),
    ],
)
def test_a_run_of_three_suggests_the_next_level(level, margins, suggestion):
    assert suggested_level(level, margins) == suggestion
