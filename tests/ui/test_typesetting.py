import pygame

from tabinet.ui.render import typesetting


def test_no_stray_word_is_left_on_the_last_line():
    pygame.font.init()
    text = "one two three four five six seven eight nine ten"
    width = typesetting.width_of(text, 20, False) - 5
    lines = typesetting.fit(text, width, 100, 20, 1.0, False).lines
    assert " ".join(lines) == text
    assert len(lines) == 2
    assert " " in lines[1]
