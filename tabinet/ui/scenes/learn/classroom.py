"""For a projector: one huge puzzle of a chosen skill. Nobody is rated, and nothing is stored."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from random import Random

import pygame
from pygame import FRect

from tabinet.learning.puzzles import Puzzle, make_puzzle
from tabinet.learning.skills import LEVELS, Skill
from tabinet.resources.texts import _
from tabinet.rules import Card
from tabinet.ui.app import App
from tabinet.ui.old_table.strip import draw_marker
from tabinet.ui.render.canvas import BORDER, Canvas
from tabinet.ui.render.geometry import Point, card_box
from tabinet.ui.render.theme import CREAM, GOLD, GREEN, INK, PINE, SOFT_INK, marker
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.learn.skill_path import skill_buttons, stones
from tabinet.ui.widgets.controls import Button, Drawing, Label, Panel, Widget

_ACROSS, _DOWN = 1.14, 1.58  # From card to card, in card widths.
_WIDEST = 250
_GAP, _CAPTION = 48, 40


class ClassroomScene(Scene):
    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("In class"))
        body = self.body
        text = _("Choose what to practise. Space shows the sum, then the next puzzle. Nobody is rated.")
        yield Label(FRect(body.topleft, (body.w, 56)), text, 22, self.app.canvas.on_cloth)
        places = sorted(
            stones(FRect(body.x, body.y + 76, body.w, 500)).values(), key=lambda box: (box.y, box.x)
        )
        yield from skill_buttons(dict(zip(Skill, places, strict=True)), self._project, _draw_example)

    def _project(self, skill: Skill) -> None:
        self.app.push(ProjectorScene(self.app, skill, Random()))


def _draw_example(skill: Skill, canvas: Canvas, box: FRect) -> None:
    canvas.text(skill.example, box, 22, SOFT_INK)


class ProjectorScene(Scene):
    def __init__(self, app: App, skill: Skill, random: Random) -> None:
        super().__init__(app)
        self.level, self.is_revealed, self._random = 1, False, random
        self.puzzle: Puzzle = make_puzzle(skill, self.level, random)
        self.rules = self.puzzle.game.rules

    def advance(self) -> None:
        if self.is_revealed:
            self._new_puzzle(self.level)
        else:
            self.is_revealed = True
            self.app.sounds.play("sum")

    def _new_puzzle(self, level: int) -> None:
        tries = (make_puzzle(self.puzzle.skill, level, self._random) for _try in range(20))
        self.puzzle = next((new for new in tries if new.sums != self.puzzle.sums), self.puzzle)
        self.level, self.is_revealed, self.rules = level, False, self.puzzle.game.rules
        self.app.sounds.play("deal")

    def key(self, key: int, modifiers: int) -> None:
        # Wherever the focus is. A presenter's remote sends Page Down.
        self.advance() if key in (pygame.K_SPACE, pygame.K_PAGEDOWN) else super().key(key, modifiers)

    def build(self) -> Iterator[Widget]:
        canvas = self.app.canvas
        area = canvas.box.inflate(-2 * BORDER - 28, -24)
        yield Button(
            FRect(area.topleft, (150, 52)), _("Back"), "back", look="dark", action=self.back, name="back"
        )
        task = FRect(area.x + 164, area.y, area.w - 414, 52)
        yield Label(task, self.puzzle.task, 36, canvas.on_cloth, bold=True)
        yield from self._level_buttons(FRect(area.right - 236, area.y, 236, 52))
        line = FRect(area.x, area.bottom - 116, area.w - 204, 114)
        yield Drawing(FRect(area.x, area.y + 62, area.w, line.y - area.y - 74), self._draw_cards)
        yield Panel(line)
        yield Drawing(line.inflate(-28, -8), self._draw_sum)
        label, icon = (_("Next"), "next") if self.is_revealed else (_("Show the sum"), "eye")
        box = FRect(area.right - 190, line.y, 190, line.h + 2)
        yield Button(
            box, label, icon, look="gold", stacked=True, action=self.advance, name="advance", default=True
        )

    def _level_buttons(self, box: FRect) -> Iterator[Widget]:
        text = _("Level {number}").format(number=self.level + 1)
        yield Label(box.inflate(-112, 0), text, 22, self.app.canvas.on_cloth)
        for x, icon, level in ((box.x, "minus", self.level - 1), (box.right - 52, "plus", self.level + 1)):
            action = partial(self._new_puzzle, level) if 0 <= level < LEVELS else None
            yield Button(FRect(x, box.y, 52, box.h), "", icon, look="dark", action=action, name=icon)

    def _draw_sum(self, canvas: Canvas, box: FRect) -> None:
        puzzle, total = self.puzzle, sum(self.puzzle.sums[0])
        if self.is_revealed:
            sums = [" + ".join(map(str, values)) for values in puzzle.sums]
            text = " = ".join([*sums, str(total)])
        elif puzzle.given:
            text = f"{puzzle.sums[0][0]} + ? = {total}"
        else:
            text = f"? = {total}" if len(puzzle.game.hands[0]) == 1 else "?"
        size = min(88, 88 * box.w / canvas.text_width(text, 88, bold=True))
        canvas.text(text, box, size, GREEN if self.is_revealed else INK, bold=True)

    def _draw_cards(self, canvas: Canvas, box: FRect) -> None:
        hand, table = sorted(self.puzzle.game.hands[0]), self.puzzle.game.table
        width, hand_rows, table_rows = _largest_cards(box, len(hand), len(table))
        spans = [
            math.ceil(count / down) * width * _ACROSS
            for count, down in ((len(hand), hand_rows), (len(table), table_rows))
        ]
        own = FRect(box.centerx - (sum(spans) + _GAP) / 2, box.y, spans[0] + 16, box.h)
        shared = FRect(own.x + spans[0] + _GAP, box.y, spans[1], box.h)
        canvas.panel(own, PINE, 22)
        for zone, cards, down, caption, ink in (
            (own, hand, hand_rows, _("In the hand"), CREAM),
            (shared, table, table_rows, _("On the table"), canvas.on_cloth),
        ):
            canvas.text(caption, FRect(zone.x, zone.y + 4, zone.w, _CAPTION - 6), 24, ink, bold=True)
            centre = (zone.centerx, zone.centery + _CAPTION / 2)
            for card, place in _places(cards, centre, width, down):
                self._draw_card(canvas, card, place, width)

    def _draw_card(self, canvas: Canvas, card: Card, centre: Point, width: float) -> None:
        puzzle, box = self.puzzle, card_box(centre, width)
        groups = {term.card: index for index, group in enumerate(puzzle.groups) for term in group}
        is_marked = card in groups and (self.is_revealed or card in puzzle.given)
        if is_marked:
            colours = marker(groups[card])
            canvas.panel(box.inflate(16, 16), colours.deep if canvas.light else colours.bright, width * 0.11)
        elif self.is_revealed and card == puzzle.card:
            canvas.panel(box.inflate(16, 16), GOLD, width * 0.11)
        canvas.card(card, centre, width)
        if is_marked:
            tag = (box.centerx, box.bottom - 12)
            canvas.disc(tag, 46, CREAM)
            draw_marker(canvas, groups[card], tag, 40)


def _largest_cards(box: FRect, in_hand: int, on_table: int) -> tuple[float, int, int]:
    """The card width, and the rows that the hand and the table need for it."""

    def width(hand_rows: int, table_rows: int) -> float:
        across = math.ceil(in_hand / hand_rows) + math.ceil(on_table / table_rows)
        high = (box.h - _CAPTION) / max(hand_rows, table_rows) / _DOWN
        return min(_WIDEST, (box.w - _GAP) / across / _ACROSS, high)

    best = max(product((1, 2), repeat=2), key=lambda downs: width(*downs))
    return width(*best), best[0], best[1]


def _places(cards: Sequence[Card], centre: Point, width: float, down: int) -> Iterator[tuple[Card, Point]]:
    across = math.ceil(len(cards) / down)
    for row in range(down):
        line = cards[row * across : (row + 1) * across]
        for column, card in enumerate(line):
            x = centre[0] + (column - (len(line) - 1) / 2) * width * _ACROSS
            yield card, (x, centre[1] + (row - (down - 1) / 2) * width * _DOWN)
