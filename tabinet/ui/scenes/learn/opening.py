"""Opens a stop of the journey in the scene that suits it."""

from tabinet.learning.drills import CardDrill, NumberDrill
from tabinet.learning.journey import Contest, Practice, Stop
from tabinet.play.courses import TallyCourse
from tabinet.play.stop_games import game_at
from tabinet.ui.app import App
from tabinet.ui.scenes.learn.adding_up import AddingUpScene
from tabinet.ui.scenes.learn.cheer import cheer
from tabinet.ui.scenes.learn.child import logbook_of
from tabinet.ui.scenes.learn.lesson import LessonScene
from tabinet.ui.scenes.learn.memory import MemoryScene
from tabinet.ui.scenes.learn.puzzle import PuzzleScene


def open_stop(app: App, stop: Stop) -> None:
    match stop.activity:
        case Contest():
            duels = app.store.statistics(app.store.profile_id).duels
            app.go.play(game_at(stop, app.person, duels, app.store.unfinished()))
        case Practice():
            app.push(PuzzleScene(app, stop))
        case CardDrill():
            app.push(MemoryScene(app, stop))
        case NumberDrill():
            course = TallyCourse(stop, logbook_of(app))
            app.push(AddingUpScene(app, course, lambda: cheer(app, course.prize)))
        case _:
            app.push(LessonScene(app, stop))
