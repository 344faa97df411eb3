"""Carrying players between computers: saving a class, and taking in the files that come back."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tabinet.people.matching import MergeQuestion
from tabinet.people.profile import Profile
from tabinet.reports.labels import written_class, written_name
from tabinet.resources.texts import _
from tabinet.storage.arrivals import Arrivals
from tabinet.storage.class_files import copy_class_file, write_class_file
from tabinet.storage.merging import Imported
from tabinet.ui.app import App
from tabinet.ui.exporting import tell_saved
from tabinet.ui.parts import Answer, Button, Column, Name, Part, Row, Text, overlay
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scene import Scene
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.file_picker import FilePicker
from tabinet.ui.scenes.players.roster import player_tile
from tabinet.ui.scenes.players.who import WhoScene, play_as
from tabinet.ui.scenes.players.working import WorkScene, in_one_step

_MOST_NAMESAKES = 5
_MOST_FAULTS_TOLD = 3


def save_class(app: App, class_name: str) -> None:
    def to_stick(path: Path, stick: Path) -> None:
        copying = in_one_step(partial(copy_class_file, path, stick))
        app.push(WorkScene(app, _("Saving the class…"), copying, partial(tell_saved, app)))

    def saved(path: Path) -> None:
        sticks = finding.sticks()
        if len(sticks) == 1:
            tell_saved(app, path, Answer(_("Copy to the stick"), "export", partial(to_stick, path, *sticks)))
        else:
            tell_saved(app, path)

    steps = write_class_file(app.store, written_class(class_name), app.store.classes.pupils(class_name))
    app.push(WorkScene(app, _("Saving the class…"), steps, saved))


def take_in(app: App, paths: Sequence[Path]) -> None:
    _merge(app, Arrivals(app.store, paths))


def _merge(app: App, arrivals: Arrivals) -> None:
    def go_on(_nothing: None) -> None:
        question = arrivals.question
        if question is None:
            _tell_result(app, arrivals)
        elif question.was_deleted:
            _ask_to_restore(app, arrivals, question.arriving)
        else:
            app.push(MergeScene(app, arrivals, question))

    stopped = partial(_tell_result, app, arrivals, _("Stopped. Bring the files again to get the rest."))
    app.push(WorkScene(app, _("Bringing in the players…"), arrivals.merge(), go_on, stopped))


def _ask_to_restore(app: App, arrivals: Arrivals, arriving: Profile) -> None:
    def answer(is_yes: bool) -> None:
        arrivals.accept(arriving) if is_yes else arrivals.refuse(arriving)
        _merge(app, arrivals)

    text = _("{name} was deleted from this computer. Bring this player back, with what is in the file?")
    bring_back = Answer(_("Bring back"), "undo", partial(answer, True), "go")
    app.confirm(text.format(name=written_name(arriving)), "import", bring_back, partial(answer, False))


def _tell_result(app: App, arrivals: Arrivals, remark: str = "") -> None:
    app.apply_settings()
    imported, answers = arrivals.imported, []
    lines = [_welcome(imported)] if imported else []
    games, attempts = sum(each.new_games for each in imported), sum(each.new_attempts for each in imported)
    if games or attempts:
        lines.append(_("New games: {games}. New answers: {answers}.").format(games=games, answers=attempts))
    if arrivals.left_out:
        lines.append(_("Deleted here, and not brought back: {count}.").format(count=len(arrivals.left_out)))
    if len({each.profile.id for each in imported}) > 1:
        if len(app.scenes) == 1:  # On a pupils' computer, the next thing is to choose a picture.
            app.push(WhoScene(app, imported[0].profile.class_name))
    elif imported and app.store.profile is None:  # Or the child would go on as the guest without knowing it.
        answers.append(Answer(_("Play as this player"), "person", partial(play_as, app, imported[0].profile)))
    if text := "\n".join(filter(None, [*lines, remark])):
        app.tell(text, "import", *answers)
    if faults := list(dict.fromkeys(arrivals.faults)):
        more = ["…"] if len(faults) > _MOST_FAULTS_TOLD else []
        app.tell("\n".join(faults[:_MOST_FAULTS_TOLD] + more), "warning")


def _welcome(imported: Sequence[Imported]) -> str:
    new = sum(each.is_new for each in imported)
    if (count := len({each.profile.id for each in imported})) > 1:
        return _("Players in the files: {count}. New here: {new}.").format(count=count, new=new)
    if new:
        text = _("Welcome, {name}!")
    elif any(each.new_games or each.new_attempts or each.new_endgame_stars for each in imported):
        text = _("{name} now has the progress from both computers.")
    else:
        text = _("{name} already has everything that is in this file.")
    return text.format(name=written_name(imported[0].profile))


class MergeScene(Scene):
    """A merge cannot be taken back, so keeping the two apart is the default."""

    is_overlay = True

    def __init__(self, app: App, arrivals: Arrivals, question: MergeQuestion) -> None:
        super().__init__(app)
        self.arrivals, self.arriving = arrivals, question.arriving
        self.namesakes = question.namesakes[:_MOST_NAMESAKES]
        self.chosen = self.namesakes[0]

    def build(self) -> Part:
        merge, keep_apart = self.closes(self._answer, self.chosen), self.closes(self._answer, None)
        asked = _("Is it the same child? Merging joins the games and progress of both, and cannot be undone.")
        return overlay(
            _("There is already a player called {name}").format(name=self.chosen.name),
            Text(asked),
            Row(self._child(self.arriving), map(self._child, self.namesakes), align="start"),
            Row(
                Button(_("Yes, merge"), "people", merge, look="gold", name="merge"),
                Button(_("No, keep apart"), "plus", keep_apart, look="go", name="apart", default=True),
                Button(_("Cancel"), "cancel", self.back),
                even=True,
            ),
            width=980,
        )

    def _child(self, profile: Profile) -> Part:
        is_here = profile is not self.arriving
        choose = partial(setattr, self, "chosen", profile) if is_here else None
        return Column(
            player_tile(profile, choose, "caption", look="plain", chosen=profile is self.chosen, height=180),
            Name(_("here") if is_here else _("in the file"), "small"),
            Name(profile.class_name, "small") if profile.class_name else None,
            gap="none",
            width=144,
        )

    def back(self) -> None:
        self.arrivals.refuse(self.arriving)
        self.app.pop()
        _merge(self.app, self.arrivals)

    def _answer(self, into: Profile | None) -> None:
        self.arrivals.accept(self.arriving, into)
        _merge(self.app, self.arrivals)


class ImportScene(FilePicker):
    def __init__(self, app: App) -> None:
        super().__init__(app, finding.players_files, lambda path: take_in(app, [path]))

    def build(self) -> Part:
        classes = [file.path for file in self.files if file.path.name.lower().endswith(".zip")]
        label, take_all = _("All {count}").format(count=len(classes)), partial(take_in, self.app, classes)
        line = Text(_("Choose a file, or drop any number of them on this window."), colour=SOFT_INK)
        files = self.listing(_("No file of a class or a player was found here."))
        corner = Button(label, "import", take_all, look="dark", name="all") if len(classes) > 1 else None
        return self.sheet(_("Bring in a class or a player"), line, files, corner=corner)
