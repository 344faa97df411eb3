"""The table for a projector: a child comes up and picks cards, and the teacher leads on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

import pygame
from pygame import FRect

from tabinet.learning.puzzles import Puzzle
from tabinet.learning.skills import LEVELS, Skill
from tabinet.learning.syllabus import SKILLS
from tabinet.play.projector import ProjectorCourse, Teams
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import CREAM, INK, side_marker
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.scenes.learn.pictures import draw_owl_words
from tabinet.ui.scenes.players.own_numbers import OwnNumbersScene
from tabinet.ui.scenes.players.skill_tiles import skill_places, skill_tiles
from tabinet.ui.table.guide import Gesture
from tabinet.ui.table.options import Options
from tabinet.ui.table_scene import AT_ONCE
from tabinet.ui.widgets.controls import Button, Drawing, Label, Widget
from tabinet.ui.widgets.faces import draw_side_sign


class ProjectorMenuScene(Scene):
    def build(self) -> Iterator[Widget]:
        app, body = self.app, self.body
        yield from self.heading(_("Projector"))
        text = _("A child picks the cards. Space shows the answer, then the next puzzle. Nobody is rated.")
        yield Label(FRect(body.topleft, (body.w, 56)), text, 22, app.canvas.on_cloth)
        skills = FRect(body.x, body.y + 76, body.w, 500)
        yield from skill_tiles(skills, None, self._project)

        def own() -> None:
            app.push(OwnNumbersScene(app, lambda puzzle: self._project(SKILLS[puzzle.topic], puzzle)))

        box = skill_places(skills)[1]
        yield Button(box, _("My own numbers"), "edit", look="gold", stacked=True, action=own, name="own")

    def _project(self, skill: Skill, own: Puzzle | None = None) -> None:
        self.app.push(ProjectorScene(self.app, ProjectorCourse(skill, Random(), own)))


class ProjectorScene(ExerciseScene):
    keeps_screen_awake = True
    waits_for_next = True

    def __init__(self, app: App, course: ProjectorCourse) -> None:
        self.course = course
        super().__init__(app, course)

    def options(self) -> Options:
        return replace(super().options(), confirms=True, may_lay_down=False, large=True)

    def pointing(self) -> tuple[Gesture | None, float]:
        """The class thinks for as long as the teacher lets it, so no hand urges it on."""
        return None, AT_ONCE

    def advance(self) -> None:
        if self.exercise.is_solved or self.course.is_revealed:
            self.go_on()
        else:
            self.table.hurry()
            self.course.reveal()
            self.tell(self.course.puzzle.answering)

    def key(self, key: int, modifiers: int) -> None:
        """A presenter's remote sends Page Down. Space leads on too, unless the keys are on a widget."""
        if key == pygame.K_PAGEDOWN or (key == pygame.K_SPACE and not self.focus):
            self.advance()
        else:
            super().key(key, modifiers)

    def controls(self) -> Iterator[Widget]:
        app, layout, course = self.app, self.table.layout, self.course
        yield Drawing(layout.header.inflate(0, -8), self._draw_question)
        yield self.round_button(
            2, "own", _("My own numbers"), lambda: app.push(OwnNumbersScene(app, self._set)), "edit"
        )
        yield self.round_button(1, "teams", _("Two teams"), self._toggle_teams, "people")
        yield self.round_button(0, "back", _("Back"), self.back, "cancel")
        area, width = layout.area, layout.corner.w
        yield from self._level_buttons(FRect(area.x + 8, area.bottom - 96, width, 92))
        is_answered = self.exercise.is_solved or course.is_revealed
        label, icon = (_("Next"), "next") if is_answered else (_("Show the answer"), "eye")
        box = FRect(layout.corner.x, area.bottom - 68, width, 64)
        yield Button(
            box,
            label,
            icon,
            look="gold" if is_answered else "dark",
            size=20,
            action=self.advance,
            name="advance",
        )
        if course.teams:
            for team, x in enumerate((area.x + 8, layout.corner.x)):
                yield from self._team(course.teams, team, FRect(x, layout.table.y + 16, width, 290))

    def _draw_question(self, canvas: Canvas, box: FRect) -> None:
        is_answered = self.exercise.is_solved or self.course.is_revealed
        figures = "" if is_answered else self.course.puzzle.written
        draw_owl_words(canvas, box, self.line.text, figures, is_right=is_answered)

    def _level_buttons(self, box: FRect) -> Iterator[Widget]:
        level = self.course.level
        text = _("Level {number}").format(number=level + 1)
        yield Label(FRect(box.topleft, (box.w, 34)), text, 22, self.app.canvas.on_cloth)
        places = columns(FRect(box.x, box.bottom - 54, box.w, 54), 2, 8)
        for place, icon, other in zip(places, ("minus", "plus"), (level - 1, level + 1), strict=True):
            action = partial(self._change_level, other) if 0 <= other < LEVELS else None
            yield Button(place, "", icon, look="dark", action=action, name=icon)

    def _team(self, teams: Teams, team: int, box: FRect) -> Iterator[Widget]:
        has_turn = self.course.turn == team

        def paint(canvas: Canvas, card: FRect) -> None:
            if has_turn:
                canvas.ring(card.inflate(16, 16), INK if canvas.light else CREAM, 28, 5)
            canvas.panel(card, side_marker(team).bright, 22)
            draw_side_sign(canvas, team, (card.centerx, card.y + 48), 68)
            canvas.text(
                str(teams.scores[team]), box_at((card.centerx, card.y + 134), card.w - 16, 100), 80, bold=True
            )
            if has_turn:
                canvas.text(
                    _("Your go!"), box_at((card.centerx, card.bottom - 26), card.w - 16, 34), 24, bold=True
                )

        yield Drawing(FRect(box.topleft, (box.w, box.h - 64)), paint)
        places = columns(FRect(box.x, box.bottom - 48, box.w, 48), 2, 8)
        for place, icon, points in zip(places, ("minus", "plus"), (-1, 1), strict=True):
            yield Button(
                place,
                "",
                icon,
                look="dark",
                action=partial(teams.add, team, points),
                name=f"team:{team}:{icon}",
            )

    def _change_level(self, level: int) -> None:
        self.course.change_level(level)
        self.go_on()

    def _toggle_teams(self) -> None:
        self.course.toggle_teams()
        self.go_on()

    def _set(self, puzzle: Puzzle) -> None:
        self.course.own = puzzle
        self.go_on()
