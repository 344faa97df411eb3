"""Carrying players between computers: saving a class, and taking in the files that come back."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from pathlib import Path

from tabinet.reports.labels import written_class, written_name
from tabinet.resources.texts import _
from tabinet.storage.arrivals import Arrivals
from tabinet.storage.class_files import copy_class_file, write_class_file
from tabinet.storage.merging import Imported
from tabinet.ui.app import App
from tabinet.ui.exporting import tell_saved
from tabinet.ui.parts import Answer, Button, Part, Text
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.file_picker import FilePicker
from tabinet.ui.scenes.players.merge_questions import prepare_question
from tabinet.ui.scenes.players.who import WhoScene, play_as
from tabinet.ui.scenes.players.working import WorkScene, in_one_step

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

    steps = write_class_file(app.store, written_class(class_name), app.store.classes.carried(class_name))
    app.push(WorkScene(app, _("Saving the class…"), steps, saved))


def take_in(app: App, paths: Sequence[Path]) -> None:
    _merge(app, Arrivals(app.store, paths))


def _merge(app: App, arrivals: Arrivals) -> None:
    def steps() -> Generator[float, None, Callable[[], object]]:
        """Returns what to do next. The logs that a question shows are read here, off the drawing thread."""
        yield from arrivals.merge()
        if (question := arrivals.question) is None:
            return partial(_tell_result, app, arrivals)
        return prepare_question(app, arrivals, question, partial(_merge, app, arrivals))

    stopped = partial(_tell_result, app, arrivals, _("Stopped. Bring the files again to get the rest."))
    app.push(WorkScene(app, _("Bringing in the players…"), steps(), lambda go_on: go_on(), stopped))


def _tell_result(app: App, arrivals: Arrivals, remark: str = "") -> None:
    app.apply_settings()
    imported, answers = arrivals.imported, []
    lines = [_welcome(imported)] if imported else []
    games, attempts = sum(each.new_games for each in imported), sum(each.new_attempts for each in imported)
    if games or attempts:
        lines.append(_("New games: {games}. New answers: {answers}.").format(games=games, answers=attempts))
    if count := len(arrivals.known_by_name):
        lines.append(_("Recognised by name, in the same class: {count}.").format(count=count))
    if count := len(arrivals.leavers):
        lines.append(_("Left the class, and kept under Deleted: {count}.").format(count=count))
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
        names = ", ".join(dict.fromkeys(map(written_name, arrivals.incomplete)))
        whose = [_("Something damaged was left out for: {names}.").format(names=names)] if names else []
        app.tell("\n".join(whose + faults[:_MOST_FAULTS_TOLD] + more), "warning")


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
