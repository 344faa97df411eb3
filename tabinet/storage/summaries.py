"""A stored game in brief: enough for a list and for statistics."""

from collections.abc import Collection
from zlib import crc32

import msgspec

from tabinet.opponents import LEVELS
from tabinet.people.fields import Id, Time
from tabinet.play.sitting import Player, deciding_points
from tabinet.rules.house import FULL_PACK
from tabinet.rules.scoring import sole_leader
from tabinet.storage.names import clean_chairs
from tabinet.storage.records import Points, Record


class Summary(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    id: Id
    saved: Time
    chairs: tuple[Player, ...]
    scores: tuple[Points, ...]  # By the chairs' sides, as are the tablas.
    tablas: tuple[Points, ...]
    moves: int
    owner: Id | None = None
    over: bool = True
    helped: bool = False
    highest: int = FULL_PACK
    number: int | None = None
    target: int | None = None
    deal: int = 1  # Its place in a match.
    match: Id | None = None
    head_start: tuple[Points, ...] = ()
    repeated: bool = False
    occasion: str = ""
    ends_match: bool = False
    origin: Id | None = None
    deck: int | None = None  # A checksum. Release 1.0 stored none.
    totals: tuple[int, ...] = ()  # Of a match, with its head start and every deal that is over.

    def __post_init__(self) -> None:
        if not 2 <= len(self.scores) == len(self.tablas) <= len(self.chairs):
            raise ValueError("the scores do not fit the chairs")
        if len(self.head_start) not in (0, len(self.scores)):
            raise ValueError("the head start does not fit the sides")
        msgspec.structs.force_setattr(self, "chairs", clean_chairs(self.chairs))

    @classmethod
    def of(cls, record: Record) -> "Summary":
        details = record.sitting
        sheet = filter(None, (details.head_start, *details.earlier, details.scores if details.over else ()))
        return cls(
            id=record.id,
            saved=details.saved,
            chairs=details.chairs,
            scores=details.scores,
            tablas=details.tablas,
            moves=len(record.moves),
            owner=details.owner,
            over=details.over,
            helped=details.helped,
            highest=record.rules.get("highest", FULL_PACK),
            number=details.number,
            target=details.target,
            deal=len(details.earlier) + 1,
            match=record.match,
            head_start=details.head_start,
            repeated=details.repeated,
            occasion=details.occasion,
            ends_match=details.over and details.target is not None and not details.match_goes_on,
            origin=details.origin,
            deck=crc32(" ".join(record.deck).encode()),
            totals=tuple(map(sum, zip(*sheet, strict=False))) if details.target else (),
        )

    def chair_of(self, keys: Collection[str]) -> int | None:
        """The chair with this player's profile; in a game of their own, else the first nameless person's.

        A visitor with a name, or on a phone, is someone else.
        """
        unclaimed = None
        for chair, player in enumerate(self.chairs):
            if player.profile in keys:
                return chair
            if unclaimed is None and not (player.level or player.profile or player.name or player.remote):
                unclaimed = chair
        return unclaimed if self.owner is None or self.owner in keys else None

    def belongs_to(self, keys: Collection[str]) -> bool:
        """A record that someone put into the folder has no owner, and is everyone's."""
        return self.owner is None or self.owner in keys or self.chair_of(keys) is not None

    def has_deck_of(self, other: "Summary") -> bool:
        if self.deck is None or other.deck is None:
            return self.number is not None and (self.number, self.highest) == (other.number, other.highest)
        return self.deck == other.deck

    def side_of(self, chair: int) -> int:
        return chair % len(self.scores)

    @property
    def winner(self) -> int | None:
        """The chairs' side that won this deal, a single deal's head start included. None for a draw."""
        return sole_leader(deciding_points(self.scores, self.head_start, self.target))

    def is_drawn_for(self, chair: int) -> bool:
        """This chair's side shares the lead with another."""
        points = deciding_points(self.scores, self.head_start, self.target)
        return points[self.side_of(chair)] == max(points) and points.count(max(points)) > 1

    def earns_win(self, chair: int) -> bool:
        return not self.repeated and self.winner == self.side_of(chair)

    def margin(self, chair: int) -> int:
        """This chair's own points less those of the best other side."""
        side = self.side_of(chair)
        return self.scores[side] - max(self.scores[:side] + self.scores[side + 1 :])

    def level_against(self, chair: int) -> str | None:
        """The strongest computer on another side, or None among people."""
        if len(self.chairs) == 2:
            return self.chairs[1 - chair].level
        side, sides = self.side_of(chair), len(self.scores)
        levels = [player.level for other, player in enumerate(self.chairs) if other % sides != side]
        return next((level for level in reversed(LEVELS) if level in levels), None)
