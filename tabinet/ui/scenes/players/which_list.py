"""Reads a teacher's list, and asks which class, sheet or column is meant if there are several."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabinet.class_list.reading import Choice, ClassList, pasted_class_list, read_class_list
from tabinet.resources.texts import _, ngettext
from tabinet.storage.errors import RecordError
from tabinet.ui.app import App
from tabinet.ui.parts import PagedGrid, Part
from tabinet.ui.scene import Menu, Scene
from tabinet.ui.scenes.players.file_picker import listed_tile
from tabinet.ui.scenes.players.working import WorkScene, in_one_step


def choose_list(app: App, source: Path | str, then: Callable[[Choice], object]) -> None:
    """A file, or pasted text. The question stays under the scene that `then` opens, to go back to."""

    def take(choice: Choice) -> None:
        try:
            choice.check()
        except RecordError as error:
            app.tell(str(error), "warning")
        else:
            then(choice)

    def offer(found: ClassList) -> None:
        if len(found.choices) > 1:
            app.push(Menu(app, partial(_question, found, take)))
        else:
            take(found.choices[0])

    if isinstance(source, Path):
        reading = in_one_step(partial(read_class_list, source))
        app.push(WorkScene(app, _("Reading the list…"), reading, offer))
        return
    try:
        offer(pasted_class_list(source))
    except RecordError as error:
        app.tell(str(error), "warning")


def _question(found: ClassList, take: Callable[[Choice], object], menu: Scene) -> Part:
    together = found.together
    choices = (*found.choices, together) if together else found.choices

    def tile(index: int) -> Part:
        choice = choices[index]
        action, count = partial(take, choice), len(choice.pupils)
        first = ", ".join(pupil.name for pupil in choice.pupils[:3]) + "…" * (count > 3)
        if not found.is_of_classes:
            line = _("Column {place}").format(place=choice.place)
            return listed_tile(first, "table", action, line, f"column:{index}")
        pupils = ngettext("{count} pupil", "{count} pupils", count).format(count=count)
        if choice is together:
            return listed_tile(_("All of them, as one class"), "people", action, pupils, "together")
        title = choice.class_name or _("No class is named")
        return listed_tile(title, "people", action, f"{pupils}: {first}", f"class:{index}")

    title = _("Which class is yours?") if found.is_of_classes else _("Which are the pupils' names?")
    return menu.sheet(title, PagedGrid(menu.bookmark, range(len(choices)), tile, down=5))
