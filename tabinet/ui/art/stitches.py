"""Embroiders the cross-stitch charts of assets/art/stitches.txt."""

from functools import cache, lru_cache

import pygame

from tabinet.resources import asset
from tabinet.ui.art import svg

_THREADS = {"r": svg.RED, "k": svg.INK, "g": svg.GOLD, "c": svg.CREAM, "w": "#6E1220"}
_SMALLEST_CROSS = 5  # Below this many pixels a cross is only a blur, and a square reads better.


@cache
def _charts() -> dict[str, list[str]]:
    charts = {}
    for block in asset("art", "stitches.txt").read_text(encoding="utf-8").split("\n\n")[1:]:
        heading, *rows = block.strip().splitlines()
        name, *mirrors = heading.split()
        if "across" in mirrors:
            rows = [row + row[-2::-1] for row in rows]
        if "down" in mirrors:
            rows += rows[-2::-1]
        charts[name] = rows
    return charts


def chart_size(name: str) -> tuple[int, int]:
    rows = _charts()[name]
    return len(rows[0]), len(rows)


@lru_cache(maxsize=32)
def _stitch(colour: str, cell: int) -> pygame.Surface:
    shape = "stitch" if cell >= _SMALLEST_CROSS else "stitch-small"
    return svg.draw("parts", shape, (cell, cell), colour=colour, edge=colour)


def embroider(name: str, cell: int, colour: str = svg.RED) -> pygame.Surface:
    """The chart with stitches `cell` pixels wide; `colour` is the thread marked x."""
    columns, rows = chart_size(name)
    surface = svg.clear((columns * cell, rows * cell), colour)
    threads = _THREADS | {"x": colour}
    surface.fblits(
        (_stitch(threads[mark], cell), (x * cell, y * cell))
        for y, row in enumerate(_charts()[name])
        for x, mark in enumerate(row)
        if mark != "."
    )
    return surface


def embroider_to_width(name: str, width: float, colour: str = svg.RED) -> pygame.Surface:
    columns, rows = chart_size(name)
    size = max(1, round(width)), max(1, round(width * rows / columns))
    return pygame.transform.smoothscale(embroider(name, size[0] // columns + 1, colour), size)
