from itertools import product

import pytest

from tabinet.opponents import LEVELS
from tabinet.opponents.characters import CHARACTERS, suggested_level
from tabinet.opponents.remarks import Occasion, remark
from tabinet.resources.texts import set_language


def test_each_animal_has_three_short_lines_of_its_own_for_every_occasion_in_both_languages():
    lines = []
    for language in ("ro", "en"):
        set_language(language)
        lines += [remark(*each).text for each in product(LEVELS, Occasion, (7, 8, 9))]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 32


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
