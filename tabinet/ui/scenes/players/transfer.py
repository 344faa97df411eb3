"""Carrying players between computers: saving a class, and taking in the files that come back."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from pathlib import Path

from tabinet.reports.labels import written_class
from tabinet.resources.texts import _
from tabinet.storage.arrivals import Arrivals
from tabinet.storage.class_files import copy_class_file, write_class_file
from tabinet.ui.app import App
from tabinet.ui.exporting import tell_saved
from tabinet.ui.parts import Answer, Button, Part, Text
from tabinet.ui.render.theme import SOFT_INK
from tabinet.ui.scenes.players import finding
from tabinet.ui.scenes.players.file_picker import FilePicker
from tabinet.ui.scenes.players.gate import GateScene
from tabinet.ui.scenes.players.merge_questions import prepare_question
from tabinet.ui.scenes.players.merge_result import tell_result
from tabinet.ui.scenes.players.working import WorkScene, in_one_step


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


def take_in(app: App, paths: Sequence[Path], *, needs_gate: bool = False) -> None:
    """The gate stands only before a question, so a file that raises none is quickly carried round."""
    _merge(app, Arrivals(app.store, paths), needs_gate=needs_gate)


def _merge(app: App, arrivals: Arrivals, *, needs_gate: bool = False) -> None:
    def steps() -> Generator[float, None, Callable[[], object]]:
        """Returns what to do next. The logs that a question shows are read here, off the drawing thread."""
        yield from arrivals.merge()
        finish = partial(tell_result, app, arrivals)
        if (question := arrivals.question) is None:
            return finish
        ask = prepare_question(app, arrivals, question, partial(_merge, app, arrivals))
        if not needs_gate:
            return ask
        return lambda: app.push(GateScene(app, ask, _("A grown-up has to say who is who."), finish))

    stopped = partial(tell_result, app, arrivals, _("Stopped. Bring the files again to get the rest."))
    app.push(WorkScene(app, _("Bringing in the players…"), steps(), lambda go_on: go_on(), stopped))


class ImportScene(FilePicker):
    def __init__(self, app: App) -> None:
        super().__init__(app, finding.players_files, lambda path: take_in(app, [path]))

    def build(self) -> Part:
        # This computer's own files bring nothing new, and old ones would raise old questions.
        others = (file.path for file in self.files if file.path.parent != self.app.store.exports.folder)
        classes = [path for path in others if path.name.lower().endswith(".zip")]
        label, take_all = _("All {count}").format(count=len(classes)), partial(take_in, self.app, classes)
        line = Text(_("Choose a file, or drop any number of them on this window."), colour=SOFT_INK)
        files = self.listing(_("No file of a class or a player was found here."))
        corner = Button(label, "import", take_all, look="dark", name="all") if len(classes) > 1 else None
        return self.sheet(_("Bring in a class or a player"), line, files, corner=corner)
