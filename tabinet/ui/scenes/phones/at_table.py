"""What the phones add to the computer's table: their picks, who is away, and the question of an undo."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabinet.play.coach import Coach
from tabinet.play.deal import Deal
from tabinet.play.keeping import needs_at
from tabinet.play.naming import player_name
from tabinet.remote.screens import Attendance
from tabinet.remote.undoing import UndoQuestion, question_text
from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Answer, At, Button, Dialog, Drawing, Name, Part, Pin, RoundButton
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import box_at
from tabinet.ui.render.theme import CREAM, RED, WHITE
from tabinet.ui.scenes.phones.hosting import Hosting
from tabinet.ui.scenes.phones.invitation import InvitationScene
from tabinet.ui.scenes.phones.letting_in import name_of
from tabinet.ui.table.options import Seating
from tabinet.ui.table.poses import place_of
from tabinet.ui.table_scene import TableScene

_NOTE_SECONDS = 4


class PhonesAtTable:
    """Does what `playing.phones.Phones` promises."""

    def __init__(self, app: App, hosting: Hosting) -> None:
        self._app, self._hosting, self._party = app, hosting, hosting.party
        self._dialog: Dialog | None = None
        self._asked: UndoQuestion | None = None  # What the dialog is about.
        self._told = ""

    def join(self, deal: Deal, scene: TableScene) -> None:
        self._deal, self._scene = deal, scene
        new_coach = partial(Coach, self._app.worker, scene.watch)
        self._undoing = self._party.join(deal, new_coach, partial(needs_at, self._app.store, deal.sitting))
        self._hosting.after_update = self._update

    @property
    def can_undo(self) -> bool:
        return bool(self._deal.here) and self._undoing.can_ask(self._deal.here[0])

    def undo(self) -> None:
        if self.can_undo:
            self._party.ask_to_undo(self._deal.here[0])

    def _attendance(self, seat: int) -> Attendance:
        return self._party.attendance(self._deal.sitting.chair_of(seat))

    def marked(self, seating: Seating) -> Seating:
        sitters = (
            sitter._replace(detail=_(self._attendance(seat).value) or sitter.detail)
            for seat, sitter in enumerate(seating.sitters)
        )
        return seating._replace(sitters=tuple(sitters))

    def controls(self, free_button: int) -> Iterator[Part]:
        table, sitting = self._scene.table, self._deal.sitting
        yield from map(self._badge, self._party.phone_chairs)
        is_wanted = bool(self._party.guests.knocking)
        button = RoundButton(_("Phones"), "phone", self._show_guests, is_bright=is_wanted, name="phones")
        yield At(table.layout.button(free_button if self._deal.here else 1), button)
        if table.is_busy or not sitting.mover.remote or self._deal.is_over:
            return
        chair = sitting.chair_of(sitting.game.turn)
        name, attendance = player_name(sitting.players, chair), self._party.attendance(chair)
        if attendance is Attendance.AWAY:
            label = _("Let the computer play for {name}").format(name=name)
            stand_in = partial(self._party.stand_in, chair)
            offer = Button(label, "computer", stand_in, look="paper", may_cut=True, name="take_over")
            yield At(table.layout.lane, Pin(offer))
        elif attendance is Attendance.PRESENT and not self._deal.here:  # No hand lies there then.
            yield At(table.layout.hand, Name(_("{name} is playing").format(name=name), "title"))

    def _badge(self, chair: int) -> Part:
        table, attendance = self._scene.table, self._party.attendance(chair)
        place = place_of(table.layout, self._deal.sitting.seat_of(chair), table.board.bottom)
        box = box_at((place.face[0] + place.size * 0.38, place.face[1] - place.size * 0.36), 32, 32)
        return At(box, Drawing(partial(_draw_badge, attendance), _(attendance.value) or _("On a phone")))

    def _show_guests(self) -> None:
        self._app.push(InvitationScene(self._app, self._hosting))

    def _update(self) -> None:
        table = self._scene.table
        if table.show_picks(None if table.is_busy else self._party.open_picks):
            self._app.redraw()
        self._follow_question()
        knocking, news = self._party.guests.knocking, ""
        if self._undoing.refused in self._deal.here:
            news = _("The move stays as it is.")
        elif knocking:
            news = _("{name} wants to play").format(name=name_of(knocking[0]))
        if news and news != self._told:
            table.tell(news, _NOTE_SECONDS)
        self._told = news

    def _follow_question(self) -> None:
        app, question, here = self._app, self._undoing.question, self._deal.here
        if question and not (question.asker in here or question.unanswered.intersection(here)):
            question = None
        if app.scene is self._dialog and question is not self._asked:
            app.pop()
        if question and app.scene is self._scene:
            self._asked, self._dialog = question, self._dialog_about(question)
            app.push(self._dialog)

    def _dialog_about(self, question: UndoQuestion) -> Dialog:
        """No is the default, so that a key meant to hurry the table cannot undo."""
        sitting, is_ours = self._deal.sitting, question.asker in self._deal.here
        vote = partial(self._party.vote, question.asker if is_ours else self._deal.here[0])
        answers = [Answer(_("Cancel") if is_ours else _("No"), "cancel", partial(vote, agrees=False))]
        if not is_ours:
            answers.append(Answer(_("I agree"), "check", partial(vote, agrees=True), "go"))
        names = [player_name(sitting.players, sitting.chair_of(seat)) for seat in range(len(sitting.players))]
        dialog = Dialog(self._app, question_text(question, names, is_ours=is_ours), answers, "undo")
        dialog.on_escape = answers[0].action
        return dialog


def _draw_badge(attendance: Attendance, canvas: Canvas, box: FRect) -> None:
    if attendance is Attendance.AWAY:
        canvas.disc(box.center, box.w + 10, RED)
        canvas.icon("no_phone", box.center, box.w * 0.85, WHITE)
    else:
        canvas.disc(box.center, box.w, CREAM)
        canvas.icon("phone" if attendance is Attendance.PRESENT else "computer", box.center, box.w * 0.66)
