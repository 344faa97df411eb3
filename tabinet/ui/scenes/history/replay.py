"""A finished deal, move by move, with the remarks of the coach, if any. It changes no stored game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from tabinet.learning.attempts import Effort
from tabinet.learning.coaching.remarks import Remark, remarks_on
from tabinet.learning.coaching.words import move_label
from tabinet.learning.naming import sums_line
from tabinet.play.adviser import refusal
from tabinet.play.coach import Coach
from tabinet.play.naming import name_at
from tabinet.play.sitting import Sitting
from tabinet.play.two_lines import is_same_move, lines_of
from tabinet.resources.texts import _
from tabinet.rules import Move
from tabinet.rules.adding import capture_sums
from tabinet.rules.house import FULL_PACK
from tabinet.rules.legality import must_keep
from tabinet.ui.app import App
from tabinet.ui.exporting import export
from tabinet.ui.parts import Action, At, Button, Column, Content, Part, Row, Space
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.coach.best_moves import ABOVE_LANE, BestMoves
from tabinet.ui.scenes.coach.debrief import DebriefScene
from tabinet.ui.scenes.coach.marks import COACH, speech
from tabinet.ui.scenes.coach.scrubbing import ScrubbingScene
from tabinet.ui.scenes.coach.two_lines import TwoLinesScene
from tabinet.ui.scenes.history.timeline import Timeline
from tabinet.ui.scenes.playing.count import CountScene
from tabinet.ui.scenes.seating import seating_of
from tabinet.ui.table.options import Options

_PAUSE = 0.7  # Between two moves that play by themselves.
_PAUSE_AT_A_MARK = 4.0
_TO_READ_A_NOTE = 5


class ReplayScene(ScrubbingScene):
    """Between moves the coach speaks of the next one, and any other can be tried in its place."""

    track: Timeline

    def __init__(self, app: App, sitting: Sitting, moves: int = 0, seat: int | None = None) -> None:
        self.sitting = replace(sitting, games=list(sitting.games), cursor=len(sitting.games) - 1)
        self.seat = app.store.identity.seat_to_watch(sitting) if seat is None else seat
        self._seats = range(len(sitting.players))
        super().__init__(app, self.sitting.games, self._seats, moves)
        self.shows_best = False
        self._remarks: list[Remark] = []
        self.track = self._new_timeline()
        self._has_coach = app.has_coach_for(self.rules)
        self._coach = Coach(app.worker, self.watch)  # For the moves that are tried.
        self._best = BestMoves(Coach(app.worker, self.watch))
        if self._has_coach:
            keep = partial(setattr, self, "_remarks")
            self.watch(app.worker.run(remarks_on, self.sitting.games), keep, on_progress=keep)

    def options(self) -> Options:
        options = super().options()
        return replace(
            options,
            seating=seating_of(self.app, self.sitting, self.seat),
            player=self.games[self.shown].turn if self._may_try else None,
            may_move=not self._coach.is_thinking,
            quick_capture=self.app.settings.quick_capture,
            above_lane=ABOVE_LANE if self.shows_best else options.above_lane,
        )

    # Moving through the deal.

    def pause(self) -> float:
        return _PAUSE_AT_A_MARK if self._remark in self.track.marked else _PAUSE

    def go_to(self, moves: int) -> None:
        self._coach.cancel()
        super().go_to(moves)

    def step(self) -> None:
        self._coach.cancel()
        self.table.cancel()
        if self.table.is_busy and self.shown < self.last:  # The coach has had no time to say where we are.
            self.table.show(self._sight())
            self.table.announcer.tell(self._place(self.shown))
        super().step()

    @property
    def shows_all_hands(self) -> bool:
        return len(self.open_seats) > 1

    def toggle_hands(self) -> None:
        self.open_seats = [self.seat] if self.shows_all_hands else self._seats
        self.go_to(self.shown)

    # Trying a move.

    def _toggle_best(self) -> None:
        """The list is made of the mover's cards, so asking for it opens her hand."""
        self.shows_best = not self.shows_best
        if self.shows_best and self.games[self.shown].turn not in self.open_seats:
            self.toggle_hands()

    @property
    def _may_try(self) -> bool:
        game = self.games[self.shown]
        is_due = self.index == self.shown < self.last and not (self.is_playing or game.offer_is_open)
        return self._has_coach and is_due and game.turn in self.open_seats

    def on_move(self, move: Move, effort: Effort) -> None:
        game = self.games[self.shown]
        if line := refusal(game.view(game.turn), move):
            self.table.cancel()
            self.table.tell(line.text, _TO_READ_A_NOTE)
        else:
            self._coach.answer(game.view(game.turn), move, self._show_lines)

    def _show_lines(self, remark: Remark) -> None:
        was_played = is_same_move(remark.verdict.played, self.sitting.game.moves[remark.verdict.move])
        self.go_to(remark.verdict.move)
        if lines := lines_of(remark, _("In the game") if was_played else _("Your try")):
            way_out, grid = _("Back to the game"), self.table.board.grid
            self.app.push(TwoLinesScene(self.app, self.sitting, lines, way_out=way_out, grid=grid))
        else:
            self.table.tell(remark.reason(self.rules), _TO_READ_A_NOTE)

    # What is said.

    @property
    def _remark(self) -> Remark | None:
        return self._remarks[self.index] if self.index < len(self._remarks) else None

    def _place(self, index: int) -> str:
        return _("Move {number} of {count}").format(number=index + 1, count=self.last)

    def _speech(self, box: FRect) -> Part:
        sitting, remark, rules = self.sitting, self._remark, self.rules
        face = COACH if self._has_coach else "owl"
        if self.index == self.last:
            title = _("The deal is over.") if sitting.game.is_over else _("The deal stopped here.")
            return speech(box, title, self._about_the_number(), face=face)
        turn = sitting.game.history[self.index]
        place = self._place(self.index)
        if must_keep(self.games[self.index].view(turn.seat)):
            return speech(
                box, place, _("No choice here: with two scoring cards or more, they must be kept."), face=face
            )
        if self.shows_best and turn.seat in self.open_seats:
            return self._best.listed(box, self.games[self.index], remark, self._show_lines)
        who = name_at(sitting, turn.seat)
        if sitting.are_partners(turn.seat, self.seat):
            who += ", " + _("partner")
        if turn.move.taken and not self._has_coach:
            return speech(box, f"{place} · {who}", sums_line(capture_sums(turn.move, rules)).text, face=face)
        title = f"{place} · {who}: {move_label(turn.move, rules)}"
        if remark and (remark.is_find or not remark.is_right):
            show = partial(self._show_lines, remark) if remark.fork else None
            return speech(box, title, remark.in_full(rules), remark, show=show)
        text = _("To try another move, just play it.") if self._may_try else ""
        by_ear = "" if self.is_playing else None  # The table tells the move.
        return speech(box, title, text, remark, face, by_ear=by_ear)

    def _about_the_number(self) -> str:
        """A typed number is dealt from the whole pack, so that of any other pack would give other cards."""
        if self.sitting.number is None or self.rules.highest != FULL_PACK:
            return _("Save it to a file, and it opens on any computer.")
        text = _("Its number is {number}. Type it in My games on any computer, and you get the same cards.")
        return text.format(number=self.sitting.number)

    # The controls.

    def _new_timeline(self) -> Timeline:
        partner = next((seat for seat in self._seats if self.sitting.are_partners(seat, self.seat)), None)
        return Timeline(self.last, self.shown, self._remarks, self.seat, partner)

    def controls(self) -> Iterator[Content]:
        (said, track), table = self.lane_boxes(), self.table
        self.track = self._new_timeline()
        if not (table.selection.picks or table.note):  # Their buttons and words need the room.
            yield self._speech(said)
        yield At(track, Row(self.step_buttons(leads=not table.selection), self.track, gap="tight"))
        if not table.selection:  # Lay down and Take stand in the same corner.
            yield self._at_the_end() if self.games[self.shown].is_over else self._at_a_move()
        hands = _("Hide the hands") if self.shows_all_hands else _("Show all hands")
        yield self.round_button(2, "hands", hands, self.toggle_hands, "eye")
        yield self.round_button(1, "export", _("Save to a file"), self._export)
        yield self.round_button(0, "back", _("Back"), self.back)

    def _at_a_move(self) -> Part:
        button = partial(Button, size="small", look="paper", grow=1)
        best = button(_("Best moves"), "hint", self._toggle_best, chosen=self.shows_best)
        if self.shown:
            play = button(_("Play from here"), "play", self._play_on, name="play_on")
        else:
            play = button(_("Play it again"), "replay", self._play_again, name="again")
        buttons = Column(best if self._has_coach else Space(), play, gap="tight")
        return At(self.table.layout.corner.inflate(0, 12), buttons)

    def _at_the_end(self) -> Part:
        """They stand where the hand was."""
        review = self._back_or(DebriefScene, self.opens(DebriefScene, self.sitting))
        count = self._back_or(CountScene, self.opens(CountScene, self.sitting, is_replayed=True))
        button = partial(Button, look="paper", height=68)
        buttons = Row(
            button(_("Play it again"), "replay", self._play_again, name="again"),
            button(_("How it went"), "chart", review, name="review") if self._has_coach else None,
            button(_("The count"), "trophy", count, look="gold", name="count", default=True),
        )
        return At(self.table.layout.hand, buttons)

    def _play_on(self) -> None:
        self.app.go.play(self.sitting.played_on_from(self.shown))

    def _play_again(self) -> None:
        self.app.go.play(self.sitting.same_deal())

    def _export(self) -> None:
        self.is_playing = False
        export(self.app, partial(self.app.store.exports.game, self.sitting))

    def _back_or(self, page: type[Scene], open_page: Action) -> Action:
        """The page that opened the replay is returned to, so that the way back stays short."""
        return self.back if any(isinstance(scene, page) for scene in self.app.scenes[-2:]) else open_page
