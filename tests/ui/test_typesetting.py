import pygame
import pytest

from tabinet.ui.render import typesetting
from tabinet.ui.render.theme import INK


def test_no_stray_word_is_left_on_the_last_line():
    pygame.font.init()
    text = "one two three four five six seven eight nine ten"
    width = typesetting.width_of(text, 20, False) - 5
    lines = typesetting.fit(text, width, 100, 20, 1.0, False).lines
    assert " ".join(lines) == text
    assert len(lines) == 2
    assert " " in lines[1]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Ana 🐱", "Ana •"),
        ("Ana 👍🏽", "Ana •"),
        ("Ana ❤\ufe0f", "Ana •"),
        ("小明", "••"),
        ("Ștefăniță Мирослава Őri Ελένη", "Ștefăniță Мирослава Őri Ελένη"),
    ],
)
def test_a_letter_that_the_font_lacks_is_a_dot_and_no_box(name, drawn):
    pygame.font.init()
    expected = typesetting.font(20, True).render(drawn, True, INK)
    assert pygame.image.tobytes(typesetting.render(name, 20, True, INK), "RGBA") == pygame.image.tobytes(
        expected, "RGBA"
    )
