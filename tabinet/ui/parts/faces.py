"""Players' faces, and the colour and sign of their sides."""

from collections.abc import Sequence

from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point, box_at
from tabinet.ui.render.theme import GOLD, INK, PINE, side_marker


def draw_face(
    canvas: Canvas, picture: str, centre: Point, size: float, mood: str = "calm", side: int | None = None
) -> None:
    """With a side, the face is ringed in that side's colour."""
    colour = GOLD if side is None else side_marker(side).bright
    if not picture:
        canvas.badge("person", centre, size, colour, INK)
        return
    canvas.portrait(picture, centre, size, mood)
    if side is not None:
        canvas.ring(box_at(centre, size + 2, size + 2), colour, size, size * 0.08)


def draw_side_sign(canvas: Canvas, side: int, centre: Point, size: float) -> None:
    marker = side_marker(side)
    canvas.disc(centre, size, PINE)
    canvas.icon(marker.shape, centre, size * 0.7, marker.bright)


def draw_side(
    canvas: Canvas, pictures: Sequence[str], side: int, centre: Point, size: float, mood: str = "calm"
) -> None:
    """One face or two partners' faces, each `size` wide, with their side's sign."""
    x, y = centre
    spread = size * 0.42 * (len(pictures) - 1)
    for index, picture in enumerate(pictures):
        draw_face(canvas, picture, (x - spread + 2 * spread * index, y), size, mood, side)
    draw_side_sign(canvas, side, (x + spread + size * 0.36, y + size * 0.34), max(22, size * 0.32))
