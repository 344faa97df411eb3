"""One stored game as a row of a list."""

from collections.abc import Callable
from functools import partial

from tabinet.play.daily import day_of
from tabinet.play.naming import pack_name
from tabinet.play.sitting import Sitting
from tabinet.play.summary import Listed, Summary
from tabinet.reports.page import written_time
from tabinet.resources.texts import _, ngettext
from tabinet.rules.house import FULL_PACK
from tabinet.ui.app import App
from tabinet.ui.parts import Badge, Column, Face, Labelled, Name, Part, Picture, Pressable, Row, Text
from tabinet.ui.render.theme import GREEN

_FACES_WIDTH = 150


def open_stored(app: App, game_id: str, then: Callable[[Sitting], object]) -> None:
    if sitting := app.store.games.load(game_id):
        then(sitting)
    else:
        notices = app.store.take_notices() or [_("The file of this game is gone or damaged.")]
        app.tell("\n".join(notices), "warning")


def _details(game: Summary) -> str:
    """A record that was put into the folder by hand has no date."""
    parts = [written_time(game.saved)] if game.saved else []
    if day_of(game.occasion):
        parts.append(_("Deal of the day"))
    if game.pack != FULL_PACK:
        parts.append(pack_name(game.pack))
    if game.target:
        parts.append(_("deal {number} of a match to {target}").format(number=game.deal, target=game.target))
    if game.helped:
        parts.append(_("with help"))
    if game.repeated:
        parts.append(_("played again"))
    return " · ".join(parts)


def _standing(listed: Listed, can_continue: bool) -> str:
    game, chair = listed.game, listed.chair
    if not game.over:
        return ngettext("{count} move", "{count} moves", game.moves).format(count=game.moves)
    if can_continue:
        return _("Next deal")
    if chair is None:
        return ""
    score = game.scoreboard
    side = score.side_of(chair)
    return _("Won") if score.deal_winner == side else _("Drawn") if score.is_drawn_for(side) else _("Lost")


def game_row(app: App, listed: Listed, can_continue: bool, *, name: str, default: bool) -> Part:
    """The current player's side comes first, among the names and among the points."""
    game, score = listed.game, listed.game.scoreboard
    sides = score.sides_from(listed.chair_to_watch(app.store.identity))
    points = game.totals if can_continue else score.points  # Only a match has totals.
    names = " – ".join(map(score.name, sides))
    result = " – ".join(str(points[side]) for side in sides) if points else ""
    details, standing = _details(game), _standing(listed, can_continue)
    faces = _faces(app, listed, [chair for side in sides for chair in score.chairs_of(side)])
    end = (
        Picture("trophy", 44) if listed.earns_win and not can_continue else None,
        Column(Name(result) if result else None, Text(standing, "small"), gap="none", width=190),
        Badge("play" if can_continue else "eye", 48, GREEN),
    )
    content = Labelled(faces, Name(names), Name(details, "small"), end=end)
    label = ", ".join(filter(None, (names, result, standing, details)))
    action = partial(open_stored, app, game.id, app.go.play if can_continue else app.go.replay)
    return Pressable(content, label, action, name=name, default=default)


def _faces(app: App, listed: Listed, chairs: list[int]) -> Part:
    """In a game that she played as the guest, before she had a profile, she gets her present picture."""
    players = [app.person if chair == listed.chair else listed.game.chairs[chair] for chair in chairs]
    size = min(50, _FACES_WIDTH // len(players))
    faces = (Face(app.picture_of(player), size) for player in players)
    return Row(faces, gap="none", justify="start", width=_FACES_WIDTH)
