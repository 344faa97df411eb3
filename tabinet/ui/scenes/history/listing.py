"""One stored game, or a whole match, as a line of a list."""

from collections.abc import Callable

from tabinet.play.daily import day_of
from tabinet.play.history import GameState, WholeGame
from tabinet.play.naming import pack_name
from tabinet.play.sitting import BySide, Sitting
from tabinet.play.summary import Listed
from tabinet.reports.page import written_time
from tabinet.resources.texts import _, ngettext
from tabinet.rules.house import FULL_PACK
from tabinet.ui.app import App
from tabinet.ui.parts import Badge, Column, Face, Labelled, Name, Part, Picture, Row, Text
from tabinet.ui.render.theme import GREEN

_FACES_WIDTH = 150


def open_stored(app: App, game_id: str, then: Callable[[Sitting], object]) -> None:
    if sitting := app.store.games.load(game_id):
        then(sitting)
    else:
        notices = app.store.take_notices() or [_("The file of this game is gone or damaged.")]
        app.tell("\n".join(notices), "warning")


def own_first(app: App, listed: Listed, points: BySide) -> str:
    sides = listed.game.scoreboard.sides_from(listed.chair_to_watch(app.store.identity))
    return " – ".join(str(points[side]) for side in sides)


def _details(whole: WholeGame) -> str:
    """A record that was put into the folder by hand has no date."""
    game = whole.last.game
    parts = [written_time(game.saved)] if game.saved else []
    if day_of(game.occasion):
        parts.append(_("Deal of the day"))
    if game.pack != FULL_PACK:
        parts.append(pack_name(game.pack))
    if game.target:
        parts.append(_("match to {target}").format(target=game.target))
    if any(deal.listed.game.rated for deal in whole.deals):
        parts.append(_("rated"))
    if any(deal.listed.game.helped for deal in whole.deals):
        parts.append(_("with help"))
    if game.repeated:
        parts.append(_("played again"))
    return " · ".join(parts)


def _standing(whole: WholeGame) -> str:
    game, chair, score = whole.last.game, whole.last.chair, whole.score
    if whole.state is GameState.GIVEN_UP:
        return _("Given up")
    if whole.state is GameState.BROKEN_OFF:
        return _("Not finished")
    if whole.state is GameState.WAITING:
        if game.target:
            return _("Next deal") if game.over else _("Deal {number}").format(number=game.deal)
        return ngettext("{count} move", "{count} moves", game.moves).format(count=game.moves)
    if chair is None:
        return ""
    side = score.side_of(chair)
    if score.winner == side:
        return _("Won")
    return _("Drawn") if score.winner is None and score.is_drawn_for(side) else _("Lost")


def game_line(app: App, whole: WholeGame, icon: str = "") -> tuple[Part, str]:
    """With its label. The current player's side comes first, among the names and among the points."""
    listed, score = whole.last, whole.score
    sides = score.sides_from(listed.chair_to_watch(app.store.identity))
    names, result = " – ".join(map(score.name, sides)), own_first(app, listed, whole.points)
    if not (score.is_over or app.settings.shows_score) and whole.state is GameState.WAITING:
        result = own_first(app, listed, score.totals) if score.target else ""  # She keeps the count herself.
    details, standing = _details(whole), _standing(whole)
    faces = _faces(app, listed, [chair for side in sides for chair in score.chairs_of(side)])
    end = (
        Picture("trophy", 44) if whole.earns_win else None,
        Column(Name(result) if result else None, Text(standing, "small"), gap="none", width=190),
        Badge(icon, 48, GREEN) if icon else None,
    )
    line = Labelled(faces, Name(names), Name(details, "small"), end=end)
    return line, ", ".join(filter(None, (names, result, standing, details)))


def _faces(app: App, listed: Listed, chairs: list[int]) -> Part:
    """In a game that she played as the guest, before she had a profile, she gets her present picture."""
    players = [app.person if chair == listed.chair else listed.game.chairs[chair] for chair in chairs]
    size = min(50, _FACES_WIDTH // len(players))
    faces = (Face(app.picture_of(player), size) for player in players)
    return Row(faces, gap="none", justify="start", width=_FACES_WIDTH)
