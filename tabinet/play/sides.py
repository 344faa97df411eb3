"""The two ways to number the sides. A `Sitting` turns one into the other."""

from typing import NewType

# Side 0 is that of seat 0, which moves on with each deal. A `Game` and a `Sight` number their piles so.
SeatSide = NewType("SeatSide", int)

# Side 0 is that of chair 0, so a side keeps its number, colour and row through a match. Scores are kept so.
ChairSide = NewType("ChairSide", int)

BySide = tuple[int, ...]  # A number for each `ChairSide`.
