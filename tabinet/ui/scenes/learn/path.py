"""Where Learn leads: straight into a lesson for a beginner, and otherwise to a page of pictures."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from tabinet.learning.attempts import PUZZLE
from tabinet.learning.lessons import LESSONS, Lesson
from tabinet.learning.progress import Progress
from tabinet.resources.texts import _
from tabinet.rules import Card
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import cells, columns
from tabinet.ui.render.theme import BLUE, GOLD, GREEN, INK, ORANGE, PINE, RED, SAND, WHITE, Colour
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.learn.classroom import ClassroomScene
from tabinet.ui.scenes.learn.lesson import LessonScene
from tabinet.ui.scenes.learn.memory import MemoryScene
from tabinet.ui.scenes.learn.pictures import draw_card_row, draw_fan, draw_tick
from tabinet.ui.scenes.learn.skill_path import SkillPathScene
from tabinet.ui.scenes.learn.small_games import SmallGamesScene
from tabinet.ui.widgets.controls import Button, Widget

Paint = Callable[[Canvas, FRect], object]


def next_lesson(done: set[str]) -> Lesson | None:
    return next((lesson for lesson in LESSONS if lesson.key not in done), None)


def open_learning(app: App) -> None:
    """A beginner has neither finished the last lesson nor gone on to puzzles."""
    hub = LearnScene(app)
    app.push(hub)
    has_practised = any(attempt.kind == PUZZLE for attempt in app.store.attempts(app.store.profile_id))
    lesson = next_lesson(hub.progress.lessons_done)
    if lesson and not has_practised and LESSONS[-1].key not in hub.progress.lessons_done:
        app.push(LessonScene(app, lesson))


class LearnScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress = Progress()

    def enter(self) -> None:
        self.progress = Progress(self.app.store.attempts(self.app.store.profile_id))

    def build(self) -> Iterator[Widget]:
        yield from self.heading(_("Learn"))
        body, due = self.body, next_lesson(self.progress.lessons_done)
        places = cells(FRect(body.x, body.y + 4, body.w, 334), 4, 2, 16)
        for place, lesson in zip(places, LESSONS, strict=True):
            paint, is_due = partial(self._draw_lesson, lesson), lesson is due
            action, name = partial(self._open, partial(LessonScene, lesson=lesson)), f"lesson:{lesson.key}"
            yield Button(
                place,
                look="gold" if is_due else "paper",
                paint=paint,
                action=action,
                name=name,
                default=is_due,
            )
        ways: list[tuple[str, str, Colour, Paint, Callable[[App], Scene]]] = [
            (_("Small games"), "play", GREEN, _draw_small_games, SmallGamesScene),
            (_("Practice"), "puzzle", RED, self._draw_practice, SkillPathScene),
            (_("The safe card"), "memory", BLUE, _draw_memory, MemoryScene),
            (_("In class"), "projector", ORANGE, _draw_classroom, ClassroomScene),
        ]
        places = columns(FRect(body.x, body.y + 370, body.w, body.h - 374), len(ways), 16)
        for place, (label, icon, colour, picture, scene) in zip(places, ways, strict=True):
            paint, action = partial(_draw_way, label, icon, colour, picture), partial(self._open, scene)
            yield Button(place, look="paper", paint=paint, action=action, name=icon, default=icon == "puzzle")

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self.app.push(scene(self.app))

    def _draw_lesson(self, lesson: Lesson, canvas: Canvas, face: FRect) -> None:
        box = FRect(face.x + 16, face.y + 14, face.w - 32, 90)
        if lesson.key == "tabla":
            canvas.card(Card.parse("7H"), (box.centerx - 24, box.centery), 60, 90)
            canvas.card(None, (box.centerx + 22, box.centery), 62)
        elif lesson.key == "cows":
            canvas.picture("cow", box.center, box.h)
        else:
            draw_card_row(canvas, box, lesson.picture)
        line = FRect(face.x + 50, face.bottom - 48, face.w - 60, 44)
        canvas.text(lesson.title, line, 20, bold=True, align="left")
        mark = FRect(face.x + 12, line.centery - 15, 30, 30)
        if lesson.key in self.progress.lessons_done:
            draw_tick(canvas, mark.center, mark.w)
        else:
            canvas.disc(mark.center, mark.w, SAND)
            canvas.text(str(LESSONS.index(lesson) + 1), mark, 19, bold=True)

    def _draw_practice(self, canvas: Canvas, box: FRect) -> None:
        for side in (-1, 1):
            canvas.picture("star", (box.centerx + side * 80, box.centery + 26), 56)
        canvas.picture("star", (box.centerx, box.centery - 4), 132)
        if self.progress.stars:
            count = FRect(box.centerx - 27, box.centery - 18, 54, 44)
            canvas.text(str(self.progress.stars), count, 34, INK, bold=True)


def _draw_way(label: str, icon: str, colour: Colour, picture: Paint, canvas: Canvas, face: FRect) -> None:
    ribbon = FRect(face.x + 10, face.bottom - 64, face.w - 20, 54)
    picture(canvas, FRect(face.x, face.y + 8, face.w, ribbon.y - face.y - 12))
    canvas.panel(ribbon, colour, 12)
    canvas.icon(icon, (ribbon.x + 28, ribbon.centery), 28, WHITE)
    canvas.text(label, FRect(ribbon.x + 48, ribbon.y, ribbon.w - 58, ribbon.h), 23, WHITE, bold=True)


def _draw_small_games(canvas: Canvas, box: FRect) -> None:
    draw_fan(canvas, (box.centerx + 24, box.centery - 10), "4D 5C", 84, 0.82)
    canvas.portrait("beginner", (box.x + 54, box.bottom - 46), 80, "happy")


def _draw_memory(canvas: Canvas, box: FRect) -> None:
    draw_fan(canvas, (box.centerx, box.centery - 4), "? ? 4H", 84, 0.6)


def _draw_classroom(canvas: Canvas, box: FRect) -> None:
    board = box.inflate(-36, -36)
    canvas.panel(board.inflate(10, 10), GOLD, 14)
    canvas.panel(board, PINE, 10)
    draw_card_row(canvas, board.inflate(-14, -30), "6S + ? = 9H", WHITE)
