"""What follows the count: a few notes on the deal, and the ways on from it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tabinet.learning.journey import stop_of
from tabinet.learning.review import retries
from tabinet.opponents.characters import CHARACTERS
from tabinet.play.daily import comparison
from tabinet.play.next_game import level_to_suggest, next_deal_label, next_game, rematch_at
from tabinet.play.result_lines import consolation, day_to_compare, last_word, new_rating, running_total
from tabinet.play.scoreboard import Scoreboard
from tabinet.play.sides import ChairSide
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.foxs_margin import foxs_margin
from tabinet.ui.parts import Action, Bubble, Button, Face, Icon, Look, Part, Pressable, Row, Text

MOST_NOTES = 2


class Note(NamedTuple):
    """A face and what it says. With an action it is a button."""

    picture: str
    line: Line  # At the learner's table it is said aloud, if it has clips.
    action: Action | None = None
    name: str = ""

    def part(self) -> Part:
        text = self.line.text
        if not self.action:
            return Bubble(Text(text), speaker=Face(self.picture, 58) if self.picture else None, snug=True)
        words = Row(Face(self.picture, 48, "alert"), Text(text, "strong", grow=1), Icon("next"))
        return Pressable(words, text, self.action, look="paper", name=self.name)


class NextAction(NamedTuple):
    label: str
    icon: str  # Also the button's name.
    action: Action
    look: Look = "dark"

    def button(self) -> Part:
        return Button(self.label, self.icon, self.action, look=self.look, name=self.icon)


def notes(app: App, sitting: Sitting) -> Iterator[Note]:
    """The most important come first, since only MOST_NOTES are shown."""
    is_learner = app.is_learner
    if is_learner and (line := consolation(sitting)):
        yield Note("owl", line)
    yield from _beside_the_fox(app, sitting)
    if not is_learner:  # Home chooses a child's opponent by itself, and she is spared a rating.
        yield from _suggestion(app, sitting)
        if rating := new_rating(sitting, app.store.statistics(app.store.profile_id)):
            yield Note("", Line(rating))
    if app.settings.chatter and (said := last_word(sitting, to_a_child=is_learner)):
        level, words = said
        yield Note(level, Line(words))
    if total := running_total(Scoreboard.of(sitting)):
        yield Note("", Line(total))


def main_action(app: App, sitting: Sitting) -> NextAction:
    """To the next game. One of the journey leads back to the path."""
    if stop_of(sitting.occasion):
        return NextAction(_("Next"), "next", partial(app.go.after_stop_game, sitting))

    def play_on() -> None:
        app.go.play(next_game(sitting, app.person, lambda: app.store.statistics(app.store.profile_id).duels))

    return NextAction(next_deal_label(Scoreboard.of(sitting)), "play", play_on)


def other_actions(app: App, sitting: Sitting) -> Iterator[NextAction]:
    """All but the main one."""
    yield NextAction(_("Home"), "home", app.go_home)
    yield NextAction(_("Replay"), "eye", partial(app.go.replay, sitting))
    if Scoreboard.of(sitting).has_totals:
        yield NextAction(_("Score sheet"), "table", partial(app.go.score_sheet, sitting))
    if not app.is_learner:
        yield NextAction(_("How it went"), "chart", partial(app.go.debrief, sitting), "paper")
    elif missed := retries(sitting.games[: sitting.cursor + 1], sitting.people):
        yield NextAction(_("What I missed"), "puzzle", partial(app.go.review, sitting, missed), "paper")


def _beside_the_fox(app: App, sitting: Sitting) -> Iterator[Note]:
    if day := day_to_compare(sitting):
        foxs, own = foxs_margin(app, day), Scoreboard.of(sitting).margin(ChairSide(0))
        text = _("How did the Fox do with your cards?") if foxs is None else comparison(own, foxs)
        yield Note("master", Line(text), partial(app.go.daily, day), "daily")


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
