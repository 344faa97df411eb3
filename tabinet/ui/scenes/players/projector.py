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
from tabinet.resources.lines import as_sentences
from tabinet.resources.texts import _
from tabinet.ui.parts import (
    Action,
    At,
    Button,
    Column,
    Content,
    Drawing,
    Icon,
    Panel,
    Part,
    ReadAs,
    Row,
    Space,
    Text,
)
from tabinet.ui.parts.faces import draw_side_sign
from tabinet.ui.render.theme import CREAM, INK, side_marker
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.scenes.players.own_numbers import OwnNumbersScene
from tabinet.ui.scenes.players.skill_tiles import skill_tiles, small_tile
from tabinet.ui.table.guide import Gesture
from tabinet.ui.table.options import Options
from tabinet.ui.table_scene import AT_ONCE


class ProjectorMenuScene(Scene):
    def build(self) -> Part:
        ask = self.opens(OwnNumbersScene, lambda puzzle: self._project(SKILLS[puzzle.topic], puzzle))
        own = small_tile(_("My own numbers"), Icon("edit", 40), ask, look="gold", name="own")
        line = _("A child picks the cards. Space shows the answer, then the next puzzle. Nobody is rated.")
        skills = skill_tiles(self.bookmark, SKILLS.values(), None, self._project, own)
        return self.page(_("Projector"), Text(line), skills)

    def _project(self, skill: Skill, own: Puzzle | None = None) -> None:
        self.app.push(ProjectorScene(self.app, ProjectorCourse(skill, Random(), own)))


class ProjectorScene(ExerciseScene):
    course: ProjectorCourse
    keeps_screen_awake = True
    waits_for_next = True

    def options(self) -> Options:
        return replace(super().options(), large=True)

    def pointing(self) -> tuple[Gesture | None, float]:
        """The class thinks for as long as the teacher lets it, so no hand urges it on."""
        return None, AT_ONCE

    def advance(self) -> None:
        if self.course.is_answered:
            self.go_on()
        else:
            self.table.hurry()
            self.course.reveal()
            self.tell(self.course.puzzle.answering)

    def key(self, key: int, modifiers: int) -> None:
        """A presenter's remote sends Page Down. Space leads on too, unless the keys are on a part."""
        if key == pygame.K_PAGEDOWN or (key == pygame.K_SPACE and not self.focus):
            self.advance()
        else:
            super().key(key, modifiers)

    def score_in_words(self) -> str:
        return as_sentences(*self._texts())

    def controls(self) -> Iterator[Content]:
        layout, course = self.table.layout, self.course
        is_answered = course.is_answered
        yield self.owl("" if is_answered else course.puzzle.written, is_right=is_answered)
        yield self.round_button(2, "own", _("My own numbers"), self.opens(OwnNumbersScene, self._set), "edit")
        yield self.round_button(1, "teams", _("Two teams"), self._toggle_teams, "people")
        yield self.round_button(0, "back", _("Back"), self.back, "cancel")
        button = partial(Button, size="small", height=64, name="advance")
        if is_answered:
            advance = button(_("Next"), "next", self.advance, look="gold")
        else:
            advance = button(_("Show the answer"), "eye", self.advance, look="dark")
        level = Column(
            Text(_("Level {number}").format(number=course.level + 1)),
            _less_and_more("", _("Level"), self._level_step(-1), self._level_step(1)),
            gap="tight",
        )
        top = layout.table.y + 16
        for team, (x, foot) in enumerate(((layout.area.x + 8, level), (layout.corner.x, advance))):
            score = self._team(course.teams, team) if course.teams else None
            beside_table = FRect(x, top, layout.corner.w, layout.area.bottom - top - 4)
            yield At(beside_table, Column(score, Space(), foot))

    def _level_step(self, step: int) -> Action | None:
        level = self.course.level + step
        return partial(self._change_level, level) if 0 <= level < LEVELS else None

    def _team(self, teams: Teams, team: int) -> Part:
        has_turn = self.course.turn == team
        card = Panel(
            Drawing(lambda canvas, box: draw_side_sign(canvas, team, box.center, box.h), "", height=68),
            Text(str(teams.scores[team]), "figure", INK),
            Text(_("Your go!") if has_turn else "", "strong", INK, lines=1),
            colour=side_marker(team).bright,
            gap="tight",
            pad="normal",
        )
        frame = Panel(card, colour=CREAM, pad="tight") if has_turn else Column(card, pad="tight")
        add = partial(teams.add, team)
        name = _("Team {number}").format(number=team + 1)
        standing = as_sentences(f"{name}: {teams.scores[team]}", _("Your go!") if has_turn else "")
        steps = _less_and_more(f"team:{team}:", name, partial(add, -1), partial(add, 1))
        return Column(ReadAs(standing, frame, name=f"team:{team}"), steps)

    def _change_level(self, level: int) -> None:
        self.course.change_level(level)
        self.go_on()

    def _toggle_teams(self) -> None:
        self.course.toggle_teams()
        self.go_on()

    def _set(self, puzzle: Puzzle) -> None:
        self.course.own = puzzle
        self.go_on()


def _less_and_more(prefix: str, of_what: str, less: Action | None, more: Action | None) -> Part:
    button = partial(Button, hidden=True, look="dark", grow=1)
    minus = button(_("Decrease"), "minus", less, name=f"{prefix}minus")
    plus = button(_("Increase"), "plus", more, name=f"{prefix}plus")
    minus.detail = plus.detail = of_what
    return Row(minus, plus, gap="tight")
