"""What a player has chosen, and the language that the system suggests."""

import os
import re
import sys
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from tabinet.opponents import LEVELS
from tabinet.play.sitting import Player
from tabinet.resources.texts import LANGUAGES
from tabinet.rules import Rules
from tabinet.storage.names import clean_chairs
from tabinet.storage.records import Target

Pixels = Annotated[int, Meta(ge=0, le=100_000)]

OF_THE_COMPUTER = ("window_size", "fullscreen", "maximised")


class Settings(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    language: str | None = None  # None follows the system.
    window_size: tuple[Pixels, Pixels] | None = None  # None takes a share of the screen.
    fullscreen: bool = False
    maximised: bool = False
    volume: float = 0.7
    muted: bool = False
    voice: bool = True
    chatter: bool = True  # The opponents' lines.
    table: Literal["auto", "plain", "learner"] = "auto"  # See `Store.uses_learner_table`.
    card_back: str = ""
    speed: Literal["slow", "normal", "fast"] = "normal"
    reduced_motion: bool = False
    large_cards: bool = False
    four_colour: bool = False
    light_cloth: bool = False
    queen: Literal["Q", "D"] = "Q"
    running_score: bool = True
    always_confirm: bool = False
    quick_capture: bool = False
    nudge: bool = False
    memory_panel: bool = False
    count_myself: bool = False
    tabla_explained: bool = False
    level: str = "easy"  # The opponent of a one-click game.
    players: tuple[Player, ...] = ()  # The chairs of the last new game.
    rules: Rules = Rules()
    target: Target | None = None

    def __post_init__(self) -> None:
        if self.language not in (None, *LANGUAGES):
            raise ValueError(f"unknown language {self.language!r}")
        if not {self.level, *(player.level for player in self.players)} <= {None, *LEVELS}:
            raise ValueError("unknown level")
        if len(self.players) not in (0, 2, 3, 4):
            raise ValueError("2, 3 or 4 can play")
        msgspec.structs.force_setattr(self, "players", clean_chairs(self.players))
        msgspec.structs.force_setattr(self, "volume", min(1.0, max(0.0, self.volume)))


def system_language() -> str:
    """Romanian if the system's language or its region is: many there run an English Windows."""
    for name in _system_locales():
        language, *regions = re.split("[-_]", re.split("[.@]", name)[0].lower())
        if language in ("ro", "mo") or {"ro", "md"} & set(regions):
            return "ro"
    return "en"


def _system_locales() -> list[str]:
    if sys.platform == "win32":
        return _windows_locales()
    if sys.platform == "darwin":
        return _mac_locales() + _posix_locales()
    return _posix_locales()


def _posix_locales() -> list[str]:
    get = os.environ.get
    kinds = ("LC_MESSAGES", "LC_TIME", "LC_MONETARY", "LC_ADDRESS")
    preferred = get("LANGUAGE", "").split(":")[0]
    return [preferred, *(get("LC_ALL") or get(kind) or get("LANG", "") for kind in kinds)]


def _mac_locales() -> list[str]:
    """An app started from the Finder has no LANG."""
    import plistlib
    from pathlib import Path

    try:
        found = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
        names = [*found.get("AppleLanguages", ())[:1], found.get("AppleLocale", "")]
        return [name.replace("@rg=", "_").removesuffix("zzzz") for name in names]
    except Exception:  # Whatever is wrong with that file, the game must start.
        return []


def _windows_locales() -> list[str]:
    names: list[str] = []
    if sys.platform == "win32":
        import ctypes

        kernel, text = ctypes.windll.kernel32, ctypes.create_unicode_buffer(85)
        if kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage(), text, len(text), 0):
            names.append(text.value)
        if kernel.GetUserDefaultLocaleName(text, len(text)):
            names.append(text.value)
        nation, two_letters = 16, 4  # GEOCLASS_NATION, GEO_ISO2
        if kernel.GetGeoInfoW(kernel.GetUserGeoID(nation), two_letters, text, len(text), 0):
            names.append(f"_{text.value}")
    return names
