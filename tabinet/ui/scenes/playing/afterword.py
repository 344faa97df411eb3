"""What follows the count: a few notes on the deal, and the ways on from it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from tabinet.learning.coaching.words import decimal
from tabinet.learning.journey import stop_of
from tabinet.learning.review import retries
from tabinet.opponents.characters import CHARACTERS
from tabinet.play.daily import comparison, day_of
from tabinet.play.fair_game import FAIR, fair_game
from tabinet.play.next_game import level_to_suggest, next_deal_label, rematch_at
from tabinet.play.result_lines import consolation, last_word, running_total
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.foxs_margin import foxs_margin
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at, columns
from tabinet.ui.render.theme import CREAM, INK
from tabinet.ui.widgets.controls import Action, Button, Drawing, Look, Widget
from tabinet.ui.widgets.faces import draw_face

MOST_NOTES = 2


class Note(NamedTuple):
    """A face and what it says. With an action it is a button."""

    picture: str
    line: Line  # At the learner's table it is said aloud, if it has clips.
    action: Action | None = None
    name: str = ""


class NextAction(NamedTuple):
    label: str
    icon: str  # Also the button's name.
    action: Action
    look: Look = "dark"


def notes(app: App, sitting: Sitting) -> Iterator[Note]:
    """The most important come first, since only MOST_NOTES are shown."""
    is_learner = app.store.uses_learner_table
    if is_learner and (line := consolation(sitting)):
        yield Note("owl", line)
    yield from _beside_the_fox(app, sitting)
    if total := running_total(Scoreboard.of(sitting)):
        yield Note("", Line(total))
    if not is_learner:  # Home chooses a child's opponent by itself, and she is spared a rating.
        yield from _suggestion(app, sitting)
        yield from _rating(app, sitting)
    if app.settings.chatter and (said := last_word(sitting, to_a_child=is_learner)):
        level, words = said
        yield Note(level, Line(words))


def main_action(app: App, sitting: Sitting) -> NextAction:
    """To the next deal. A child's is evened out afresh, and a game of the journey leads back to the path."""
    if stop_of(sitting.occasion):
        return NextAction(_("Next"), "next", partial(app.go.after_stop_game, sitting))

    def play_on() -> None:
        store, is_fair = app.store, sitting.occasion == FAIR
        duels = store.statistics(store.profile_id).duels if is_fair else ()
        app.go.play(fair_game(app.person, sitting.game.rules, duels) if is_fair else sitting)

    return NextAction(next_deal_label(Scoreboard.of(sitting)), "play", play_on)


def other_actions(app: App, sitting: Sitting) -> Iterator[NextAction]:
    """All but the main one."""
    yield NextAction(_("Home"), "home", app.go_home)
    yield NextAction(_("This deal"), "hash", partial(app.go.deal, sitting))
    if Scoreboard.of(sitting).has_totals:
        yield NextAction(_("Score sheet"), "table", partial(app.go.score_sheet, sitting))
    if not app.store.uses_learner_table:
        yield NextAction(_("How it went"), "chart", partial(app.go.debrief, sitting), "paper")
    elif missed := retries(sitting.games[: sitting.cursor + 1], sitting.people):
        yield NextAction(_("What I missed"), "puzzle", partial(app.go.review, sitting, missed), "paper")


def _beside_the_fox(app: App, sitting: Sitting) -> Iterator[Note]:
    if (day := day_of(sitting.occasion)) and sitting.first == 0:
        foxs, (own, other) = foxs_margin(app, day), sitting.scores[:2]
        text = _("How did the Fox do with your cards?") if foxs is None else comparison(own - other, foxs)
        yield Note("master", Line(text), partial(app.go.daily, day), "daily")


def _rating(app: App, sitting: Sitting) -> Iterator[Note]:
    """A match has none until it ends."""
    if not Scoreboard.of(sitting).is_final:
        return
    results = app.store.statistics(app.store.profile_id)
    if (rated := results.rated) and rated[-1].game_id == sitting.id:
        *earlier, rating = results.ratings()
        change = f" ({decimal(rating - earlier[-1], signed=True)})" if earlier else ""
        yield Note("", Line(_("Your rating: {rating}").format(rating=rating) + change))


def _suggestion(app: App, sitting: Sitting) -> Iterator[Note]:
    def margins_against(level: str) -> Sequence[int]:
        return app.store.statistics(app.store.profile_id).like(sitting, level).recent_margins()

    def accept(level: str) -> None:
        app.change_settings(level=level)
        app.go.play(rematch_at(sitting, level))

    if level := level_to_suggest(sitting, margins_against):
        character = CHARACTERS[level]
        text = _("Try a game with {name} ({level})").format(
            name=_(character.name), level=_(character.level_name).lower()
        )
        yield Note(level, Line(text), partial(accept, level), "suggestion")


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
