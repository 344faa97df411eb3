"""The ways to the table. Scenes are imported when first needed, which keeps the start quick."""

from pathlib import Path

from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tabinet.storage.errors import RecordError
from tabinet.storage.records import read_record
from tabinet.ui.app import App


def current_person(app: App) -> Player:
    profile = app.store.profile
    return Player(profile.name, profile=profile.id) if profile else Player()


def start_duel(app: App, level: str, rules: Rules | None = None) -> None:
    """The current player against one computer, by the remembered rules unless others are given."""
    players = (current_person(app), Player(level=level))
    target = None if rules else app.settings.target
    play(app, Sitting.start(players, rules or app.settings.rules, target=target))


def play(app: App, sitting: Sitting) -> None:
    """Start or continue. After a finished deal of a match, that is the next deal."""
    from tabinet.ui.scenes.playing.game import GameScene

    app.go_home(GameScene(app, sitting.next_deal() if sitting.game.is_over else sitting))


def open_sitting(app: App, sitting: Sitting) -> None:
    """Go on with an unfinished deal; replay a finished one."""
    if sitting.game.is_over:
        from tabinet.ui.scenes.history.replay import ReplayScene

        app.go_home(ReplayScene(app, sitting))
    else:
        play(app, sitting)


def open_file(app: App, path: Path) -> None:
    """A record or an exported player, dropped on the window."""
    try:
        if app.store.exports.is_player_file(path):
            from tabinet.ui.scenes.players.transfer import import_player

            import_player(app, path)
        else:
            open_sitting(app, read_record(path))
    except RecordError as error:
        app.tell(str(error), "warning")
