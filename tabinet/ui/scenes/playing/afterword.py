"""What follows the count: a few notes on the deal, and the ways on from it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from tabinet.learning.coaching.words import decimal
from tabinet.learning.journey import stop_of
from tabinet.learning.praise import done_well
from tabinet.learning.review import retries
from tabinet.opponents.characters import CHARACTERS
from tabinet.opponents.remarks import Occasion, remark
from tabinet.play.daily import comparison, day_of
from tabinet.play.fair_game import FAIR, fair_game
from tabinet.play.outcome import Outcome, level_to_suggest, rematch_at, way_on
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.storage.statistics import Kind
from tabinet.ui.app import App
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import CREAM, INK
from tabinet.ui.slow_figures import foxs_margin
from tabinet.ui.widgets.controls import Action, Button, Drawing, Look, Widget
from tabinet.ui.widgets.faces import draw_face

MOST_NOTES = 2


class Note(NamedTuple):
    """A face and what it says. With an action it is a button."""

    picture: str
    line: Line  # At the learner's table it is said aloud, if it has clips.
    action: Action | None = None
    name: str = ""


class Way(NamedTuple):
    label: str
    icon: str  # Also the button's name.
    action: Action
    look: Look = "dark"


def notes(app: App, sitting: Sitting) -> Iterator[Note]:
    """The most important come first, since only MOST_NOTES are shown."""
    yield from _kind_word(app, sitting)
    yield from _beside_the_fox(app, sitting)
    yield from _suggestion(app, sitting)
    yield from _rating(app, sitting)
    yield from _last_word(app, sitting)
    if sitting.earlier and sitting.target is None:
        text = _("All deals so far: {totals}").format(totals=" – ".join(map(str, sitting.totals)))
        yield Note("", Line(text))


def main_way(app: App, sitting: Sitting) -> Way:
    """To the next deal. A child's is evened out afresh, and a game of the journey leads back to the path."""
    if stop_of(sitting.occasion):
        return Way(_("Next"), "next", partial(app.go.after_stop_game, sitting))

    def play_on() -> None:
        store, is_fair = app.store, sitting.occasion == FAIR
        duels = store.duels(store.profile_id) if is_fair else ()
        app.go.play(fair_game(app.person, sitting.game.rules, duels) if is_fair else sitting)

    return Way(way_on(sitting), "play", play_on)


def ways_on(app: App, sitting: Sitting) -> Iterator[Way]:
    """All but the main one."""
    yield Way(_("Home"), "home", app.go_home)
    yield Way(_("This deal"), "hash", partial(app.go.deal, sitting))
    if sitting.target or sitting.earlier:
        yield Way(_("Score sheet"), "table", partial(app.go.score_sheet, sitting))
    if not app.store.uses_learner_table:
        yield Way(_("How it went"), "chart", partial(app.go.debrief, sitting), "paper")
    elif missed := retries(sitting.games[: sitting.cursor + 1], sitting.people):
        yield Way(_("What I missed"), "puzzle", partial(app.go.review, sitting, missed), "paper")


def _kind_word(app: App, sitting: Sitting) -> Iterator[Note]:
    """A child who lost the deal hears something true that she did well."""
    outcome = Outcome.of(sitting)
    has_lost = outcome.deal_winner not in (None, *outcome.people)
    if has_lost and len(sitting.people) == 1 and app.store.uses_learner_table:
        yield Note("owl", done_well(sitting.game, sitting.people[0]))


def _beside_the_fox(app: App, sitting: Sitting) -> Iterator[Note]:
    if (day := day_of(sitting.occasion)) and sitting.first == 0:
        foxs, (own, other) = foxs_margin(app, day), sitting.scores[:2]
        text = _("How did the Fox do with your cards?") if foxs is None else comparison(own - other, foxs)
        yield Note("master", Line(text), partial(app.go.daily, day), "daily")


def _rating(app: App, sitting: Sitting) -> Iterator[Note]:
    """A learner is spared it, and so is a match until it ends."""
    if app.store.uses_learner_table or not Outcome.of(sitting).is_final:
        return
    results = app.store.statistics(app.store.profile_id)
    if (rated := results.rated) and rated[-1].game_id == sitting.id:
        *earlier, rating = results.ratings()
        change = f" ({decimal(rating - earlier[-1], signed=True)})" if earlier else ""
        yield Note("", Line(_("Your rating: {rating}").format(rating=rating) + change))


def _suggestion(app: App, sitting: Sitting) -> Iterator[Note]:
    def margins_against(level: str) -> Sequence[int]:
        results = app.store.statistics(app.store.profile_id)
        kind = Kind.of(len(sitting.players), len(sitting.scores), level)
        return (
            results.with_cards_up_to(sitting.game.rules.highest).of_kind(kind).against(level).recent_margins()
        )

    def accept(level: str) -> None:
        app.change_settings(level=level)
        app.go.play(rematch_at(sitting, level))

    # At the learner's table, home chooses a fair opponent by itself.
    if not app.store.uses_learner_table and (level := level_to_suggest(sitting, margins_against)):
        character = CHARACTERS[level]
        text = _("Try a game with {name} ({level})").format(
            name=_(character.name), level=_(character.level_name).lower()
        )
        yield Note(level, Line(text), partial(accept, level), "suggestion")


def _last_word(app: App, sitting: Sitting) -> Iterator[Note]:
    """An opponent speaks if a person has beaten it, or if it has won, though it never crows over a child."""
    outcome = Outcome.of(sitting)
    if not app.settings.chatter or outcome.winner is None:
        return
    if outcome.winner not in outcome.people and app.store.uses_learner_table:
        return
    for chair, player in enumerate(sitting.players):
        side = chair % len(outcome.points)
        has_won = side == outcome.winner
        if player.level and side not in outcome.people and (has_won or outcome.winner in outcome.people):
            words = remark(player.level, Occasion.WON if has_won else Occasion.LOST, sitting.number or 0)
            yield Note(player.level, Line(words))
            return


def note_widgets(row: FRect, shown: Sequence[Note]) -> Iterator[Widget]:
    if not shown:
        return
    places = columns(box_at(row.center, min(row.w, 620 * len(shown)), row.h), len(shown), 16)
    for place, note in zip(places, shown, strict=True):
        if note.action:
            paint = partial(_draw_offer, note)
            yield Button(place, look="paper", paint=paint, action=note.action, name=note.name)
        else:
            yield Drawing(place, partial(_draw_speech, note))


def _draw_offer(note: Note, canvas: Canvas, face: FRect) -> None:
    draw_face(canvas, note.picture, (face.x + 34, face.centery), face.h - 8, "alert")
    canvas.text(note.line.text, face.inflate(-128, -2), 22, bold=True)
    canvas.icon("next", (face.right - 30, face.centery), 26)


def _draw_speech(note: Note, canvas: Canvas, box: FRect) -> None:
    face = box.h + 14 if note.picture else 0
    width = min(box.w - face, canvas.text_width(note.line.text, 23) + 48)
    bubble = box_at((box.centerx + face / 2, box.centery), width, box.h - 4)
    if note.picture:
        draw_face(canvas, note.picture, (bubble.x - face + box.h / 2, box.centery), box.h)
        canvas.icon("diamond", (bubble.x + 2, box.centery), 26, CREAM)
    canvas.panel(bubble, CREAM, 20)
    canvas.text(note.line.text, bubble.inflate(-28, 0), 23, INK)
