"""What the table draws, in words. It tells only what the picture shows."""

from collections.abc import Iterator

from tabinet.learning.naming import card_name
from tabinet.resources.texts import N_, _
from tabinet.rules import Card, Rules
from tabinet.ui.parts import Area, At, Part
from tabinet.ui.render.geometry import box_at
from tabinet.ui.table.board import Board
from tabinet.ui.table.options import Seating
from tabinet.ui.table.poses import place_of

_SUITS = {
    "C": N_("{card} of clubs"),
    "D": N_("{card} of diamonds"),
    "H": N_("{card} of hearts"),
    "S": N_("{card} of spades"),
}


def card_label(card: Card, rules: Rules) -> str:
    return _(_SUITS[card.suit]).format(card=card_name(card, rules))


def seats_and_score(board: Board, seating: Seating) -> Iterator[Part]:
    for seat, sitter in enumerate(seating.sitters):
        place = place_of(board.layout, seat, board.bottom)
        label = ", ".join(filter(None, (sitter.name, sitter.detail)))
        yield At(box_at(place.face, place.size, place.size), Area(label, "image", name=f"sitter:{seat}"))
    sides = [
        f"{side.name} {points + side.head_start}" if board.options.shows_score else side.name
        for side, points in zip(seating.sides, board.sight.scores, strict=True)
    ]
    yield At(board.layout.scoreboard, Area(", ".join(sides), name="scoreboard"))
