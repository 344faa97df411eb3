"""The one module that knows every scene. Each is imported when first opened, which keeps the start quick."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from tabinet.people.profile import Profile
from tabinet.play.next_deal import next_deal
from tabinet.play.sitting import Sitting, has_phones
from tabinet.storage.errors import RecordError
from tabinet.storage.records import read_record
from tabinet.ui.app import App
from tabinet.ui.parts.layer import Layer

if TYPE_CHECKING:
    from socket import socket

    from tabinet.learning.review import Retry
    from tabinet.play.stops import Prize


def load_scenes() -> Iterator[object]:
    """Imports one module of the scenes at each step. Idle frames do that, so that no later click has to."""
    from pkgutil import walk_packages

    scenes = import_module("tabinet.ui.scenes")
    for module in walk_packages(scenes.__path__, f"{scenes.__name__}."):
        if ".phones." not in module.name:  # Nothing of the network is loaded until someone invites.
            yield import_module(module.name)


class Router:
    """Does what `Routes` promises, and opens what the command line asks for."""

    def __init__(self, app: App) -> None:
        self._app = app

    def begin(
        self, sitting: Sitting | None = None, listener: "socket | None" = None, *, learn: bool = False
    ) -> None:
        """The first scene. What the command line asks for opens with no question in its way."""
        app, store = self._app, self._app.store
        if not (sitting or listener or learn) and store.awaits_first_answer:
            from tabinet.ui.scenes.setup.welcome import WelcomeScene

            app.push(WelcomeScene(app))
            return
        app.go_home()
        if sitting:
            self.open_sitting(sitting)
        elif listener:
            self.invite(listener)
        elif learn:
            self.next_stop()
        elif store.profiles.has_others_who_play:
            self.who()

    def home_scene(self) -> Layer:
        if self._app.is_learner:
            from tabinet.ui.scenes.setup.childs_home import ChildsHomeScene

            return ChildsHomeScene(self._app)
        from tabinet.ui.scenes.setup.home import HomeScene

        return HomeScene(self._app)

    def keys(self) -> None:
        from tabinet.ui.scenes.setup.keys import KeysScene

        app = self._app
        app.pop() if isinstance(app.scene, KeysScene) else app.push(KeysScene(app))

    def new_game(self) -> None:
        from tabinet.ui.scenes.setup.new_game import NewGameScene

        self._app.push(NewGameScene(self._app))

    def settings(self) -> None:
        from tabinet.ui.scenes.setup.settings import SettingsScene

        def open_settings() -> None:
            self._app.push(SettingsScene(self._app))

        self.behind_gate(open_settings) if self._app.is_learner else open_settings()

    def rules(self) -> None:
        from tabinet.ui.scenes.setup.rules import RulesScene

        self._app.push(RulesScene(self._app))

    def play(self, sitting: Sitting) -> None:
        from tabinet.play.head_starts import evened_out
        from tabinet.play.keeping import with_own_pack
        from tabinet.ui.scenes.playing.game import GameScene

        store = self._app.store
        sitting = next_deal(sitting) if sitting.game.is_over else sitting
        if self._app.hosting:
            sitting = self._app.hosting.as_now_seated(sitting)
        sitting = store.seated(with_own_pack(store, evened_out(store, sitting)))
        if has_phones(sitting.players):
            from tabinet.ui.scenes.phones.opening import play_with_phones

            play_with_phones(self._app, sitting)
        else:
            self._app.go_home(GameScene(self._app, sitting))

    def open_sitting(self, sitting: Sitting) -> None:
        """Go on with an unfinished deal; replay a finished one."""
        if sitting.game.is_over:
            self._app.go_home()
            self.replay(sitting)
        else:
            self.play(sitting)

    def open_files(self, paths: Sequence[Path]) -> None:
        from tabinet.ui.scenes.players.dropping import take_dropped

        try:
            if not take_dropped(self._app, paths):
                self.open_sitting(read_record(paths[-1]))
        except RecordError as error:
            self._app.tell(str(error), "warning")

    def den(self) -> None:
        from tabinet.ui.scenes.den.den import DenScene

        self._app.push(DenScene(self._app))

    def daily(self, day: date) -> None:
        from tabinet.ui.scenes.den.calendar import CalendarScene

        self._app.push(CalendarScene(self._app, day))

    def invite(self, listener: "socket") -> None:
        """To a new game, on a socket that is listening. `play` invites by itself where a seat needs it."""
        from tabinet.ui.scenes.phones.opening import invite_anyone

        invite_anyone(self._app, listener)

    def replay(self, sitting: Sitting, moves: int = 0, seat: int | None = None) -> None:
        from tabinet.ui.scenes.history.replay import ReplayScene

        self._app.push(ReplayScene(self._app, sitting, moves, seat))

    def debrief(self, sitting: Sitting) -> None:
        from tabinet.ui.scenes.coach.debrief import DebriefScene

        self._app.push(DebriefScene(self._app, sitting))

    def review_match(self, deals: Sequence[Sitting]) -> None:
        from tabinet.ui.scenes.coach.match_review import MatchReviewScene

        self._app.push(MatchReviewScene(self._app, deals))

    def learn(self) -> None:
        from tabinet.ui.scenes.learn.path import PathScene

        self._app.push(PathScene(self._app))

    def next_stop(self) -> None:
        from tabinet.ui.scenes.learn.opening import open_stop
        from tabinet.ui.scenes.learn.path import PathScene

        self._app.push(path := PathScene(self._app))
        open_stop(self._app, path.next)

    def village(self, newest: str = "") -> None:
        from tabinet.ui.scenes.learn.village import VillageScene

        is_there = isinstance(self._app.scene, VillageScene)  # After an errand that she took from it.
        (self._app.replace if is_there else self._app.push)(VillageScene(self._app, newest))

    def together(self) -> None:
        from tabinet.ui.scenes.setup.together import TogetherScene

        self._app.push(TogetherScene(self._app))

    def back_to_path(self) -> None:
        from tabinet.ui.scenes.learn.path import PathScene

        self._app.go_home(PathScene(self._app))

    def cheer(self, prize: "Prize") -> None:
        from tabinet.ui.scenes.learn.cheer import prize_scene

        self._app.push(prize_scene(self._app, prize))

    def add_up_own(self, sitting: Sitting, chair: int, then: Callable[[], object]) -> None:
        from tabinet.ui.scenes.learn.adding_up import OwnTalliesScene

        self._app.push(OwnTalliesScene(self._app, sitting, chair, then))

    def review(self, sitting: Sitting, retries: "Sequence[Retry]") -> None:
        from tabinet.ui.scenes.learn.review import ReviewScene

        self._app.push(ReviewScene(self._app, sitting, retries))

    def who(self) -> None:
        from tabinet.ui.scenes.players.who import WhoScene

        self._app.push(WhoScene(self._app))

    def pick_picture(self) -> None:
        from tabinet.ui.scenes.players.joining import PictureScene

        self._app.push(PictureScene(self._app))

    def behind_gate(self, then: Callable[[], object]) -> None:
        from tabinet.ui.scenes.players.gate import GateScene

        self._app.push(GateScene(self._app, then))

    def manage_players(self, class_name: str) -> None:
        from tabinet.ui.scenes.players.school_class import ClassScene

        self.behind_gate(lambda: self._app.push(ClassScene(self._app, class_name)))

    def grown_up(self) -> None:
        from tabinet.ui.scenes.players.grown_up import first_grown_up_scene

        self.behind_gate(lambda: self._app.push(first_grown_up_scene(self._app)))

    def child_report(self, child: Profile | None) -> None:
        from tabinet.ui.scenes.players.grown_up import GrownUpScene

        self._app.push(GrownUpScene(self._app, child))
