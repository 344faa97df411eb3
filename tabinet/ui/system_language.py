"""The language of a player who has not chosen one."""

import sys
from contextlib import suppress
from pathlib import Path

import pygame

from tabinet.resources.texts import LANGUAGES


def system_language() -> str:
    """The one chosen in the installer; else Romanian if the system names that language or its countries."""
    if getattr(sys, "frozen", False):
        with suppress(OSError):
            chosen = Path(sys.executable).with_name("language.txt").read_text("ascii", "replace").strip()
            if chosen in LANGUAGES:
                return chosen
    locales = pygame.system.get_pref_locales()
    is_romanian = any(each["language"] in ("ro", "mo") or each["country"] in ("RO", "MD") for each in locales)
    return "ro" if is_romanian else "en"
