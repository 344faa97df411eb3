"""Draws the table, from the felt up. A scene's parts go between the two halves."""

import math

from pygame import FRect

from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, card_box
from tabinet.ui.render.theme import GOLD, INK
from tabinet.ui.table import marks, seats
from tabinet.ui.table.cards_seen import draw_cards_seen
from tabinet.ui.table.poses import ON_THE_TABLE
from tabinet.ui.table.scoreboard import draw_scoreboard
from tabinet.ui.table.table import Table


def draw_under_parts(canvas: Canvas, table: Table) -> None:
    board, seating = table.board, table.options.seating
    lying, _flying = board.sprites.lying_and_flying()
    stacked = [sprite for sprite in lying if sprite.pose.depth < ON_THE_TABLE]
    if seating:
        draw_scoreboard(canvas, board, seating)
        seats.draw_empty_places(canvas, board)
        seats.draw_trays(canvas, board, seating)
    for sprite in stacked:
        sprite.draw(canvas)
    if seating:
        seats.draw_pile_marks(canvas, board, seating)
        seats.draw_seats(canvas, board, seating, table.step_effects.reactions)
    if board.layout.cards_seen:
        draw_cards_seen(canvas, board.layout.cards_seen, board.sight, table.options.queen)
    if landing := table.gestures.landing:
        place, colour = card_box(landing, board.grid.width), INK if canvas.light else GOLD
        canvas.ring(place, colour, board.grid.width * 0.09, 4)
        canvas.icon("lay_down", landing, board.grid.width * 0.4, colour)
    table.strip.draw(canvas)
    marks.draw_lying_cards(canvas, board, lying[len(stacked) :], table.hinted)
    marks.draw_sums(canvas, board)
    table.strip.draw_hops(canvas)


def draw_over_parts(canvas: Canvas, table: Table) -> None:
    if table.note:
        _draw_note(canvas, _note_room(table), table.note)
    for sprite in table.board.sprites.lying_and_flying()[1]:
        sprite.draw(canvas)
    table.step_effects.effects.draw(canvas)


def _note_room(table: Table) -> FRect:
    """In the lane above the hand, unless a sum or its buttons are there."""
    layout = table.layout
    is_lane_free = not table.strip.box and (
        not table.selection.picks or table.board.grid.box.bottom + 80 < layout.lane.y
    )
    return (
        box_at((layout.lane.centerx, layout.lane.y + 26), layout.lane.w, 52) if is_lane_free else layout.note
    )


def _draw_note(canvas: Canvas, room: FRect, text: str) -> None:
    """A long note grows upward, and its letters keep their size."""
    width = canvas.text_width(text, 20, bold=True) + 40
    lines = 1 if width <= room.w else math.ceil(1.05 * width / room.w)
    box = box_at(room.center, min(room.w, width), max(42, 6 + lines * 25 * canvas.text_zoom))
    box.bottom = min(box.bottom, room.bottom)
    box.top = max(box.top, 0)
    canvas.panel(box, GOLD, 20)
    canvas.text(text, box.inflate(-24, -2), 20, INK, bold=True)
