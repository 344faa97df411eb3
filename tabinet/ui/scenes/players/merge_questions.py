"""What the grown-up is asked while files are merged."""

from collections.abc import Mapping
from functools import partial

from tabinet.learning.attempts import count_answers
from tabinet.people.classes import LONGEST_CLASS_NAME, class_meant
from tabinet.people.matching import Doubt, MergeQuestion
from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class, written_name
from tabinet.resources.texts import _
from tabinet.storage.arrivals import Arrivals
from tabinet.ui.app import App
from tabinet.ui.parts import Action, Answer, Button, Entry, Part, Row, Text, TextField, overlay
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players.same_child import (
    SameChild,
    answers_here,
    child_card,
)


def prepare_question(app: App, arrivals: Arrivals, question: MergeQuestion, go_on: Action) -> Action:
    """Reads what the question shows, on any thread, and returns the action that asks it."""
    if question.doubt is Doubt.DELETED:
        return partial(_ask_to_restore, app, arrivals, question.arriving, go_on)
    if question.doubt is Doubt.OTHER_CLASS:
        return lambda: app.push(OtherClassScene(app, arrivals, question, go_on))
    answers = {player: answers_here(app, player) for player in question.players}
    in_file = count_answers(arrivals.attempts_of(question.arriving))
    return lambda: app.push(MergeScene(app, arrivals, question, go_on, answers, in_file))


def _ask_to_restore(app: App, arrivals: Arrivals, arriving: Profile, go_on: Action) -> None:
    def answer(is_yes: bool) -> None:
        arrivals.accept(arriving) if is_yes else arrivals.refuse(arriving)
        go_on()

    text = _("{name} was deleted from this computer. Bring this player back, with what is in the file?")
    bring_back = Answer(_("Bring back"), "undo", partial(answer, True), "go")
    app.confirm(text.format(name=written_name(arriving)), "import", bring_back, partial(answer, False))


class _QuestionScene(Scene):
    """Questions follow one another with their buttons in one place, so a double click answers only one."""

    is_overlay = minds_double_clicks = True

    def __init__(self, app: App, arrivals: Arrivals, question: MergeQuestion, go_on: Action) -> None:
        super().__init__(app)
        self.arrivals, self.question, self._go_on = arrivals, question, go_on

    def back(self) -> None:
        self.arrivals.refuse(self.question.arriving)
        self.app.pop()
        self._go_on()

    def _accept(self, into: Profile | None = None) -> None:
        self.arrivals.accept(self.question.arriving, into)
        self._go_on()


class MergeScene(_QuestionScene):
    def __init__(
        self,
        app: App,
        arrivals: Arrivals,
        question: MergeQuestion,
        go_on: Action,
        answers: Mapping[Profile, int],
        answers_in_file: int,
    ) -> None:
        super().__init__(app, arrivals, question, go_on)
        self._choice = SameChild(answers, are_one=question.doubt is Doubt.JOINED)
        self._answers_in_file = answers_in_file

    def build(self) -> Part:
        arriving = self.question.arriving
        card = child_card(arriving, self._answers_in_file, _("in the file"))
        apart = Answer(_("No, keep apart"), "plus", self.closes(self._accept))
        return self._choice.asking(self, arriving, card, self._accept, apart)


class OtherClassScene(_QuestionScene):
    """Next year's II B has come to a computer that still has last year's."""

    def __init__(self, app: App, arrivals: Arrivals, question: MergeQuestion, go_on: Action) -> None:
        super().__init__(app, arrivals, question, go_on)
        self.class_name = question.players[0].class_name
        self._typed = Entry(self.class_name, LONGEST_CLASS_NAME)

    def build(self) -> Part:
        pupils, label = self.question.players, _("New name for the class here")
        text = _(
            "The file has other pupils, such as {there}, than the class here, which has {here}. "
            "If the class here is last year's, give it another name. If the file is old, cancel."
        ).format(here=written_name(pupils[0]), there=written_name(self.question.arriving))
        name = class_meant(self.app.store.profiles.all(), self._typed.text)
        is_free = name and not self.app.store.classes.pupils(name)
        rename = self.closes(self._rename, name) if is_free else None
        return overlay(
            _("{school_class} is already here").format(school_class=written_class(self.class_name)),
            Text(text, may_cut=True),
            Row(
                Text(label, "strong"),
                TextField(self._typed, label, rename, width=320, name="name", default=True),
            ),
            Row(
                Button(_("Rename and go on"), "check", rename, look="go", name="rename"),
                Button(
                    _("Make them one class"), "people", self.closes(self._accept), look="danger", name="merge"
                ),
                Button(_("Cancel"), "cancel", self.back),
                even=True,
            ),
            width=1040,
        )

    def _rename(self, name: str) -> None:
        self.app.store.classes.rename(self.class_name, name)
        self._go_on()
