"""Gives scenes the same key codes on every layout, and reaches the clipboard."""

import sys

import pygame
from pygame.event import Event

_DIGIT_ROW = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), map(ord, "1234567890"), strict=True))
_KEYPAD = dict(zip(range(pygame.KSCAN_KP_1, pygame.KSCAN_KP_0 + 1), map(ord, "1234567890"), strict=True))
_QWERTY = dict(zip(range(pygame.KSCAN_A, pygame.KSCAN_Z + 1), range(pygame.K_a, pygame.K_z + 1), strict=True))
_OTHER_ALPHABETS = range(0x370, sys.maxunicode + 1)  # From Greek on.


def latin_key(event: Event) -> int:
    """A Latin letter is the one printed on the key. In another alphabet it is the one that QWERTY has there.

    The digit row always gives digits, though AZERTY has them only with Shift.
    """
    key: int = event.key
    place = getattr(event, "scancode", 0)
    if place in _DIGIT_ROW:
        return _DIGIT_ROW[place]
    if place in _KEYPAD and (event.mod & pygame.KMOD_NUM or sys.platform == "darwin"):
        return _KEYPAD[place]
    if key == pygame.K_UNKNOWN or key in _OTHER_ALPHABETS:
        return _QWERTY.get(place, key)
    return key


def has_control(modifiers: int) -> bool:
    """Windows reports AltGr, which types a sign, as Ctrl and Alt."""
    return bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not modifiers & pygame.KMOD_ALT


def is_paste(key: int, modifiers: int) -> bool:
    if key == pygame.K_INSERT:
        return bool(modifiers & pygame.KMOD_SHIFT)
    return key == pygame.K_v and has_control(modifiers)


def copy(text: str) -> None:
    pygame.scrap.put_text(text)


def clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):  # It holds something other than text.
        return ""
