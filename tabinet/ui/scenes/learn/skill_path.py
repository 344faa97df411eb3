"""The ten skills as stones on a path, each with its stars."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from pygame import FRect

from tabinet.learning.practice import open_skills
from tabinet.learning.progress import Progress
from tabinet.learning.skills import Skill
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.old_table.furniture import Sitter, draw_face
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns, rows
from tabinet.ui.render.theme import CREAM, GOLD, INK, MOSS, ORANGE, PINE, SAND
from tabinet.ui.scenes.learn.guide import GuidedScene
from tabinet.ui.scenes.learn.pictures import draw_card_row, draw_stars
from tabinet.ui.scenes.learn.practice import PracticeScene
from tabinet.ui.widgets.controls import Button, Drawing, Label, Widget


def stones(box: FRect) -> dict[Skill, FRect]:
    """Left to right, and back again in the second row."""
    upper, lower = (columns(row, 7, 10) for row in rows(box, 2, 34))
    return dict(zip(Skill, [*upper, *reversed(lower)], strict=False))


def skill_buttons(
    places: dict[Skill, FRect],
    choose: Callable[[Skill], object],
    foot: Callable[[Skill, Canvas, FRect], object],
) -> Iterator[Button]:
    """`foot` draws the lowest part of each stone."""

    def paint(skill: Skill, canvas: Canvas, face: FRect) -> None:
        picture, title, below = face.inflate(-14, 0), face.inflate(-12, 0), face.inflate(-12, 0)
        picture.y, picture.h = face.y + face.h * 0.1, face.h * 0.36
        title.y, title.h = picture.bottom + 4, face.h * 0.25
        below.y, below.h = title.bottom, face.bottom - title.bottom - 8
        draw_card_row(canvas, picture, skill.picture)
        canvas.text(skill.title, title, 20, bold=True)
        foot(skill, canvas, below)

    for skill, place in places.items():
        action, name = partial(choose, skill), f"skill:{skill.value}"
        default = skill is Skill.MATCHES
        yield Button(
            place, look="paper", paint=partial(paint, skill), action=action, name=name, default=default
        )


class SkillPathScene(GuidedScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress = Progress()
        self.reached = [Skill.MATCHES]

    def enter(self) -> None:
        self.progress = Progress(self.app.store.attempts(self.app.store.profile_id))
        skills = open_skills(self.progress)
        here = min(skills, key=lambda skill: self.progress.skills[skill].stars)
        self.reached = skills[: skills.index(here) + 1]
        self.suggested = "" if self.progress.puzzles else "start"

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Practice"))
        stage, body, ink = self.app.canvas.stage, self.body, self.app.canvas.on_cloth
        total = FRect(stage.right - 150, stage.y, 150, 56)
        yield Drawing(total, self._draw_total)
        start = box_at((body.centerx, body.bottom - 68), 380, 80)
        label, action = _("Let's practise!"), partial(self._practise, None)
        yield Button(start, label, "play", look="gold", size=30, action=action, name="start", default=True)
        aside = FRect(start.right + 30, start.y, body.right - start.right - 30, start.h)
        yield Label(aside, _("Or choose any stone on the path."), 19, ink, align="left")
        places = stones(FRect(body.x, body.y + 22, body.w, 462))
        yield Drawing(body, partial(self._draw_path, places))
        yield from skill_buttons(places, self._practise, self._draw_stars)
        yield Drawing(places[self.reached[-1]], self._draw_walker)

    def _practise(self, skill: Skill | None) -> None:
        self.app.push(PracticeScene(self.app, skill))

    def _draw_total(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, PINE, 18)
        canvas.picture("star", (box.x + 36, box.centery), 38)
        canvas.text(str(self.progress.stars), box.move(22, 0).inflate(-60, 0), 30, CREAM, bold=True)

    def _draw_stars(self, skill: Skill, canvas: Canvas, box: FRect) -> None:
        draw_stars(canvas, box.center, 42, self.progress.skills[skill])

    def _draw_path(self, places: dict[Skill, FRect], canvas: Canvas, _box: FRect) -> None:
        walked, ahead = (ORANGE, SAND) if canvas.light else (GOLD, MOSS)
        for (_skill, one), (skill, other) in pairwise(places.items()):
            road = box_at(one.center, 40, 40).union(box_at(other.center, 40, 40))
            canvas.block(road.inflate(4, 4), INK if canvas.light else PINE)
            canvas.block(road, walked if skill in self.reached else ahead)
            way = "down" if one.x == other.x else "next" if one.x < other.x else "back"
            is_dark = (skill in self.reached) == canvas.light
            canvas.icon(way, road.center, 20, CREAM if is_dark else INK)

    def _draw_walker(self, canvas: Canvas, stone: FRect) -> None:
        """The child's picture stands on the first of the open stones with the fewest stars."""
        profile = self.app.store.profile
        canvas.ring(stone.inflate(8, 8), ORANGE if canvas.light else GOLD, 22, 5)
        canvas.disc((stone.x + 12, stone.y + 2), 52, PINE)
        draw_face(canvas, Sitter("", profile.picture if profile else ""), (stone.x + 12, stone.y + 2), 46)
