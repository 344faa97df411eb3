"""Portraits and illustrations."""

import pygame

from tabinet.ui.art import stitches, svg

OPPONENTS = ("beginner", "easy", "medium", "hard", "master")
MOODS = ("calm", "happy", "sad")
AVATARS = (
    "cat", "dog", "rabbit", "hedgehog", "owl", "squirrel",
    "frog", "bee", "lamb", "horse", "stork", "ladybird",
)  # fmt: skip
HAND_TIP = (0.39, 0.03)


def portrait(name: str, size: int, mood: str = "calm") -> pygame.Surface:
    """A round medallion of an opponent, or of one of the AVATARS, which have no moods."""
    sheet = "opponents" if name in OPPONENTS else "avatars"
    return svg.draw(sheet, name, (size, size), mood=mood, edge=svg.GOLD)


def picture(name: str, height: int) -> pygame.Surface:
    if name == "rosette":
        return stitches.embroider_to_width("rosette", height)
    surface = svg.draw_to_height("village" if name == "village" else "pictures", name, height)
    if name == "logo":
        word = stitches.embroider_to_width("logo", surface.width * 0.88)
        surface.blit(word, word.get_rect(center=surface.get_rect().center))
    return surface
