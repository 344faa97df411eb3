"""What follows the count: a few notes on the deal, and the ways on from it."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from tabinet.learning.journey import stop_of
from tabinet.learning.review import retries
from tabinet.opponents.characters import CHARACTERS
from tabinet.play.daily import comparison
from tabinet.play.keeping import needs_at
from tabinet.play.last_word import last_word
from tabinet.play.narration import said_by
from tabinet.play.next_deal import next_deal_label
from tabinet.play.next_game import level_to_suggest, next_game, rematch_at
from tabinet.play.result_lines import (
    consolations,
    day_to_compare,
    new_rating,
    result_aloud,
    running_total,
    standing_in_words,
)
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sitting import Sitting, has_company
from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.foxs_margin import foxs_margin
from tabinet.ui.parts import Action, Bubble, Button, Face, Link, Part, ReadAs, Text
from tabinet.ui.scenes.playing.sheet import ScoreSheetScene

_MOST_NOTES = 2

main_button = partial(Button, look="gold", default=True, width=272)


class Note(NamedTuple):
    """A face and what it says. With an action it is a button."""

    picture: str
    line: Line  # At the learner's table it is said aloud, if it has clips.
    action: Action | None = None
    name: str = ""

    def part(self) -> Part:
        text = self.line.text
        if not self.action:
            bubble = Bubble(Text(text), speaker=Face(self.picture, 58) if self.picture else None, snug=True)
            animal = CHARACTERS.get(self.picture)
            return ReadAs(said_by(_(animal.name), text), bubble) if animal else bubble
        face = Face(self.picture, 48, "alert")
        return Link(face, Text(text, "strong"), "next", self.action, look="paper", name=self.name)


class Afterword:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self._app, self._sitting, self._score = app, sitting, Scoreboard.of(sitting)
        self._missed = retries(sitting.games[: sitting.cursor + 1], sitting.people) if app.is_learner else []
        self._has_the_foxs_review = app.has_coach_for(sitting.game.rules)
        children = (seat for seat in sitting.people if needs_at(app.store, sitting, seat).is_learner)
        self.children = list(map(sitting.chair_of, children))  # They hear it, whoever the current player is.
        self._pictures = list(map(app.picture_of, sitting.players))
        listener = next(iter(self.children), app.store.identity.chair_to_watch(sitting.players))
        self.result = result_aloud(self._score, self._pictures, listener)
        self.notes = list(islice(self._notes(), _MOST_NOTES))

    def _notes(self) -> Iterator[Note]:
        """The most important come first, since only a few are shown."""
        app, sitting = self._app, self._sitting
        is_counted = has_company(sitting.players) and not sitting.repeated
        standing = (
            app.store.companies().standing(sitting.players, len(self._score.sides)) if is_counted else None
        )
        for line in consolations(sitting, self.children, self._pictures, standing):
            yield Note("owl", line)
        if standing and standing.games > 1 and self._score.is_final:
            yield Note("", Line(standing_in_words(self._score, standing)))
        if day := day_to_compare(sitting):
            foxs, own = foxs_margin(app, day), self._score.margin(self._score.peoples_sides[0])
            text = _("How did the Fox do with your cards?") if foxs is None else comparison(own, foxs)
            yield Note("master", Line(text), partial(app.go.daily, day), "daily")
        if not app.is_learner:  # Home chooses a child's opponent by itself, and she is spared a rating.
            results = app.statistics()
            if level := level_to_suggest(sitting, lambda each: results.like(sitting, each).recent_margins()):
                yield self._suggestion(level)
            if rating := new_rating(sitting, results):
                yield Note("", Line(rating))
        if app.settings.chatter and (
            said := last_word(sitting, to_a_child=app.is_learner or bool(self.children))
        ):
            yield Note(*said)
        if total := running_total(self._score):
            yield Note("", Line(total))

    def _suggestion(self, level: str) -> Note:
        def accept() -> None:
            self._app.change_settings(level=level)
            self._app.go.play(rematch_at(self._sitting, level))

        character, text = CHARACTERS[level], _("Try a game with {name} ({level})")
        text = text.format(name=_(character.name), level=_(character.level_name).lower())
        return Note(level, Line(text), accept, "suggestion")

    def buttons(self) -> Iterator[Part]:
        app, go, sitting = self._app, self._app.go, self._sitting
        yield Button(_("Home"), "home", app.go_home, look="dark")
        yield Button(_("Replay"), "eye", partial(go.replay, sitting), look="dark")
        if self._score.has_totals:
            yield Button(
                _("Score sheet"), "table", lambda: app.push(ScoreSheetScene(app, sitting)), look="dark"
            )
        if self._has_the_foxs_review:
            yield Button(_("How it went"), "chart", self._review, look="paper")
        if self._missed:
            review = partial(go.review, sitting, self._missed)
            yield Button(_("What I missed"), "puzzle", review, look="paper")
        if stop_of(sitting.occasion):  # A game of the journey leads back to the path.
            yield main_button(_("Next"), "next", go.back_to_path, name="again")
        else:
            yield main_button(next_deal_label(self._score), "play", self._play_on, name="again")

    def _review(self) -> None:
        """After a match's last deal it is the whole match's, if its earlier deals are stored here."""
        app, sitting = self._app, self._sitting
        games = app.store.whole_games() if self._score.match_winner is not None else []
        match = next((game for game in games if game.last.game.id == sitting.id), None)
        deals = app.store.games.load_finished(match) if match else []
        app.go.review_match(deals) if deals[1:] else app.go.debrief(sitting)

    def _play_on(self) -> None:
        self._app.go.play(next_game(self._sitting, self._app.person, self._app.strength))
