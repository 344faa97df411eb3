"""One stored game as a row of a list."""

from collections.abc import Callable
from datetime import datetime

from pygame import FRect

from tabinet.play.daily import day_of
from tabinet.play.naming import player_name
from tabinet.play.sitting import Sitting
from tabinet.play.summary import Listed, Summary
from tabinet.reports.page import written_date
from tabinet.resources.texts import _, ngettext
from tabinet.rules.house import FULL_PACK
from tabinet.storage.store import Store
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.theme import GREEN, SOFT_INK, WHITE
from tabinet.ui.widgets.faces import draw_face, picture_of
from tabinet.ui.widgets.page_parts import pack_name


def open_stored(app: App, game_id: str, then: Callable[[Sitting], object]) -> None:
    if sitting := app.store.games.load(game_id):
        then(sitting)
    else:
        notices = app.store.take_notices() or [_("The file of this game is gone or damaged.")]
        app.tell("\n".join(notices), "warning")


def written_time(seconds: float) -> str:
    try:
        when = datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):  # A file's time can be anything.
        return "?"
    return f"{written_date(when.date())}, {when:%H:%M}"


def details(game: Summary) -> str:
    """A record that was put into the folder by hand has no date."""
    parts = [written_time(game.saved)] if game.saved else []
    if day_of(game.occasion):
        parts.append(_("Deal of the day"))
    if game.highest != FULL_PACK:
        parts.append(pack_name(game.highest))
    if game.target:
        parts.append(_("deal {number} of a match to {target}").format(number=game.deal, target=game.target))
    if game.helped:
        parts.append(_("with help"))
    if game.repeated:
        parts.append(_("played again"))
    return " · ".join(parts)


def standing(listed: Listed, can_continue: bool) -> str:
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


def draw_listed(store: Store, listed: Listed, can_continue: bool, canvas: Canvas, face: FRect) -> None:
    """The player who asks comes first, among the names and among the scores."""
    game, own = listed.game, listed.chair or 0
    count, sides = len(game.chairs), len(game.scores)
    chairs = [(own + step) % count for step in range(count)]
    pitch = min(54, 84 / (count - 1))
    for index, chair in reversed(list(enumerate(chairs))):
        picture = picture_of(game.chairs[chair], store.profiles)
        if (
            not picture and chair == listed.chair and store.profile
        ):  # Played as the guest, before the profile.
            picture = store.profile.portrait
        draw_face(canvas, picture, (face.x + 36 + index * pitch, face.centery), 50)
    teams = (" + ".join(player_name(game.chairs, c) for c in chairs[side::sides]) for side in range(sides))
    words = FRect(face.x + 158, face.y + 5, face.w - 500, 30)
    canvas.text(" – ".join(teams), words, 22, align="left", bold=True, may_cut=True)
    canvas.text(
        details(game), FRect(words.x, words.bottom, words.w, 24), 17, SOFT_INK, align="left", may_cut=True
    )
    result = FRect(face.right - 280, face.y + 3, 200, 34)
    points = game.totals if can_continue else game.scores  # A match that goes on shows how it stands.
    if points:
        scores = " – ".join(str(points[game.scoreboard.side_of(chair)]) for chair in chairs[:sides])
        canvas.text(scores, result, 26, bold=True, may_cut=True)
    below = FRect(result.x, result.bottom if points else face.centery - 12, result.w, 24)
    canvas.text(standing(listed, can_continue), below, 17 if points else 19, SOFT_INK)
    if not can_continue and listed.earns_win:
        canvas.picture("trophy", (result.x - 28, face.centery), 44)
    canvas.disc((face.right - 38, face.centery), 46, GREEN)
    canvas.icon("play" if can_continue else "eye", (face.right - 38, face.centery), 26, WHITE)
