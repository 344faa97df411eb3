"""Draws the table, from the felt up. A scene's parts go between the two halves."""

from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import card_box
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
    if landing := table.landing:
        canvas.ring(card_box(landing, board.grid.width), canvas.accent, board.grid.width * 0.09, 4)
        canvas.icon("lay_down", landing, board.grid.width * 0.4, canvas.accent)
    table.strip.draw(canvas)
    marks.draw_lying_cards(canvas, board, lying[len(stacked) :], [*table.hinted, *table.half_typed])
    marks.draw_sums(canvas, board)
    table.strip.draw_hops(canvas)


def draw_over_parts(canvas: Canvas, table: Table) -> None:
    for sprite in table.board.sprites.lying_and_flying()[1]:
        sprite.draw(canvas)
    table.step_effects.effects.draw(canvas)
