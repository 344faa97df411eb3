"""A game with phones at the computer's table: their picks, who is away, and the question of an undo."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from tabinet.opponents.worker import Job
from tabinet.play.coach import Coach
from tabinet.play.keeping import needs_at
from tabinet.play.naming import name_at
from tabinet.play.sitting import Sitting
from tabinet.remote.screens import Attendance
from tabinet.remote.undoing import UndoQuestion, question_text
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.jobs import Watch
from tabinet.ui.parts import Action, Answer, At, Badge, Button, Content, Dialog, Name, Part, Pin, RoundButton
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import CREAM, INK, RED
from tabinet.ui.scenes.phones.hosting import Hosting
from tabinet.ui.scenes.phones.invitation import InvitationScene
from tabinet.ui.scenes.playing.game import GameScene
from tabinet.ui.table.options import Seating
from tabinet.ui.table.poses import place_of

_NOTE_SECONDS, _NOTE_HEIGHT = 4, 60
_PATIENCE = 60  # Seconds without a move, after which a guest may have walked off.


class PhoneGameScene(GameScene):
    def __init__(self, app: App, sitting: Sitting, hosting: Hosting) -> None:
        super().__init__(app, sitting)
        self._hosting, self._party = hosting, hosting.party
        new_coach = partial(Coach, app.worker, self._watch_behind_menus)
        needs = partial(needs_at, app.store, sitting)
        self._playing = self._party.join(self.deal, app.thinker, new_coach, needs)
        self._undoing = self._playing.undoing
        self._dialog: Dialog | None = None
        self._asked: UndoQuestion | None = None  # What the dialog is about.
        self._told: set[str] = set()
        self._position, self._waited = self._playing.position, 0.0
        hosting.after_update = self._follow_party

    def _watch_behind_menus(self, job: Job[Any], on_done: Callable[[Any], object]) -> None:
        """A guest's hint does not wait for the host to come back to the table."""
        self.app.jobs.add(Watch(job, None, on_done))

    def close(self) -> None:
        super().close()
        self._playing.stop()

    def update(self, seconds: float) -> bool:
        if self._position != self._playing.position:
            self._position, self._waited = self._playing.position, 0.0
        was_patient, self._waited = self._waited < _PATIENCE, self._waited + seconds
        if was_patient and self._waited >= _PATIENCE:
            self.refresh()
        return super().update(seconds)

    def _attendance(self, seat: int) -> Attendance:
        return self._party.attendance(self.sitting.chair_of(seat))

    def seating(self) -> Seating:
        """With a word under the name of whoever is away."""
        seating = super().seating()
        sitters = (
            sitter._replace(detail=_(self._attendance(seat).value) or sitter.detail)
            for seat, sitter in enumerate(seating.sitters)
        )
        return seating._replace(sitters=tuple(sitters))

    @property
    def undo(self) -> Action | None:
        """The guests are asked for it."""
        here = self.deal.here
        return partial(self._undoing.ask, here[0]) if here and self._undoing.can_ask(here[0]) else None

    def extra_button(self, index: int) -> Part:
        """In place of Redo, which would make the guests' moves for them."""
        show_guests, is_wanted = self.opens(InvitationScene, self._hosting), bool(self._party.door.knocking)
        button = RoundButton(_("Phones"), "phone", show_guests, is_bright=is_wanted, name="phones")
        return At(self.table.layout.button(index if self.deal.here else 1), button)

    def controls(self) -> Iterator[Content]:
        table, sitting = self.table, self.sitting
        yield (self._badge(sitting.seat_of(chair)) for chair in self._party.chairs.on_phones)
        yield super().controls()
        question = self._undoing.question
        awaited = sorted(question.unanswered) if question else [sitting.game.turn]
        seat = next((each for each in awaited if self._attendance(each) is Attendance.AWAY), awaited[0])
        if table.is_busy or not sitting.player_at(seat).remote or self.deal.is_over:
            return
        name, attendance = name_at(sitting, seat), self._attendance(seat)
        is_present = attendance is Attendance.PRESENT
        if attendance is Attendance.AWAY or (is_present and self._waited >= _PATIENCE):
            label = _("Let the computer play for {name}").format(name=name)
            stand_in = partial(self._party.stand_in, sitting.chair_of(seat))
            offer = Button(label, "computer", stand_in, look="paper", may_cut=True, name="take_over")
            yield At(table.layout.lane.move(0, -_NOTE_HEIGHT if table.note else 0), Pin(offer))
        if is_present and not (self.deal.here or question):  # No hand lies there then.
            yield At(table.layout.hand, Name(_("{name} is playing").format(name=name), "title"))

    def _badge(self, seat: int) -> Part:
        attendance = self._attendance(seat)
        label = _(attendance.value) or _("On a phone")
        if attendance is Attendance.AWAY:
            badge = Badge("no_phone", 42, RED, label=label)
        else:
            badge = Badge("phone" if attendance is Attendance.PRESENT else "computer", 32, CREAM, INK, label)
        place = place_of(self.table.layout, seat, self.table.board.bottom)
        centre = place.face[0] + place.size * 0.38, place.face[1] - place.size * 0.36
        return At(box_at(centre, badge.size, badge.size), badge)

    def _follow_party(self) -> None:
        if self.table.show_picks(None if self.table.is_busy else self._playing.open_picks):
            self.app.redraw()
        self._follow_question()
        self._tell_news()

    @property
    def _names(self) -> list[str]:
        return [name_at(self.sitting, seat) for seat in range(len(self.sitting.players))]

    def _tell_news(self) -> None:
        """News shows for a moment, and what waits for an answer shows whenever nothing else does."""
        vote, knocking = self._undoing.news(self._names), self._party.door.knocking
        text = _("{name} wants to play. Press the phone in the corner.")
        knock = text.format(name=knocking[0].shown_name) if knocking else ""
        waits = vote if self._undoing.question else knock
        news = {vote, knock} - {""}
        if self.table.note in self._told - news:
            self.table.tell("")
        if fresh := news - self._told:
            self.table.tell(vote if vote in fresh else knock, _NOTE_SECONDS)
        elif waits and not self.table.note:
            self.table.tell(waits)
        self._told = news

    def _follow_question(self) -> None:
        app, question, here = self.app, self._undoing.question, self.deal.here
        if question and not (question.asker in here or question.unanswered.intersection(here)):
            question = None
        if app.scene is self._dialog and question is not self._asked:
            app.pop()
        if question and app.scene is self:
            self._asked, self._dialog = question, self._dialog_about(question)
            self._hosting.undo_dialog = self._dialog
            app.pop_up(self._dialog)

    def _dialog_about(self, question: UndoQuestion) -> Dialog:
        """No is the default, so that a key meant to hurry the table cannot undo."""
        is_ours = question.asker in self.deal.here
        vote = partial(self._undoing.answer, question.asker if is_ours else self.deal.here[0])
        answers = [Answer(_("Cancel") if is_ours else _("No"), "cancel", partial(vote, agrees=False))]
        if not is_ours:
            answers.append(Answer(_("I agree"), "check", partial(vote, agrees=True), "go"))
        return Dialog(self.app, question_text(question, self._names, is_ours=is_ours), "undo", *answers)
