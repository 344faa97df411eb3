"""Opens the scenes that buttons lead to. Each is imported only then, which keeps the start quick."""

from tabinet.play.sitting import Sitting
from tabinet.ui.app import App


def new_game(app: App) -> None:
    from tabinet.ui.scenes.setup.new_game import NewGameScene

    app.push(NewGameScene(app))


def rules(app: App) -> None:
    from tabinet.ui.scenes.setup.rules import RulesScene

    app.push(RulesScene(app))


def keys(app: App) -> None:
    from tabinet.ui.scenes.setup.keys import KeysScene

    app.push(KeysScene(app))


def settings(app: App) -> None:
    from tabinet.ui.scenes.setup.settings import SettingsScene

    app.push(SettingsScene(app))


def about(app: App) -> None:
    from tabinet.ui.scenes.setup.about import AboutScene

    app.push(AboutScene(app))


def house_rules(app: App) -> None:
    from tabinet.ui.scenes.setup.house_rules import HouseRulesScene

    app.push(HouseRulesScene(app))


def history(app: App) -> None:
    from tabinet.ui.scenes.history.history import HistoryScene

    app.push(HistoryScene(app))


def score_sheet(app: App, sitting: Sitting) -> None:
    from tabinet.ui.scenes.playing.sheet import ScoreSheetScene

    app.push(ScoreSheetScene(app, sitting))


def deal(app: App, sitting: Sitting) -> None:
    from tabinet.ui.scenes.history.deal import DealScene

    app.push(DealScene(app, sitting))


def who(app: App) -> None:
    from tabinet.ui.scenes.players.who import WhoScene

    app.push(WhoScene(app))


def grown_up(app: App) -> None:
    from tabinet.ui.scenes.players.grown_up import GrownUpScene

    app.push(GrownUpScene(app))


def learn(app: App) -> None:
    from tabinet.ui.scenes.learn.path import open_learning

    open_learning(app)
