"""What a player has chosen."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from tabinet.opponents import LEVELS
from tabinet.play.identity import clean_chairs
from tabinet.play.sitting import Player
from tabinet.resources.texts import LANGUAGES
from tabinet.rules import Rules
from tabinet.storage.records import Target

Pixels = Annotated[int, Meta(ge=0, le=100_000)]

OF_THE_COMPUTER = ("window_size", "fullscreen", "maximised", "guests")


class Settings(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    language: str | None = None  # None follows the system.
    window_size: tuple[Pixels, Pixels] | None = None  # None takes a share of the screen.
    fullscreen: bool = False
    maximised: bool = False
    guests: tuple[Player, ...] = ()  # Those whose phones were let in here. See `remote.guest_book`.
    volume: float = 0.7
    muted: bool = False
    voice: bool = True
    chatter: bool = True  # The opponents' lines.
    table: Literal["auto", "plain", "learner"] = "auto"  # See `play.needs.is_learner`.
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
    gestures_to_show: tuple[str, ...] = ()  # Only a newcomer has any. See `play.first_gestures`.
    is_companion: bool = False  # A grown-up who was named at a table, and has never been the current player.
    # Endgame stars by grade, as earlier releases kept them. They are read as part of the learning log.
    last_hands_solved: dict[int, Annotated[int, Meta(ge=0, le=999_999)]] = {}
    level: str = "easy"  # The opponent of a one-click game.
    # Of the last new game, as earlier releases kept them. They are read only so that erasing can clear them.
    players: tuple[Player, ...] = ()
    rules: Rules = Rules()
    target: Target | None = None
    rated: bool = True  # Her duels are, unless she is a learner or has the tutor on.

    @property
    def shows_score(self) -> bool:
        """During play. It would give the answer away to someone who adds up her own points."""
        return self.running_score and not self.count_myself

    def __post_init__(self) -> None:
        if self.language not in (None, *LANGUAGES):
            raise ValueError(f"unknown language {self.language!r}")
        if not {self.level, *(player.level for player in self.players)} <= {None, *LEVELS}:
            raise ValueError("unknown level")
        if not all(guest.is_person and guest.remote for guest in self.guests):
            raise ValueError("a guest is a person on a phone")
        if len(self.players) not in (0, 2, 3, 4):
            raise ValueError("2, 3 or 4 can play")
        msgspec.structs.force_setattr(self, "players", clean_chairs(self.players))
        msgspec.structs.force_setattr(self, "guests", clean_chairs(self.guests))
        msgspec.structs.force_setattr(self, "volume", min(1.0, max(0.0, self.volume)))
