"""A board on which every hand can be read."""

from collections.abc import Iterator, Sequence

from tabinet.rules import Card
from tabinet.ui.old_table.board import Board
from tabinet.ui.old_table.layout import Layout, Place
from tabinet.ui.old_table.poses import place_of
from tabinet.ui.old_table.sprites import Pose, Trip

_WIDEST = 62
_GAP = 3


class OpenHandsBoard(Board):
    """The other seats' open hands spread side by side, over the room of their last moves too."""

    def arrange(self, usual: Trip | None = None, special: dict[Card, Trip] | None = None) -> None:
        layout, others = Layout(self.app.canvas.box, self.game.players), self.open_hands - {self.viewer}
        self.overrides = {
            card: pose
            for seat in others
            for card, pose in _spread(sorted(self.game.hands[seat]), place_of(layout, seat, self.viewer))
            if card != self.selection.card
        }
        super().arrange(usual, special)
        if others:
            self.layout.places = [place._replace(last_move=None) for place in self.layout.places]


def _spread(cards: Sequence[Card], place: Place) -> Iterator[tuple[Card, Pose]]:
    """One row across the table, and two at its sides. No card covers another."""
    room = place.hand.union(place.last_move or place.hand).inflate(0, 8)
    across, down = (6, 1) if room.w > 2 * room.h else (3, 2)
    width = min(_WIDEST, room.w / across - _GAP, room.h / down / 1.4)
    left = room.x + width / 2 if down == 1 else room.centerx - width - _GAP
    for index, card in enumerate(cards):
        row, column = divmod(index, across)
        y = room.centery + (row - (down - 1) / 2) * width * 1.4
        yield card, Pose(left + column * (width + _GAP), y, width, depth=200 + index)
