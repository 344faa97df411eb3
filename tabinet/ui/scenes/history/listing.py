"""One stored game, or a whole match, as a line of a list."""

from collections.abc import Callable
from typing import NamedTuple

from tabinet.learning.coaching.words import decimal
from tabinet.play.daily import day_of
from tabinet.play.history import GameState, WholeGame
from tabinet.play.naming import pack_name
from tabinet.play.sitting import BySide, Sitting
from tabinet.play.summary import Listed
from tabinet.reports.page import written_moment
from tabinet.resources.texts import _, ngettext
from tabinet.rules.house import FULL_PACK
from tabinet.ui.app import App
from tabinet.ui.parts import Badge, Column, Face, Labelled, Name, Part, Picture, Row, Text
from tabinet.ui.render.theme import GREEN

_FACES_WIDTH = 150


class RatingMarks(NamedTuple):
    """What the lines say of the rating, by the ids of deals. It is worked out once for a whole list."""

    changes: dict[str, int]
    waiting: set[str]

    @classmethod
    def of(cls, app: App) -> "RatingMarks":
        results = app.statistics()
        is_spared = app.is_learner and not any(deal.game.rated for deal in results.rated)
        return cls({} if is_spared else results.rating_changes(), results.counted_while_waiting)

    def change(self, whole: WholeGame) -> str:
        """Empty if the rating counts none of its deals."""
        ids = [deal.listed.game.id for deal in whole.deals if deal.listed.game.id in self.changes]
        return decimal(sum(self.changes[each] for each in ids), signed=True) if ids else ""


def open_stored(app: App, game_id: str, then: Callable[[Sitting], object]) -> None:
    if sitting := app.store.games.load(game_id):
        then(sitting)
    else:
        notices = app.store.take_notices() or [_("The file of this game is gone or damaged.")]
        app.tell("\n".join(notices), "warning")


def own_first(app: App, listed: Listed, points: BySide) -> str:
    sides = listed.game.scoreboard.sides_from(listed.chair_to_watch(app.store.identity))
    return " – ".join(str(points[side]) for side in sides)


def _details(whole: WholeGame, marks: RatingMarks) -> str:
    """A record that was put into the folder by hand has no date."""
    game = whole.last.game
    parts = [written_moment(game.saved, game.stamp)] if game.saved else []
    if game.id in marks.waiting and whole.state is GameState.WAITING:
        return _("Counts as given up until you finish it")
    if day_of(game.occasion):
        parts.append(_("Deal of the day"))
    if game.pack != FULL_PACK:
        parts.append(pack_name(game.pack))
    if game.target:
        parts.append(_("match to {target}").format(target=game.target))
    if game.rated and not marks.change(whole):
        parts.append(_("rated"))
    if game.forfeit is not None and not game.target:
        parts.append(_("rated as left at the help"))
    elif _was_helped(whole) and not (whole.state is GameState.FINISHED and whole.earns_win):
        parts.append(_("with help"))
    if game.repeated:
        parts.append(_("played again"))
    return " · ".join(parts)


def _was_helped(whole: WholeGame) -> bool:
    return any(deal.listed.game.helped for deal in whole.deals)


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
        return _("Won with help") if whole.earns_win and _was_helped(whole) else _("Won")
    return _("Drawn") if score.winner is None and score.is_drawn_for(side) else _("Lost")


def game_name(app: App, whole: WholeGame) -> str:
    """Enough to tell it from the others in the list."""
    game = whole.last.game
    return " · ".join(
        filter(
            None,
            (*_names_and_result(app, whole), written_moment(game.saved, game.stamp) if game.saved else ""),
        )
    )


def _names_and_result(app: App, whole: WholeGame) -> tuple[str, str]:
    listed, score = whole.last, whole.score
    sides = score.sides_from(listed.chair_to_watch(app.store.identity))
    names = " – ".join(map(score.name, sides))
    if not (score.is_over or app.settings.shows_score) and whole.state is GameState.WAITING:
        return names, own_first(app, listed, score.totals) if score.target else ""  # She keeps the count.
    return names, own_first(app, listed, whole.points)


def game_line(
    app: App, whole: WholeGame, marks: RatingMarks, icon: str = "", *, room_for_rating: bool = False
) -> tuple[Part, str]:
    """With its label. The current player's side comes first, among the names and among the points."""
    listed, score = whole.last, whole.score
    sides = score.sides_from(listed.chair_to_watch(app.store.identity))
    names, result = _names_and_result(app, whole)
    details, standing, change = _details(whole, marks), _standing(whole), marks.change(whole)
    rating = (Text(change, "strong"), Text(_("rating"), "small")) if change else None
    faces = _faces(app, listed, [chair for side in sides for chair in score.chairs_of(side)])
    end = (
        Picture("trophy", 44) if whole.earns_win else None,
        Column(Name(result) if result else None, Text(standing, "small"), gap="none", width=190),
        Column(rating, gap="none", width=76) if change or room_for_rating else None,
        Badge(icon, 48, GREEN) if icon else None,
    )
    line = Labelled(faces, Name(names), Name(details, "small"), end=end)
    said = _("rating") + f" {change}" if change else ""
    return line, ", ".join(filter(None, (names, result, standing, details, said)))


def _faces(app: App, listed: Listed, chairs: list[int]) -> Part:
    """In a game that she played as the guest, before she had a profile, she gets her present picture."""
    players = [app.person if chair == listed.chair else listed.game.chairs[chair] for chair in chairs]
    size = min(50, _FACES_WIDTH // len(players))
    faces = (Face(app.picture_of(player), size) for player in players)
    return Row(faces, gap="none", justify="start", width=_FACES_WIDTH)
