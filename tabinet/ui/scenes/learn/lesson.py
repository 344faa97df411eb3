"""A lesson at the table, and the count that ends the last one."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.learning.feedback import Verdict
from tabinet.learning.lessons import LESSONS, Lesson, Step
from tabinet.opponents.characters import CHARACTERS
from tabinet.play.selection import Selection
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import _
from tabinet.rules import Game, Move
from tabinet.ui.app import App
from tabinet.ui.old_table.furniture import Sitter, draw_seats
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.scenes.learn.cheer import CheerScene
from tabinet.ui.scenes.learn.exercise import AFTER_A_PAUSE, AT_ONCE, ExerciseScene
from tabinet.ui.scenes.learn.guide import Gesture, Guide, gesture_toward, tap_on
from tabinet.ui.scenes.learn.pictures import draw_dots
from tabinet.ui.scenes.learn.small_games import SmallGamesScene
from tabinet.ui.scenes.playing.afterword import Way
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.widgets.controls import Action, Button, Widget

_OPPONENT = "beginner"


class LessonScene(ExerciseScene):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app, lesson.steps[0].game)
        self.lesson, self.index, self.title = lesson, 0, lesson.title
        self.has_opponent = any(step.answered_by or step.counts for step in lesson.steps)
        self._pose_step()

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def is_last_step(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    def _pose_step(self) -> None:
        self.pose(self.step.game)
        self.task = self.step.asking.text
        self.led = self.step.move if self.step.shown else None

    def judge(self, move: Move) -> Verdict:
        return self.step.judge(move)

    def on_mistake(self, move: Move, verdict: Verdict) -> None:
        self.next_hint()

    def on_right(self) -> None:
        if self.is_last_step:
            self.app.store.add_attempts(self.app.store.profile_id, [self.lesson.finished()])

    def play(self, move: Move) -> None:
        super().play(move)
        if reply := self.step.reply:
            super().play(reply)

    def select(self, selection: Selection) -> None:
        if self.guide.shown or selection.excess:
            self.led = self.step.move
        super().select(selection)

    def next_hint(self) -> None:
        self.led = self.step.move
        self.guide.aim(None)

    def pointing(self) -> tuple[Gesture | None, float]:
        gesture = gesture_toward(self, self.step.move) if self.awaits_move else None
        return gesture, AT_ONCE if self.led else AFTER_A_PAUSE

    def go_on(self) -> None:
        app, cheer = self.app, partial(_cheer, self.app, self.lesson)
        if not self.is_last_step:
            self.index += 1
            self._pose_step()
        elif self.step.counts:
            app.replace(LessonCountScene(app, [self.step.game, self.position], cheer))
        else:
            cheer()

    def skip(self) -> None:
        _open_next(self.app, self.lesson)

    def prompt(self) -> str:
        # The opponent sits where the task would stand.
        return self.task if self.has_opponent or not self.step.move.taken else super().prompt()

    def controls(self) -> Iterator[Widget]:
        yield from super().controls()
        yield self.skip_button()

    def draw_progress(self, canvas: Canvas, box: FRect) -> None:
        draw_dots(canvas, box.center, self.index + bool(self.praise), len(self.lesson.steps))

    def draw(self, canvas: Canvas) -> None:
        if self.has_opponent:
            profile = self.app.store.profile
            child = Sitter(profile.name, profile.picture) if profile else Sitter(_("You"))
            draw_seats(canvas, self.board, [child, Sitter(_(CHARACTERS[_OPPONENT].name), _OPPONENT)])
        super().draw(canvas)


class LessonCountScene(CountScene):
    """The real count, with the hand on its main button. The deal is not saved."""

    def __init__(self, app: App, games: list[Game], then: Action) -> None:
        players = (app.person, Player(level=_OPPONENT))
        sitting = Sitting(players, games, cursor=len(games) - 1)
        super().__init__(app, sitting, only_way=Way(_("Next"), "next", then), in_steps=True)
        self.guide = Guide(app)

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        box = FRect(self.app.canvas.stage.topleft, (150, 54))
        yield Button(box, _("Back"), "back", look="dark", action=self.back, name="back")

    def refresh(self) -> None:
        super().refresh()
        self._aim()

    def _aim(self) -> None:
        button = next(widget for widget in self.widgets if widget.default)
        self.guide.aim(tap_on(button) if self.awaits_press else None, AT_ONCE)

    def update(self, seconds: float) -> bool:
        self._aim()
        return super().update(seconds) | self.guide.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.guide.draw(canvas)


def _cheer(app: App, lesson: Lesson) -> None:
    def again() -> None:
        app.replace(LessonScene(app, lesson))

    app.replace(CheerScene(app, _("Well done!"), lesson.title, partial(_open_next, app, lesson), again=again))


def _open_next(app: App, lesson: Lesson) -> None:
    following = LESSONS[LESSONS.index(lesson) + 1 :]
    app.replace(LessonScene(app, following[0]) if following else SmallGamesScene(app))
