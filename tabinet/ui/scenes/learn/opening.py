"""Opens a stop of the journey in the scene that suits it."""

from tabinet.learning.journey import Contest, Errand, Practice, Stop, lesson_before, stop_of
from tabinet.learning.syllabus import Drill
from tabinet.play.courses import LessonCourse, MemoryCourse, PuzzleCourse, TallyCourse
from tabinet.play.keeping import Logbook
from tabinet.play.sitting import Sitting
from tabinet.play.stops import game_at
from tabinet.storage.store import Store
from tabinet.ui.app import App
from tabinet.ui.scenes.learn.adding_up import AddingUpScene
from tabinet.ui.scenes.learn.errand import ErrandScene
from tabinet.ui.scenes.learn.exercise import ExerciseScene
from tabinet.ui.scenes.learn.lesson import LessonScene
from tabinet.ui.scenes.learn.memory import MemoryScene


def _game_left_at(store: Store, stop: Stop) -> Sitting | None:
    """She may have begun other games since."""
    waiting = (each.game for each in store.games.unfinished(store.profile_id))
    return next((store.games.load(game.id) for game in waiting if stop_of(game.occasion) is stop), None)


def open_stop(app: App, stop: Stop) -> None:
    logbook = Logbook(app.store)
    stop = lesson_before(logbook.progress, stop) or stop
    match stop.activity:
        case Contest():
            app.go.play(game_at(stop, app.person, app.strength(), _game_left_at(app.store, stop)))
        case Errand():
            app.push(ErrandScene(app, logbook))
        case Practice():
            app.push(ExerciseScene(app, PuzzleCourse(stop, logbook)))
        case Drill(make_tally=None):
            app.push(MemoryScene(app, MemoryCourse(stop, logbook)))
        case Drill():
            app.push(AddingUpScene(app, TallyCourse(stop, logbook)))
        case _:
            app.push(LessonScene(app, LessonCourse(stop, logbook)))
