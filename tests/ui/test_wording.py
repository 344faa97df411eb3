import pygame
import pytest

from tabinet.rules import Move, Rules, Turn
from tabinet.ui.old_table.wording import move_summary
from tabinet.ui.render import typesetting


@pytest.mark.parametrize(
    ("move", "summary"),
    [
        ("9H", "Laid down 9"),
        ("JH x JS", "Took the jack with the jack"),
        ("7H x 7S 7D", "Took 2 cards with 7"),
        ("QH x 9S 4D QC", "Took 13, 9 + 4 = 13"),
        ("AH x 7S 4D", "Took 7 + 4 = 11"),
    ],
)
def test_a_move_in_words(move, summary):
    move = Move.parse(move)
    assert move_summary(Turn(0, move, move.taken), Rules()).replace("\xa0", " ") == summary


def test_no_stray_word_is_left_on_the_last_line():
    pygame.font.init()
    text = "one two three four five six seven eight nine ten"
    width = typesetting.width_of(text, 20, False) - 5
    lines = typesetting.fit(text, width, 100, 20, 1.0, False).lines
    assert " ".join(lines) == text
    assert len(lines) == 2
    assert " " in lines[1]
